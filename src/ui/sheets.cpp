// The sheets that open over a screen: the menu, display settings and the keys.
#include "ui/chrome.hpp"
#include "ui/panels.hpp"
#include "ui/screens.hpp"

namespace stepback::ui {
namespace {

void display_settings(Context& ui, Rect& flow) {
  const Preferences& preferences = ui.app.preferences();
  const std::vector<Option> themes{{"system", "System"}, {"light", "Light"}, {"dark", "Dark"}};
  if (const auto theme =
          choice(ui, flow, "theme", "Theme", themes, static_cast<int>(preferences.theme))) {
    ui.send({Verb::set_theme, *theme});
  }
  const std::vector<Option> sizes{
      {"100", "100%"}, {"125", "125%"}, {"150", "150%"}, {"200", "200%"}};
  constexpr std::array factors{1.0, 1.25, 1.5, 2.0};
  const auto current =
      static_cast<int>(std::ranges::find(factors, preferences.text_size) - factors.begin());
  if (const auto size = choice(ui, flow, "text-size", "Text size", sizes, current))
    ui.send({Verb::set_text_size, 0, factors[*size]});
}

void key_list(Context& ui, Rect& flow) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 13> keys{{
      {"Space", "Play or pause"},
      {"→  PageDown", "One step"},
      {"←  PageUp", "One step back"},
      {"Home  End", "Go to the start, or finish"},
      {"R", "Restart with the values shown"},
      {"+  −", "Faster, slower"},
      {"B  Shift+B", "Next or previous backtrack"},
      {"S  Shift+S", "Next or previous solution"},
      {"Tab", "Move between controls; the arrows then work a slider, the board or the tree"},
      {"Shift+↓  ↑", "Scroll"},
      {"Ctrl+V", "Paste a Sudoku, a position or a link"},
      {"Ctrl+Z  Y", "Undo or redo an edit"},
      {"Esc", "Close, cancel a seek, or leave a control"},
  }};
  for (const auto& [key, meaning] : keys) {
    Rect line = flow;
    const Rect name = line.cut_left(112, 6);
    const float height = paragraph_height(ui, say(meaning), line.w, 14);
    ui.paint.text({name.x, name.y, name.w, 20}, key, {14, ui.theme.text, Face::bold});
    draw_paragraph(ui, line, say(meaning), {14, ui.theme.text});
    expose(ui, flow.cut_top(height, 8), concat("key-help:", key), concat(key, ": ", meaning));
  }
}

void algorithm_choices(Context& ui, Rect& flow) {
  const std::size_t commands_before = ui.commands.size();
  algorithm_list(ui, flow);
  if (ui.commands.size() > commands_before) ui.memory.text("sheet").clear();
}

void menu(Context& ui, Rect& flow) {
  const std::size_t commands_before = ui.commands.size();
  const auto tabs = screen_tabs();
  for (std::size_t first = 0; first < tabs.size(); first += 3) {
    std::vector<std::pair<Button, Command>> row;
    for (const auto& [screen, option] :
         tabs.subspan(first, std::min<std::size_t>(3, tabs.size() - first))) {
      row.push_back({{"screen:" + option.name, option.label, {}, screen == tab_of(ui.app)},
                     command(Verb::show_screen, screen)});
    }
    button_row(ui, flow, row);
  }
  sheet_button(ui, flow.cut_top(ui.control_height, 8), {"lessons", "Lessons"});
  button_row(ui, flow, screen_actions(ui.app));
  if (ui.app.on_workbench()) algorithm_list(ui, flow);
  if (ui.commands.size() > commands_before) ui.memory.text("sheet").clear();
  display_settings(ui, flow);
  if (button(ui, flow.cut_top(ui.control_height, 8), {"help", "Keys"}))
    ui.memory.text("sheet") = "help";
}

}  // namespace

void open_sheet(Context& ui) {
  const std::string name = ui.memory.text("sheet");
  const auto show = [&](std::string_view title, float width, void (*contents)(Context&, Rect&)) {
    if (sheet(ui, "sheet:" + name, title, width, [&](Rect& flow) { contents(ui, flow); }))
      ui.memory.text("sheet").clear();
  };
  if (name == "menu") show("Menu", 400, menu);
  if (name == "algorithm") show("Algorithm", 400, algorithm_choices);
  if (name == "display") show("Display", 400, display_settings);
  if (name == "help") show("Keys", 480, key_list);
  if (name == "puzzles") show("Your puzzles", 520, puzzle_list);
  if (name == "reading") show("Read your text as", 440, reading_choices);
  if (name == "generate") show("Make a puzzle", 400, generator_choices);
  if (name == "runs" && screen_of(ui.app) != Screen::experiment)
    ui.memory.text("sheet").clear();
  else if (name == "runs")
    show("Runs", 480, run_list);
  if (name == "lessons") show("Lessons", 480, lesson_list);
  if (name == "verdict") show("Verdict", 900, solution_grids);
}

}  // namespace stepback::ui
