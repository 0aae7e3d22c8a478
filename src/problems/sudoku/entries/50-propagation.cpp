#include "problems/sudoku/search_guide.hpp"
#include "problems/sudoku/words.hpp"
#include "sudoku/propagation.hpp"

namespace stepback::sudoku {
namespace {

constexpr Cue naked_single_cue = own_cue(0);
constexpr Cue hidden_single_cue = own_cue(1);

struct PropagationGuide : SearchGuide {
  static Propagation start(const RunSpec& spec) {
    return {puzzle_of(spec), spec.whole(Key::max_steps)};
  }

  static Grounds grounds_of(const Grid& grid, const Propagation& search) {
    Grounds grounds{.for_cell = " Nothing more could be deduced."};
    const Deduction& reason = search.reason();
    if (reason.technique == Technique::naked_single)
      grounds.for_value = say(", which has no other candidate: a ", good("naked single"), '.');
    if (reason.technique == Technique::hidden_single) {
      grounds.for_value = say(", the only place for it in ", name_of_unit(grid, reason.unit),
                              ": a ", good("hidden single"), '.');
    }
    if (const Deduction& homeless = search.homeless(); homeless.unit != none) {
      grounds.contradiction = concat("no place for ", grid.symbol(homeless.value), " in ",
                                     name_of_unit(grid, homeless.unit));
    }
    return grounds;
  }

  static Sentence narrate(const RunSpec& spec, const Propagation& search) {
    const Grid& grid = puzzle_of(spec);
    const Grounds grounds = grounds_of(grid, search);
    if (search.last.action != Action::revise) return narrate_with(spec, search, grounds);
    const Deduction& lock = search.reason();
    return with_dead_end(spec, search,
                         say(good("Locked candidates"), ": ", describe_lock(grid, lock), ", so ",
                             warn(grid.symbol(lock.value), " is struck"), " from the rest of ",
                             name_of_unit(grid, lock.crossing), '.'),
                         grounds);
  }

  static Cue cue(const Propagation& search) {
    const Cue usual = usual_cue(search.last);
    if (usual != Cue::place) return usual;
    const Technique technique = search.reason().technique;
    return technique == Technique::naked_single    ? naked_single_cue
           : technique == Technique::hidden_single ? hidden_single_cue
                                                   : usual;
  }

  static std::string trace(const RunSpec& spec, const Propagation& search) {
    if (search.last.action != Action::revise) return usual_trace(spec, search);
    std::string lines;
    for (const Propagation::Strike& strike : search.strikes()) {
      if (strike.step == search.counters.steps)
        lines += trace_line(spec, "strike", strike.cell, search.last.value);
    }
    return lines;
  }

  static Insight inspect(const RunSpec& spec, const Propagation& search) {
    Insight insight = SearchGuide::inspect(spec, search);
    insight.explain = [&givens = puzzle_of(spec), &search](int cell) {
      return explain_cell(givens, search.board, cell, search.strikes());
    };
    if (search.last.action == Action::take_back) return insight;
    const Deduction& reason = search.reason();
    insight.inference = {reason.unit, reason.crossing, reason.value};
    insight.starved = search.homeless().unit;
    for (const Propagation::Strike& strike : search.strikes()) {
      const Mask value = bit(strike.cause.value);
      Mask& struck = insight.struck[strike.cell];
      struck = strike.step == search.counters.steps ? value : struck & ~value;
    }
    return insight;
  }

  static void ask(const RunSpec& spec, const Propagation& now, const Propagation& after,
                  Prediction& question) {
    SearchGuide::ask(spec, now, after, question);
    if (question.topic != Topic::candidates) return;
    const int cell = question.event.variable;
    question.outcome = inspect(spec, now).explain(cell);
    std::vector<std::string> strikes;
    for (const Propagation::Strike& strike : now.strikes()) {
      if (strike.cell != cell) continue;
      strikes.push_back(concat("struck ", puzzle_of(spec).symbol(strike.cause.value), " at step ",
                               grouped(strike.step)));
    }
    if (!strikes.empty())
      question.rule.add(concat(" Leave out what locked candidates ruled out: they ",
                               listed(strikes, "and"), '.'));
  }
};

}  // namespace

Algorithm propagation_entry() {
  return entry<PropagationGuide>(
      {.name = "propagation",
       .title = "Propagation",
       .gist = "Deduces before it guesses",
       .summary = "deduces what it can, as a person would, and guesses only when nothing follows",
       .keys = {Key::max_steps},
       .traits = {.foresight = Foresight::fewest_first},
       .code = {{"search():", Cue::start},
                {"  while something follows:"},
                {"    fill a cell with one candidate", naked_single_cue},
                {"    or a value's only place", hidden_single_cue},
                {"    or strike locked candidates", Cue::revise},
                {"    at a contradiction: fail", Cue::dead_end},
                {"  if no cell is empty: done", Cue::solution},
                {"  guess by MRV, and search()", Cue::place},
                {"  if that fails: take it all back", Cue::take_back}}});
}

}  // namespace stepback::sudoku
