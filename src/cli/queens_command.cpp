#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "problems/queens/instance.hpp"
#include "problems/queens/problem.hpp"
#include "queens/position_reader.hpp"

namespace stepback::cli {

ExitStatus queens_command(const Arguments& arguments) {
  RunSpec spec = arguments.spec(queens::problem());
  if (arguments.has("position")) {
    const auto [position, reading] = queens::read_position(read_input(arguments.text("position")),
                                                           {spec.n(), spec.by_columns()});
    complain("read the position as " + reading);
    spec = queens::with_position(spec, {spec.n(), position.queens});
  }
  return run_and_print(spec, unlimited, arguments.presentation());
}

}  // namespace stepback::cli
