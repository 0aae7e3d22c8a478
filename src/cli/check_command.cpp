#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "problems/queens/words.hpp"
#include "queens/position_reader.hpp"
#include "runs/report.hpp"

namespace stepback::cli {
namespace {

// Printed as it is found: a large board has a million squares.
void print_squares(std::string_view key, int n, const std::function<bool(Square)>& wanted) {
  print(concat('"', key, "\":["));
  std::string_view separator;
  for (int row = 0; row < n; ++row) {
    for (int column = 0; column < n; ++column) {
      if (!wanted({row, column})) continue;
      print(concat(separator, '[', row, ',', column, ']'));
      separator = ",";
    }
  }
  print("],");
}

}  // namespace

ExitStatus check_command(const Arguments& arguments) {
  queens::PositionHints hints;
  if (arguments.has("n")) hints.n = arguments.whole("n", 0, 1, queens::largest_position);
  if (arguments.has("by")) hints.by_columns = parameter(Key::by).parse(arguments.text("by")) != 0;
  if (arguments.has("from")) hints.first_index = arguments.whole("from", 0, 0, 1);
  const auto read = queens::read_position(read_input(arguments.text("input", "-")), hints);
  const queens::Position& position = read.position;
  const queens::Analysis analysis(position);
  const auto forbidden = [&](Square square) { return analysis.forbidden(square); };

  if (arguments.has("json")) {
    print("{");
    print_squares("queens", position.n, [&](Square square) { return position.has_queen(square); });
    print_squares("attacked", position.n, [&](Square square) { return analysis.attacked(square); });
    print_squares("forbidden", position.n, forbidden);
    print_line(dumped({{"valid", analysis.valid()},
                       {"complete", analysis.complete()},
                       {"cost", analysis.cost()},
                       {"conflicted_rows", analysis.conflicted_rows()},
                       {"n", position.n},
                       {"reading", read.reading}})
                   .substr(1));
  } else {
    print_line("Read as " + read.reading + ".");
    print(sketch_position(position, forbidden));
    print_line(judge_position(position).text());
  }
  return analysis.valid() ? success : negative;
}

}  // namespace stepback::cli
