// Why a learner's pick is not what the algorithm does.

#include <algorithm>
#include "core/depth_first.hpp"
#include "queens/hill_climbing.hpp"
#include "runs/narration.hpp"
#include "study/prediction.hpp"
#include "sudoku/search.hpp"

namespace stepback {
namespace {

// `missed` is a square that should have been picked; otherwise it is one that should not.
struct Slip {
  const RunSpec& spec;
  const Machine& now;
  const Prediction& question;
  queens::Square shown;
  bool missed;

  queens::Square own() const { return spec.square(shown.row, shown.column); }
  std::string name() const { return capitalised(name_of(shown)); }
  std::string line(int variable) const { return concat(oriented(spec, "row "), variable); }
};

Sentence explain_local_slip(const Slip& slip) {
  const auto [row, column] = slip.own();
  const auto& search = *slip.now.as<queens::LocalSearch>();
  const Event& event = slip.question.event;
  if (const auto* climbing = slip.now.as<queens::HillClimbing>()) {
    if (search.board[row] == column) return say("That queen is already there.");
    return say(slip.name(), " would give a cost of ",
               search.counters.cost + climbing->rise_of(row, column), ", and the best is ",
               search.counters.cost + climbing->ahead().rise, '.');
  }
  if (row != event.variable)
    return say("It is the queen in ", slip.line(event.variable),
               " that moves, and she cannot leave it.");
  return say(slip.name(), " has ", plural(search.conflicts(row, column), "conflict"),
             slip.missed ? ", which ties for fewest."
                         : concat(", and the fewest is ", search.conflicts(row, event.value), '.'));
}

Sentence explain_crossing_slip(const Slip& slip) {
  const Event& event = slip.question.event;
  if (event.action == Action::revise) {
    if (slip.own().row != event.variable)
      return say("This revision changes only ", slip.line(event.variable), '.');
    return say(slip.name(), slip.missed
                                ? " goes too."
                                : concat(" does not go now: it has gone already, or a square of ",
                                         slip.line(event.other), " still suits it."));
  }
  const std::string_view shared =
      shared_line(slip.shown, slip.spec.square(event.variable, event.value));
  if (slip.missed)
    return say(slip.name(), " goes too: it shares a ", shared, " with the new queen.");
  if (slip.own().row == event.variable || slip.now.state().board[slip.own().row] != none)
    return say(capitalised(slip.line(slip.own().row)),
               " has its queen, so nothing there is crossed out.");
  return say(slip.name(), shared.empty() ? " is on none of the new queen's lines."
                                         : " was crossed out already.");
}

Sentence explain_placing_slip(const Slip& slip) {
  const auto [row, column] = slip.own();
  const Event& event = slip.question.event;
  const auto& search = *slip.now.as<DepthFirst>();
  if (row != event.variable) {
    return say(capitalised(slip.line(event.variable)), " comes next: it is the first open one",
               slip.spec.algorithm->name == "mrv" ? " with the fewest free squares." : ".");
  }
  const queens::Position position = slip.spec.shown(search.board);
  if (!position.attackers_of(slip.shown).empty()) return explain_square(position, slip.shown);
  if (!has(search.frames[search.depth].untried, column))
    return say(slip.name(), " has been tried or ruled out already.");
  return say(slip.name(), " is free, but ",
             slip.spec.is_on(Key::values)
                 ? "another crosses out fewer squares, or as few and comes first."
                 : "a lower one is tried first.");
}

Sentence explain_cell_slip(const Slip& slip, int cell) {
  const auto& search = *slip.now.as<sudoku::Search>();
  if (search.board[cell] != none) return say(slip.name(), " is filled already.");
  const int own = size_of(search.candidates(cell));
  const int fewest = size_of(search.candidates(slip.question.event.variable));
  return say(slip.name(), " has ", plural(own, "candidate"),
             own > fewest ? concat(", and the fewest is ", fewest, '.')
                          : ", but a tie goes to the first cell.");
}

}  // namespace

Sentence explain_wrong_answer(const RunSpec& spec, const Machine& now, const Prediction& question,
                              const std::vector<int>& picks) {
  // The outcome already gives the figures for these.
  if (!question.options.empty()) return question.outcome;
  if (question.topic == Topic::take_back)
    return say("Only the latest placement can be undone. ", question.outcome);
  const auto first_outside = [](const std::vector<int>& these, const std::vector<int>& those) {
    const auto found =
        std::ranges::find_if(these, [&](int pick) { return std::ranges::count(those, pick) == 0; });
    return found == these.end() ? none : *found;
  };
  const int extra = first_outside(picks, question.right);
  const int pick = extra != none ? extra : first_outside(question.right, picks);
  const Slip slip{
      spec, now, question, {pick / board_size(spec), pick % board_size(spec)}, extra == none};
  if (question.topic == Topic::crossed_out) return explain_crossing_slip(slip);
  if (spec.algorithm->family == Family::local) return explain_local_slip(slip);
  return say(spec.problem() == Problem::sudoku ? explain_cell_slip(slip, pick)
                                               : explain_placing_slip(slip),
             ' ', question.outcome);
}

}  // namespace stepback
