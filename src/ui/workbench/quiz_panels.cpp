#include <algorithm>

#include "draw/board/figure.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

bool holds_pick(const std::vector<int>& picks, int pick) {
  return std::ranges::count(picks, pick) > 0;
}

}  // namespace

void take_quiz_picks(Context& ui, const BoardControl& board) {
  const std::optional<Quiz>& quiz = ui.app.workbench().quiz();
  if (!quiz || quiz->question() == nullptr || !quiz->question()->options.empty()) return;
  const BoardLayout& layout = board.layout();
  const auto pick_at = [&](Square square) { return square.row * layout.size() + square.column; };
  if (board.chosen()) ui.send({Verb::pick_answer, pick_at(*board.chosen())});
  const std::optional<Square> square = board.inspected();
  if (!square || !board.has_focus() || !quiz->asking()) return;
  ui.paint.push_clip(layout.frame());
  ui.paint.outline(layout.rect_of(*square), ink::queen, 0, 2);
  ui.paint.pop_clip();
  ui.show_tooltip(layout.rect_of(*square),
                  capitalised(name_of(*square)) +
                      (holds_pick(quiz->picks(), pick_at(*square)) ? ", picked" : ""));
}

void quiz_options(Context& ui, Rect& flow) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  if (quiz.question() == nullptr) return;
  const Prediction& question = *quiz.question();
  const auto count = static_cast<int>(question.options.size());
  const int columns = question.subject == Prediction::Subject::values
                          ? std::min(count, flow.w > 300 ? 9 : 5)
                      : count == 2 ? 2
                                   : 1;
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0) row = flow.cut_top(ui.control_height + 4, 6);
    const Rect place = row.column(i % columns, columns, 4);
    const bool picked = holds_pick(quiz.picks(), i);
    button(ui, place, {concat("option:", i), question.options[i], {}, picked},
           {Verb::pick_answer, i});
    if (quiz.answered() && (picked || holds_pick(question.right, i)))
      mark_square(ui.paint, place, holds_pick(question.right, i));
  }
  if (count > 0) flow.cut_top(2);
}

void quiz_panel(Context& ui, Rect& flow) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  heading(ui, flow, "Predict the next step");
  Sentence marks;
  for (const bool right : quiz.marks()) marks.add(right ? good("✓ ") : bad("× "));
  paragraph(ui, flow, "quiz:score",
            quiz.marks().empty() ? say("Give your answer, then press ", strong("Check"), '.')
                                 : say(marks, strong(quiz.score())));
  if (quiz.spec().topic) return;
  button_row(ui, flow,
             {{{"quiz-seed", "Seed " + std::to_string(quiz.spec().seed)},
               command(Verb::ask, Question::quiz_seed)},
              {{"quiz-again", "New quiz"}, {Verb::new_seed}}});
  remark(ui, flow, "quiz:help",
         say("Copy link gives a class this same quiz. Another seed asks other questions."));
}

void quiz_bar(Context& ui, Rect rect) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  rect = Rect::around(rect.centre(), std::min(rect.w, 460.0F), ui.control_height);
  button(ui, rect.cut_left(76, 8), {"quiz-leave", "Leave"}, {Verb::toggle_quiz});
  const Rect action = rect.cut_right(116, 8);
  const std::size_t number = quiz.marks().size() + (quiz.answered() ? 0 : 1);
  const std::string progress =
      quiz.over() ? quiz.score() : concat("Question ", number, " of ", quiz.length());
  ui.paint.text(rect, progress, {body_size, ui.theme.text, Face::bold}, Align::centre);
  expose(ui, rect, "progress", progress);
  if (const Course& course = ui.app.course();
      course.lesson() != nullptr && course.card_done() && quiz.spec().topic) {
    button(ui, action, {"play", "Next card", Look::primary}, {Verb::turn_card, 1});
  } else if (quiz.over()) {
    button(ui, action, {"play", "Copy score", Look::primary}, {Verb::copy_score});
  } else {
    button(ui, action,
           {"play",
            !quiz.answered()          ? "Check"
            : number == quiz.length() ? "See score"
                                      : "Next",
            Look::primary,
            {},
            quiz.can_proceed()},
           {Verb::toggle_play});
  }
}

}  // namespace stepback::ui
