#include <nlohmann/json.hpp>
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "core/input_error.hpp"
#include "study/grader.hpp"
#include "sudoku/reader.hpp"
#include "sudoku/writer.hpp"

namespace stepback::cli {

ExitStatus grade_command(const Arguments& arguments) {
  if (!arguments.has("n") && !arguments.has("puzzle"))
    refuse("say what the trace solves: --n N for queens, or --puzzle P for a Sudoku");
  if (!arguments.has("algorithm")) refuse("say what the trace should follow, with --algorithm");
  Fragment fields = arguments.fields();
  if (const auto puzzle = fields.take("puzzle"))
    fields.add("puzzle",
               sudoku::labelled_text(sudoku::read_one(read_input(*puzzle)), sudoku::Layout::line));
  Grader grader(GradeSpec::take(fields));
  stream_file(arguments.text("input", "-"), [&](std::string_view bytes) { grader.feed(bytes); });
  const Grade grade = grader.finish();
  if (arguments.has("json")) {
    print_line(dumped(grade.json()));
  } else {
    print_line(grade.headline().text());
    for (const std::string& remark : grade.remarks) print_line(remark);
  }
  return grade.mistake ? negative : success;
}

}  // namespace stepback::cli
