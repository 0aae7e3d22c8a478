#include "app/exports.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "queens/symmetry.hpp"
#include "runs/narration.hpp"
#include "runs/report.hpp"

namespace stepback {

std::span<const Board> solutions_so_far(const Player::Run& run) {
  const std::span<const Board> known(run.timeline.solutions());
  return known.first(std::min<Count>(known.size(), run.machine().counts().solutions));
}

std::string solutions_csv(const Player::Run& run) {
  const std::span<const Board> solutions = solutions_so_far(run);
  std::vector<std::size_t> class_of(solutions.size());
  const auto groups = queens::group_by_symmetry(solutions);
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const int member : groups[group]) class_of[member] = group + 1;
  }
  std::string csv = "solution,symmetry_class";
  for (int row = 0; row < run.spec.n(); ++row) csv += concat(",row_", row);
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    csv += concat('\n', i + 1, ',', class_of[i]);
    for (const int column : run.spec.instance->as_listed(run.spec, solutions[i]))
      csv += concat(',', column);
  }
  return csv + '\n';
}

Preparation::Extend path_csv(const RunSpec& spec) {
  return [spec, machine = std::shared_ptr(spec.start())](std::string& csv,
                                                         const OutOfTime& out_of_time) {
    const auto add_line = [&](int variable, int from, int to) {
      csv += concat(machine->steps_taken(), ',', variable, ',',
                    from == none ? "" : std::to_string(from), ',', to, ',', machine->counts().cost,
                    ',', rounded_number(machine->current_temperature(), 6), '\n');
    };
    if (csv.empty()) {
      csv = oriented(spec, "step,row,from_column,to_column,cost,temperature\n");
      for (int row = 0; row < spec.n(); ++row) add_line(row, none, machine->state().board[row]);
    }
    while (!machine->ended()) {
      const Count moves = machine->counts().moves;
      machine->advance(machine->batch_size(), {&Counters::moves, moves + 1}, spec.changes);
      const Event& event = machine->state().last;
      if (machine->counts().moves > moves) add_line(event.variable, event.other, event.value);
      if (csv.size() > longest_paste) {
        refuse(
            "this path is longer than the export limit of 16 MiB; stepback replay LINK --trace "
            "prints any length");
      }
      if (out_of_time()) break;
    }
    return machine->ended();
  };
}

}  // namespace stepback
