#include <algorithm>

#include "cli/code/job_flags.hpp"
#include "cli/marking/mark_formats.hpp"
#include "cli/marking/marking_queue.hpp"
#include "core/csv.hpp"
#include "core/input_error.hpp"
#include "runs/report.hpp"

namespace stepback::cli {
namespace {

PathsAre meaning_of_paths(const Arguments& arguments) {
  if (!arguments.has("gradescope"))
    return arguments.has("each") ? PathsAre::submissions : PathsAre::classes;
  if (arguments.has("each"))
    refuse("--gradescope marks one submission, so it cannot go with --each");
  return PathsAre::one_submission;
}

void announce_apostrophes(const std::vector<Submission>& submissions) {
  const auto first = std::ranges::find_if(submissions, needs_apostrophe, &Submission::name);
  if (first == submissions.end()) return;
  complain(concat("a name that a spreadsheet would change, such as ", quote(first->name),
                  ", is written after an apostrophe"));
}

Marks wait_for_next(MarkingQueue& queue, Progress& progress, std::size_t total) {
  while (true) {
    progress.update(
        [&] { return concat("Marked ", grouped(queue.done()), " of ", grouped(total)); });
    if (std::optional<Marks> marks = queue.next()) return std::move(*marks);
  }
}

}  // namespace

ExitStatus mark_command(const Arguments& arguments) {
  const bool json = arguments.has("json");
  const bool csv = arguments.has("csv");
  if (!arguments.has("assignment")) refuse("say what was set, with --assignment");
  if (json && csv) refuse("choose --json or --csv, not both");
  CodeJob job = job_from_flags(arguments);
  job.for_replay = arguments.has("gradescope");
  const int threads = arguments.threads();
  const std::vector<Submission> submissions =
      find_submissions(arguments.files, meaning_of_paths(arguments), Homework::parse(job.homework));
  catch_termination();
  const Marker marker(job);

  const std::size_t width = name_column_width(submissions);
  if (csv) announce_apostrophes(submissions);
  if (!json) print_line(csv ? marks_csv_heading(marker.homework()) : table_heading(width));
  flush();

  MarkingQueue queue(marker, submissions);
  queue.start(threads);
  Progress progress;
  std::size_t passed = 0;
  for (std::size_t row = 0; row < submissions.size(); ++row) {
    const Marks marks = wait_for_next(queue, progress, submissions.size());
    if (marks.all_passed()) ++passed;
    if (arguments.has("gradescope"))
      write_file(arguments.text("gradescope"), dumped(gradescope_json(marks)) + '\n');
    progress.clear();
    print_line(json  ? dumped(marks_json(marks))
               : csv ? marks_csv_row(marks)
                     : table_row(marks, width));
    flush();
  }
  if (!json && !csv) {
    print_line(concat('\n', plural(submissions.size(), "submission"), ", of which ",
                      grouped(passed), " passed every check."));
  }
  return passed == submissions.size() ? success : negative;
}

}  // namespace stepback::cli
