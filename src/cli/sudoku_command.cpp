#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/puzzle_batches.hpp"
#include "core/input_error.hpp"
#include "problems/sudoku/problem.hpp"
#include "sudoku/fast.hpp"
#include "sudoku/reader.hpp"

namespace stepback::cli {
namespace {

// A file of puzzles should end even if one of them would take a step machine years.
constexpr Count usual_watched_budget = 100'000'000;

Treatment treatment_of(const Arguments& arguments) {
  const Presentation presentation = arguments.presentation();
  const bool fast =
      !presentation.trace && !presentation.animate && arguments.text("algorithm", "fast") == "fast";
  auto spec = fast ? std::nullopt : std::optional(arguments.spec(sudoku::problem()));
  const Count budget =
      arguments.whole("max-steps", fast ? sudoku::FastSolver::usual_budget : usual_watched_budget,
                      1, largest_whole);
  if (spec) (*spec)[Key::max_steps] = static_cast<double>(budget);
  return {presentation, std::move(spec), budget};
}

int threads_for(const Arguments& arguments) {
  const int threads = arguments.has("threads") ? arguments.threads() : 1;
  if (threads > 1 && (arguments.has("trace") || arguments.has("animate"))) {
    refuse(
        "--threads holds each puzzle's output until its turn, so it cannot go with --trace or "
        "--animate");
  }
  return threads;
}

}  // namespace

ExitStatus sudoku_command(const Arguments& arguments) {
  Treatment treatment = treatment_of(arguments);
  const auto size = static_cast<int>(arguments.whole("size", 0, 4, 25));
  if (size != 0 && size != 4 && size != 9 && size != 16 && size != 25) {
    refuse("size must be 4, 9, 16 or 25, not ", size);
  }
  buffer_output();
  PuzzleBatches batches(std::move(treatment), threads_for(arguments));
  sudoku::Reader reader(
      {size, arguments.text("alphabet")},
      [&](sudoku::Reading&& reading) { batches.take(std::move(reading)); },
      [&](std::string notice) { batches.take_notice(std::move(notice)); });
  stream_input(
      arguments.text("input", "-"), [&](std::string_view bytes) { reader.feed(bytes); },
      [&] { batches.catch_up(); });
  reader.finish();
  return batches.catch_up();
}

}  // namespace stepback::cli
