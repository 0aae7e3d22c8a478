// A graph as its layout sees it: boxes, and the links between them.
//
// Layouts use only arithmetic, sqrt and our own random numbers, and count their work rather than
// time it. So each is the same on every platform, however it is sliced into frames.
#pragma once

#include <span>
#include <vector>

#include "draw/geometry.hpp"

namespace stepback::draw {

// Width over height. Most rooms are about this shape, since words stand under the graph.
inline constexpr float usual_aspect = 1.55F;

struct LayoutSketch {
  struct Link {
    int from;
    int to;
    Point label;  // the size of its words, if they deserve room
    bool in_ring = false;

    int other(int end) const { return end == from ? to : from; }
  };

  std::vector<Point> sizes;
  std::vector<Link> links;
  // Cliques, which are drawn round. No box is in two.
  std::vector<std::vector<int>> rings;
  // For each box, its links. Filled by index_links().
  std::vector<std::vector<int>> links_of;

  int size() const { return static_cast<int>(sizes.size()); }
  void index_links();
};

inline Point scaled(Point point, Point by) { return {point.x * by.x, point.y * by.y}; }

Point largest_of(std::span<const Point> sizes);
// Round boxes of these sizes; or round the points alone, if there are no sizes.
Rect bounds_round(std::span<const Point> places, std::span<const Point> sizes = {});
// The least factor by which to spread the places so that every two boxes are `gap` apart.
float spread_needed(std::span<const Point> places, std::span<const Point> sizes, Point gap);
// Clockwise from the top, round the origin, as close as `gap` allows.
std::vector<Point> ring_places(std::span<const Point> sizes, Point gap);
bool segment_meets(Point from, Point to, Rect box);
bool segments_cross(Point a, Point b, Point c, Point d);

}  // namespace stepback::draw
