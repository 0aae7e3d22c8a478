#include "ui/view.hpp"

#include <imgui.h>

#include <utility>

#include "ui/chrome/chrome.hpp"
#include "ui/experiment/experiment_screen.hpp"
#include "widgets/overlays.hpp"

namespace stepback::ui {
namespace {

// The layout grows with a large screen, and with the text size as far as it still fits.
float zoom_for(Point size, double text_size) {
  const float large_screen = std::max(1.0F, std::min(size.x / 1440, size.y / 860));
  const float most = std::max(1.0F, std::min(size.x / 300, size.y / 320));
  return std::min(large_screen * static_cast<float>(text_size), most);
}

}  // namespace

std::vector<Command> View::draw(const Environment& environment, double time) {
  const Point pixels{ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y};
  const Profile& profile = ui_.app.profile();
  zoom_ = zoom_for(pixels * (1 / environment.pixel_ratio), profile.text_size());
  const float scale = zoom_ * environment.pixel_ratio;
  dark_ = profile.theme() == ThemeChoice::system ? environment.prefers_dark
                                                 : profile.theme() == ThemeChoice::dark;
  ui_.environment = environment;
  ui_.time = time;
  // A sheet belongs to the visit in which it was opened.
  if (visit_ != ui_.app.keeper().visit()) ui_.sheet.clear();
  visit_ = ui_.app.keeper().visit();
  ui_.view_choices = ui_.app.shown().view_choices;
  begin_painting(scale, dark_ ? dark_theme : light_theme);
  ui_.control_height = form_of(ui_.screen) == Form::wide ? 34 : 40;
  read_pointer(scale);
  move_focus();

  const bool had_input =
      !ui_.keys.empty() || !ui_.activation.empty() || ui_.pointer.pressed || ui_.pointer.released;
  ui_.begin_frame();
  draw_layers();
  ui_.end_frame();
  // Input is handled while drawing, so its result shows one frame later.
  if (had_input || !ui_.commands.empty()) ui_.wants_frame = true;
  if (ui_.pointer.pressed) ++presses_;
  for (Command& command : ui_.commands)
    command.press = ui_.pointer.down || ui_.pointer.released ? presses_ : 0;
  return std::exchange(ui_.commands, {});
}

int View::draw_picture() {
  constexpr float scale = 2;
  begin_painting(scale, light_theme);  // it is for paper
  ui_.set_inert(true);
  ui_.paint.fill(ui_.screen, ui_.theme.card);
  ui_.wants_frame = true;
  return static_cast<int>(scale * std::min(experiment_picture(ui_, ui_.screen), ui_.screen.h));
}

void View::use_own_prompts() { prompt_sheet_ = prompt_sheet; }

void View::begin_painting(float scale, const Theme& theme) {
  ui_.screen = {0, 0, ImGui::GetIO().DisplaySize.x / scale, ImGui::GetIO().DisplaySize.y / scale};
  canvas_.begin(scale);
  ui_.paint = Painter(canvas_, ui_.screen, theme);
}

void View::draw_layers() {
  const bool prompting = ui_.app.prompt().has_value();
  const std::string sheet_before = ui_.sheet;
  const bool covered = prompting || !sheet_before.empty();
  ui_.paint.fill(ui_.screen, ui_.theme.page);
  ui_.set_inert(covered);
  Rect rest = ui_.screen;
  if (!ui_.app.embedded()) header(ui_, rest);
  lesson_dock(ui_, rest);
  ui_.view_of(ui_.app.shown()).draw(ui_, rest);
  // A sheet has buttons that give notices, so those go over it.
  const bool over_sheet = covered && !prompting;
  if (!over_sheet) notice_bar(ui_, rest, false);
  if (!prompting) history_keys(ui_);
  if (!covered) shortcuts(ui_);
  if (over_sheet) open_sheet(ui_);
  if (over_sheet) notice_bar(ui_, ui_.screen, true);
  if (prompt_sheet_ != nullptr) prompt_sheet_(ui_, canvas_);
  focus_ring(ui_);
  ui::tooltip(ui_);

  // The keyboard goes into a sheet, and comes back to where it was.
  const std::string& sheet = ui_.sheet;
  if (sheet == sheet_before) return;
  if (sheet_before.empty()) focus_before_sheet_ = ui_.focus;
  ui_.focus = sheet.empty() || focus_before_sheet_.empty() ? focus_before_sheet_ : "close";
}

void View::read_pointer(float pixels_a_unit) {
  const ImGuiIO& io = ImGui::GetIO();
  Pointer& pointer = ui_.pointer;
  const Point at = ImGui::IsMousePosValid()
                       ? Point{io.MousePos.x, io.MousePos.y} * (1 / pixels_a_unit)
                       : Point{-1, -1};
  pointer.pressed = io.MouseClicked[0];
  pointer.released = io.MouseReleased[0];
  pointer.down = io.MouseDown[0];
  pointer.touch = io.MouseSource == ImGuiMouseSource_TouchScreen;
  pointer.wheel = io.MouseWheel;
  pointer.moved = pointer.pressed ? Point{} : at - pointer.at;
  pointer.at = at;
  if (pointer.pressed) pointer.pressed_at = at;
}

// In a page, Tab belongs to the browser, which tells us where the focus went.
void View::move_focus() {
  const int direction = ui_.take_key("Tab") ? 1 : ui_.take_key("Shift+Tab") ? -1 : 0;
  if (direction == 0) return;
  std::vector<std::string> names;
  for (const Widget& widget : ui_.widgets) {
    if (widget.role != Role::text) names.push_back(widget.name);
  }
  if (names.empty()) return;
  const auto count = std::ssize(names);
  const auto at = std::ranges::find(names, ui_.focus) - names.begin();
  ui_.focus = names[at == count && direction > 0 ? 0 : (at + count + direction) % count];
}

bool View::over_control() const {
  return std::ranges::any_of(ui_.widgets, [&](const Widget& widget) {
    const bool pressable =
        widget.role != Role::text && widget.role != Role::picture && widget.enabled;
    return pressable && widget.visible.contains(ui_.pointer.at);
  });
}

}  // namespace stepback::ui
