// A model as a sheet states it. Its own text would not do: the comments there may tell an answer.
#pragma once

#include "core/on_demand.hpp"
#include "press/worksheet/paper.hpp"

namespace stepback::press {

STEPBACK_ON_DEMAND Statement state_model(const RunSpec& spec);
// False if the model is too long for a sheet to give all of it.
bool is_stated_in_full(const RunSpec& spec);

}  // namespace stepback::press
