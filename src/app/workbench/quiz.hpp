#pragma once
// Predict: drives the player from stop to stop, asks, and keeps the score.

#include "app/workbench/player.hpp"
#include "runs/report.hpp"
#include "study/examiner.hpp"

namespace stepback {

class Quiz {
 public:
  // The player must be at `from`, or on its way there.
  // `attempt` tells this taking of the quiz from any other.
  Quiz(QuizSpec spec, Count from, Count attempt)
      : spec_(spec), from_(from), attempt_(attempt), length_(spec.questions) {}

  // The marks, and the picks that are yet to be checked.
  Json progress() const;
  // Before the first tick().
  void resume(const Json& progress);

  void tick(Player& player);
  bool busy() const { return !question_ && !over(); }

  void pick(const Player& player, int choice);
  // Checks the answer; or, once it is checked, goes on to the next question.
  void proceed(Player& player);
  bool can_proceed() const {
    return question_ && (feedback_ || question_->all_needed || !picks_.empty());
  }

  const QuizSpec& spec() const { return spec_; }
  Count from() const { return from_; }
  Count attempt() const { return attempt_; }
  // Null between questions.
  const Prediction* question() const { return question_ ? &*question_ : nullptr; }
  const std::vector<int>& picks() const { return picks_; }
  bool answered() const { return feedback_.has_value(); }
  bool asking() const { return question_ && !answered(); }
  bool over() const { return stops_ && !question_ && marks_.size() == stops_->size(); }
  // Every question has its mark, though the last may still be shown.
  bool finished() const { return !marks_.empty() && marks_.size() >= length(); }
  std::size_t length() const { return stops_ ? stops_->size() : length_; }
  const std::vector<bool>& marks() const { return marks_; }

  Sentence narration() const;
  // The open one, with its rule and its options.
  Sentence whole_question() const;
  // "4 of 5 right"
  std::string score() const;
  Json state() const;

 private:
  QuizSpec spec_;
  Count from_;
  Count attempt_;
  // Until the stops are planned.
  std::size_t length_;
  std::optional<std::vector<QuizStop>> stops_;
  std::optional<Prediction> question_;
  std::vector<int> picks_;
  std::optional<Sentence> feedback_;
  std::vector<bool> marks_;
};

}  // namespace stepback
