// Finds steps that give a variable and a value by name: "place WA red", "Assigning WA = red",
// "backtrack('WA')".
//
// A judge needs every placement and no removal. So a removal that might mean anything else, such as
// the striking of a value, is dropped, and a placement that cannot be read is reported.
#pragma once

#include "csp/start.hpp"
#include "runs/traces/step_reader.hpp"

namespace stepback::csp {

// The row of a step that only counts towards a step limit.
inline constexpr int no_variable = -2;

std::unique_ptr<StepReader> make_step_reader(std::shared_ptr<const Start> start);

}  // namespace stepback::csp
