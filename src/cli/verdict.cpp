#include "cli/verdict.hpp"

#include <charconv>

#include "problems/sudoku/words.hpp"
#include "runs/report.hpp"

namespace stepback::cli {
namespace {

// Written in place, since a JSON object, or even a growing string, costs as much as the verdict.
class VerdictLine {
 public:
  std::string_view text() const { return {text_.data(), end_}; }

  VerdictLine& operator<<(std::string_view part) {
    end_ = std::ranges::copy(part, end_).out;
    return *this;
  }
  VerdictLine& operator<<(Count number) {
    end_ = std::to_chars(end_, text_.end(), number).ptr;
    return *this;
  }
  VerdictLine& operator<<(const Board* cells) {
    if (cells == nullptr) return *this << "null";
    *this << "\"";
    end_ = sudoku::write_line(*cells, end_);
    return *this << "\"";
  }

 private:
  // Three of the largest grids, and room for the rest.
  std::array<char, 3 * 625 + 400> text_;
  char* end_ = text_.data();
};

void print_json(const sudoku::FastSolver& solver, std::string_view extra) {
  const auto solution = [&](std::size_t index) {
    return index < solver.solutions().size() ? &solver.solutions()[index] : nullptr;
  };
  const std::optional<bool> unique = solver.unique();
  const Counters& counters = solver.counters();
  VerdictLine line;
  line << R"("status":")" << name_of(solver.status()) << R"(","algorithm":"fast","puzzle":)"
       << &solver.puzzle().cells << R"(,"solution":)" << solution(0) << R"(,"second_solution":)"
       << solution(1) << R"(,"unique":)"
       << (!unique   ? "null"
           : *unique ? "true"
                     : "false")
       << R"(,"steps":)" << counters.steps << R"(,"tries":)" << counters.tries
       << R"(,"placements":)" << counters.placements << R"(,"backtracks":)" << counters.backtracks
       << ",\"moves\":0,\"cost\":0}\n";
  print("{");
  print(extra);
  print(line.text());
}

}  // namespace

ExitStatus give_verdict(sudoku::Grid puzzle, Count budget, const Presentation& presentation) {
  sudoku::FastSolver solver(std::move(puzzle), budget);
  if (!solver.work([] { return true; })) {
    Progress progress;
    while (!solver.work(after(std::chrono::milliseconds(50))))
      progress.update([&] { return explain_verdict(solver).text(); });
  }
  stop_if_interrupted();
  if (presentation.json) {
    print_json(solver, presentation.extra_json);
  } else {
    for (const Board& solution : solver.solutions())
      print_line(sudoku::sketch_grid(solver.puzzle().holding(solution)));
    print_line(explain_verdict(solver).text() +
               (solver.settled() ? "" : " A higher --max-steps searches further."));
  }
  return exit_status_of(solver.status());
}

}  // namespace stepback::cli
