#include "runs/narration.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/share/share_sheet.hpp"

namespace stepback::ui {
namespace {

std::string doing(const Context& ui) {
  if (!ui.app.on_workbench()) return "";
  const Workbench& bench = ui.app.workbench();
  if (bench.draft()) return "Editing";
  if (bench.quiz()) return "Predict";
  if (bench.comparing()) return "Compare";
  return oriented(bench.spec(), bench.spec().algorithm->title);
}

// An arrow that turns back on itself.
void undo_button(Context& ui, Rect rect, UndoStack::Way way) {
  const bool undoes = way == UndoStack::undo;
  const bool enabled = ui.app.keeper().can(way);
  const std::string label = undoes ? "Undo" : "Redo";
  // The editor has its own pair, under the plain names.
  const bool editing = ui.app.on_workbench() && ui.app.workbench().draft();
  button(ui, rect,
         {concat(editing ? "header:" : "", undoes ? "undo" : "redo"),
          "",
          {},
          {},
          enabled,
          label,
          true},
         {undoes ? Verb::undo : Verb::redo});
  if (ui.hovering(rect) && !ui.pointer.touch) ui.show_tooltip(rect, label);
  const auto at = [&](float x, float y) { return rect.centre() + Point{undoes ? x : -x, y}; };
  const Colour colour = enabled ? ui.theme.text : ui.theme.dim.faded(0.45F);
  ui.paint.polyline(std::array{at(-3, -7), at(-7, -3), at(-3, 1)}, colour, 1.6F);
  ui.paint.polyline(std::array{at(-7, -3), at(2.5F, -3), at(5.7F, -1.7F), at(7, 1.5F),
                               at(5.7F, 4.7F), at(2.5F, 6), at(-2, 6)},
                    colour, 1.6F);
}

void undo_buttons(Context& ui, Rect pair) {
  undo_button(ui, pair.column(0, 2, 4), UndoStack::undo);
  undo_button(ui, pair.column(1, 2, 4), UndoStack::redo);
}

// Two links of a chain.
void link_symbol_button(Context& ui, Rect rect, Action action) {
  Button& what = action.button;
  what.spoken = std::exchange(what.label, "");
  action_button(ui, rect, action);
  if (ui.hovering(rect) && !ui.pointer.touch) ui.show_tooltip(rect, what.spoken);
  for (const float side : {1.0F, -1.0F}) {
    const auto at = [&](float along, float across) {
      return rect.centre() + Point{along + across, across - along} * (0.707F * side);
    };
    ui.paint.polyline(std::array{at(2, -3.6F), at(6, -3.6F), at(8.5F, -2.5F), at(9.6F, 0),
                                 at(8.5F, 2.5F), at(6, 3.6F), at(2, 3.6F)},
                      ui.theme.text, 1.6F);
  }
  ui.paint.line(rect.centre() + Point{-3, 3}, rect.centre() + Point{3, -3}, ui.theme.text, 1.6F);
}

// The name and the queen give way to the controls. Returns the width that they took.
float brand(Context& ui, Rect& bar, float spare) {
  const float left = bar.x;
  if (spare > 38) ui.paint.queen(bar.cut_left(30, 8).centre(), 34, ui.theme.accent);
  if (spare > 148) ui.paint.text(bar.cut_left(88, 22), "Stepback", {19, ui.theme.text, Face::bold});
  return bar.x - left;
}

// The menu's button says as much of where we are as will fit.
void compact_header(Context& ui, Rect bar) {
  const float pair = 2 * bar.h + 4;
  const std::string screen(open_tab_of(ui).title);
  const std::string activity = doing(ui);
  const std::array<std::string, 4> labels{
      activity.empty() ? screen : concat(screen, " · ", activity),
      activity.empty() ? screen : activity, screen, "Menu"};
  const auto width_of = [&](const std::string& words) {
    return ui.paint.width_of(words, {body_size, {}}) + 14 + chevron_room;
  };
  const std::string& label = *std::find_if(labels.begin(), labels.end() - 1, [&](auto& words) {
    return width_of(words) <= bar.w - pair - 6;
  });
  const Rect menu = bar.cut_right(width_of(label), 6);
  brand(ui, bar, std::min(bar.w - pair, ui.screen.w - 350));
  undo_buttons(ui, bar.cut_left(pair));
  drop_down(ui, menu, {"menu", label, {}, {}, true, "Menu: " + labels[0]});
}

// Tabs that would be crowded go, from the last, under More, which opens the menu.
void wide_header(Context& ui, Rect bar) {
  constexpr float least_padding = 12;
  constexpr float easy_padding = 16;
  constexpr float tab_gap = 2;
  const auto words_of = [&](std::string_view label) {
    return ui.paint.width_of(label, {body_size, {}, Face::bold});
  };
  const float pair = 2 * bar.h + 4;
  // Room is kept for the most actions that any screen has, so the tabs stay where they are.
  float spare = bar.w - (pair + 2 * bar.h + 32);
  float buttons = 0;
  const auto count_in = [&](std::string_view label, float sign, float gap) {
    spare -= sign * (words_of(label) + gap);
    buttons += sign;
  };
  for (const char* label : {"Predict", "Compare", "Copy link", "Share"}) count_in(label, 1, 6);
  for (const char* label : {"Lessons", "Saved"}) count_in(label, 1, tab_gap);
  std::vector<const ScreenView*> tabs;
  for (const ScreenView& view : ui.views) {
    if (view.under != nullptr) continue;
    tabs.push_back(&view);
    count_in(view.title, 1, tab_gap);
  }
  // Copy link shrinks to its symbol before a tab, or the queen, has to go.
  const bool link_in_words = spare > buttons * easy_padding + 38;
  if (!link_in_words) {
    count_in("Copy link", -1, 6);
    spare -= bar.h + 6;
  }
  const bool folds = spare < buttons * least_padding;
  if (folds) count_in("More", 1, tab_gap);
  while (spare < buttons * least_padding && tabs.size() > 2) {
    const auto last = tabs.end() - (tabs.back() == &open_tab_of(ui) ? 2 : 1);
    count_in((*last)->title, -1, tab_gap);
    tabs.erase(last);
  }
  spare -= brand(ui, bar, spare - buttons * easy_padding);
  const auto width_of = [&](std::string_view label) {
    return std::max(words_of(label) + std::min(spare / buttons, 24.0F), ui.row_height);
  };

  // It stands in the gap that the last tab left.
  const auto divide = [&] {
    ui.paint.fill(Rect{bar.x - 1.5F, bar.y, 1, bar.h}.with_height(20), ui.theme.dim.faded(0.45F));
  };
  Purpose purpose = tabs[0]->purpose;
  for (const ScreenView* tab : tabs) {
    if (std::exchange(purpose, tab->purpose) != tab->purpose) divide();
    action_button(ui, bar.cut_left(width_of(tab->title), tab_gap), screen_tab(ui, *tab, Look::tab));
  }
  if (folds) sheet_button(ui, bar.cut_left(width_of("More"), tab_gap), {"menu", "More", Look::tab});
  divide();
  sheet_button(ui, bar.cut_left(width_of("Lessons"), tab_gap), {"lessons", "Lessons", Look::tab});
  sheet_button(ui, bar.cut_left(width_of("Saved")), saved_button(Look::tab));
  const Rect help = bar.cut_right(bar.h, 6);
  const Rect display = bar.cut_right(bar.h + 8, 6);
  const Rect undoing = bar.cut_right(pair);
  const Rect share = bar.cut_right(width_of("Share") + 6).cut_left(width_of("Share"));
  const auto actions = screen_actions(ui.app);
  const auto is_symbol = [&](const Action& action) {
    return action.command && action.command->verb == Verb::copy_link && !link_in_words;
  };
  float width = 0;
  for (const Action& action : actions)
    width += (is_symbol(action) ? bar.h : width_of(action.button.label)) + 6;
  Rect row = bar.cut_right(width);
  for (const Action& action : actions) {
    is_symbol(action) ? link_symbol_button(ui, row.cut_left(bar.h, 6), action)
                      : action_button(ui, row.cut_left(width_of(action.button.label), 6), action);
  }
  sheet_button(ui, share, {std::string(share_sheet_name), "Share"});
  undo_buttons(ui, undoing);
  sheet_button(ui, display, {"display", "Aa", {}, {}, true, "Theme and text size"});
  sheet_button(ui, help, {"help", "?", {}, {}, true, "Keys"});
}

}  // namespace

float header_height(const Context& ui) {
  return form_of(ui.screen) == Form::wide ? 56 : ui.control_height + 6;
}

void header(Context& ui, Rect& screen) {
  const bool wide = form_of(ui.screen) == Form::wide;
  Rect bar = screen.cut_top(header_height(ui));
  ui.paint.fill(bar, ui.theme.card);
  ui.paint.fill({bar.x, bar.bottom() - 1, bar.w, 1}, ui.theme.line);
  bar = bar.inset(wide ? 16 : ui.margin, 0).with_height(ui.control_height);
  (wide ? wide_header : compact_header)(ui, bar);
}

}  // namespace stepback::ui
