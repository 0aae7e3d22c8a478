// What local searches' entries share in every problem. A `route` is a move in the problem's own
// words: "row 2's queen from column 0 to 5", or "NT from red to green".
#pragma once

#include "core/acceptance.hpp"
#include "core/schedule.hpp"
#include "runs/run_spec.hpp"

namespace stepback {

// Why a run gave up, and what its user might change.
struct Setback {
  Sentence cause;
  std::string advice;
};

// "Solved after 3 moves and 1 restart"
Sentence narrate_local_success(const Counters& counters);
Sentence narrate_setback(const Counters& counters, const Setback& setback);
Setback at_step_limit(const RunSpec& spec);
// For a limit on the moves of each attempt.
Setback at_attempt_limit(const RunSpec& spec, const Counters& counters);
// `rise` is what the best move would add to the cost.
Setback when_stuck(const RunSpec& spec, int rise);
Setback when_frozen(const Counters& counters);

// `pieces` completes "the queens are placed".
Sentence narrate_restart(const RunSpec& spec, const Counters& counters, std::string_view pieces);

// Hill climbing's last move.
struct Climb {
  int rise;
  int ties;
  Count level_moves;
  bool stuck;
};
Sentence narrate_climb(const RunSpec& spec, const SolverState& search, std::string_view route,
                       const Climb& climb);

int digits_to_tell_apart(double chance, double draw);

// Annealing's last proposal.
Sentence narrate_proposal(std::string_view route, const Acceptance& verdict);
std::vector<Topic> proposal_topics(const Acceptance& verdict);
void ask_about_proposal(std::string_view route, const Acceptance& verdict, Prediction& question);

// A move that does not lower the cost has its own line of pseudocode.
Cue cue_of_move(const Event& event, int rise);
std::vector<CodeLine> climbing_code(std::string_view start, std::string_view loop);
std::vector<CodeLine> annealing_code();

Schedule schedule_of(const RunSpec& spec);
// Rivals for Compare.
void vary_sideways(RunSpec& spec);
void vary_decay(RunSpec& spec);

}  // namespace stepback
