// The controls with which the checker and the experiments choose a model.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

Command field_command(std::string_view name, std::string_view value);

// What it is, the ways to change it, and its details. Its problem must have a library.
void instance_picker(Context& ui, Rect& flow, const RunSpec& run);
// The contents of the sheet that has this name.
inline constexpr const char* library_sheet = "pick-model";
void library_list(Context& ui, Rect& flow, const RunSpec& run);

// For the problem's own screen: opens its instance in an experiment, or in the checker.
void take_elsewhere(Context& ui, Rect& flow, const RunSpec& run);

}  // namespace stepback::ui
