#include "ui/workbench/workbench_screen.hpp"
#include "app/workbench/run_reports.hpp"

#include "draw/board/figure.hpp"
#include "draw/pseudocode.hpp"
#include "runs/narration.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {
namespace {

constexpr float gutter = 14;

const Workbench& bench_of(const Context& ui) { return ui.app.workbench(); }
bool is_local(const Run& run) { return run.spec.algorithm->is_local(); }

bool has_gallery(const Context& ui, const Run& run) {
  return run.spec.is_on(Key::all) && problem_view(ui).gallery != nullptr;
}

// The board, the draft, or two boards side by side.
void boards(Context& ui, Rect rect) {
  const Workbench& bench = bench_of(ui);
  if (bench.draft()) {
    problem_view(ui).editing.board(ui, rect);
  } else if (!bench.comparing()) {
    board_panel(ui, rect, "board", bench.player().first());
  } else {
    for (int side = 0; side < 2; ++side) {
      Rect half = rect.column(side, 2, rect.w > 600 ? gutter : 2);
      const Button title{side == 0 ? "title:a" : "title:b", title_of(bench.player(), side),
                         Look::tab, static_cast<int>(bench.selected()) == side};
      button(ui, half.cut_top(28, 2), title, {Verb::select_run, side});
      board_panel(ui, half, side == 0 ? "board" : "board:b", bench.player().runs()[side]);
    }
  }
}

void sentences(Context& ui, Rect rect, float size) {
  const Workbench& bench = bench_of(ui);
  if (!bench.comparing() || bench.draft() || rect.w < 600) {
    sentence_card(ui, rect, "narration", ui.app.narration(), size);
    return;
  }
  for (int side = 0; side < 2; ++side) {
    const Run& run = bench.player().runs()[side];
    sentence_card(ui, rect.column(side, 2, gutter), side == 0 ? "narration" : "narration:b",
                  narrate(run.spec, run.machine()), size - 2);
  }
}

void editor_extras(Context& ui, Rect& flow) {
  optional_panel(problem_view(ui).editing.keypad, ui, flow);
  optional_panel(problem_view(ui).editing.actions, ui, flow);
  solver_choices(ui, flow);
}

void picture_card(Context& ui, Rect rect, const Run& run) {
  card(ui, rect);
  Rect inner = rect.inset(gutter, 10);
  if (is_local(run)) {
    charts_panel(ui, inner, run);
    return;
  }
  Rect bar = inner.cut_top(26, 2);
  if (!has_gallery(ui, run)) {
    heading(ui, bar, "Search tree");
  } else if (tabs(ui, bar, "picture", {{"tree", "Tree"}, {"solutions", "Solutions"}}) ==
             "solutions") {
    scroll_area(ui, "gallery", inner.inset(-10, -2), 10,
                [&](Rect& flow) { problem_view(ui).gallery(ui, flow, run); });
    return;
  }
  tree_panel(ui, inner, run);
}

void insight_column(Context& ui, Rect rect, const Run& run) {
  const Rect counters = rect.cut_bottom(rect.h > 700 ? 78 : 66, gutter);
  const Rect code =
      rect.cut_top(std::min(pseudocode_height(*run.spec.algorithm) + 46, rect.h * 0.48F), gutter);
  card(ui, code);
  Rect lines = code.inset(gutter, 10);
  heading(ui, lines, "Algorithm");
  code_panel(ui, lines, run);
  picture_card(ui, rect, run);
  card(ui, counters);
  counters_panel(ui, counters.inset(gutter, 0), run);
}

void quiz_code(Context& ui, Rect& flow) {
  const Run& run = bench_of(ui).player().first();
  heading(ui, flow, "Algorithm");
  code_panel(ui, flow.cut_top(pseudocode_height(*run.spec.algorithm), 14), run);
}

void wide_layout(Context& ui, Rect rect) {
  const Workbench& bench = bench_of(ui);
  rect = rect.inset(gutter);
  const float side_width = std::clamp(rect.w * 0.3F, 330.0F, 430.0F);
  scrolling_card(ui, "setup", rect.cut_left(260, gutter), [&](Rect& flow) {
    (bench.draft() ? editor_panel : bench.quiz() ? quiz_panel : setup_panel)(ui, flow);
  });
  const bool has_table = bench.comparing() && !bench.draft();
  const Rect aside = has_table ? rect.cut_bottom(94, gutter)
                               : rect.cut_right(bench.draft() ? 300 : side_width, gutter);
  const Rect words = rect.cut_bottom(rect.h > 700 ? 92 : 82, 10);
  boards(ui, rect);
  sentences(ui, words, 18);
  if (bench.draft()) {
    scrolling_card(ui, "extras", aside, [&](Rect& flow) { editor_extras(ui, flow); });
  } else if (bench.quiz()) {
    scrolling_card(ui, "answers", aside, [&](Rect& flow) {
      quiz_rule(ui, flow);
      quiz_options(ui, flow);
      quiz_code(ui, flow);
    });
  } else if (has_table) {
    card(ui, aside);
    Rect flow = aside.inset(gutter + 6, 11);
    comparison_table(ui, flow);
  } else {
    insight_column(ui, aside, bench.player().first());
  }
}

void tabbed_panels(Context& ui, Rect& flow) {
  const Workbench& bench = bench_of(ui);
  if (bench.draft()) {
    optional_panel(problem_view(ui).editing.actions, ui, flow);
    flowing_card(ui, "editor", flow, [&](Rect& inner) {
      editor_panel(ui, inner);
      solver_choices(ui, inner);
    });
    return;
  }
  const Run& run = bench.player().first();
  std::vector<Option> options{{"counters", "Counters"}, {"setup", "Setup"}};
  if (!bench.comparing()) {
    options.insert(options.begin(),
                   {{"code", "Code"},
                    is_local(run) ? Option{"picture", "Charts"} : Option{"picture", "Tree"}});
    if (has_gallery(ui, run)) options.insert(options.begin() + 2, {"solutions", "Found"});
  }
  const std::string open = tabs(ui, flow.cut_top(ui.control_height - 2, 8), "tab", options);
  flowing_card(ui, "tab:" + open, flow, [&](Rect& inner) {
    if (open == "setup") {
      setup_panel(ui, inner);
    } else if (open == "code") {
      code_panel(ui, inner.cut_top(pseudocode_height(*run.spec.algorithm), 8), run);
    } else if (open == "solutions") {
      problem_view(ui).gallery(ui, inner, run);
    } else if (open == "counters") {
      bench.comparing() ? comparison_table(ui, inner)
                        : counters_panel(ui, inner.cut_top(48, 8), run);
    } else if (is_local(run)) {
      charts_panel(ui, inner.cut_top(run.spec.traits().cools ? 380 : 200, 8), run);
    } else {
      heading(ui, inner, "Search tree");
      tree_panel(ui, inner.cut_top(260, 8), run);
    }
  });
}

// The card keeps one height, so that nothing under it jumps from step to step.
float sentence_height(const Context& ui) { return bench_of(ui).comparing() ? 132 : 84; }

void below_the_board(Context& ui, Rect& flow) {
  if (bench_of(ui).quiz()) {
    question_panel(ui, flow);
    flowing_card(ui, "quiz", flow, [&](Rect& inner) {
      quiz_code(ui, inner);
      quiz_panel(ui, inner);
    });
    return;
  }
  if (bench_of(ui).draft()) optional_panel(problem_view(ui).editing.keypad, ui, flow);
  sentences(ui, flow.cut_top(sentence_height(ui), 8), 16);
  if (!ui.app.embedded() || bench_of(ui).draft() || ui.app.course().lesson() != nullptr) {
    tabbed_panels(ui, flow);
  } else if (bench_of(ui).comparing()) {
    comparison_table(ui, flow);
  } else {
    counters_panel(ui, flow.cut_top(48, 8).inset(gutter, 0), bench_of(ui).player().first());
  }
}

// Each question has a page of its own, which starts at the top.
std::string page_name(const Context& ui) {
  const Workbench& bench = bench_of(ui);
  return bench.quiz() ? concat("page:", bench.player().step()) : "page";
}

// What is left beside the question, but never so little that a usual board is hard to tap.
float quiz_board_height(Context& ui, Rect rect) {
  const Workbench& bench = bench_of(ui);
  const Prediction* question = bench.quiz()->question();
  const auto squares = static_cast<float>(std::min(board_size(bench.spec()), 9));
  const float least = question != nullptr && question->options.empty()
                          ? squares * tappable_square + 16 + board_extra_height(ui, rect.w)
                          : 0;
  return std::max({rect.h - question_height(ui, rect.w - 20) - 30, least, 200.0F});
}

void landscape_layout(Context& ui, Rect rect) {
  const float wanted = bench_of(ui).comparing() ? 2 * (rect.h - 20) : rect.h + 30;
  float width = std::min(wanted, rect.w * 0.62F);
  while (bench_of(ui).quiz() && width > 220 &&
         question_height(ui, rect.w - width - 20) > rect.h - 16)
    width -= 20;
  boards(ui, rect.cut_left(width).inset(6));
  scroll_area(ui, page_name(ui), rect, 10, [&](Rect& flow) { below_the_board(ui, flow); });
}

void portrait_layout(Context& ui, Rect rect) {
  const Workbench& bench = bench_of(ui);
  const bool halves = bench.comparing() && !bench.draft();
  const float width = halves ? rect.w / 2 : rect.w;
  const float wanted = width + (halves ? 20 : -16) + board_extra_height(ui, width);
  const bool has_keypad = bench.draft() && problem_view(ui).editing.keypad != nullptr;
  const float reserved = sentence_height(ui) + (has_keypad ? 124 : ui.app.embedded() ? 76 : 68);
  const float room =
      bench.quiz() ? quiz_board_height(ui, rect) : std::max(rect.h - reserved, 220.0F);
  scroll_area(ui, page_name(ui), rect, 10, [&](Rect& flow) {
    boards(ui, flow.cut_top(std::min(wanted, room), 8).inset(-8, -3));
    below_the_board(ui, flow);
  });
}

void workbench_screen(Context& ui, Rect rect) {
  const auto bar_starts = std::ssize(ui.widgets);
  transport(ui, rect);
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
    if (const auto own_keys = problem_view(ui).editing.keys) own_keys(ui);
    return;
  }
  if (bench_of(ui).quiz()) quiz_keys(ui);
  playback_keys(ui);
  const double speed = bench_of(ui).player().speed();
  for (const std::string& key : ui.keys) {
    if (key == "Escape") ui.send({Verb::select_cell, none});
    if (key == "+" || key == "=")
      ui.send({Verb::set_speed, 0, speed >= 1e6 ? Player::top_speed : speed * 2});
    if (key == "-") ui.send({Verb::set_speed, 0, std::min(std::floor(speed / 2), 1e6)});
  }
}

void algorithm_choices(Context& ui, Rect& flow) {
  const std::size_t commands_before = ui.commands.size();
  algorithm_list(ui, flow);
  if (ui.commands.size() > commands_before) ui.sheet.clear();
}

}  // namespace

ScreenView workbench_view(const Workbench& bench) {
  const std::span<const Sheet> own = view_of(bench.problem()).sheets;
  std::vector<Sheet> sheets(own.begin(), own.end());
  sheets.push_back({"algorithm", "Algorithm", 400, algorithm_choices});
  return {&bench, bench.problem().title, workbench_screen, workbench_keys, std::move(sheets)};
}

}  // namespace stepback::ui
