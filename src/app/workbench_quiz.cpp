// Starting, answering and leaving a quiz.

#include <algorithm>
#include "app/workbench.hpp"

namespace stepback {

bool Workbench::handle_quiz(const Command& command) {
  if (command.verb == Verb::toggle_quiz && !quiz_) {
    if (editor_ || comparing()) return true;
    player_.pause();
    pending_.reset();
    if (player_.at_end()) player_.seek(Goal::step(0));
    quiz_.emplace(QuizSpec{.seed = fresh_seed(0)}, player_.destination().value_or(player_.step()));
    selected_cell_ = none;
    return true;
  }
  if (!quiz_) return false;
  switch (command.verb) {
    case Verb::toggle_quiz: quiz_.reset(); break;
    case Verb::pick_answer: quiz_->pick(player_, command.index); break;
    case Verb::toggle_play: quiz_->proceed(player_); break;
    case Verb::new_seed:
    case Verb::set_quiz_seed: {
      const Count seed = command.verb == Verb::new_seed
                             ? fresh_seed(quiz_->spec().seed)
                             : static_cast<Count>(std::clamp(command.number, 0.0, largest_whole));
      quiz_ = Quiz({quiz_->spec().questions, seed}, quiz_->from());
      player_.seek(Goal::step(quiz_->from()));
      break;
    }
    case Verb::copy_score:
      outbox_.effects.push_back(
          {Effect::Kind::copy_text,
           concat("Stepback quiz: ", quiz_->score(), ". ", fragment_of(address()).text())});
      outbox_.tell("Score copied, with the quiz's link.");
      break;
    // A dial turned now would change the answers that are to come.
    case Verb::set_value:
    case Verb::drag_value:
    case Verb::select_cell: break;
    default: return false;
  }
  return true;
}

}  // namespace stepback
