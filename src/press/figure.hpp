// A picture that can leave the app. The preview, SVG, PNG and GIF all draw it, each on its canvas.
#pragma once

#include <array>
#include <functional>

#include "runs/sentence.hpp"

namespace stepback::draw {
class Canvas;
class Painter;
struct Rect;
}  // namespace stepback::draw

namespace stepback::press {

// `graph` is the plain constraint graph of a model whose board is a map or a sum.
enum class Show { board, tree, charts, table, queue, code, graph };
inline constexpr std::array<std::string_view, 7> show_names{"board", "tree", "charts", "table",
                                                            "queue", "code", "graph"};

enum class Palette { light, dark, print };
inline constexpr std::array<std::string_view, 3> palette_names{"light", "dark", "print"};

struct Look {
  Palette palette = Palette::light;
  // Its sentence goes under it.
  bool captioned = false;
};

// It reads the state that it was made from, so it must be drawn before that changes.
struct Figure {
  // What it is called in a list of choices: "Board", "Graph".
  std::string kind;
  // Of its file, with no extension.
  std::string name;
  std::string title;
  // For those who cannot see it.
  std::string description;
  Sentence caption;
  // Empty if no link makes it.
  std::string link;
  // In layout units. `paint` draws from 0,0 to there, on a background of the theme's card.
  float width = 0;
  float height = 0;
  std::function<void(draw::Painter& paint)> paint;
};

struct Extent {
  float width;
  float height;
};

// With its margins, and any caption. It is the same on every canvas.
Extent extent_of(const Figure& figure, Look look);
// As large as fits, in the middle of `room`, all of which gets its background.
void draw_fitted(draw::Canvas& canvas, const draw::Rect& room, const Figure& figure, Look look);

}  // namespace stepback::press
