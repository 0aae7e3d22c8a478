#include "ui/chrome.hpp"

namespace stepback::ui {
namespace {

void editor_keys(Context& ui) {
  while (ui.take_key("Ctrl+z")) ui.send({Verb::undo});
  while (ui.take_key("Ctrl+y") || ui.take_key("Ctrl+Z")) ui.send({Verb::redo});
  if (&ui.app.workbench().problem() != &sudoku::problem()) return;
  for (const std::string& key : ui.keys) {
    if (key == "Delete" || key == "Backspace" || key == "0" || key == ".")
      ui.send({Verb::enter_value, none});
    for (int value = 0; key.size() == 1 && value < sudoku_desk(ui.app).puzzle().size(); ++value) {
      if (upper(key[0]) == sudoku::symbol_of(value)) ui.send({Verb::enter_value, value});
    }
  }
}

void playback_keys(Context& ui) {
  static const std::map<std::string, Command, std::less<>> bindings{
      {" ", {Verb::toggle_play}},       {"ArrowRight", {Verb::step}},
      {"PageDown", {Verb::step}},       {"ArrowDown", {Verb::step}},
      {"ArrowLeft", {Verb::back}},      {"PageUp", {Verb::back}},
      {"ArrowUp", {Verb::back}},        {"Home", {Verb::seek}},
      {"End", {Verb::finish}},          {"r", {Verb::restart}},
      {"b", {Verb::jump_backtrack, 1}}, {"B", {Verb::jump_backtrack, -1}},
      {"s", {Verb::jump_solution, 1}},  {"S", {Verb::jump_solution, -1}},
      {"Escape", {Verb::pause}}};
  const double speed = ui.app.on_workbench() ? ui.app.workbench().player().speed() : 0;
  for (const std::string& key : ui.keys) {
    if (const auto bound = bindings.find(key); bound != bindings.end()) ui.send(bound->second);
    if (key == "+" || key == "=")
      ui.send({Verb::set_speed, 0, speed >= 1e6 ? Player::top_speed : speed * 2});
    if (key == "-") ui.send({Verb::set_speed, 0, std::min(std::floor(speed / 2), 1e6)});
  }
}

}  // namespace

void shortcuts(Context& ui) {
  if (ui.take_key("?")) ui.memory.text("sheet") = "help";
  if (std::ranges::count(ui.keys, "Escape") > 0) {
    ui.focus.clear();
    if (screen_of(ui.app) == Screen::sudoku && !ui.app.workbench().editor())
      ui.send({Verb::select_cell, none});
    if (ui.app.notice()) ui.send({Verb::dismiss_notice});
  }
  if (ui.app.on_workbench()) {
    ui.app.workbench().editor() ? editor_keys(ui) : playback_keys(ui);
  } else if (screen_of(ui.app) == Screen::grade) {
    playback_keys(ui);
  } else if (ui.take_key(" ")) {
    ui.send({Verb::toggle_play});
  }
}

}  // namespace stepback::ui
