#pragma once
// Questions about what a run does next, and why an answer is right or wrong.

#include "runs/quiz_spec.hpp"
#include "runs/run_spec.hpp"
#include "runs/sentence.hpp"

namespace stepback {

// A pick is an index into `options`; or, where there are none, a square of the board that people
// see, as row × size + column.
struct Prediction {
  Topic topic;
  Sentence prompt;
  std::vector<std::string> options;
  // If `all_needed`, the answer is exactly these; else it is any one of them.
  std::vector<int> right;
  bool all_needed = false;
  Event event;       // the step that the question is about
  Sentence outcome;  // what that step does, and why

  bool accepts(std::vector<int> picks) const;
};

struct QuizStop {
  Count step;
  Topic topic;
};

// Where a quiz that starts from this machine stops, in order. There may be fewer than it asks for.
std::vector<QuizStop> plan_quiz(const RunSpec& spec, const Machine& start, const QuizSpec& quiz);
// `now` must be at one of those stops.
Prediction predict(const RunSpec& spec, const Machine& now, Topic topic);
Sentence explain_wrong_answer(const RunSpec& spec, const Machine& now, const Prediction& question,
                              const std::vector<int>& picks);

}  // namespace stepback
