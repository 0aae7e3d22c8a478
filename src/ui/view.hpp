// The whole UI. The platform feeds it input, and calls draw() inside an ImGui frame.
#pragma once

#include "ui/context.hpp"
#include "ui/imgui_canvas.hpp"

namespace stepback::ui {

class View {
 public:
  explicit View(const App& app) : ui_(canvas_, app) {}

  // Returns the commands that the input gave rise to.
  std::vector<Command> draw(const Environment& environment, double time);
  // In place of draw(): the experiment's chart alone. Returns its height in pixels.
  int draw_picture();
  // A native window needs this. The page has a real dialog, and leaves the code out of its
  // download.
  void use_own_prompts();
  ImGuiCanvas& canvas() { return canvas_; }
  bool wants_frame() const { return ui_.wants_frame; }

  void press(std::string key) { ui_.keys.push_back(std::move(key)); }
  void activate(std::string name) { ui_.activation = std::move(name); }
  void set_focus(std::string name) { ui_.focus = std::move(name); }

  const std::string& focus() const { return ui_.focus; }
  const std::vector<Widget>& widgets() const { return ui_.widgets; }
  const std::string& tooltip() const { return ui_.tooltip; }
  bool dark() const { return dark_; }
  bool over_control() const;
  // CSS pixels to a layout unit.
  float zoom() const { return zoom_; }

 private:
  void begin_painting(float scale, const Theme& theme);
  void read_pointer(float pixels_a_unit);
  void move_focus();
  void draw_layers();

  ImGuiCanvas canvas_;
  Context ui_;
  void (*prompt_sheet_)(Context&, const ImGuiCanvas&) = nullptr;
  std::string visit_;
  std::uint32_t presses_ = 0;
  float zoom_ = 1;
  bool dark_ = false;
  std::string focus_before_sheet_;
};

}  // namespace stepback::ui
