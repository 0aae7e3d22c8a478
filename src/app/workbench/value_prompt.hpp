// Asks for the value of a workbench's setting, and sets it as its slider would.
#pragma once

#include "messages/outbox.hpp"
#include "runs/parameters.hpp"

namespace stepback {

class Workbench;

Prompt value_prompt(Workbench& bench, Key key);

}  // namespace stepback
