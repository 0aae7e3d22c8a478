#include "cli/marking/mark_formats.hpp"

#include <algorithm>

#include "cli/code/result_text.hpp"
#include "core/csv.hpp"
#include "core/letters.hpp"

namespace stepback::cli {
namespace {

constexpr std::string_view name_heading = "Submission";
constexpr std::size_t widest_name_column = 48;
constexpr std::size_t points_width = 10;

std::size_t letters_in(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_letter(text);
  return count;
}

std::string padding(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, letters_in(text)), ' ');
  return spaces;
}

std::string table_line(std::string_view name, std::size_t name_width, std::string_view points,
                       std::string_view notes) {
  return concat(name, padding(name, name_width), "  ", padding(points, points_width), points,
                notes.empty() ? "" : "  ", notes);
}

std::string notes_text(const Marks& marks) {
  std::string text;
  for (const std::string& note : marks.notes) text += concat(text.empty() ? "" : " ", note);
  return printable(text);
}

std::string checks_that_are(CodeResult::Verdict verdict, std::string_view words,
                            const Marks& marks) {
  std::vector<std::string> names;
  for (const CodeResult& check : marks.checks) {
    if (check.verdict == verdict) names.push_back(check.check);
  }
  if (names.empty() || !marks.marked) return "";
  const bool all = names.size() > 1 && names.size() == marks.checks.size();
  return concat(words, all ? "every check" : listed(names, "and"), ". ");
}

std::string remarks_on(const Marks& marks) {
  return std::string(trimmed(
      checks_that_are(CodeResult::Verdict::wrong, "Failed ", marks) +
      checks_that_are(CodeResult::Verdict::unsure, "Could not judge ", marks) + notes_text(marks)));
}

std::string csv_text(const std::string& text) {
  const std::string safe = (needs_apostrophe(text) ? "'" : "") + printable(text);
  return safe.find(' ') == safe.npos ? csv_quoted(safe) : in_quotation_marks(safe);
}

}  // namespace

std::size_t name_column_width(const std::vector<Submission>& submissions) {
  std::size_t width = name_heading.size();
  for (const Submission& submission : submissions)
    width = std::max(width, letters_in(printable(submission.name)));
  return std::min(width, widest_name_column);
}

std::string table_heading(std::size_t name_width) {
  return table_line(name_heading, name_width, "Points", "Notes");
}

std::string table_row(const Marks& marks, std::size_t name_width) {
  return table_line(printable(marks.submission), name_width,
                    points_text(marks.points(), marks.out_of()), remarks_on(marks));
}

std::string marks_csv_heading(const Homework& homework) {
  std::string line = "submission,points,out_of,";
  for (const Homework::Check& check : homework.checks) line += check.name + ',';
  return line + "notes";
}

std::string marks_csv_row(const Marks& marks) {
  std::string line = concat(csv_text(marks.submission), ',', exact_number(marks.points()), ',',
                            exact_number(marks.out_of()), ',');
  for (const CodeResult& check : marks.checks)
    line += exact_number(tidy_points(check.points)) + ',';
  // Where lists are parted by semicolons, one in a file's name would begin a cell.
  std::string remarks = remarks_on(marks);
  std::ranges::replace(remarks, ';', ',');
  return line + csv_text(remarks);
}

Json marks_json(const Marks& marks) {
  Json checks = Json::array();
  for (const CodeResult& check : marks.checks) checks.push_back(check.json);
  return {{"submission", marks.submission},
          {"points", points_json(marks.points())},
          {"out_of", points_json(marks.out_of())},
          {"checks", checks},
          {"files", marks.files},
          {"notes", marks.notes}};
}

Json gradescope_json(const Marks& marks) {
  Json tests = Json::array();
  for (const CodeResult& check : marks.checks) {
    tests.push_back({{"name", check.check},
                     {"score", points_json(check.points)},
                     {"max_score", points_json(check.out_of)},
                     {"status", status_of(check) == success ? "passed" : "failed"},
                     {"output", explained(check, "")},
                     {"output_format", "text"}});
  }
  return {{"score", points_json(marks.points())},
          {"output", notes_text(marks)},
          {"output_format", "text"},
          {"tests", tests}};
}

}  // namespace stepback::cli
