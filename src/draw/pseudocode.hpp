// An algorithm's pseudocode, with the line of the last step lit.
#pragma once

#include "draw/painter.hpp"
#include "runs/run_spec.hpp"

namespace stepback::draw {

float pseudocode_height(const Algorithm& algorithm);
void draw_pseudocode(Painter& paint, Rect rect, const RunSpec& spec, const Machine& machine);
// With the given line lit, or none.
void draw_pseudocode(Painter& paint, Rect rect, const RunSpec& spec,
                     std::optional<std::size_t> current);

}  // namespace stepback::draw
