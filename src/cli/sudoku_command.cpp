#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "core/input_error.hpp"
#include "runs/report.hpp"
#include "sudoku/reader.hpp"

namespace stepback::cli {
namespace {

ExitStatus report_invalid(const sudoku::Reading& reading, bool json) {
  if (json) {
    print_line(
        dumped({{"line", reading.line},
                {"status", "invalid"},
                {"puzzle", reading.grid ? Json(sudoku::to_line(reading.grid->cells)) : Json()},
                {"solution", nullptr},
                {"unique", nullptr},
                {"error", reading.error}}));
  }
  complain(reading.error);
  return bad_input;
}

}  // namespace

ExitStatus sudoku_command(const Arguments& arguments) {
  RunSpec spec = arguments.spec(Problem::sudoku, "mrv");
  Presentation presentation = arguments.presentation();
  const auto size = static_cast<int>(arguments.whole("size", 0, 4, 25));
  if (size != 0 && size != 4 && size != 9 && size != 16 && size != 25) {
    refuse("size must be 4, 9, 16 or 25, not ", size);
  }
  ExitStatus worst = success;
  Count puzzles = 0;
  sudoku::Reader reader({size, arguments.text("alphabet")}, [&](const sudoku::Reading& reading) {
    if (!reading.error.empty()) {
      worst = report_invalid(reading, presentation.json);
      return;
    }
    spec.puzzle = *reading.grid;
    presentation.extra_json = concat("\"line\":", reading.line, ',');
    if (!reading.alphabet.empty())
      presentation.extra_json += concat("\"alphabet\":\"", reading.alphabet, "\",");
    if (!presentation.json) {
      if (++puzzles > 1) print_line(concat("\nPuzzle ", puzzles, ", from line ", reading.line));
      if (!reading.alphabet.empty()) print_line("Read with the alphabet " + reading.alphabet);
    }
    worst = std::max(worst, run_and_print(spec, unlimited, presentation));
  });
  stream_input(arguments.text("input", "-"), [&](std::string_view bytes) { reader.feed(bytes); });
  reader.finish();
  return worst;
}

}  // namespace stepback::cli
