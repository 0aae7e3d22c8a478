// Wrapped text, which keeps its line breaks. A `flow` is a rectangle that each call cuts its own
// height from.
#pragma once

#include "draw/painter.hpp"
#include "runs/sentence.hpp"

namespace stepback::draw {

float paragraph_height(const Painter& paint, const Sentence& sentence, float width, float size);
// Draws from the top of `area`, whatever its height.
void draw_paragraph(Painter& paint, Rect area, const Sentence& sentence, TextStyle style);
// Draws as large as fits, up to `largest`, centred vertically.
void fit_paragraph(Painter& paint, Rect area, const Sentence& sentence, float largest);

void draw_heading(Painter& paint, Rect& flow, std::string_view text);

}  // namespace stepback::draw
