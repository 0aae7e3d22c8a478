// Wrapped text. A `flow` is a rectangle that each call cuts its own height from.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

inline constexpr float body_size = 15;
inline constexpr float small_size = 13;

float paragraph_height(Context& ui, const Sentence& sentence, float width, float size);
// Draws from the top of `area`, whatever its height.
void draw_paragraph(Context& ui, Rect area, const Sentence& sentence, TextStyle style);
// Draws as large as fits, up to `largest`, centred vertically.
void fit_paragraph(Context& ui, Rect area, const Sentence& sentence, float largest);

// Lets a screen reader, and a test, read something that is drawn.
void expose(Context& ui, Rect rect, std::string name, std::string text);

void heading(Context& ui, Rect& flow, std::string_view text);
void paragraph(Context& ui, Rect& flow, const std::string& name, const Sentence& sentence,
               float size = body_size);
// Small and dim.
void remark(Context& ui, Rect& flow, const std::string& name, const Sentence& sentence);

}  // namespace stepback::ui
