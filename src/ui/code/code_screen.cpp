#include "ui/code/code_screen.hpp"

#include "ui/chrome/chrome.hpp"
#include "ui/code/panels.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

constexpr float code_gutter = 14;

// Under the verdict, on a wide screen.
void code_details(Context& ui, Rect& flow) {
  const CodeScreen& screen = code_of(ui);
  std::vector<Option> options;
  if (has_steps(ui))
    options.push_back({"search", screen.recording()->is_depth_first() ? "Tree" : "Charts"});
  if (screen.run() != nullptr) options.push_back({"output", "Output"});
  if (screen.desk().homework() != nullptr) options.push_back({"task", "Task"});
  if (options.empty()) return;
  const std::string open = screen.run() == nullptr ? "task" : tabs(ui, flow, "detail", options);
  if (open == "search") search_panel(ui, flow, std::clamp(flow.h, 220.0F, 420.0F));
  if (open == "output") output_panel(ui, flow);
  if (open == "task") statement_panel(ui, flow);
}

void wide_code_layout(Context& ui, Rect rect) {
  const CodeScreen& screen = code_of(ui);
  if (has_steps(ui)) player_bar(ui, rect, screen.player());
  rect = rect.inset(code_gutter);
  Rect column = rect.cut_left(rect.w * (screen.runs_started() > 0 ? 0.4F : 0.56F), code_gutter);
  // The verdict is at the top.
  ui.notice_room = Rect(rect).cut_bottom(std::min(rect.h, 110.0F));
  code_toolbar(ui, column);
  source_panel(ui, column);
  Rect words = rect;
  if (screen.recording() != nullptr) {
    words = rect.cut_right(std::clamp(rect.w * 0.45F, 300.0F, 400.0F), code_gutter);
    const Sentence sentence = screen.step_words();
    sentence_card(ui,
                  rect.cut_bottom(sentence_card_height(ui, "narration", sentence, rect.w, 82), 10),
                  "narration", sentence, 17);
    exhibit_board(ui, rect);
  }
  ui.scene += concat(':', screen.runs_started());
  scrolling_card(ui, "results", words, [&](Rect& flow) {
    verdict_words(ui, flow);
    code_details(ui, flow);
  });
}

void small_results(Context& ui, Rect& flow) {
  const CodeScreen& screen = code_of(ui);
  const auto verdict = [&](Rect& column) {
    flowing_card(ui, "verdict", column, [&](Rect& inner) { verdict_words(ui, inner); });
  };
  if (screen.recording() == nullptr) return verdict(flow);
  const auto words = [&](Rect& column) {
    if (has_steps(ui)) marked_line(ui, column);
    narration_card(ui, column, screen.step_words(), 15, 52);
    if (has_steps(ui)) transport_overflow(ui, column, screen.player());
    verdict(column);
    if (has_steps(ui))
      flowing_card(ui, "search", column, [&](Rect& inner) { search_panel(ui, inner, 240); });
  };
  board_with_words(
      ui, flow, flow.h * (has_room_beside_board(ui, flow) ? 1 : 0.8F),
      [&](Rect rect) { exhibit_board(ui, rect); }, words);
}

void small_source(Context& ui, Rect& flow) {
  const CodeScreen& screen = code_of(ui);
  const auto way_to_begin = [&] {
    flowing_card(ui, "verdict", flow, [&](Rect& inner) { verdict_words(ui, inner); });
  };
  const bool has_editor = screen.home() == PythonHome::in_the_page;
  if (!has_editor && screen.run() == nullptr) way_to_begin();
  // Under an empty editor, so that it does not move when the first letter is typed.
  const bool invites =
      has_editor && screen.run() == nullptr && screen.desk().workspace().is_blank();
  const float least = std::min(200.0F, ui.paint.clip().h - 20);
  source_panel(ui, flow.cut_top(invites ? least : std::max(flow.h, least),
                                ui.margin > 8 || invites ? 8 : 0));
  if (invites) way_to_begin();
}

void small_code_layout(Context& ui, Rect rect) {
  const CodeScreen& screen = code_of(ui);
  std::vector<Option> options{{"code", "Code"}, {"result", "Results"}, {"output", "Output"}};
  if (screen.desk().homework() != nullptr) options.push_back({"task", "Task"});
  const std::string chosen = ui.view_choices["tab"];
  if (chosen == "result" && has_steps(ui)) player_bar(ui, rect, screen.player());
  ui.scene += concat(':', chosen, ':', screen.runs_started());
  page(ui, "code", rect, [&](Rect& flow, float /*height*/) {
    code_toolbar(ui, flow);
    const std::string open = tabs(ui, flow, "tab", options);
    if (open == "code") {
      small_source(ui, flow);
    } else if (open == "result") {
      small_results(ui, flow);
    } else {
      flowing_card(ui, open, flow, [&](Rect& inner) {
        (open == "task" ? statement_panel : output_panel)(ui, inner);
      });
    }
  });
}

void code_screen(Context& ui, Rect rect) {
  (form_of(ui.screen) == Form::wide ? wide_code_layout : small_code_layout)(ui, rect);
}

void code_keys(Context& ui) {
  if (ui.take_key("Ctrl+Enter")) ui.send({Verb::run_code});
  if (ui.take_key("Ctrl+s")) ui.send({Verb::save_source});
  if (!has_steps(ui)) return;
  playback_keys(ui);
  speed_keys(ui, code_of(ui).player());
}

}  // namespace

ScreenView code_view(const CodeScreen& screen) {
  return {&screen,
          Purpose::own_code,
          "Run code",
          code_screen,
          code_keys,
          {{"assignment", "Assignment", 440, assignment_sheet},
           {"files", "Files", 420, files_sheet},
           {"run-options", "Setup", 420, run_options_sheet}}};
}

}  // namespace stepback::ui
