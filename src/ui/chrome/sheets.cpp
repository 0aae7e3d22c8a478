// The sheets that open over a screen: the menu, display settings and the keys.

#include "ui/chrome/chrome.hpp"
#include "ui/share/share_sheet.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

void display_settings(Context& ui, Rect& flow) {
  const Profile& profile = ui.app.profile();
  const std::vector<Option> themes{{"system", "System"}, {"light", "Light"}, {"dark", "Dark"}};
  if (const auto theme =
          choice(ui, flow, "theme", "Theme", themes, static_cast<int>(profile.theme()))) {
    ui.send({Verb::set_theme, *theme});
  }
  const std::vector<Option> sizes{
      {"100", "100%"}, {"125", "125%"}, {"150", "150%"}, {"200", "200%"}};
  constexpr std::array factors{1.0, 1.25, 1.5, 2.0};
  const auto current =
      static_cast<int>(std::ranges::find(factors, profile.text_size()) - factors.begin());
  if (const auto size = choice(ui, flow, "text-size", "Text size", sizes, current))
    ui.send({Verb::set_text_size, 0, factors[*size]});
}

void key_list(Context& ui, Rect& flow) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 16> keys{{
      {"Space", "Play or pause"},
      {"→  PageDown", "One step"},
      {"←  PageUp", "One step back"},
      {"Home  End", "Go to the start, or finish"},
      {"R", "Restart with the values shown"},
      {"+  −", "Faster, slower"},
      {"B  Shift+B", "Next or previous backtrack"},
      {"G  Shift+G", "Next or previous generation"},
      {"S  Shift+S", "Next or previous solution"},
      {"Tab", "Move between controls; the arrows then work a slider, a picture or a table"},
      {"Shift+↓  ↑", "Scroll"},
      {"Ctrl+V", "Paste a model, a graph, a Sudoku, a position or a link"},
      {"Ctrl+Enter", "Run the code in the editor; Esc and then Tab leaves it"},
      {"Ctrl+Z  Y", "Undo or redo"},
      {"Alt+←  →", "Back or forward, through screens, links and cards"},
      {"Esc", "Close, cancel a seek, or leave a control"},
  }};
  for (const auto& [key, meaning] : keys) {
    Rect line = flow;
    const Rect name = flow.w < 280 ? line.cut_top(20) : line.cut_left(112, 6).cut_top(20);
    const float height = paragraph_height(ui.paint, say(meaning), line.w, 14);
    ui.paint.text(name, key, {14, ui.theme.text, Face::bold});
    draw_paragraph(ui.paint, line, say(meaning), {14, ui.theme.text});
    expose(ui, flow.cut_top(line.y - flow.y + height, 8), concat("key-help:", key),
           concat(key, ": ", meaning));
  }
}

void menu(Context& ui, Rect& flow) {
  const std::size_t commands_before = ui.commands.size();
  const auto tabs = screen_tabs(ui, Look::outlined);
  for (auto first = tabs.begin(); first != tabs.end();) {
    // None is left alone on the last line.
    const std::ptrdiff_t left = tabs.end() - first;
    const auto end = first + (left == 4 ? 2 : std::min<std::ptrdiff_t>(3, left));
    button_row(ui, flow, {first, end});
    first = end;
  }
  sheet_buttons(
      ui, flow,
      {{"lessons", "Lessons"}, {"saved", "Saved work"}, {std::string(share_sheet_name), "Share"}});
  button_row(ui, flow, screen_actions(ui.app));
  if (ui.app.on_workbench()) algorithm_list(ui, flow);
  if (ui.commands.size() > commands_before) ui.sheet.clear();
  display_settings(ui, flow);
  sheet_buttons(ui, flow, {{"help", "Keys"}});
}

constexpr std::array common_sheets{Sheet{"menu", "Menu", 400, menu},
                                   Sheet{"display", "Display", 400, display_settings},
                                   Sheet{"help", "Keys", 480, key_list},
                                   Sheet{"lessons", "Lessons", 480, lesson_list},
                                   Sheet{"saved", "Saved work", 560, saved_work_list},
                                   Sheet{share_sheet_name, "Share", 840, share_sheet}};

const Sheet* find_open_sheet(const Context& ui) {
  for (const Sheet& common : common_sheets) {
    if (common.name == ui.sheet) return &common;
  }
  for (const ScreenView& view : ui.views) {
    for (const Sheet& own : view.sheets) {
      if (own.name == ui.sheet && (own.opens_anywhere || ui.app.shows(*view.state))) return &own;
    }
  }
  return nullptr;
}

}  // namespace

void open_sheet(Context& ui) {
  const Sheet* open = find_open_sheet(ui);
  if (open != nullptr && open->keeps_its_place) ui.scene.clear();
  if (open == nullptr || sheet(ui, concat("sheet:", open->name), open->title, open->width,
                               [&](Rect& flow) { open->contents(ui, flow); })) {
    ui.sheet.clear();
    ui.wants_frame = true;
  }
}

}  // namespace stepback::ui
