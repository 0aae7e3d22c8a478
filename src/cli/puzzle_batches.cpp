#include "cli/puzzle_batches.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/verdict.hpp"
#include "problems/sudoku/instance.hpp"
#include "runs/report.hpp"

namespace stepback::cli {
namespace {

constexpr std::size_t most_in_a_batch = 128;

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

void PuzzleBatches::take(sudoku::Reading&& reading) {
  const bool quick = !treatment_.watched && (!reading.grid || reading.grid->size() <= 9);
  if (reading.error.empty()) ++puzzles_;
  if (quick) batch_.reserve(most_in_a_batch);
  batch_.emplace_back(std::move(reading), puzzles_);
  if (!quick || batch_.size() == most_in_a_batch) send();
}

void PuzzleBatches::take_notice(std::string notice) {
  send();
  in_order_.add([notice = std::move(notice)] {
    complain(notice);
    return success;
  });
}

ExitStatus PuzzleBatches::catch_up() {
  send();
  return in_order_.catch_up();
}

void PuzzleBatches::send() {
  if (batch_.empty()) return;
  // It is only read, since a thread that frees what another allocated must wait for that one.
  in_order_.add([this, batch = std::exchange(batch_, {})]() {
    Presentation presentation = treatment_.presentation;
    ExitStatus worst = success;
    for (const Numbered& puzzle : batch) worst = std::max(worst, solve(puzzle, presentation));
    return worst;
  });
}

ExitStatus PuzzleBatches::solve(const Numbered& puzzle, Presentation& presentation) const {
  const sudoku::Reading& reading = puzzle.reading;
  if (!reading.notice.empty()) complain(reading.notice);
  if (!reading.error.empty()) return report_invalid(reading, presentation.json);
  if (presentation.json) {
    std::string& extra = presentation.extra_json;
    extra.assign("\"line\":").append(std::to_string(reading.line)).push_back(',');
    if (!reading.alphabet.empty()) extra += concat("\"alphabet\":\"", reading.alphabet, "\",");
    if (!reading.notice.empty()) extra += concat("\"notice\":", dumped(reading.notice), ',');
  } else {
    if (puzzle.number > 1)
      print_line(concat("\nPuzzle ", puzzle.number, ", from line ", reading.line));
    if (!reading.alphabet.empty()) print_line("Read with the alphabet " + reading.alphabet);
  }
  return treatment_.watched ? run_and_print(sudoku::with_puzzle(*treatment_.watched, *reading.grid),
                                            unlimited, presentation)
                            : give_verdict(*reading.grid, treatment_.budget, presentation);
}

}  // namespace stepback::cli
