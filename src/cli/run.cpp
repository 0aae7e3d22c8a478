#include "cli/run.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <thread>

#include "cli/boards.hpp"
#include "runs/link.hpp"
#include "runs/narration.hpp"
#include "runs/report.hpp"

namespace stepback::cli {
namespace {

std::string joined(std::span<const int> board, char separator) {
  std::string text;
  for (const int column : board) {
    if (!text.empty()) text += separator;
    text += std::to_string(column);
  }
  return text;
}

std::string draw(const RunSpec& spec, const Board& board, bool mark_forbidden) {
  if (spec.problem() == Problem::sudoku) return draw_sudoku({spec.puzzle.box, board});
  if (spec.n() > widest_drawn_board) return "";
  const queens::Analysis analysis(queens::Position::of(board));
  return draw_queens(spec.shown(board), [&](queens::Square square) {
    return mark_forbidden && analysis.forbidden(spec.square(square.row, square.column));
  });
}

std::string counters_line(const RunSpec& spec, const Machine& machine) {
  std::string text = concat("steps ", grouped(machine.steps_taken()));
  for (const auto& [name, value] : counters_for(spec, machine)) {
    if (name != "depth" || !machine.ended()) text += concat("   ", name, ' ', value);
  }
  return text;
}

// Draws on the terminal's spare screen, and gives it back however the run ends.
class Animation {
 public:
  Animation() { print(in_place_ ? "\x1b[?1049h\x1b[?25l" : ""); }
  Animation(const Animation&) = delete;
  Animation& operator=(const Animation&) = delete;
  ~Animation() { std::fputs(in_place_ ? "\x1b[?25h\x1b[?1049l" : "", stdout); }

  void show(const RunSpec& spec, const Machine& machine, double seconds) const {
    print(concat(in_place_ ? "\x1b[H\x1b[J" : "", draw(spec, machine.state().board, true), '\n',
                 narrate(spec, machine).text(), '\n', counters_line(spec, machine), "\n\n"));
    flush();
    if (in_place_) std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
  }

 private:
  bool in_place_ = output_is_terminal();
};

// In pieces, since ten million columns make 80 MB of text.
void print_solution_json(const RunSpec& spec, const Board* solution) {
  if (solution == nullptr || spec.problem() == Problem::sudoku) {
    print(solution == nullptr ? "null" : concat('"', sudoku::to_line(*solution), '"'));
    return;
  }
  constexpr std::size_t piece = 4096;
  const Board all = columns_by_row(spec, *solution);
  for (std::size_t first = 0; first < all.size(); first += piece) {
    print((first == 0 ? '[' : ',') +
          joined(std::span(all).subspan(first, std::min(piece, all.size() - first)), ','));
  }
  print("]");
}

void print_result(const RunSpec& spec, const Machine& machine) {
  const Board* solution = solution_of(machine);
  const bool show_solution = solution != nullptr && machine.ended();
  if (!spec.is_on(Key::all) || !machine.ended()) {
    const bool stuck =
        machine.state().status == Status::no_solution && spec.problem() == Problem::queens;
    if (!stuck)
      print(draw(spec, show_solution ? *solution : machine.state().board, !machine.ended()));
    if (show_solution && spec.problem() == Problem::queens &&
        spec.n() <= queens::largest_position) {
      print_line("Columns by row: " + joined(columns_by_row(spec, *solution), ' '));
    }
  }
  print_line((machine.ended() ? explain_ending(spec, machine) : narrate(spec, machine)).text());
  print_line(counters_line(spec, machine));
  if (spec.algorithm->takes(Key::seed)) print_line(concat("Seed: ", spec.whole(Key::seed)));
  print_line("Link: " + link_to(spec, machine.steps_taken()));
}

}  // namespace

ExitStatus exit_status_of(Status status) {
  return status == Status::solved || status == Status::running ? success : negative;
}

ExitStatus run_and_print(const RunSpec& spec, Count last_step, const Presentation& presentation) {
  const std::unique_ptr<Machine> machine = spec.begin();
  for (Progress placing; !machine->started(); machine->advance(1)) {
    placing.update([&] {
      return concat("placing the queens: ", static_cast<int>(100 * machine->share_started()), '%');
    });
  }
  const Goal goal = Goal::step(last_step);
  const auto done = [&] { return machine->ended() || goal.met_by(machine->counts()); };
  const bool listing = spec.is_on(Key::all);

  if (presentation.animate) {
    const Animation animation;
    const double steps_a_frame = std::ceil(presentation.speed / 30);
    const std::unique_ptr<Machine> shown = machine->clone();
    animation.show(spec, *shown, steps_a_frame / presentation.speed);
    while (!shown->ended() && !goal.met_by(shown->counts())) {
      stop_if_interrupted();
      shown->advance(static_cast<Count>(steps_a_frame), goal, spec.changes);
      animation.show(spec, *shown, steps_a_frame / presentation.speed);
    }
  }
  if (presentation.trace) {
    // A pass of its own, so that the JSON object after it stays on one line.
    const std::unique_ptr<Machine> traced = machine->clone();
    print(trace_lines(spec, *traced));
    while (!traced->ended() && !goal.met_by(traced->counts())) {
      stop_if_interrupted();
      const Count before = traced->steps_taken();
      traced->advance(1, goal, spec.changes);
      if (traced->steps_taken() > before) print(trace_lines(spec, *traced));
    }
  }

  Progress progress;
  Count listed = 0;
  if (presentation.json)
    print(concat('{', presentation.extra_json, listing ? "\"solutions\":[" : ""));
  while (true) {
    if (listing && machine->counts().solutions > listed) {
      const Board columns = columns_by_row(spec, machine->state().board);
      if (output_is_terminal()) progress.clear();
      print(presentation.json ? concat(listed > 0 ? ",[" : "[", joined(columns, ','), ']')
                              : joined(columns, ' ') + '\n');
      ++listed;
    }
    if (done()) break;
    machine->advance(100 * machine->batch_size(), goal, spec.changes);
    progress.update([&] { return counters_line(spec, *machine); });
  }
  progress.clear();
  if (presentation.json) {
    print(concat(listing ? "]," : "", R"("solution":)"));
    print_solution_json(spec, solution_of(*machine));
    print_line(',' + dumped(brief_report(spec, *machine)).substr(1));
  } else {
    print_result(spec, *machine);
  }
  return exit_status_of(machine->state().status);
}

}  // namespace stepback::cli
