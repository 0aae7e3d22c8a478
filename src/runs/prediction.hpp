// A question about what a run does next. An algorithm's entry sets it, and explains a slip.
#pragma once

#include "core/square.hpp"
#include "runs/quiz_spec.hpp"
#include "runs/sentence.hpp"

namespace stepback {

struct RunSpec;

// A pick is an index into `options`; or, where there are none, a square of the board that people
// see, as row × size + column.
struct Prediction {
  // What the board points out: the event's variable, its assignment, or the values picked for it.
  enum class Subject { nothing, variable, assignment, values };

  Topic topic;
  Sentence prompt;
  Subject subject = Subject::nothing;
  std::vector<std::string> options;
  // If `all_needed`, the answer is exactly these; else it is any one of them.
  std::vector<int> right;
  bool all_needed = false;
  Event event;       // the step that the question is about
  Sentence outcome;  // what that step does, and why

  bool accepts(std::vector<int> picks) const;
};

int pick_of(const RunSpec& spec, int variable, int value);

// A square that was picked and should not have been, or that was `missed`.
struct Slip {
  const RunSpec& spec;
  const Prediction& question;
  Square shown;
  bool missed;

  std::string name() const { return capitalised(name_of(shown)); }
};

}  // namespace stepback
