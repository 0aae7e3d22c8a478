#include "press/svg_canvas.hpp"

#include <utility>

#include "core/letters.hpp"
#include "press/svg.hpp"

namespace stepback::press {

using namespace draw;

namespace {

// The screen draws nothing thinner than a pixel.
constexpr float svg_hairline = 0.7F;
// From the middle of a line to its baseline, as a share of the font's size.
constexpr float baseline_drop = 0.35F;

int tenths_of(float value) { return static_cast<int>(std::floor(value * 10 + 0.5F)); }

std::string decimal_of(int tenths) {
  const int size = std::abs(tenths);
  std::string text = tenths < 0 ? "-" : "";
  if (size >= 10 || size == 0) append(text, size / 10);
  return size % 10 == 0 ? text : concat(text, '.', size % 10);
}

std::string pair_of(int x, int y) { return concat(decimal_of(x), y < 0 ? "" : " ", decimal_of(y)); }

std::string measure_attribute(std::string_view name, float value) {
  return concat(' ', name, "=\"", decimal_of(tenths_of(value)), '"');
}

std::string colour_attributes(std::string_view role, Colour colour) {
  std::string text = concat(' ', role, "=\"#");
  for (int shift = 20; shift >= 0; shift -= 4)
    text += "0123456789abcdef"[colour.rgb >> shift & 15U];
  const int percent = tenths_of(colour.alpha * 10);
  if (percent < 100) text += concat("\" ", role, "-opacity=\".", percent / 10, percent % 10);
  return text + '"';
}

std::string stroke_attributes(Colour colour, float thickness) {
  const float width = std::max(thickness, svg_hairline);
  return colour_attributes("stroke", colour) +
         (tenths_of(width) == 10 ? "" : measure_attribute("stroke-width", width));
}

std::string rect_head(Rect rect, float radius) {
  return concat(
      "<rect", measure_attribute("x", rect.x), measure_attribute("y", rect.y),
      measure_attribute("width", std::max(rect.w, 0.1F)),
      measure_attribute("height", std::max(rect.h, 0.1F)),
      radius > 0 ? measure_attribute("rx", std::min({radius, rect.w / 2, rect.h / 2})) : "");
}

std::string circle_head(Point centre, float radius) {
  return concat("<circle", measure_attribute("cx", centre.x), measure_attribute("cy", centre.y),
                measure_attribute("r", std::max(radius, svg_hairline)));
}

std::string font_attributes(TextStyle style) {
  constexpr std::array faces{
      "", " font-weight=\"600\"",
      " font-family=\"'Source Code Pro',Menlo,Consolas,'DejaVu Sans Mono',monospace\""};
  constexpr std::array anchors{"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
  return concat(measure_attribute("font-size", style.size), faces[static_cast<int>(style.face)],
                anchors[static_cast<int>(style.anchor)]);
}

// How a word differs from the first of its line.
std::string span_attributes(TextStyle first, TextStyle style) {
  return concat(style.colour.rgb == first.colour.rgb ? "" : colour_attributes("fill", style.colour),
                style.face == first.face   ? ""
                : style.face == Face::bold ? " font-weight=\"600\""
                                           : " font-weight=\"400\"");
}

}  // namespace

void SvgCanvas::fill(Rect rect, Colour colour, float radius) {
  reach(rect);
  const std::string paint = colour_attributes("fill", colour);
  if (radius > 0) return add(paint, rect_head(rect, radius));
  // Its edges are rounded, and not its size, so that neighbours still meet.
  const Tenths corner{tenths_of(rect.x), tenths_of(rect.y)};
  const int least = tenths_of(svg_hairline);
  const int width = std::max(tenths_of(rect.right()) - corner.x, least);
  const int height = std::max(tenths_of(rect.bottom()) - corner.y, least);
  add_path(paint, colour.alpha == 1, corner,
           concat('h', decimal_of(width), 'v', decimal_of(height), 'h', decimal_of(-width), 'z'),
           corner);
}

void SvgCanvas::outline(Rect rect, Colour colour, float radius, float thickness) {
  reach(rect);
  add(stroke_attributes(colour, thickness),
      rect_head(rect.inset(thickness / 2), radius - thickness / 2));
}

void SvgCanvas::polyline(std::span<const Point> points, Colour colour, float thickness) {
  add_points(stroke_attributes(colour, thickness), colour.alpha == 1, points, false);
}

void SvgCanvas::polygon(std::span<const Point> points, Colour colour) {
  add_points(colour_attributes("fill", colour), false, points, true);
}

void SvgCanvas::disc(Point centre, float radius, Colour colour) {
  reach(Rect::around(centre, 2 * radius, 2 * radius));
  add(colour_attributes("fill", colour), circle_head(centre, radius));
}

void SvgCanvas::ring(Point centre, float radius, Colour colour, float thickness) {
  reach(Rect::around(centre, 2 * radius, 2 * radius));
  add(stroke_attributes(colour, thickness), circle_head(centre, radius));
}

void SvgCanvas::text(Point middle, std::string_view text, TextStyle style) {
  constexpr std::size_t most_waiting = 64;
  if (style.joint == Joint::none || lines_.empty() || lines_.back().middle != middle.y) {
    if (lines_.size() == most_waiting) end_lines();
    lines_.push_back({middle.x, middle.x, middle.y, style});
  }
  Line& line = lines_.back();
  line.right = middle.x + width_of(text, style);
  const std::string span = span_attributes(line.style, style);
  if (span != line.span && !line.span.empty()) line.words += "</tspan>";
  // librsvg drops a space that starts a <tspan>.
  const bool spaced = style.joint == Joint::direct && text.starts_with(' ');
  if (spaced) text.remove_prefix(1);
  if (spaced || (style.joint == Joint::after_space && !line.words.empty())) line.words += ' ';
  if (span != line.span && !span.empty()) line.words += concat("<tspan", span, '>');
  line.span = span;
  // A mark alone does not turn a line of SVG round, and `direction` would move its anchor.
  line.words += text.starts_with(right_to_left_mark) ? concat("&#x202B;", escaped(text), "&#x202C;")
                                                     : escaped(text);
}

void SvgCanvas::push_clip(Rect rect) {
  end_lines();
  set_font("");
  clips_.push_back({rect, written_.size()});
}

void SvgCanvas::pop_clip() {
  end_lines();
  set_font("");
  const Clip clip = clips_.back();
  clips_.pop_back();
  if (!clip.needed) return;
  const std::string id = concat(id_, "-clip", ++clips_written_);
  written_.insert(clip.start, concat("<clipPath id=\"", id, "\">", rect_head(clip.rect, 0),
                                     "/></clipPath><g clip-path=\"url(#", id, ")\">\n"));
  written_ += "</g>\n";
}

std::string SvgCanvas::finish() {
  end_lines();
  set_font("");
  return std::move(written_);
}

void SvgCanvas::add(const std::string& paint, std::string head, std::string tail) {
  if (paint != paint_) {
    end_lines();
    end_run();
  }
  paint_ = paint;
  run_.push_back({std::move(head), std::move(tail)});
  pen_.reset();
}

// Shapes that are not opaque stay apart, so that they darken where they cross.
void SvgCanvas::add_path(const std::string& paint, bool may_join, Tenths from,
                         const std::string& onward, Tenths end) {
  // XML readers refuse an attribute without end.
  constexpr std::size_t longest_path = 20'000;
  if (may_join && pen_ && paint == paint_ && run_.back().head.size() < longest_path) {
    std::string& head = run_.back().head;
    head.pop_back();
    if (from != *pen_) head += 'm' + pair_of(from.x - pen_->x, from.y - pen_->y);
    head += onward + '"';
  } else {
    add(paint, concat("<path d=\"M", pair_of(from.x, from.y), onward, '"'));
  }
  if (may_join) pen_ = end;
}

void SvgCanvas::add_points(const std::string& paint, bool may_join, std::span<const Point> points,
                           bool closed) {
  if (points.size() < 2) return;
  const Tenths from{tenths_of(points[0].x), tenths_of(points[0].y)};
  Tenths last = from;
  std::string onward;
  Point least = points[0];
  Point most = points[0];
  for (const Point point : points.subspan(1)) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    const Tenths next{tenths_of(point.x), tenths_of(point.y)};
    onward += 'l' + pair_of(next.x - last.x, next.y - last.y);
    last = next;
  }
  reach({least.x, least.y, most.x - least.x, most.y - least.y});
  add_path(paint, may_join, from, closed ? onward + 'z' : onward, last);
}

// To be called before a shape is added.
void SvgCanvas::reach(Rect bounds) {
  const auto under = [&](const Line& line) {
    return !line.bounds().clipped_to(bounds.inset(-0.5F)).empty();
  };
  if (std::ranges::any_of(lines_, under)) end_lines();
  for (Clip& clip : clips_) {
    const Rect allowed = clip.rect.inset(-0.5F);
    clip.needed = clip.needed || !allowed.contains({bounds.x, bounds.y}) ||
                  !allowed.contains({bounds.right(), bounds.bottom()});
  }
}

void SvgCanvas::end_lines() {
  for (const Line& line : std::exchange(lines_, {})) write(line);
}

void SvgCanvas::write(const Line& line) {
  TextStyle style = line.style;
  // Such a label has a box round it, and the fonts that stand in for our bold are wider.
  if (style.face == Face::bold && style.anchor == Align::centre) style.size *= 0.94F;
  const float width = line.right - line.left;
  reach(line.bounds());
  if (const std::string font = font_attributes(style); font != font_) set_font(font);
  add(colour_attributes("fill", style.colour),
      concat("<text",
             measure_attribute("x", line.left + width * static_cast<float>(style.anchor) / 2),
             measure_attribute("y", line.middle + style.size * baseline_drop)),
      concat('>', line.words, line.span.empty() ? "" : "</tspan>", "</text>"));
}

void SvgCanvas::end_run() {
  const bool grouped = run_.size() > 1;
  if (grouped) written_ += concat("<g", paint_, '>');
  for (const auto& [head, tail] : run_) written_ += concat(head, grouped ? "" : paint_, tail);
  if (!run_.empty()) written_ += grouped ? "</g>\n" : "\n";
  run_.clear();
  pen_.reset();
}

void SvgCanvas::set_font(const std::string& font) {
  end_run();
  if (!font_.empty()) written_ += "</g>\n";
  if (!font.empty()) written_ += concat("<g", font, '>');
  font_ = font;
}

}  // namespace stepback::press
