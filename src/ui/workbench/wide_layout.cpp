// A laptop or a projector: the settings, the board, and what explains it, side by side.
#include "draw/counters.hpp"
#include "runs/narration.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {
namespace {

constexpr float gutter = 14;

struct ByHandHeight {
  float wanted = hint_height;
};

// Cuts them off the bottom of `rect`.
void sentences(Context& ui, Rect& rect) {
  const Workbench& bench = ui.app.workbench();
  const float usual = rect.h > 700 ? 92 : 82;
  if (!bench.comparing() || bench.draft()) {
    const Sentence sentence = ui.app.narration();
    const float height = sentence_card_height(ui, "narration", sentence, rect.w, usual);
    sentence_card(ui, rect.cut_bottom(height, 10), "narration", sentence, 18);
    return;
  }
  std::array<Sentence, 2> both;
  float height = 0;
  for (int side = 0; side < 2; ++side) {
    const Run& run = bench.player().runs()[side];
    both[side] = narrate(run.spec, run.machine());
    height = sentence_card_height(ui, "narration", both[side], rect.column(0, 2, gutter).w, usual);
  }
  const Rect row = rect.cut_bottom(height, 10);
  sentence_card(ui, row.column(0, 2, gutter), "narration", both[0], 16);
  sentence_card(ui, row.column(1, 2, gutter), "narration:b", both[1], 16);
}

void picture_card(Context& ui, Rect rect, const Run& run) {
  card(ui, rect);
  scroll_area(ui, "picture", rect.inset(1), 11, [&](Rect& flow) {
    const auto height_left = [&] { return std::max(flow.h, 130.0F); };
    if (run.spec.algorithm->is_local()) return charts_panel(ui, flow, height_left(), run);
    const Working& agenda = problem_view(ui).agenda;
    std::vector<Option> options;
    if (agenda.is_kept_by(run)) options.push_back(agenda.tab());
    if (has_tree(run)) options.push_back({"tree", "Tree"});
    if (has_gallery(ui, run)) options.push_back({"solutions", "Solutions"});
    if (options.empty()) return;
    const std::string open =
        options.size() > 1 ? tabs(ui, flow, "picture", options) : options[0].name;
    if (options.size() == 1) heading(ui, flow, open == "tree" ? "Search tree" : agenda.title);
    if (open == "tree") {
      tree_panel(ui, flow, height_left(), run);
    } else if (open == "solutions") {
      problem_view(ui).gallery(ui, flow, run);
    } else {
      agenda.panel(ui, flow, height_left(), run);
    }
  });
}

// The board, then what is done to it by hand, the sentence and the table. The table makes way for
// the controls, so that the board stays as it was when it was tapped.
void board_column(Context& ui, Rect rect) {
  constexpr float table_padding = 8;
  constexpr float least_table = 110;
  const Workbench& bench = ui.app.workbench();
  const ProblemView& own = problem_view(ui);
  const Run& run = bench.player().first();
  const bool runs = !bench.draft() && !bench.quiz();
  const ProblemView::Panel controls = runs ? own.by_hand : nullptr;
  const bool keeps_table = runs && !bench.comparing() && own.table.is_kept_by(run);
  // In a low window the board comes first, until the table is asked for.
  const float table_room = std::min(rect.h * 0.36F, rect.h - 360);
  const std::string asked = ui.view_choices["table"];
  const bool shows_table =
      keeps_table && (asked.empty() ? table_room >= least_table : asked == "1");
  const float switch_height = keeps_table && ui.for_fingers ? ui.row_height : hint_height;
  const float controls_height =
      controls == nullptr
          ? 0
          : std::clamp(ui.memory.of<ByHandHeight>().wanted, switch_height, rect.h * 0.36F);
  Rect table;
  if (shows_table) {
    const float usual =
        own.table.height(ui, rect.w - 2 * table_padding,
                         std::max(table_room, least_table) - 2 * table_padding, run) +
        2 * table_padding;
    table = rect.cut_bottom(
        std::max(usual - (controls_height - switch_height), std::min(usual, least_table)), 10);
  }
  sentences(ui, rect);
  if (controls == nullptr) return boards(ui, rect);
  rect.h += 8;
  Rect strip = rect.cut_bottom(controls_height, 2);
  boards(ui, rect);
  if (keeps_table) {
    button(ui, strip.cut_right(92, 4).cut_bottom(switch_height),
           {"table", shows_table ? "Hide table" : "Show table", Look::tab},
           text_command(Verb::choose_view, shows_table ? "table=0" : "table=1"));
  }
  remember_height(ui, ui.memory.of<ByHandHeight>().wanted,
                  scroll_area(ui, "by-hand", strip, 0, [&](Rect& flow) { controls(ui, flow); }));
  if (table.empty()) return;
  card(ui, table);
  Rect flow = table.inset(table_padding);
  own.table.panel(ui, flow, flow.h, run);
}

// What is typed, with the verdict on it; and beside that its picture, over the problem's help.
void typing_columns(Context& ui, Rect rect) {
  const ProblemView::Editing& own = problem_view(ui).editing;
  Rect text = rect.cut_left(rect.w * 0.48F, gutter);
  sentences(ui, text);
  own.text(ui, text);
  const Rect help = rect.cut_bottom(std::min(rect.h * 0.4F, 258.0F), 10);
  boards(ui, rect);
  scrolling_card(ui, "aside", help, [&](Rect& flow) { optional_panel(own.actions, ui, flow); });
}

void code_card(Context& ui, Rect& column, const Run& run) {
  constexpr float surround = 50;
  const auto lines = static_cast<float>(run.spec.algorithm->code.size());
  const float most = column.h * 0.48F;
  const float spacing = std::clamp((most - surround) / lines, 16.0F, 22.0F);
  const Rect rect = column.cut_top(std::min(lines * spacing + surround, most), gutter);
  card(ui, rect);
  scroll_area(ui, "code", rect.inset(1), 11, [&](Rect& flow) {
    heading(ui, flow, "Pseudocode");
    const Rect line = code_panel(ui, flow, run, spacing);
    if (ui.changed("code", concat(run.timeline.step()))) ui.reveal(line);
  });
}

void insight_column(Context& ui, Rect rect, const Run& run) {
  const float figures_height =
      counters_height(ui.paint, counters_for(run.spec, run.machine()), rect.w - 2 * gutter);
  const Rect counters = rect.cut_bottom(figures_height + (rect.h > 700 ? 30.0F : 18), gutter);
  code_card(ui, rect, run);
  picture_card(ui, rect, run);
  card(ui, counters);
  Rect flow = counters.inset(gutter, 0).with_height(figures_height);
  counters_panel(ui, flow, run);
}

}  // namespace

void wide_layout(Context& ui, Rect rect) {
  const Workbench& bench = ui.app.workbench();
  rect = rect.inset(gutter);
  const float side_width = std::clamp(rect.w * 0.3F, 340.0F, 430.0F);
  scrolling_card(ui, "setup", rect.cut_left(260, gutter), [&](Rect& flow) {
    (bench.draft() ? editor_panel : bench.quiz() ? quiz_panel : setup_panel)(ui, flow);
    if (bench.draft()) solver_choices(ui, flow);
  });
  if (is_typing(ui)) return typing_columns(ui, rect);
  if (bench.draft() && problem_view(ui).editing.keypad == nullptr) return board_column(ui, rect);
  const bool has_table = bench.comparing() && !bench.draft();
  const Rect aside = has_table ? rect.cut_bottom(98, gutter)
                               : rect.cut_right(bench.draft() ? 300 : side_width, gutter);
  board_column(ui, rect);
  if (!has_table && !bench.draft() && !bench.quiz()) {
    insight_column(ui, aside, bench.player().first());
    return;
  }
  card(ui, aside);
  scroll_area(ui, "aside", aside.inset(1), has_table ? 11 : 13, [&](Rect& flow) {
    if (bench.draft()) {
      optional_panel(problem_view(ui).editing.keypad, ui, flow);
      optional_panel(problem_view(ui).editing.actions, ui, flow);
    } else if (has_table) {
      comparison_table(ui, flow);
    } else {
      quiz_rule(ui, flow);
      quiz_options(ui, flow);
      heading(ui, flow, "Pseudocode");
      code_panel(ui, flow, bench.player().first());
    }
  });
}

}  // namespace stepback::ui
