// Begins, steers and ends the quiz on a player's run.
#pragma once

#include "app/workbench/quiz.hpp"
#include "runs/desk.hpp"

namespace stepback {

class Quizmaster {
 public:
  // With `sitting`, an attempt's number differs from any that was stored before.
  Quizmaster(Player& player, const Bench& bench, Outbox& outbox, std::uint32_t sitting)
      : player_(player), bench_(bench), outbox_(outbox), last_attempt_(Count{sitting} << 20U) {}

  const std::optional<Quiz>& quiz() const { return quiz_; }
  // Only while there is one. It opens at the first question.
  Fragment address() const;

  void begin(const QuizSpec& spec, Count from) { quiz_.emplace(spec, from, ++last_attempt_); }
  // With fresh questions, from the player's step.
  void begin_here();
  void end() { quiz_.reset(); }
  // Takes one from a snapshot, or none. False if the same attempt has gone further, and stays.
  bool return_to(std::optional<Quiz> earlier);

  // True if a quiz took it over.
  bool handle(const Command& command);
  void tick();

 private:
  void begin_again(Count seed);
  void ask_for_seed();

  Player& player_;
  const Bench& bench_;
  Outbox& outbox_;
  std::optional<Quiz> quiz_;
  Count last_attempt_;
};

}  // namespace stepback
