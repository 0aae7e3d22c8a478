#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/in_order.hpp"
#include "cli/input.hpp"
#include "cli/verdict.hpp"
#include "core/input_error.hpp"
#include "problems/sudoku/instance.hpp"
#include "problems/sudoku/problem.hpp"
#include "runs/report.hpp"
#include "sudoku/fast.hpp"
#include "sudoku/reader.hpp"

namespace stepback::cli {
namespace {

// A file of puzzles should end even if one of them would take a step machine years.
constexpr Count usual_watched_budget = 100'000'000;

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

// What the flags ask to be done with each puzzle.
struct Treatment {
  Presentation presentation;
  std::optional<RunSpec> watched;  // none for `fast`
  Count budget;
};

struct NumberedReading {
  sudoku::Reading reading;
  Count number;  // among those that are puzzles
};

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

ExitStatus solve(NumberedReading& puzzle, const Treatment& treatment, Presentation& presentation) {
  sudoku::Reading& reading = puzzle.reading;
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
  return treatment.watched ? run_and_print(sudoku::with_puzzle(*treatment.watched, *reading.grid),
                                           unlimited, presentation)
                           : give_verdict(std::move(*reading.grid), treatment.budget, presentation);
}

// Hands puzzles to the threads. The quick ones go in batches, or handing over would take longer.
class Batches {
 public:
  Batches(const Treatment& treatment, int threads) : treatment_(treatment), in_order_(threads) {}

  void take(sudoku::Reading&& reading) {
    const bool quick = !treatment_.watched && (!reading.grid || reading.grid->size() <= 9);
    if (reading.error.empty()) ++puzzles_;
    batch_.reserve(most_in_a_batch);
    batch_.push_back({std::move(reading), puzzles_});
    if (!quick || batch_.size() == most_in_a_batch) send();
  }

  void take_notice(std::string notice) {
    send();
    in_order_.add([notice = std::move(notice)] {
      complain(notice);
      return success;
    });
  }

  ExitStatus catch_up() {
    send();
    return in_order_.catch_up();
  }

 private:
  static constexpr std::size_t most_in_a_batch = 128;

  void send() {
    if (batch_.empty()) return;
    in_order_.add([this, batch = std::exchange(batch_, {})]() mutable {
      Presentation presentation = treatment_.presentation;
      ExitStatus worst = success;
      for (NumberedReading& puzzle : batch)
        worst = std::max(worst, solve(puzzle, treatment_, presentation));
      return worst;
    });
  }

  const Treatment& treatment_;
  Count puzzles_ = 0;
  std::vector<NumberedReading> batch_;
  InOrder in_order_;
};

}  // namespace

ExitStatus sudoku_command(const Arguments& arguments) {
  const Treatment treatment = treatment_of(arguments);
  const auto size = static_cast<int>(arguments.whole("size", 0, 4, 25));
  if (size != 0 && size != 4 && size != 9 && size != 16 && size != 25) {
    refuse("size must be 4, 9, 16 or 25, not ", size);
  }
  buffer_output();
  Batches batches(treatment, threads_for(arguments));
  sudoku::Reader reader(
      {size, arguments.text("alphabet")},
      [&](sudoku::Reading reading) { batches.take(std::move(reading)); },
      [&](std::string notice) { batches.take_notice(std::move(notice)); });
  stream_input(
      arguments.text("input", "-"), [&](std::string_view bytes) { reader.feed(bytes); },
      [&] { batches.catch_up(); });
  reader.finish();
  return batches.catch_up();
}

}  // namespace stepback::cli
