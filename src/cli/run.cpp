#include "cli/run.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <thread>

#include "core/input_error.hpp"
#include "runs/link.hpp"
#include "runs/narration.hpp"
#include "runs/report.hpp"
#include "runs/traces/trace_lines.hpp"

namespace stepback::cli {
namespace {

std::string counters_line(const RunSpec& spec, const Machine& machine) {
  std::string text = concat("steps ", grouped(machine.steps_taken()));
  for (const auto& [name, value, matters_at_end] : counters_for(spec, machine)) {
    if (matters_at_end || !machine.ended()) text += concat("   ", name, ' ', value);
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
    print(concat(in_place_ ? "\x1b[H\x1b[J" : "",
                 spec.instance->sketch(spec, machine.state().board), '\n',
                 narrate(spec, machine).text(), '\n', counters_line(spec, machine), "\n\n"));
    flush();
    if (in_place_) std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
  }

 private:
  bool in_place_ = output_is_terminal();
};

std::string bare_text(const Json& value) {
  return printable(value.is_string() ? value.get<std::string>() : dumped(value));
}

std::string listed_solution(const RunSpec& spec, const Board& board, bool by_name, bool as_json) {
  if (!by_name) {
    const Board numbers = spec.instance->as_listed(spec, board);
    return as_json ? concat('[', joined(numbers, ','), ']') : joined(numbers, ' ');
  }
  const Json solution = spec.instance->solution_json(spec, board);
  if (as_json) return dumped(solution);
  std::string line;
  for (const auto& [name, value] : solution.items())
    line += concat(line.empty() ? "" : ", ", printable(name), '=', bare_text(value));
  return line;
}

void print_domains(const RunSpec& spec, const Machine& machine) {
  const Json report = brief_report(spec, machine);
  for (const auto& [name, values] : report.at("domains").items()) {
    std::string left;
    for (const Json& value : values) left += concat(left.empty() ? "" : ", ", bare_text(value));
    print_line(concat(printable(name), ": {", left, '}'));
  }
}

std::string link_line(const RunSpec& spec, Count step) {
  // A link that holds a whole file would scroll the result out of sight.
  constexpr std::size_t longest_with_file = 2000;
  const Fragment link = fragment_of({{spec}, step});
  const std::string text = link.text();
  return link.has("text") && text.size() > longest_with_file
             ? "The link holds the whole model, and is long: --json gives it."
             : "Link: " + text;
}

void print_result(const RunSpec& spec, const Machine& machine) {
  const SolverState& state = machine.state();
  if (spec.traits().family == Family::inference) {
    print_domains(spec, machine);
  } else if (!machine.ended()) {
    print(spec.instance->sketch(spec, state.board));
  } else if (!spec.is_on(Key::all)) {
    print(spec.instance->sketch_ending(spec, state.board, state.status));
  }
  print_line((machine.ended() ? explain_ending(spec, machine) : narrate(spec, machine)).text());
  print_line(counters_line(spec, machine));
  if (spec.algorithm->takes(Key::seed)) print_line(concat("Seed: ", spec.whole(Key::seed)));
  print_line(link_line(spec, machine.steps_taken()));
}

}  // namespace

void refuse_if_stalled(const Machine& machine, StallWatch& watch) {
  if (!watch.has_stalled(machine)) return;
  refuse("step ", grouped(machine.steps_taken() + 1),
         " has too many combinations of values to try; split the widest constraint, or use "
         "forward-checking");
}

ExitStatus exit_status_of(Status status) {
  return status == Status::no_solution || status == Status::gave_up ? negative : success;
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
    for (StallWatch watch; !shown->ended() && !goal.met_by(shown->counts());) {
      stop_if_interrupted();
      const Count before = shown->steps_taken();
      shown->advance(static_cast<Count>(steps_a_frame), goal, spec.changes);
      if (shown->steps_taken() > before || shown->ended())
        animation.show(spec, *shown, steps_a_frame / presentation.speed);
      refuse_if_stalled(*shown, watch);
    }
  }
  if (presentation.trace) {
    // A pass of its own, so that the JSON object after it stays on one line.
    const std::unique_ptr<Machine> traced = machine->clone();
    print(trace_lines(spec, *traced));
    for (StallWatch watch; !traced->ended() && !goal.met_by(traced->counts());) {
      stop_if_interrupted();
      const Count before = traced->steps_taken();
      traced->advance(1, goal, spec.changes);
      if (traced->steps_taken() > before) print(trace_lines(spec, *traced));
      refuse_if_stalled(*traced, watch);
    }
  }

  Progress progress;
  Count listed = 0;
  bool by_name = false;
  // Held back until there is something to follow it, so that a refusal leaves no half an object.
  std::string opening = concat('{', presentation.extra_json, listing ? "\"solutions\":[" : "");
  for (StallWatch watch;;) {
    if (listing && machine->counts().solutions > listed) {
      if (output_is_terminal()) progress.clear();
      if (listed == 0)
        by_name = spec.instance->solution_json(spec, machine->state().board).is_object();
      const std::string solution =
          listed_solution(spec, machine->state().board, by_name, presentation.json);
      print(presentation.json ? std::exchange(opening, ",") + solution : solution + '\n');
      ++listed;
    }
    if (done()) break;
    machine->advance(100 * machine->batch_size(), goal, spec.changes);
    refuse_if_stalled(*machine, watch);
    progress.update([&] { return counters_line(spec, *machine); });
  }
  progress.clear();
  if (presentation.json) {
    print(concat(listed > 0 ? "" : opening, listing ? "]," : "", R"("solution":)"));
    if (const Board* solution = solution_of(*machine)) {
      spec.instance->print_solution_json(spec, *solution, print);
    } else {
      print("null");
    }
    print_line(',' + dumped(brief_report(spec, *machine)).substr(1));
  } else {
    print_result(spec, *machine);
  }
  return exit_status_of(machine->state().status);
}

}  // namespace stepback::cli
