#include "app/workbench/quiz.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace stepback {

void Quiz::tick(Player& player) {
  if (!busy() || player.seeking()) return;
  const Player::Run& run = player.first();
  if (!stops_) stops_ = plan_quiz(run.spec, run.machine(), spec_);
  if (over()) return;
  const auto [step, topic] = (*stops_)[marks_.size()];
  if (player.step() == step) {
    question_ = predict(run.spec, run.machine(), topic);
  } else {
    player.seek(Goal::step(step));
  }
}

void Quiz::pick(const Player& player, int choice) {
  if (!asking()) return;
  const int size = board_size(player.first().spec);
  if (choice < 0 ||
      choice >= (question_->options.empty() ? size * size : std::ssize(question_->options)))
    return;
  if (!question_->all_needed) picks_.clear();
  if (std::erase(picks_, choice) == 0) picks_.push_back(choice);
}

void Quiz::proceed(Player& player) {
  if (!can_proceed()) return;
  if (answered()) {
    question_.reset();
    feedback_.reset();
    picks_.clear();
    return;
  }
  const Player::Run& run = player.first();
  marks_.push_back(question_->accepts(picks_));
  const bool one_of_several = !question_->all_needed && question_->right.size() > 1;
  feedback_ =
      marks_.back()
          ? say(good("Right. "), one_of_several ? "It is one of those that tie. In this run: " : "",
                question_->outcome)
          : say(bad("Not quite. "),
                explain_wrong_answer(run.spec, run.machine(), *question_, picks_));
}

void Quiz::start_again(Player& player, Count seed) {
  *this = Quiz({spec_.questions, seed}, from_);
  player.seek(Goal::step(from_));
}

Sentence Quiz::narration() const {
  if (feedback_) return *feedback_;
  if (question_) return question_->prompt;
  if (!over()) return say("Going on to the next question…");
  if (marks_.empty())
    return say("There is nothing to ask from this step on. Leave, go back, and try again.");
  return say(strong("You got ", score(), '.'),
             std::ssize(marks_) < spec_.questions ? " This run had no more to ask." : "");
}

std::string Quiz::score() const {
  return concat(std::ranges::count(marks_, true), " of ", marks_.size(), " right");
}

Json Quiz::state() const {
  return {{"questions", length()},
          {"answered", marks_.size()},
          {"right", std::ranges::count(marks_, true)},
          {"over", over()},
          {"asking",
           asking() ? Json(topic_names[static_cast<std::size_t>(question_->topic)]) : Json()}};
}

}  // namespace stepback
