// A phone, an embed, or large text: the board stays in view, and all the rest scrolls.
#include "draw/board/figure.hpp"
#include "draw/counters.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {
namespace {

bool has_two_boards(const Workbench& bench) { return bench.comparing() && !bench.draft(); }

void editor_panels(Context& ui, Rect& flow) {
  const ProblemView::Panel actions = problem_view(ui).editing.actions;
  if (!is_typing(ui)) optional_panel(actions, ui, flow);
  flowing_card(ui, "editor", flow, [&](Rect& inner) {
    editor_panel(ui, inner);
    if (is_typing(ui)) optional_panel(actions, ui, inner);
    solver_choices(ui, inner);
  });
}

// Those that the run keeps.
std::vector<const Working*> workings_of(const Context& ui, const Run& run) {
  const ProblemView& own = problem_view(ui);
  std::vector<const Working*> kept;
  for (const Working* working : {&own.table, &own.agenda}) {
    if (working->is_kept_by(run)) kept.push_back(working);
  }
  // With no search, the agenda is all that happens.
  if (!has_tree(run)) std::ranges::reverse(kept);
  return kept;
}

// It takes some of its card's padding, since a phone has no width to spare.
void working_panel(Context& ui, Rect& flow, const Working& working, float most, const Run& run) {
  Rect wider = flow.inset(6 - ui.padding, 0);
  wider.y += 6 - ui.padding;
  working.panel(ui, wider, working.height(ui, wider.w, most, run), run);
  flow.cut_top(wider.y - flow.y);
}

void open_panel(Context& ui, Rect& flow, const std::string& open, const Run& run) {
  for (const Working* working : workings_of(ui, run)) {
    if (working->name != open) continue;
    const float most = std::clamp(
        ui.screen.h * (form_of(ui.screen) == Form::portrait ? 0.35F : 0.54F), 170.0F, 340.0F);
    return working_panel(ui, flow, *working, most, run);
  }
  if (open == "setup") {
    setup_panel(ui, flow);
  } else if (open == "code") {
    code_panel(ui, flow, run);
  } else if (open == "solutions") {
    problem_view(ui).gallery(ui, flow, run);
  } else if (open == "counters") {
    ui.app.workbench().comparing() ? comparison_table(ui, flow) : counters_panel(ui, flow, run);
  } else if (run.spec.algorithm->is_local()) {
    charts_panel(ui, flow,
                 run.spec.traits().cools || !run.spec.algorithm->gauges.empty() ? 380 : 200, run);
  } else {
    heading(ui, flow, "Search tree");
    tree_panel(ui, flow, std::clamp(ui.screen.h * 0.36F, 170.0F, 260.0F), run);
  }
}

void tabbed_panels(Context& ui, Rect& flow) {
  const Workbench& bench = ui.app.workbench();
  const Run& run = bench.player().first();
  std::vector<Option> options;
  if (!bench.comparing()) {
    for (const Working* working : workings_of(ui, run)) options.push_back(working->tab());
    options.push_back({"code", "Pseudocode"});
    if (has_tree(run)) options.push_back({"picture", "Tree"});
    if (run.spec.algorithm->is_local()) options.push_back({"picture", "Charts"});
    if (has_gallery(ui, run)) options.push_back({"solutions", "Solutions"});
  }
  options.insert(options.end(), {{"counters", "Counters"}, {"setup", "Setup"}});
  // A second row of tabs would start out of sight.
  float needed = 0;
  for (const Option& option : options) needed += tight_width(ui, option.label);
  const auto code = std::ranges::find(options, "code", &Option::name);
  if (needed > flow.w && code != options.end()) code->label = "Code";
  Rect top = flow;
  const std::string open = tabs(ui, flow, "tab", options);
  // On the smallest screens, the tabs would leave no room for what they open.
  if (ui.header_scrolls) top = flow;
  flowing_card(ui, "tab:" + open, flow, [&](Rect& inner) { open_panel(ui, inner, open, run); });
  if (ui.just_used("tab:")) ui.reveal({top.x, top.y, top.w, flow.y - top.y - 10});
}

// The card keeps one height, so that nothing under it jumps from step to step.
float usual_sentence_height(const Workbench& bench) { return has_two_boards(bench) ? 118 : 78; }

// The plain form of an embed, which should not need scrolling within the page that scrolls it.
bool is_bare(const Context& ui) { return ui.app.embedded() && ui.app.course().lesson() == nullptr; }

void working_if_room(Context& ui, Rect& flow, const Working& working, const Run& run) {
  const float most = flow.h - 2 * ui.padding - 10;
  if (most < 110 || working.height(ui, flow.w - 12, most, run) > most) return;
  flowing_card(ui, std::string(working.name), flow,
               [&](Rect& inner) { working_panel(ui, inner, working, most, run); });
}

// A phone's keyboard leaves about half of the screen, for this and the picture together.
float typing_height(const Context& ui) {
  return std::max(120.0F, ui.screen.h * (form_of(ui.screen) == Form::portrait ? 0.3F : 0.42F));
}

void below_the_board(Context& ui, Rect& flow) {
  const Workbench& bench = ui.app.workbench();
  if (bench.quiz()) {
    question_panel(ui, flow);
    flowing_card(ui, "quiz", flow, [&](Rect& inner) {
      heading(ui, inner, "Pseudocode");
      code_panel(ui, inner, bench.player().first());
      quiz_panel(ui, inner);
    });
    return;
  }
  const ProblemView& own = problem_view(ui);
  if (is_typing(ui)) own.editing.text(ui, flow.cut_top(typing_height(ui), 6));
  optional_panel(bench.draft() ? own.editing.keypad : own.by_hand, ui, flow);
  for (const Key key : dials_of(ui)) parameter_control(ui, flow, key);
  narration_card(ui, flow, ui.app.narration(), 16, usual_sentence_height(bench));
  if (bench.draft()) {
    editor_panels(ui, flow);
    return;
  }
  transport_overflow(ui, flow, bench.player());
  if (!is_bare(ui)) {
    tabbed_panels(ui, flow);
  } else if (bench.comparing()) {
    comparison_table(ui, flow);
  } else {
    const Run& run = bench.player().first();
    counters_panel(ui, flow, run);
    for (const Working* working : workings_of(ui, run)) working_if_room(ui, flow, *working, run);
  }
}

// What should be in view under the board before any scrolling.
float height_to_reserve(Context& ui, float width) {
  const Workbench& bench = ui.app.workbench();
  if (bench.quiz()) return question_height(ui, width) + 8;
  const bool has_keypad = bench.draft() && problem_view(ui).editing.keypad != nullptr;
  const float hint = !bench.draft() && problem_view(ui).by_hand != nullptr ? hint_height : 0;
  if (is_bare(ui) && !bench.draft()) {
    const Run& run = bench.player().first();
    return hint +
           sentence_card_height(ui, "narration", ui.app.narration(), width,
                                usual_sentence_height(bench)) +
           counters_height(ui.paint, counters_for(run.spec, run.machine()), width) + 14;
  }
  const float next = has_keypad ? 2 * ui.control_height + 10 : ui.row_height;
  return hint + usual_sentence_height(bench) + 6 + next +
         static_cast<float>(dials_of(ui).size()) *
             std::max(ui.control_height, ui.for_fingers ? 38.0F : 50);
}

// Enough for squares that a finger can hit, where a question is answered on a usual board.
float tappable_height(const Context& ui) {
  const Workbench& bench = ui.app.workbench();
  const Prediction* question = bench.quiz() ? bench.quiz()->question() : nullptr;
  if (question == nullptr || !question->options.empty()) return 0;
  return static_cast<float>(std::min(board_size(bench.spec()), 9)) * tappable_square + 22;
}

struct BoardHeights {
  float natural;
  float least;
};

BoardHeights board_heights(Context& ui, Rect rect) {
  const bool two = has_two_boards(ui.app.workbench());
  const bool stacked = boards_are_stacked(ui, rect);
  const float width = two && !stacked ? rect.w / 2 - 1 : rect.w;
  const float titles = two ? titles_height(ui, width) : 0;
  const float view = ui.paint.clip().h;
  float least = titles + least_board_height(ui) + registers_height(ui);
  if (is_bare(ui) && !two && ui.zoom == 1) least -= 44;
  if (stacked) return {2 * least + 30, 2 * least + 30};
  if (is_typing(ui)) return {std::max(view * 0.3F, 130.0F), std::max(view * 0.3F, 130.0F)};
  const float natural =
      std::min(titles + width - 16 + board_extra_height(ui, width), std::max(least, view - 4));
  // A tall phone can spare enough for a Sudoku's candidates to stay legible.
  if (dials_of(ui).empty() && !is_bare(ui)) least = std::max(least, std::min(view - 265, 240.0F));
  return {natural, two ? natural : std::min(least, natural)};
}

}  // namespace

void portrait_layout(Context& ui, Rect rect) {
  page(ui, "page", rect, [&](Rect& flow, float height) {
    // The board's labels may stand in the margins.
    const float overhang = ui.margin - 2;
    flow.y -= overhang;
    const auto [natural, least] = board_heights(ui, flow.inset(-overhang, 0));
    float room = height + 2 * overhang - height_to_reserve(ui, flow.w) - 4;
    // Where the words must be scrolled to in any case, the board need not start small.
    if (room < least && ui.header_scrolls && dials_of(ui).empty()) room = rect.h * 0.6F;
    pinned(
        ui, flow, std::clamp(std::max(room, tappable_height(ui)), least, natural), least,
        [&](Rect place) {
          // A lesson's card may have pushed it out of view.
          const bool played = std::ranges::any_of(
              std::array{"play", "step", "back", "restart", "finish", "welcome:watch"},
              [&](const char* name) { return ui.just_used(name); });
          if (played && !ui.app.workbench().quiz() && place.bottom() > ui.paint.clip().bottom())
            ui.reveal(place);
          boards(ui, place.inset(-overhang, 0));
        },
        [&](Rect& rest) { below_the_board(ui, rest); });
  });
}

void landscape_layout(Context& ui, Rect rect) {
  const Workbench& bench = ui.app.workbench();
  const bool has_table = !bench.draft() && !bench.comparing() && !bench.quiz() &&
                         problem_view(ui).table.is_kept_by(bench.player().first());
  const float least_column = std::min(has_table ? 340.0F : 220, rect.w * 0.52F);
  const float wanted =
      has_two_boards(bench)
          ? 2 * (rect.h - 30)
          : rect.h + 24 + std::min(board_extra_height(ui, rect.h), ui.row_height + 6);
  float width = std::min({wanted, rect.w * 0.62F, rect.w - least_column});
  const Rect beside{0, 0, width - 4, rect.h};
  // Boards that have no room beside the words do better above them, where they can scroll.
  const float least = 100 / ui.zoom + 26 +
                      (has_two_boards(bench) ? titles_height(ui, beside.w / 2 - 1) +
                                                   board_extra_height(ui, beside.w / 2)
                                             : 34 + registers_height(ui));
  if (boards_are_stacked(ui, beside) || rect.h < least) {
    portrait_layout(ui, rect);
    return;
  }
  while (bench.quiz() && width > 240 &&
         question_height(ui, rect.w - width - 2 * ui.margin) > rect.h - 16)
    width -= 10;
  boards(ui, rect.cut_left(width).inset(2));
  page(ui, "page", rect, [&](Rect& flow, float /*height*/) { below_the_board(ui, flow); });
}

}  // namespace stepback::ui
