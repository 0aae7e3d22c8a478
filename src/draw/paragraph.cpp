#include "draw/paragraph.hpp"

namespace stepback::draw {
namespace {

constexpr float line_spacing = 1.4F;

TextStyle styled(const Theme& theme, TextStyle base, Tone tone) {
  const std::array colours{base.colour, theme.text, theme.bad, theme.warn, theme.good};
  return {base.size, colours[static_cast<int>(tone)], tone == Tone::plain ? base.face : Face::bold};
}

// Calls put(rect, text, style) for each piece, and returns the height.
template <class Put>
float wrap(const Painter& paint, const Sentence& sentence, Rect area, TextStyle base, Put put) {
  struct Piece {
    std::string_view text;
    TextStyle style;
    float width;
  };
  const float line = base.size * line_spacing;
  // A little wide, since each word is moved to a whole pixel.
  const float space = paint.width_of(" ", base) * 1.15F;
  Point pen;
  // A word may change tone in the middle, as before a comma, and must still stay whole.
  std::vector<Piece> word;
  const auto end_word = [&] {
    float width = 0;
    for (const Piece& piece : word) width += piece.width;
    if (pen.x > 0 && pen.x + width > area.w) pen = {0, pen.y + line};
    for (const Piece& piece : word) {
      put(Rect{area.x + pen.x, area.y + pen.y, std::min(piece.width, area.w - pen.x), line},
          piece.text, piece.style);
      pen.x += piece.width;
    }
    if (!word.empty()) pen.x += space;
    word.clear();
  };
  for (const Sentence::Span& span : sentence.spans) {
    const TextStyle style = styled(paint.theme, base, span.tone);
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view text = rest.substr(0, rest.find_first_of(" \n"));
      if (!text.empty()) word.push_back({text, style, paint.width_of(text, style)});
      if (text.size() == rest.size()) break;
      end_word();
      if (rest[text.size()] == '\n') pen = {0, pen.y + line};
      rest.remove_prefix(text.size() + 1);
    }
  }
  end_word();
  return pen.y + line;
}

}  // namespace

float paragraph_height(const Painter& paint, const Sentence& sentence, float width, float size) {
  return wrap(paint, sentence, {0, 0, width, 0}, {size, {}},
              [](Rect, std::string_view, TextStyle) {});
}

void draw_paragraph(Painter& paint, Rect area, const Sentence& sentence, TextStyle style) {
  wrap(paint, sentence, area, style,
       [&](Rect rect, std::string_view text, TextStyle piece) { paint.text(rect, text, piece); });
}

void fit_paragraph(Painter& paint, Rect area, const Sentence& sentence, float largest) {
  constexpr float smallest = 11;
  float size = largest;
  float height = paragraph_height(paint, sentence, area.w, size);
  while (height > area.h && size > smallest)
    height = paragraph_height(paint, sentence, area.w, --size);
  draw_paragraph(paint, area.with_height(height), sentence, {size, paint.theme.text});
}

void draw_heading(Painter& paint, Rect& flow, std::string_view text) {
  paint.text(flow.cut_top(22, 4), text, {small_size, paint.theme.dim, Face::bold});
}

}  // namespace stepback::draw
