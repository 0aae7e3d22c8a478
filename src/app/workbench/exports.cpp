#include "app/workbench/exports.hpp"

#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "runs/narration.hpp"

namespace stepback {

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
