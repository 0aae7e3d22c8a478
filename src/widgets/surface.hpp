// One frame of the UI: the painter, the input, and the commands and controls that the panels leave.
// Every control passes through interact(), which gives it the pointer, the keyboard, and a real
// element in the page for screen readers.
#pragma once

#include <functional>
#include <optional>

#include "draw/painter.hpp"
#include "messages/command.hpp"
#include "widgets/memory.hpp"

namespace stepback::ui {

using namespace draw;

enum class Role { button, toggle, slider, picture, text };

struct Widget {
  std::string name;
  Role role = Role::button;
  std::string label;
  Rect rect;
  std::string value;  // a slider's, in words
  float fraction = 0;
  bool selected = false;
  bool enabled = true;
  Rect visible;  // filled in by interact()
};

struct Interaction {
  bool hovered = false;
  bool held = false;       // the pointer is down on it, and is not scrolling
  bool released = false;   // it was held until this frame
  bool clicked = false;    // by the pointer
  bool activated = false;  // by the pointer, a key or a screen reader
  bool focused = false;
};

struct Pointer {
  Point at{-1, -1};
  Point pressed_at;
  Point moved;
  bool down = false;
  bool pressed = false;
  bool released = false;
  bool touch = false;
  float wheel = 0;
};

// What the platform knows about the screen and the person's settings.
struct Environment {
  float pixel_ratio = 1;
  bool prefers_dark = false;
  bool reduced_motion = false;
};

class Surface {
 public:
  explicit Surface(Canvas& canvas) : paint(canvas, {}, light_theme) {}
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;

  Painter paint;
  const Theme& theme = paint.theme;
  Environment environment;
  Memory memory;
  Rect screen;
  double time = 0;
  Pointer pointer;
  // Controls are taller where a finger is likely.
  float control_height = 34;

  // Keys are named as in a browser, with "Ctrl+" and "Shift+" in front.
  std::vector<std::string> keys;
  std::string focus;
  std::string activation;
  // The name of the one that is open; empty if none is.
  std::string sheet;
  // Those of the screen that is shown.
  ViewChoices view_choices;

  std::vector<Widget> widgets;
  std::vector<Command> commands;
  std::string tooltip;
  Rect tooltip_anchor;
  // Draws a square picture under the tooltip's words.
  std::function<void(Painter&, Rect)> tooltip_picture;
  // An animation is under way, or the layout has yet to settle.
  bool wants_frame = false;

  void begin_frame();
  void end_frame();

  void send(Command command) { commands.push_back(std::move(command)); }
  Interaction interact(Widget widget);
  // True if the key was pressed; no one else then sees it.
  bool take_key(std::string_view key);
  bool hovering(Rect rect) const;
  void show_tooltip(Rect anchor, std::string text);

  // While a sheet is open, what lies under it is drawn but cannot be reached.
  void set_inert(bool inert) { inert_ = inert; }
  bool inert() const { return inert_; }
  // Keeps the pointer from what lies under this rectangle in the next frame.
  void cover(Rect rect) { next_cover_ = rect; }
  void uncover() { cover_ = {}; }

  // A finger that moves up or down scrolls, unless a control has already taken the drag.
  bool claim_for_scrolling(const std::string& name);
  // The held control wants the drag in every direction.
  void keep_drag() { drag_taken_ = true; }

  // Where the control that has just received the focus is, once it has been laid out.
  std::optional<Rect> newly_focused;

 private:
  std::string held_;
  bool drag_taken_ = false;
  bool inert_ = false;
  std::string last_focus_;
  Rect cover_;
  Rect next_cover_;
};

}  // namespace stepback::ui
