// The whole UI, on any canvas. The platform feeds it input, and calls draw() once a frame.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

class View {
 public:
  // The canvas must outlive it.
  View(Canvas& canvas, const App& app) : canvas_(canvas), ui_(canvas, app) {}

  // Before draw(). `window` is in CSS pixels. Returns how many of them make a layout unit.
  float fit_to(Point window, const Environment& environment);
  // Returns the commands that the input gave rise to.
  std::vector<Command> draw(double time);
  // A native window draws its own prompts and text fields. The page has real elements.
  std::function<void(Context&)> draw_prompt;
  bool wants_frame() const { return ui_.wants_frame || pointing_.waiting(); }

  void point(const PointerEvent& event) { pointing_.push(event); }
  // Otherwise the browser should have it. `at` is in CSS pixels.
  bool takes(Motion motion, Point at, float down) const {
    return ui_.takes(motion, at * (1 / ui_.zoom), down);
  }
  void press(std::string key) { ui_.keys.push_back(std::move(key)); }
  void activate(std::string name) { ui_.activation = std::move(name); }
  void set_focus(std::string name) { ui_.focus = std::move(name); }

  // What the last frame left.
  const Context& surface() const { return ui_; }
  bool dark() const { return dark_; }
  bool over_control() const;

 private:
  void move_focus();
  void rescue_focus();
  void draw_layers();

  Canvas& canvas_;
  Context ui_;
  PointerQueue pointing_;
  std::string visit_;
  std::uint32_t presses_ = 0;
  std::uint32_t sheets_opened_ = 0;
  bool dark_ = false;
  std::string focus_before_sheet_;
};

}  // namespace stepback::ui
