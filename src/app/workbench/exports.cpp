#include "app/workbench/exports.hpp"

#include "core/input_error.hpp"
#include "core/lines.hpp"

namespace stepback {

Preparation::Extend path_csv(const RunSpec& spec) {
  return [spec, machine = std::shared_ptr(spec.start())](std::string& csv,
                                                         const OutOfTime& out_of_time) {
    const auto cells = spec.algorithm->hooks.path_cells;
    const auto add_line = [&](const Event& move) {
      csv += concat(machine->steps_taken(), ',', cells(spec, move), ',', machine->counts().cost,
                    ',', rounded_number(machine->current_temperature(), 6), '\n');
    };
    if (csv.empty()) {
      csv = concat("step,", cells(spec, {}), ",cost,temperature\n");
      const Board& start = machine->state().board;
      for (int variable = 0; variable < std::ssize(start); ++variable)
        add_line({.variable = variable, .value = start[variable]});
    }
    while (!machine->ended()) {
      const Count moves = machine->counts().moves;
      machine->advance(machine->batch_size(), {&Counters::moves, moves + 1}, spec.changes);
      if (machine->counts().moves > moves) {
        const Event& made = machine->state().last;
        add_line(made);
        if (made.partner != none)
          add_line({.variable = made.partner, .value = made.other, .other = made.value});
      }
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
