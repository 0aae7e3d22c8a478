#pragma once
// Chooses where a quiz stops, and has the algorithm's entry set and explain its questions.

#include "runs/run_spec.hpp"

namespace stepback {

struct QuizStop {
  Count step;
  Topic topic;
};

// A rejection is never asked about. False if the run ends, or must first prepare a large restart;
// or, for a solver that counts its work, once that is past the limit.
bool take_decisive_step(const RunSpec& spec, Machine& machine, Count work_limit = unlimited);
// Where a quiz that starts from this machine stops, in order. There may be fewer than it asks for.
std::vector<QuizStop> plan_quiz(const RunSpec& spec, const Machine& start, const QuizSpec& quiz);
// `now` must be at one of those stops.
Prediction predict(const RunSpec& spec, const Machine& now, Topic topic);
Sentence explain_wrong_answer(const RunSpec& spec, const Machine& now, const Prediction& question,
                              const std::vector<int>& picks);

}  // namespace stepback
