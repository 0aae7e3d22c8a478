#include "ui/chrome/chrome.hpp"

namespace stepback::ui {

void key_list(Context& ui, Rect& flow) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 17> keys{{
      {"Space", "Play or pause"},
      {"→  PageDown", "One step"},
      {"←  PageUp", "One step back"},
      {"Home  End", "Go to the start, or finish"},
      {"R", "Restart with the values shown"},
      {"+  −", "Faster, slower"},
      {"B  Shift+B", "Next or previous backtrack"},
      {"S  Shift+S", "Next or previous solution"},
      {"G  Shift+G", "Next or previous generation"},
      {"Tab", "Move between controls; the arrows then work a slider, a picture or a table"},
      {"Shift+↓  ↑", "Scroll"},
      {"Ctrl+V", "Paste a problem, a program or a link"},
      {"Ctrl+Enter", "Use the problem that you are editing, or run your code"},
      {"Ctrl+S", "Save the model or the code that you are typing as a file"},
      {"Ctrl+Z  Y", "Undo or redo"},
      {"Alt+←  →", "Back or forward, through screens, links and cards"},
      {"Esc", "Close, cancel a seek, or leave a control; in an editor, Tab then moves on"},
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

void shortcuts(Context& ui) {
  if (ui.take_key("?")) ui.sheet = "help";
  if (std::ranges::count(ui.keys, "Escape") > 0) {
    ui.focus.clear();
    if (ui.app.notice()) ui.send({Verb::dismiss_notice});
  }
  ui.view_of(ui.app.shown()).keys(ui);
}

void history_keys(Context& ui) {
  while (ui.take_key("Ctrl+z")) ui.send({Verb::undo});
  while (ui.take_key("Ctrl+y") || ui.take_key("Ctrl+Z")) ui.send({Verb::redo});
  while (ui.take_key("Alt+ArrowLeft")) ui.send({Verb::travel, -1});
  while (ui.take_key("Alt+ArrowRight")) ui.send({Verb::travel, 1});
}

void play_key(Context& ui) {
  if (ui.take_key(" ")) ui.send({Verb::toggle_play});
}

void playback_keys(Context& ui) {
  static const std::map<std::string, Command, std::less<>> bindings{
      {" ", {Verb::toggle_play}},        {"ArrowRight", {Verb::step}},
      {"PageDown", {Verb::step}},        {"ArrowDown", {Verb::step}},
      {"ArrowLeft", {Verb::back}},       {"PageUp", {Verb::back}},
      {"ArrowUp", {Verb::back}},         {"Home", {Verb::seek}},
      {"End", {Verb::finish}},           {"r", {Verb::restart}},
      {"b", {Verb::jump_backtrack, 1}},  {"B", {Verb::jump_backtrack, -1}},
      {"s", {Verb::jump_solution, 1}},   {"S", {Verb::jump_solution, -1}},
      {"g", {Verb::jump_generation, 1}}, {"G", {Verb::jump_generation, -1}},
      {"Escape", {Verb::pause}}};
  for (const std::string& key : ui.keys) {
    if (const auto bound = bindings.find(key); bound != bindings.end()) ui.send(bound->second);
  }
}

void speed_keys(Context& ui, const Player& player) {
  const double speed = player.speed();
  for (const std::string& key : ui.keys) {
    if (key == "+" || key == "=")
      ui.send({Verb::set_speed, 0, speed >= 1e6 ? Player::top_speed : speed * 2});
    if (key == "-") ui.send({Verb::set_speed, 0, std::min(std::floor(speed / 2), 1e6)});
  }
}

}  // namespace stepback::ui
