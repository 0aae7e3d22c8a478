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
    for (const int column : columns_by_row(run.spec, solutions[i])) csv += concat(',', column);
  }
  return csv + '\n';
}

PathExport::PathExport(RunSpec spec)
    : spec_(std::move(spec)),
      machine_(spec_.start()),
      csv_(oriented(spec_, "step,row,from_column,to_column,cost,temperature\n")) {
  for (int row = 0; row < spec_.n(); ++row) add_line(row, none, machine_->state().board[row]);
}

bool PathExport::work(const OutOfTime& out_of_time) {
  while (!machine_->ended()) {
    const Count moves = machine_->counts().moves;
    machine_->advance(machine_->batch_size(), {&Counters::moves, moves + 1}, spec_.changes);
    const Event& event = machine_->state().last;
    if (machine_->counts().moves > moves) add_line(event.variable, event.other, event.value);
    if (csv_.size() > longest_paste) {
      refuse(
          "this path is longer than the export limit of 16 MiB; stepback replay LINK --trace "
          "prints any length");
    }
    if (out_of_time()) break;
  }
  return machine_->ended();
}

void PathExport::add_line(int variable, int from, int to) {
  csv_ += concat(machine_->steps_taken(), ',', variable, ',',
                 from == none ? "" : std::to_string(from), ',', to, ',', machine_->counts().cost,
                 ',', rounded_number(machine_->current_temperature(), 6), '\n');
}

}  // namespace stepback
