// Says what a step did and why. Words are made only for the step that is shown.
#pragma once

#include "runs/run_spec.hpp"
#include "runs/sentence.hpp"

namespace stepback {

// The step, then the ending if the run is over.
Sentence narrate(const RunSpec& spec, const Machine& machine);
// Why the run is over. Empty while it is not.
Sentence explain_ending(const RunSpec& spec, const Machine& machine);

// The ending of any systematic search, given what a solution shows and what having none shows.
Sentence explain_search_ending(const RunSpec& spec, const SolverState& search,
                               std::string_view solved, std::string_view impossible);

// A line of pseudocode, as it reads for this run.
std::string text_of(const RunSpec& spec, const CodeLine& line);

// Entries speak of rows and columns; by columns, the two words change places.
std::string oriented(const RunSpec& spec, std::string_view text);

}  // namespace stepback
