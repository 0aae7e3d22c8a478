#include "ui/text.hpp"

namespace stepback::ui {
namespace {

constexpr float line_spacing = 1.4F;

TextStyle styled(const Theme& theme, TextStyle base, Tone tone) {
  const std::array colours{base.colour, theme.text, theme.bad, theme.warn, theme.good};
  return {base.size, colours[static_cast<int>(tone)], tone == Tone::plain ? base.face : Face::bold};
}

// Calls put(rect, text, style) for each piece, and returns the height.
template <class Put>
float wrap(Context& ui, const Sentence& sentence, Rect area, TextStyle base, Put put) {
  struct Piece {
    std::string_view text;
    TextStyle style;
    float width;
  };
  const float line = base.size * line_spacing;
  // A little wide, since each word is moved to a whole pixel.
  const float space = ui.paint.width_of(" ", base) * 1.15F;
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
    const TextStyle style = styled(ui.theme, base, span.tone);
    for (std::string_view rest = span.text; !rest.empty();) {
      const std::string_view text = rest.substr(0, rest.find_first_of(" \n"));
      if (!text.empty()) word.push_back({text, style, ui.paint.width_of(text, style)});
      if (text.size() == rest.size()) break;
      end_word();
      if (rest[text.size()] == '\n') pen = {0, pen.y + line};
      rest.remove_prefix(text.size() + 1);
    }
  }
  end_word();
  return pen.y + line;
}

void flow_text(Context& ui, Rect& flow, const std::string& name, const Sentence& sentence,
               TextStyle style) {
  const Rect area = flow.cut_top(paragraph_height(ui, sentence, flow.w, style.size), 8);
  draw_paragraph(ui, area, sentence, style);
  expose(ui, area, name, sentence.text());
}

}  // namespace

float paragraph_height(Context& ui, const Sentence& sentence, float width, float size) {
  return wrap(ui, sentence, {0, 0, width, 0}, {size, {}}, [](Rect, std::string_view, TextStyle) {});
}

void draw_paragraph(Context& ui, Rect area, const Sentence& sentence, TextStyle style) {
  wrap(ui, sentence, area, style, [&](Rect rect, std::string_view text, TextStyle piece) {
    ui.paint.text(rect, text, piece);
  });
}

void fit_paragraph(Context& ui, Rect area, const Sentence& sentence, float largest) {
  constexpr float smallest = 11;
  float size = largest;
  float height = paragraph_height(ui, sentence, area.w, size);
  while (height > area.h && size > smallest)
    height = paragraph_height(ui, sentence, area.w, --size);
  draw_paragraph(ui, area.with_height(height), sentence, {size, ui.theme.text});
}

void expose(Context& ui, Rect rect, std::string name, std::string text) {
  ui.interact(
      {.name = std::move(name), .role = Role::text, .label = std::move(text), .rect = rect});
}

void heading(Context& ui, Rect& flow, std::string_view text) {
  ui.paint.text(flow.cut_top(22, 4), text, {small_size, ui.theme.dim, Face::bold});
}

void paragraph(Context& ui, Rect& flow, const std::string& name, const Sentence& sentence,
               float size) {
  flow_text(ui, flow, name, sentence, {size, ui.theme.text});
}

void remark(Context& ui, Rect& flow, const std::string& name, const Sentence& sentence) {
  flow_text(ui, flow, name, sentence, {small_size, ui.theme.dim});
}

}  // namespace stepback::ui
