#include "ui/workbench/workbench_screen.hpp"

#include "ui/chrome/chrome.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {
namespace {

const Workbench& bench_of(const Context& ui) { return ui.app.workbench(); }

void workbench_bar(Context& ui, Rect& screen) {
  const Workbench& bench = bench_of(ui);
  if (bench.draft() || bench.quiz()) {
    (bench.draft() ? editing_bar : quiz_bar)(ui, screen);
  } else {
    player_bar(ui, screen, bench.player());
  }
}

void workbench_screen(Context& ui, Rect rect) {
  // The editor and each question start at the top.
  if (bench_of(ui).draft()) ui.scene += "draft";
  if (bench_of(ui).quiz()) ui.scene += concat(':', bench_of(ui).player().step());
  const auto bar_starts = std::ssize(ui.widgets);
  workbench_bar(ui, rect);
  const auto bar_ends = std::ssize(ui.widgets);
  const Form form = form_of(ui.screen);
  if (form == Form::portrait) {
    portrait_layout(ui, rect);
  } else if (form == Form::landscape || ui.app.embedded()) {
    landscape_layout(ui, rect);
  } else {
    wide_layout(ui, rect);
  }
  // Tab goes from the answer on to Check.
  if (bench_of(ui).quiz())
    std::rotate(ui.widgets.begin() + bar_starts, ui.widgets.begin() + bar_ends, ui.widgets.end());
}

void workbench_keys(Context& ui) {
  if (bench_of(ui).draft()) {
    if (ui.take_key("Ctrl+Enter")) ui.send({Verb::finish_edit});
    if (const auto own_keys = problem_view(ui).editing.keys) own_keys(ui);
    return;
  }
  if (bench_of(ui).quiz()) quiz_keys(ui);
  playback_keys(ui);
  speed_keys(ui, bench_of(ui).player());
  if (std::ranges::count(ui.keys, "Escape") > 0) ui.send({Verb::select_cell, none});
}

void algorithm_choices(Context& ui, Rect& flow) {
  const ClosingChoices closing(ui);
  algorithm_list(ui, flow);
}

}  // namespace

ScreenView workbench_view(const Workbench& bench) {
  const std::span<const Sheet> own = view_of(bench.problem()).sheets;
  std::vector<Sheet> sheets(own.begin(), own.end());
  sheets.push_back({"algorithm", "Algorithm", 400, algorithm_choices});
  return {&bench,           Purpose::watching, bench.problem().title,
          workbench_screen, workbench_keys,    std::move(sheets)};
}

}  // namespace stepback::ui
