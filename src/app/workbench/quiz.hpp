#pragma once
// Predict: drives the player from stop to stop, asks, and keeps the score.

#include "app/workbench/player.hpp"
#include "runs/report.hpp"
#include "study/examiner.hpp"

namespace stepback {

class Quiz {
 public:
  // The player must be at `from`, or on its way there.
  Quiz(QuizSpec spec, Count from) : spec_(spec), from_(from) {}

  void tick(Player& player);
  bool busy() const { return !question_ && !over(); }

  void pick(const Player& player, int choice);
  // Checks the answer; or, once it is checked, goes on to the next question.
  void proceed(Player& player);
  void start_again(Player& player, Count seed);
  bool can_proceed() const {
    return question_ && (feedback_ || question_->all_needed || !picks_.empty());
  }

  const QuizSpec& spec() const { return spec_; }
  Count from() const { return from_; }
  // Null between questions.
  const Prediction* question() const { return question_ ? &*question_ : nullptr; }
  const std::vector<int>& picks() const { return picks_; }
  bool answered() const { return feedback_.has_value(); }
  bool asking() const { return question_ && !answered(); }
  bool over() const { return stops_ && !question_ && marks_.size() == stops_->size(); }
  std::size_t length() const { return stops_ ? stops_->size() : spec_.questions; }
  const std::vector<bool>& marks() const { return marks_; }

  Sentence narration() const;
  // "4 of 5 right"
  std::string score() const;
  Json state() const;

 private:
  QuizSpec spec_;
  Count from_;
  std::optional<std::vector<QuizStop>> stops_;
  std::optional<Prediction> question_;
  std::vector<int> picks_;
  std::optional<Sentence> feedback_;
  std::vector<bool> marks_;
};

}  // namespace stepback
