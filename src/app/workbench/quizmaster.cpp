#include "app/workbench/quizmaster.hpp"

#include <algorithm>

#include "runs/link.hpp"

namespace stepback {

Fragment Quizmaster::address() const {
  return fragment_of({player_.specs(), quiz_->from(), false, quiz_->spec()});
}

void Quizmaster::begin_here() {
  player_.pause();
  if (player_.at_end()) player_.seek(Goal::step(0));
  begin({.seed = bench_.fresh_seed(0)}, player_.destination().value_or(player_.step()));
}

void Quizmaster::begin_again(Count seed) {
  if (seed == quiz_->spec().seed && !quiz_->spec().topic && !quiz_->over()) return;
  begin({quiz_->spec().questions, seed}, quiz_->from());
  player_.seek(Goal::step(quiz_->from()));
}

// Going back to an earlier visit must not take away the answers given since.
bool Quizmaster::return_to(std::optional<Quiz> earlier) {
  if (earlier && quiz_ && earlier->attempt() == quiz_->attempt() &&
      quiz_->marks().size() >= earlier->marks().size())
    return false;
  quiz_ = std::move(earlier);
  return true;
}

bool Quizmaster::handle(const Command& command) {
  if (!quiz_) return false;
  switch (command.verb) {
    case Verb::toggle_quiz: end(); break;
    case Verb::pick_answer: quiz_->pick(player_, command.index); break;
    case Verb::play:
    case Verb::toggle_play: quiz_->proceed(player_); break;
    case Verb::new_seed: begin_again(bench_.fresh_seed(quiz_->spec().seed)); break;
    case Verb::set_quiz_seed:
      begin_again(static_cast<Count>(std::clamp(command.number, 0.0, largest_whole)));
      break;
    case Verb::ask:
      if (!command.asks(Question::quiz_seed)) return false;
      ask_for_seed();
      break;
    case Verb::copy_score:
      outbox_.effects.push_back({Effect::Kind::copy_link, concat("Stepback quiz: ", quiz_->score(),
                                                                 ". ", address().text())});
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

void Quizmaster::ask_for_seed() {
  outbox_.prompt = {
      .title = "Your own quiz",
      .help = "Each whole number gives its own questions. A student number will do.",
      .take = [this](const std::string& text) {
        handle({Verb::set_quiz_seed, 0, parse_whole("the seed", trimmed(text), 0, largest_whole)});
      }};
}

void Quizmaster::tick() {
  if (quiz_) quiz_->tick(player_);
}

}  // namespace stepback
