// What every solver is: a copyable value whose step() does one thing and says what it did.
// A copy is a snapshot, so a solver points only to what never changes, and uses no globals.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/mask.hpp"

namespace stepback {

using Count = std::uint64_t;
inline constexpr Count unlimited = std::numeric_limits<Count>::max();

// A value for each variable: a column for each row of queens, or a value for each Sudoku cell.
// Both count from 0.
using Board = std::vector<std::int32_t>;
inline constexpr std::int32_t none = -1;

struct Assignment {
  int variable = none;
  int value = none;
};

// Inference alone ends `consistent` when it can remove no more, and has settled nothing.
enum class Status { running, solved, no_solution, gave_up, consistent };

struct Counters {
  Count steps = 0;
  Count tries = 0;
  Count placements = 0;
  Count backtracks = 0;
  Count moves = 0;
  Count cost = 0;
  Count solutions = 0;
  Count restarts = 0;
  Count uphill = 0;
  Count checks = 0;
  Count arcs = 0;
  Count evaluations = 0;  // boards whose cost was found
  Count generations = 0;

  bool operator==(const Counters&) const = default;
};

using Counter = Count Counters::*;

enum class Action : std::uint8_t {
  start,
  reject,     // `value` is not legal for `variable`
  place,      // after a dead end, `other` is the variable left with no value
  take_back,  // `other` is the deeper variable that ran out of values
  revise,     // `removed` leaves `variable`, for want of support in `other`
  move,       // from the value `other` to `value`
  decline,    // the same move, proposed and not made
  restart,
  jump,  // a take-back of every placement since `variable`'s too
  // The rest change a population, and name no variable.
  select,
  cross,
  mutate,
};

// On a take-back, this is the outcome that forced it.
enum class Outcome : std::uint8_t { open, dead_end, solution, new_generation };

struct Event {
  Action action = Action::start;
  Outcome outcome = Outcome::open;
  std::int32_t variable = none;
  std::int32_t value = none;
  std::int32_t other = none;
  Mask removed = 0;
  // In a swap, the variable that goes the other way: from `value` to `other`.
  std::int32_t partner = none;

  bool operator==(const Event&) const = default;
};

// A parameter that can be turned while a run is under way.
enum class Dial { threshold, decay };

// What a solver's gauges show. Its entry says what each one is.
using Readings = std::array<double, 4>;

struct SolverState {
  Board board;
  Counters counters;
  Event last;
  Status status = Status::running;
  Count max_steps = unlimited;
};

template <class Element>
std::size_t bytes_of(const std::vector<Element>& elements) {
  return elements.capacity() * sizeof(Element);
}

template <class Solver>
concept StepMachine = std::copyable<Solver> && std::derived_from<Solver, SolverState> &&
                      requires(Solver solver, const Solver snapshot) {
                        // Only called while the status is `running`.
                        { solver.step() } -> std::same_as<Event>;
                        // What the timeline draws: depth, or cost.
                        { snapshot.level() } -> std::same_as<Count>;
                        { snapshot.heap_bytes() } -> std::same_as<std::size_t>;
                        // A rough cost of one step in nanoseconds, which sizes batches.
                        { snapshot.step_effort() } -> std::same_as<Count>;
                      };

}  // namespace stepback
