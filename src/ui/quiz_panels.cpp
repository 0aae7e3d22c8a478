#include "ui/quiz_panels.hpp"

#include <algorithm>
#include "core/text.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace stepback::ui {
namespace {

bool holds_pick(const std::vector<int>& picks, int pick) {
  return std::ranges::count(picks, pick) > 0;
}

// What the question is about: a cell, a row, or a queen that is not yet there.
void mark_subject(Context& ui, const BoardView& view, const Prediction& question) {
  const RunSpec& spec = ui.app.workbench().spec();
  const Event& event = question.event;
  const auto place = [&](int value) { return view.rect_of(spec.square(event.variable, value)); };
  if (question.topic == Topic::candidates) {
    const Rect cell = view.rect_of({sudoku::puzzle_of(spec).row_of(event.variable),
                                    sudoku::puzzle_of(spec).column_of(event.variable)});
    if (quiz_is_asking(ui)) {
      ui.paint.fill(cell, ui.theme.warn_wash);
      std::string picked;
      for (const int pick : ui.app.workbench().quiz()->picks()) picked += question.options[pick];
      ui.paint.text(cell, picked.empty() ? "?" : picked,
                    {cell.h * (picked.size() > 2 ? 0.34F : 0.6F), ui.theme.warn, Face::bold},
                    Align::centre);
    }
    ui.paint.outline(cell, ui.theme.warn, 0, 3);
  } else if (question.topic == Topic::accepted ||
             (question.topic == Topic::crossed_out && event.action == Action::place)) {
    ui.paint.fill(place(event.value), ink::current_square);
    ui.paint.queen(place(event.value).centre(), view.square_size(), ink::current.faded(0.7F));
  } else if (event.action == Action::revise || spec.algorithm->takes(Key::start)) {
    const Rect first = place(0);
    const Rect last = place(spec.n() - 1);
    ui.paint.outline({first.x, first.y, last.right() - first.x, last.bottom() - first.y},
                     ink::current, 2, 3);
  }
}

}  // namespace

bool quiz_is_asking(const Context& ui) {
  return ui.app.on_workbench() && ui.app.workbench().quiz() && ui.app.workbench().quiz()->asking();
}

void mark_square(Context& ui, Rect square, bool right) {
  const Colour colour = right ? ink::solved : ink::attacked;
  ui.paint.outline(square.inset(1), colour, 3, std::clamp(square.w * 0.07F, 2.0F, 4.0F));
  if (square.w < 16) return;
  const float side = std::clamp(square.w * 0.36F, 12.0F, 24.0F);
  const Rect badge{square.right() - side - 1, square.y + 1, side, side};
  ui.paint.fill(badge, colour, 3);
  ui.paint.text(badge, right ? "✓" : "×", {side * 0.8F, {0xFFFFFF}, Face::bold}, Align::centre);
}

void quiz_marks(Context& ui, const BoardView& view) {
  const std::optional<Quiz>& quiz = ui.app.workbench().quiz();
  if (!quiz || quiz->question() == nullptr) return;
  const Prediction& question = *quiz->question();
  mark_subject(ui, view, question);
  if (!question.options.empty()) return;
  const int size = board_size(ui.app.workbench().spec());
  const auto place = [&](int pick) { return view.rect_of({pick / size, pick % size}); };
  if (view.chosen())
    ui.send({Verb::pick_answer, view.chosen()->row * size + view.chosen()->column});
  for (const int pick : quiz->picks()) {
    if (!holds_pick(question.right, pick) && quiz->answered()) mark_square(ui, place(pick), false);
    if (quiz->answered()) continue;
    ui.paint.fill(place(pick), ink::current_square.faded(0.65F));
    ui.paint.outline(place(pick).inset(1), ink::current, 3, 3);
  }
  for (const int pick : question.right) {
    if (quiz->answered()) mark_square(ui, place(pick), true);
  }
  if (const auto square = view.inspected(); square && view.has_focus() && quiz->asking()) {
    ui.paint.outline(view.rect_of(*square), ink::queen, 0, 2);
    ui.show_tooltip(
        view.rect_of(*square),
        capitalised(name_of(*square)) +
            (holds_pick(quiz->picks(), square->row * size + square->column) ? ", picked" : ""));
  }
}

void quiz_options(Context& ui, Rect& flow) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  if (quiz.question() == nullptr) return;
  const Prediction& question = *quiz.question();
  const auto count = static_cast<int>(question.options.size());
  const int columns = question.topic == Topic::candidates ? std::min(count, flow.w > 300 ? 9 : 5)
                      : count == 2                        ? 2
                                                          : 1;
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0) row = flow.cut_top(ui.control_height + 4, 6);
    const Rect place = row.column(i % columns, columns, 4);
    const bool picked = holds_pick(quiz.picks(), i);
    button(ui, place, {concat("option:", i), question.options[i], {}, picked},
           {Verb::pick_answer, i});
    if (quiz.answered() && (picked || holds_pick(question.right, i)))
      mark_square(ui, place, holds_pick(question.right, i));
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
