// make_machine(SomeSolver(...)) puts a solver behind the Machine interface.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "core/depth_first.hpp"
#include "core/hash.hpp"
#include "timeline/machine.hpp"
#include "timeline/search_tree.hpp"

namespace stepback {

template <StepMachine Solver>
class MachineOf final : public Machine, public Solver {
 public:
  explicit MachineOf(Solver solver) : Solver(std::move(solver)) {}

  std::unique_ptr<Machine> clone() const override { return std::make_unique<MachineOf>(*this); }
  const SolverState& state() const override { return *this; }
  Count current_level() const override { return solver().level(); }
  Count batch_size() const override { return std::max<Count>(1, 100'000 / solver().step_effort()); }
  const SearchTree* tree() const override { return tree_ ? &*tree_ : nullptr; }

  double current_temperature() const override {
    if constexpr (requires { solver().temperature(); }) return solver().temperature();
    return 0;
  }

  Readings current_readings() const override {
    if constexpr (requires { solver().readings(); }) return solver().readings();
    return {};
  }

  Count work_done() const override {
    if constexpr (requires { solver().work(); }) return solver().work();
    return 0;
  }

  double share_started() const override {
    if constexpr (requires { solver().share_started(); }) return solver().share_started();
    return 1;
  }

  std::size_t bytes() const override {
    return sizeof(*this) + solver().heap_bytes() + (tree_ ? tree_->heap_bytes() : 0);
  }

  // Saved hashes depend on exactly these fields, in this order.
  std::string hash() const override {
    Hasher hasher;
    for (const int value : solver().board) hasher.add(value + 1);
    const Counters& c = solver().counters;
    for (const Count count : {c.steps, c.tries, c.placements, c.backtracks, c.moves, c.cost}) {
      hasher.add(count);
    }
    if constexpr (requires { solver().hash_extras(hasher); }) solver().hash_extras(hasher);
    return hasher.hex();
  }

  void keep_tree() override {
    if constexpr (std::derived_from<Solver, DepthFirst>) tree_.emplace(solver().frames.size());
  }

  const DepthFirst* depth_first() const override {
    if constexpr (std::derived_from<Solver, DepthFirst>) return this;
    return nullptr;
  }

 private:
  const Solver& solver() const { return *this; }

  // Flattened, so that the loop stays fast in files that the web build optimises for size.
  [[gnu::flatten]] LevelRange run_until(Count last_step, Goal goal) override {
    Solver& running = *this;
    const Counters& tally = running.counters;
    const Count solutions_before = tally.solutions;
    const Count work_before = work_done();
    LevelRange range;
    while (tally.steps < last_step && running.status == Status::running && !goal.met_by(tally) &&
           tally.solutions == solutions_before) {
      if constexpr (requires { running.prepare_step(); }) {
        if (!running.prepare_step()) break;
      }
      if constexpr (requires { running.skip_ahead(last_step); }) {
        const Count steps_before = tally.steps;
        running.skip_ahead(last_step - tally.steps);
        if (tally.steps != steps_before) widen(range, running.level());
      }
      const Event event = running.step();
      widen(range, running.level());
      if (tree_) tree_->record(event, tally.steps);
      if (work_done() - work_before >= most_work) break;
    }
    return range;
  }

  static void widen(LevelRange& range, Count level) {
    range = {std::min(range.low, level), std::max(range.high, level)};
  }

  void turn_dial([[maybe_unused]] Dial dial, [[maybe_unused]] double value) override {
    if constexpr (requires { Solver::turn(dial, value); }) Solver::turn(dial, value);
  }

  std::optional<SearchTree> tree_;
};

template <StepMachine Solver>
std::unique_ptr<Machine> make_machine(Solver solver) {
  return std::make_unique<MachineOf<Solver>>(std::move(solver));
}

}  // namespace stepback
