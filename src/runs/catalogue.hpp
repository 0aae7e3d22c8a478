// Every algorithm, declared once: its names, parameters, pseudocode and how to start it.
#pragma once

#include <memory>

#include "runs/parameters.hpp"
#include "timeline/machine.hpp"

namespace stepback {

struct RunSpec;

enum class Problem { queens, sudoku };
enum class Family { systematic, local };

// What a step did, as far as the pseudocode is concerned.
enum class Cue {
  never,
  start,
  reject,
  place,
  dead_end,
  solution,
  take_back,
  revise,
  naked_single,
  hidden_single,
  move,
  gamble,
  restart
};

struct CodeLine {
  std::string_view text;
  Cue lit_by = Cue::never;
};

struct Algorithm {
  Problem problem;
  Family family = Family::systematic;
  std::string_view name;
  std::string_view title;
  std::string_view summary;
  std::vector<Key> keys;
  int largest_n = 0;
  bool starts_from_position = true;
  std::vector<CodeLine> code;
  std::unique_ptr<Machine> (*start)(const RunSpec&);

  bool takes(Key key) const;
};

std::string_view name_of(Problem problem);
std::span<const Algorithm> algorithms_for(Problem problem);
// Throws InputError, listing the names there are.
const Algorithm& algorithm_named(Problem problem, std::string_view name);

// The line of pseudocode that the machine's last step carried out.
std::size_t current_line(const Algorithm& algorithm, const Machine& machine);

std::span<const Algorithm> queens_algorithms();
std::span<const Algorithm> sudoku_algorithms();

}  // namespace stepback
