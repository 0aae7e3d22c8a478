#include "app/workbench/quiz.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runs/snapshot.hpp"

namespace stepback {

void Quiz::tick(Player& player) {
  if (!busy() || player.seeking()) return;
  const Player::Run& run = player.first();
  if (!stops_) stops_ = plan_quiz(run.spec, run.machine(), spec_);
  marks_.resize(std::min(marks_.size(), stops_->size()));
  if (over()) return;
  const auto [step, topic] = (*stops_)[marks_.size()];
  if (player.step() == step) {
    question_ = predict(run.spec, run.machine(), topic);
    // Those that come from storage get the same checks as any.
    for (const int choice : std::exchange(picks_, {})) pick(player, choice);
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
  const int nothing = question_->none_option;
  const bool stands_alone = choice == nothing || std::ranges::count(picks_, nothing) > 0;
  if (!question_->all_needed || (stands_alone && picks_ != std::vector{choice})) picks_.clear();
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

Json Quiz::progress() const {
  std::string marks;
  for (const bool right : marks_) marks += right ? '1' : '0';
  Json progress = Json::object();
  progress["marks"] = marks;
  progress["length"] = length();
  progress["picks"] = answered() ? std::vector<int>() : picks_;
  return progress;
}

void Quiz::resume(const Json& progress) {
  length_ = count_of(progress.at("length"));
  for (const char mark : progress.at("marks").get<std::string>()) marks_.push_back(mark == '1');
  for (const Json& pick : progress.at("picks")) picks_.push_back(int_of(pick));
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

Sentence Quiz::whole_question() const {
  Sentence words = question_->prompt;
  if (!question_->rule.spans.empty()) words.add(say('\n', question_->rule));
  for (const std::string& option : question_->options)
    words.add(say(&option == question_->options.data() ? "\n" : " • ", strong(option)));
  return words;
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
