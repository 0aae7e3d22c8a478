#include "ui/view.hpp"

#include <utility>

#include "ui/chrome/chrome.hpp"
#include "ui/share/share_sheet.hpp"
#include "widgets/overlays.hpp"

namespace stepback::ui {

float View::fit_to(Point window, const Environment& environment) {
  ui_.environment = environment;
  const float width = ui_.screen.w;
  ui_.fit_to(window, static_cast<float>(ui_.app.profile().text_size()));
  // When a phone is turned, what the finger holds moves from under it.
  if (ui_.pointer.down && ui_.screen.w != width) pointing_.interrupt();
  return ui_.zoom;
}

std::vector<Command> View::draw(double time) {
  const ThemeChoice theme = ui_.app.profile().theme();
  dark_ = theme == ThemeChoice::system ? ui_.environment.prefers_dark : theme == ThemeChoice::dark;
  ui_.time = time;
  // A sheet belongs to the visit in which it was opened.
  if (visit_ != ui_.app.keeper().visit()) ui_.sheet.clear();
  visit_ = ui_.app.keeper().visit();
  ui_.view_choices = ui_.app.shown().view_choices;
  ui_.in_a_page = ui_.app.embedded();
  ui_.paint = Painter(canvas_, ui_.screen, dark_ ? dark_theme : light_theme);
  pointing_.advance(ui_.pointer, ui_.zoom);
  move_focus();

  const bool had_input =
      !ui_.keys.empty() || !ui_.activation.empty() || ui_.pointer.pressed || ui_.pointer.released;
  ui_.begin_frame();
  draw_layers();
  report_share_sheet(ui_);
  ui_.end_frame();
  // Input is handled while drawing, so its result shows one frame later.
  if (had_input || !ui_.commands.empty()) ui_.wants_frame = true;
  if (ui_.pointer.pressed) ++presses_;
  for (Command& command : ui_.commands) {
    if (command.press == 0 && (ui_.pointer.down || ui_.pointer.released)) command.press = presses_;
  }
  return std::exchange(ui_.commands, {});
}

void View::draw_layers() {
  const bool prompting = ui_.app.prompt().has_value();
  const std::string sheet_before = ui_.sheet;
  const bool covered = prompting || !sheet_before.empty();
  ui_.paint.fill(ui_.screen, ui_.theme.page);
  ui_.set_inert(covered);
  ui_.scene = visit_;
  Rect rest = ui_.screen;
  pin_head(ui_, rest);
  ui_.view_of(ui_.app.shown()).draw(ui_, rest);
  ui_.scene = concat(sheets_opened_);
  // A sheet has buttons that give notices, so those go over it.
  const bool over_sheet = covered && !prompting;
  if (!over_sheet) notice_bar(ui_, ui_.notice_room, form_of(ui_.screen) != Form::wide);
  if (!prompting) history_keys(ui_);
  if (!covered) shortcuts(ui_);
  if (over_sheet) open_sheet(ui_);
  if (over_sheet) notice_bar(ui_, ui_.screen, true);
  if (draw_prompt) draw_prompt(ui_);
  focus_ring(ui_);
  tooltip(ui_);

  // The keyboard goes into a sheet, and comes back to where it was.
  const std::string& sheet = ui_.sheet;
  if (sheet == sheet_before) {
    if (!prompting) rescue_focus();
    return;
  }
  ++sheets_opened_;
  if (sheet_before.empty()) focus_before_sheet_ = ui_.focus;
  ui_.focus = sheet.empty() || focus_before_sheet_.empty() ? focus_before_sheet_ : "close";
}

// A control may go while it has the focus, which must not then fall out of the app.
void View::rescue_focus() {
  const auto exists = [&](std::string_view name) {
    return std::ranges::count(ui_.widgets, name, &Widget::name) > 0;
  };
  if (ui_.focus.empty() || exists(ui_.focus)) return;
  const char* successor = ui_.focus == "save-gif" ? "cancel-gif" : "save-gif";
  const std::array refuges{successor, "close", "play", "board", "paste", ""};
  ui_.slip_focus(*std::find_if(refuges.begin(), refuges.end() - 1, exists));
  ui_.wants_frame = true;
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
