// For a solver with registers: the line under its board that shows them as one word.
#pragma once

#include "draw/geometry.hpp"
#include "runs/insight.hpp"

namespace stepback::draw {

inline constexpr float word_line_height = 22;

struct WordLine {
  Rect rect;
  std::string text;
};

std::optional<WordLine> word_line(const Insight& insight, Rect room);

}  // namespace stepback::draw
