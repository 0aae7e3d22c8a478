#include <algorithm>

#include "draw/board/figure.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

bool holds_pick(const std::vector<int>& picks, int pick) {
  return std::ranges::count(picks, pick) > 0;
}

constexpr float prompt_size = 16;
constexpr float rule_size = 13;
constexpr float option_gap = 4;
constexpr float question_padding = 7;

// Kept between questions, so that the board does not jump.
struct QuestionRoom {
  float card = 100;
  float options = 0;
};

const Prediction* question_of(const Context& ui) { return ui.app.workbench().quiz()->question(); }
float option_height(const Context& ui) { return ui.for_fingers ? ui.control_height : 38; }

// As few rows as will hold them, evenly filled.
int option_rows(Context& ui, const Prediction& question, float width) {
  float widest = 0;
  for (const std::string& option : question.options)
    widest = std::max(widest, tight_width(ui, option));
  const int most = std::max(1, static_cast<int>((width + 2) / (widest + 2)));
  return (static_cast<int>(question.options.size()) + most - 1) / most;
}

const QuestionRoom& question_room(Context& ui, float width) {
  QuestionRoom& room = ui.memory.of<QuestionRoom>();
  if (const Prediction* question = question_of(ui)) {
    const float inner = width - 2 * ui.padding;
    const float words = paragraph_height(ui.paint, question->prompt, inner, prompt_size) +
                        paragraph_height(ui.paint, question->rule, inner, rule_size);
    room = {
        std::max(QuestionRoom{}.card, words + 2 * question_padding + 4),
        static_cast<float>(option_rows(ui, *question, width)) * (option_height(ui) + option_gap)};
  }
  return room;
}

}  // namespace

void quiz_board(Context& ui, const BoardControl& board, bool speaks) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  const Prediction& question = *quiz.question();
  const BoardLayout& layout = board.layout();
  for (std::size_t row = 0; row < question.rows.size(); ++row)
    expose(ui, layout.frame(), concat("board:row:", row), question.rows[row]);
  if (question.squares.empty() && !question.options.empty()) return;
  const auto pick_at = [&](Square square) { return square.row * layout.size() + square.column; };
  const bool picks_squares = question.options.empty();
  if (picks_squares && board.chosen()) ui.send({Verb::pick_answer, pick_at(*board.chosen())});
  const std::optional<Square> square = board.inspected();
  if (!square || !board.has_focus() || !quiz.asking()) return;
  // Dark within light, since the ground may be either.
  ui.paint.push_clip(layout.frame());
  ui.paint.outline(layout.rect_of(*square), {0xFFFFFF}, 0, 4);
  ui.paint.outline(layout.rect_of(*square), ink::queen, 0, 2);
  ui.paint.pop_clip();
  if (!speaks) return;
  const int pick = pick_at(*square);
  const std::string shows = question.squares.empty() ? "" : question.squares[pick];
  ui.show_tooltip(layout.rect_of(*square),
                  concat(capitalised(name_of(*square)), shows.empty() ? "" : ": ", shows,
                         picks_squares && holds_pick(quiz.picks(), pick) ? ", picked" : ""));
}

void quiz_keys(Context& ui) {
  const auto is_arrow = [](const std::string& key) { return key.starts_with("Arrow"); };
  if (ui.focus.empty() && question_of(ui) != nullptr && std::ranges::any_of(ui.keys, is_arrow))
    ui.focus = question_of(ui)->options.empty() ? "board" : "option:0";
}

float question_height(Context& ui, float width) {
  const QuestionRoom& room = question_room(ui, width);
  return room.card + room.options;
}

void question_panel(Context& ui, Rect& flow) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  const float usual = question_room(ui, flow.w).card;
  const Rect rect = flow.cut_top(
      quiz.asking() ? usual
                    : sentence_card_height(ui, "verdict", ui.app.narration(), flow.w, usual),
      6);
  if (quiz.asking()) {
    card(ui, rect);
    Rect words = rect.inset(ui.padding, question_padding);
    paragraph(ui, words, "narration", ui.app.narration(), prompt_size);
    words.y -= 4;
    paragraph(ui, words, "quiz:rule", question_of(ui)->rule, rule_size);
  } else {
    sentence_card(ui, rect, "narration", ui.app.narration(), prompt_size);
  }
  quiz_options(ui, flow);
  // A lesson's card above it is to be read first.
  const bool news = ui.changed("question", ui.scene + ui.app.narration().text());
  if (news && !(quiz.asking() && ui.lesson_scrolls))
    ui.reveal({rect.x, rect.y, rect.w, flow.y - rect.y - 8});
}

void quiz_rule(Context& ui, Rect& flow) {
  if (question_of(ui) != nullptr) paragraph(ui, flow, "quiz:rule", question_of(ui)->rule);
}

void quiz_options(Context& ui, Rect& flow) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  if (quiz.question() == nullptr || quiz.question()->options.empty()) return;
  const Prediction& question = *quiz.question();
  const auto count = static_cast<int>(question.options.size());
  const int rows = option_rows(ui, question, flow.w);
  const int columns = (count + rows - 1) / rows;
  Rect row;
  for (int i = 0; i < count; ++i) {
    if (i % columns == 0) row = flow.cut_top(option_height(ui), option_gap);
    const Rect place = row.column(i % columns, columns, 2);
    const bool picked = holds_pick(quiz.picks(), i);
    button(ui, place, {concat("option:", i), question.options[i], {}, picked},
           {Verb::pick_answer, i});
    if (quiz.answered() && (picked || holds_pick(question.right, i)))
      mark_square(ui.paint, place, holds_pick(question.right, i));
  }
  flow.cut_top(2);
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
         say(ui.app.embedded() ? "" : "Copy link gives a class this same quiz. ",
             "Another seed asks other questions."));
}

void quiz_bar(Context& ui, Rect& screen) {
  const Quiz& quiz = *ui.app.workbench().quiz();
  const std::size_t number = quiz.marks().size() + (quiz.answered() ? 0 : 1);
  const std::string progress =
      quiz.over() ? quiz.score() : concat("Question ", number, " of ", quiz.length());
  const bool stacked = bar_width(ui, screen) < 300;
  Rect bar = bottom_bar(ui, screen, ui.control_height + (stacked ? caption_height : 0));
  bar = Rect::around(bar.centre(), std::min(bar.w, 460.0F), bar.h);
  const Rect caption = bar.cut_top(stacked ? caption_height : 0);
  button(ui, bar.cut_left(stacked ? 58 : 70, 6), {"quiz-leave", "Leave"}, {Verb::toggle_quiz});
  const Rect action = bar.cut_right(stacked ? bar.w : 108, 6);
  draw_words(ui.paint, stacked ? caption : bar, progress,
             {stacked ? small_size : body_size, ui.theme.text, Face::bold}, Align::centre);
  expose(ui, stacked ? caption : bar, "progress", progress);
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
