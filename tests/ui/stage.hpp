// The real screens on a recording canvas, with a pointer and keys to work them.
#pragma once

#include "app/driver.hpp"
#include "draw/recording_canvas.hpp"
#include "ui/chrome/chrome.hpp"

namespace stepback::ui {

class Stage {
 public:
  RecordingCanvas canvas;
  Context ui;

  Stage(Driver& driver, Point size) : ui(canvas, driver.app), driver_(driver) {
    ui.screen = {0, 0, size.x, size.y};
    ui.control_height = form_of(ui.screen) == Form::wide ? 34 : 40;
    ui.environment.reduced_motion = true;
  }

  // Draws until the layout is still.
  void show() {
    int frames = 0;
    while (frame()) REQUIRE(++frames < 10);
  }

  const Widget* find(std::string_view name) const {
    const auto found = std::ranges::find(ui.widgets, name, &Widget::name);
    return found == ui.widgets.end() ? nullptr : &*found;
  }

  const Widget& widget(std::string_view name) const {
    REQUIRE_MESSAGE(find(name) != nullptr, name);
    return *find(name);
  }

  void tap(Point at) {
    ui.pointer = {.at = at, .pressed_at = at, .down = true, .pressed = true, .touch = true};
    frame();
    ui.pointer = {.at = at, .pressed_at = at, .released = true, .touch = true};
    frame();
    ui.pointer.released = false;
    show();
  }
  void tap(std::string_view name) { tap(widget(name).visible.centre()); }

  // Drags the page up by a finger that starts at `from`.
  void scroll(Point from, float distance) {
    const Point to = from + Point{0, -distance};
    ui.pointer = {.at = from, .pressed_at = from, .down = true, .pressed = true, .touch = true};
    frame();
    ui.pointer = {.at = to, .pressed_at = from, .moved = to - from, .down = true, .touch = true};
    frame();
    ui.pointer = {.at = to, .pressed_at = from, .touch = true};
    show();
  }

  void hover(Point at) {
    ui.pointer = {.at = at};
    show();
  }

  void press(std::vector<std::string> keys) {
    ui.keys = std::move(keys);
    frame();
    show();
  }

 private:
  // True if another is needed.
  bool frame() {
    canvas.strokes.clear();
    ui.paint = Painter(canvas, ui.screen, light_theme);
    ui.begin_frame();
    Rect rest = ui.screen;
    if (!ui.app.embedded()) header(ui, rest);
    lesson_dock(ui, rest);
    ui.view_of(ui.app.shown()).draw(ui, rest);
    shortcuts(ui);
    ui.end_frame();
    const std::vector<Command> commands = std::exchange(ui.commands, {});
    for (const Command& command : commands) driver_.send(command);
    return ui.wants_frame || !commands.empty();
  }

  Driver& driver_;
};

}  // namespace stepback::ui
