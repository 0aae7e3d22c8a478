#include "queens/annealing.hpp"
#include "queens/arc_consistency.hpp"
#include "queens/backtracking.hpp"
#include "queens/bitmask.hpp"
#include "queens/forward_checking.hpp"
#include "queens/hill_climbing.hpp"
#include "queens/min_conflicts.hpp"
#include "runs/run_spec.hpp"
#include "timeline/machine_of.hpp"

namespace stepback {
namespace {

using namespace queens;

SearchOptions search_options(const RunSpec& spec) {
  return {spec.start_board(), spec.is_on(Key::all), spec.whole(Key::max_steps),
          spec.is_on(Key::values) ? ValueOrder::least_constraining : ValueOrder::rising};
}

template <class Solver, auto... extras>
std::unique_ptr<Machine> start_search(const RunSpec& spec) {
  return make_machine(Solver(search_options(spec), extras...));
}

std::unique_ptr<Machine> start_bitmask(const RunSpec& spec) {
  return make_machine(Bitmask(spec.n(), spec.is_on(Key::all), spec.whole(Key::max_steps)));
}

std::unique_ptr<Machine> start_min_conflicts(const RunSpec& spec) {
  return make_machine(MinConflicts(spec.start_board(), spec.whole(Key::seed),
                                   spec.is_on(Key::start) ? Start::greedy : Start::random,
                                   spec.whole(Key::max_steps), spec.whole(Key::restarts)));
}

std::unique_ptr<Machine> start_hill_climbing(const RunSpec& spec) {
  return make_machine(HillClimbing(spec.start_board(), spec.whole(Key::seed),
                                   spec.whole(Key::sideways), spec.whole(Key::restarts),
                                   spec.whole(Key::max_steps)));
}

std::unique_ptr<Machine> start_annealing(const RunSpec& spec) {
  const Schedule schedule{spec.get(Key::temperature), spec.get(Key::threshold),
                          spec.get(Key::decay)};
  return make_machine(
      Annealing(spec.start_board(), spec.whole(Key::seed), schedule, spec.whole(Key::max_steps)));
}

}  // namespace

std::span<const Algorithm> queens_algorithms() {
  using enum Key;
  static const std::vector<Algorithm> table{
      {.problem = Problem::queens,
       .name = "backtracking",
       .title = "Backtracking",
       .summary = "tries every square of a row in turn, and takes a queen back when none is safe",
       .keys = {n, all, by, max_steps},
       .largest_n = largest_search,
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each square in row:"},
                {"    if a queen attacks it: skip", Cue::reject},
                {"    place a queen", Cue::place},
                {"    search(row + 1)"},
                {"    take the queen back", Cue::take_back}},
       .start = start_search<Backtracking>},
      {.problem = Problem::queens,
       .name = "forward-next-row",
       .title = "Filter the next row",
       .summary = "tries only free squares, so it places the same queens as backtracking in fewer "
                  "steps; many courses call it forward checking",
       .keys = {n, all, by, max_steps},
       .largest_n = largest_search,
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each free square in row:", Cue::dead_end},
                {"    place a queen, mark its lines", Cue::place},
                {"    search(row + 1)"},
                {"    take the queen back", Cue::take_back}},
       .start = start_search<ForwardChecking, Foresight::next_variable>},
      {.problem = Problem::queens,
       .name = "forward-checking",
       .title = "Forward checking",
       .summary = "crosses out what each queen attacks, and turns back as soon as any row has no "
                  "free square",
       .keys = {n, all, by, values, max_steps},
       .largest_n = largest_search,
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each free square in row:"},
                {"    place a queen, mark its lines", Cue::place},
                {"    if some row is all marked: skip", Cue::dead_end},
                {"    else search(row + 1)"},
                {"    take the queen back", Cue::take_back}},
       .start = start_search<ForwardChecking, Foresight::all_variables>},
      {.problem = Problem::queens,
       .name = "mrv",
       .title = "Fewest choices first",
       .summary =
           "is forward checking that always fills the row with the fewest free squares (MRV)",
       .keys = {n, all, by, values, max_steps},
       .largest_n = largest_search,
       .code = {{"search():", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  row = fewest free squares"},
                {"  for each free square in row:"},
                {"    place a queen, mark its lines", Cue::place},
                {"    if some row is all marked: skip", Cue::dead_end},
                {"    else search()"},
                {"    take the queen back", Cue::take_back}},
       .start = start_search<ForwardChecking, Foresight::fewest_first>},
      {.problem = Problem::queens,
       .name = "arc-consistency",
       .title = "Arc consistency",
       .summary =
           "runs AC-3 after each queen: a square goes if some other row has nothing left that "
           "suits it",
       .keys = {n, all, by, values, max_steps},
       .largest_n = largest_search,
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each square left in row:"},
                {"    place a queen, queue its arcs", Cue::place},
                {"    for each queued arc a → b:"},
                {"      drop a's unsupported squares", Cue::revise},
                {"      if any went: queue arcs to a"},
                {"    if a row is empty: skip", Cue::dead_end},
                {"    else search(row + 1)"},
                {"    take the queen back", Cue::take_back}},
       .start = start_search<ArcConsistency>},
      {.problem = Problem::queens,
       .name = "bitmask",
       .title = "Bitmasks",
       .summary = "keeps the attacked squares of the next row in three masks, and places the same "
                  "queens as backtracking",
       .keys = {n, all, by, max_steps},
       .largest_n = Bitmask::field_width,
       .starts_from_position = false,
       .code = {{"search(taken, up, down):", Cue::start},
                {"  if taken is full: done", Cue::solution},
                {"  free = ~(taken | up | down)", Cue::dead_end},
                {"  for each bit in free, low first:"},
                {"    search(taken | bit,", Cue::place},
                {"           (up | bit) << 1,"},
                {"           (down | bit) >> 1)"},
                {"    take the queen back", Cue::take_back}},
       .start = start_bitmask},
      {.problem = Problem::queens,
       .family = Family::local,
       .name = "hill-climbing",
       .title = "Hill climbing",
       .summary = "makes the best of all moves until none helps; each square shows the cost of "
                  "moving its row's queen there",
       .keys = {n, by, sideways, restarts, max_steps, seed},
       .largest_n = 200,
       .code = {{"put a queen in every row", Cue::start},
                {"while some queen is attacked:"},
                {"  find the best of all moves"},
                {"  if it lowers the cost: make it", Cue::move},
                {"  if level and allowed: make it", Cue::gamble},
                {"  else restart or stop", Cue::restart}},
       .start = start_hill_climbing},
      {.problem = Problem::queens,
       .family = Family::local,
       .name = "min-conflicts",
       .title = "Min-conflicts",
       .summary = "picks an attacked queen at random and moves it to the safest square of its row",
       .keys = {n, by, start, max_steps, restarts, seed},
       .largest_n = 10'000'000,
       .code = {{"put a queen in every row", Cue::start},
                {"while some queen is attacked:"},
                {"  pick one of them at random"},
                {"  move it to a safest square", Cue::move},
                {"  at the limit: restart or stop", Cue::restart}},
       .start = start_min_conflicts},
      {.problem = Problem::queens,
       .family = Family::local,
       .name = "annealing",
       .title = "Simulated annealing",
       .summary = "tries random moves, and accepts bad ones less often as it cools",
       .keys = {n, by, temperature, threshold, decay, max_steps, seed},
       .largest_n = 1000,
       .code = {{"while cost > 0 and T > threshold:", Cue::start},
                {"  pick a random move"},
                {"  if it lowers the cost: make it", Cue::move},
                {"  else with chance exp(−rise / T)", Cue::gamble},
                {"  T = T * decay"}},
       .start = start_annealing},
  };
  return table;
}

}  // namespace stepback
