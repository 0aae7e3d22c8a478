#include "widgets/board_control.hpp"

#include <doctest/doctest.h>

#include "draw/recording_canvas.hpp"

using namespace stepback;
using namespace stepback::ui;

namespace {

// A board that nothing is drawn on.
struct Pointing {
  RecordingCanvas canvas;
  Surface surface{canvas};
  int size;

  explicit Pointing(int squares) : size(squares) {}

  BoardControl frame(Pointer pointer) {
    constexpr Rect room{0, 0, 400, 400};
    surface.paint = Painter(canvas, room, light_theme);
    surface.pointer = pointer;
    surface.begin_frame();
    BoardControl control(surface, room, {"board", "The board", {size}});
    surface.end_frame();
    return control;
  }

  BoardControl drag(Point from, Point to) {
    frame({.at = from, .pressed_at = from, .down = true, .pressed = true});
    frame({.at = to, .pressed_at = from, .moved = to - from, .down = true});
    return frame({.at = to, .pressed_at = from, .released = true});
  }
};

}  // namespace

TEST_CASE("a click chooses the square under it, and the control draws nothing") {
  Pointing pointing(8);
  const Point target = pointing.frame({}).layout().centre_of({2, 5});
  CHECK(pointing.frame({.at = target}).inspected() == Square{2, 5});
  CHECK(pointing.drag(target, target).chosen() == Square{2, 5});
  CHECK(!pointing.drag({1, 1}, {1, 1}).chosen());
  CHECK(pointing.canvas.strokes.empty());
}

TEST_CASE("the wheel zooms about the pointer, and a drag then pans and chooses nothing") {
  Pointing pointing(200);
  const Point target = pointing.frame({}).layout().centre_of({150, 60});
  const BoardLayout zoomed = pointing.frame({.at = target, .wheel = 5}).layout();
  CHECK(zoomed.square_at(target) == Square{150, 60});
  CHECK(zoomed.end().row - zoomed.first().row < 30);
  const Point aside = target + Point{3 * zoomed.square_size(), 0};
  const BoardControl dragged = pointing.drag(target, aside);
  CHECK(dragged.layout().square_at(aside) == Square{150, 60});
  CHECK(!dragged.chosen());
}
