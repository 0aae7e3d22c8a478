#include "press/plate_figure.hpp"

#include "draw/paragraph.hpp"
#include "press/ruler.hpp"

namespace stepback::press {

Figure figure_from(draw::Plate plate) {
  Figure figure{.kind = plate.kind,
                .description = std::string(trimmed(plate.description)),
                .width = plate.size.x,
                .height = plate.size.y,
                .paint = std::move(plate.paint)};
  if (plate.note.empty()) return figure;
  const Sentence note = say(trimmed(plate.note));
  const draw::Rect area{0, figure.height + 8, figure.width * 0.9F, 0};
  const float size = std::clamp(std::floor(figure.width / 60), 14.0F, 22.0F);
  figure.description += ' ' + note.text();
  figure.height = area.y + draw::paragraph_height(measuring_painter(), note, area.w, size);
  figure.paint = [note, area, size, above = std::move(figure.paint)](draw::Painter& paint) {
    above(paint);
    draw::draw_paragraph(paint, area, note, {size, paint.theme.dim});
  };
  return figure;
}

Figure flowing_figure(float width,
                      const std::function<void(draw::Painter& paint, draw::Rect& flow)>& fill) {
  const auto run = [fill, width](draw::Painter& paint) {
    draw::Rect flow{0, 0, width, 0};
    fill(paint, flow);
    return flow.y;
  };
  draw::Painter ruler = measuring_painter();
  return {.width = width, .height = run(ruler), .paint = run};
}

void flow_paragraph(draw::Painter& paint, draw::Rect& flow, const Sentence& words,
                    draw::TextStyle style) {
  // A reader's font may be wider than ours.
  const draw::Rect area{flow.x, flow.y, flow.w * 0.94F, 0};
  draw::draw_paragraph(paint, area, words, style);
  flow.cut_top(draw::paragraph_height(paint, words, area.w, style.size), 4);
}

}  // namespace stepback::press
