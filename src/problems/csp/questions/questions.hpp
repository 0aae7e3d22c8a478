// What a model's questions are made from. Each is posed from the solver as it is after the step,
// by a function that returns false if the question does not apply or could not be put fairly.
#pragma once

#include "core/shuffle.hpp"
#include "csp/domains.hpp"
#include "runs/prediction.hpp"

namespace stepback::csp {

// So a topic is offered exactly when its question can be set.
std::vector<Topic> fair_topics(const auto& pose) {
  std::vector<Topic> topics;
  for (std::size_t index = 0; index < topic_names.size(); ++index) {
    Prediction trial{.topic = static_cast<Topic>(index)};
    if (pose(trial)) topics.push_back(trial.topic);
  }
  return topics;
}

// A step that is asked about, with the board as it was before.
struct Scene {
  const Model& model;
  Board board;
  const Domains& domains;  // after the step
  const SolverState& after;

  // What the step took from a variable, and what that had before.
  Mask lost(int variable) const;
  Mask had(int variable) const;
  // The same link must give the same options.
  Random random() const { return Random(after.counters.steps); }
};

inline constexpr std::size_t most_options = 7;  // besides "None"
// With more, going through them would be a chore.
inline constexpr std::size_t most_neighbours = 24;

// Some of each kind, at most `most` in all, rising.
std::vector<int> shortlist(std::vector<int> right, std::vector<int> wrong, std::size_t most,
                           Random& random);
std::vector<int> shortlist(Mask right, Mask wrong, Random& random);

// `reason` is told to whoever is wrong about this option.
void offer(Prediction& question, std::string label, bool right, Sentence reason);
// Makes it a question with any number of right options, and ends them with "None".
void offer_none(Prediction& question);

// Adds constraints of these variables to the rule. False if they are too long to read.
bool state_constraints(const Model& model, std::span<const int> variables,
                       std::span<const int> constraints, Prediction& question);
// Adds what the graph shows of a variable to the rows, unless it is there.
void read_out(const Model& model, const Board& board, int variable, Mask values,
              Prediction& question);
// The same for every variable of these constraints.
void read_out(const Scene& scene, std::span<const int> constraints, Prediction& question);

// Asks which of a variable's values are among `kept`; or, for the topic `crossed_out`, which it
// had and are not. `lead` opens the prompt, and `why` says why a value that it had stays or goes.
struct Sifting {
  int variable;
  Mask had;
  Mask kept;
  std::string lead;
  Sentence (*why)(const Scene& scene, Assignment value, bool stays);
};
void ask_about_values(const Scene& scene, const Sifting& sifting, Prediction& question);

}  // namespace stepback::csp
