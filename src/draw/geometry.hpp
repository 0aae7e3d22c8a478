// Points and rectangles in layout units: a CSS pixel at the normal text size.
#pragma once

#include <algorithm>
#include <cmath>

namespace stepback::draw {

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  // Unlike hypot, this is the same on every platform.
  float length() const { return std::sqrt(x * x + y * y); }
  bool operator==(const Point&) const = default;
};

// Layout is done by cutting pieces off a rectangle; `gap` is thrown away after the piece.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Point centre() const { return {x + w / 2, y + h / 2}; }
  bool empty() const { return w <= 0 || h <= 0; }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

  Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  Rect inset(float margin) const { return inset(margin, margin); }
  Rect with_height(float height) const { return around(centre(), w, height); }

  Rect clipped_to(Rect other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }

  // One of `count` equal columns.
  Rect column(int index, int count, float gap = 0) const {
    const float width = (w - gap * static_cast<float>(count - 1)) / static_cast<float>(count);
    return {x + (width + gap) * static_cast<float>(index), y, width, h};
  }

  Rect cut_top(float height, float gap = 0) {
    const Rect piece{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return piece;
  }

  Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }

  Rect cut_left(float width, float gap = 0) {
    const Rect piece{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return piece;
  }

  Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }
};

}  // namespace stepback::draw
