// A canvas that writes SVG elements. It keeps to presentation attributes, which a page's content
// security policy allows, and to what librsvg and slide programs understand.
#pragma once

#include <optional>

#include "press/ruler.hpp"

namespace stepback::press {

class SvgCanvas final : public Ruler {
 public:
  // Its ids start with `id`.
  explicit SvgCanvas(std::string_view id) : id_(id) {}

  void fill(draw::Rect rect, draw::Colour colour, float radius) override;
  void outline(draw::Rect rect, draw::Colour colour, float radius, float thickness) override;
  void polyline(std::span<const draw::Point> points, draw::Colour colour, float thickness) override;
  void polygon(std::span<const draw::Point> points, draw::Colour colour) override;
  void disc(draw::Point centre, float radius, draw::Colour colour) override;
  void ring(draw::Point centre, float radius, draw::Colour colour, float thickness) override;
  void text(draw::Point middle, std::string_view text, draw::TextStyle style) override;
  void push_clip(draw::Rect rect) override;
  void pop_clip() override;

  // All that was drawn. Nothing more may be.
  std::string finish();

 private:
  // Whole tenths of a unit, so that no platform's way of printing a float matters.
  struct Tenths {
    int x = 0;
    int y = 0;

    bool operator==(const Tenths&) const = default;
  };

  // An element, parted where its paint would go.
  struct Element {
    std::string head;
    std::string tail;
  };

  // Words that are to be one <text>.
  struct Line {
    float left;
    float right;
    float middle;
    draw::TextStyle style;
    // That of the open <tspan>; empty if none is.
    std::string span;
    std::string words;

    draw::Rect bounds() const { return {left, middle - style.size / 2, right - left, style.size}; }
  };

  // It is written only if something reaches beyond it.
  struct Clip {
    draw::Rect rect;
    std::size_t start;
    bool needed = false;
  };

  void add(const std::string& paint, std::string head, std::string tail = "/>");
  void add_path(const std::string& paint, bool may_join, Tenths from, const std::string& onward,
                Tenths end);
  void add_points(const std::string& paint, bool may_join, std::span<const draw::Point> points,
                  bool closed);
  void reach(draw::Rect bounds);
  void end_lines();
  void write(const Line& line);
  void end_run();
  void set_font(const std::string& font);

  std::string id_;
  std::string written_;
  // Elements in a row that have one paint share a group, and texts that have one font an outer one.
  std::string paint_;
  std::vector<Element> run_;
  std::string font_;
  // Where the last element ends, if it is a path that may be added to.
  std::optional<Tenths> pen_;
  // They wait while shapes of one paint keep clear of them, so that those can share a group.
  std::vector<Line> lines_;
  std::vector<Clip> clips_;
  int clips_written_ = 0;
};

}  // namespace stepback::press
