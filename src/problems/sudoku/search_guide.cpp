#include "problems/sudoku/search_guide.hpp"

#include "problems/sudoku/words.hpp"
#include "runs/narration.hpp"

namespace stepback::sudoku {
namespace {

using Grounds = SearchGuide::Grounds;

std::string contradiction(const Grid& grid, int emptied, const Grounds& grounds) {
  return emptied == none ? grounds.contradiction : name_of(grid, emptied) + " with no candidate";
}

Sentence narrate_rejection(const Grid& grid, const Search& search) {
  const Event& event = search.last;
  const int holder = holders_of({grid.box, search.board}, event.variable, event.value)[0];
  return say(strong(grid.symbol(event.value)), " is ", bad("rejected"), " for ",
             strong(name_of(grid, event.variable)), ": its ",
             shared_unit(grid, holder, event.variable), " already has one, at ",
             name_of(grid, holder), '.');
}

Sentence narrate_take_back(const Grid& grid, const Event& event, const Grounds& grounds) {
  return say("The ", strong(grid.symbol(event.value)), " in ",
             strong(name_of(grid, event.variable)), " is ", warn("taken back"), ", because ",
             event.outcome == Outcome::dead_end
                 ? "it left " + contradiction(grid, event.other, grounds)
                 : name_of(grid, event.other) + " has no value left to try",
             '.');
}

Sentence narrate_placement(const Grid& grid, const Search& search, const Grounds& grounds) {
  const Event& event = search.last;
  const Sentence what =
      say(strong(grid.symbol(event.value)), " goes in ", strong(name_of(grid, event.variable)));
  if (event.outcome == Outcome::solution) return say(what, ", the last empty cell.");
  if (!grounds.for_value.spans.empty()) return say(what, grounds.for_value);
  const int untried = size_of(search.frames[search.depth - 1].untried);
  const std::string_view order = event.outcome == Outcome::dead_end ? "" : grounds.for_cell;
  if (untried == 0) return say(what, ": it is the only candidate left to try there.", order);
  return say(what, " as a ", warn("guess"), ", with ", plural(untried, "more candidate"),
             " to try if it fails.", order);
}

std::string describe_cell(const Grid& givens, const Search& search, int cell) {
  if (const int value = search.board[cell]; value != none)
    return (givens.cells[cell] != none ? "given " : "holds ") + givens.symbol(value);
  if (search.candidates(cell) == 0) return "no candidate";
  std::string words = "can be";
  for (const int value : members(search.candidates(cell))) words += ' ' + givens.symbol(value);
  return words;
}

}  // namespace

Sentence SearchGuide::narrate_with(const RunSpec& spec, const Search& search,
                                   const Grounds& grounds) {
  const Grid& grid = puzzle_of(spec);
  if (search.last.action == Action::reject) return narrate_rejection(grid, search);
  if (search.last.action == Action::take_back) return narrate_take_back(grid, search.last, grounds);
  return with_dead_end(spec, search, narrate_placement(grid, search, grounds), grounds);
}

Sentence SearchGuide::with_dead_end(const RunSpec& spec, const Search& search, Sentence step,
                                    const Grounds& grounds) {
  if (search.last.outcome != Outcome::dead_end) return step;
  return say(step, " But that leaves ",
             bad(contradiction(puzzle_of(spec), search.frames[search.depth].variable, grounds)),
             ": a dead end.");
}

Sentence SearchGuide::explain_ending(const RunSpec& spec, const Search& search) {
  return explain_search_ending(spec, search, "every row, column and box holds each value once",
                               "these givens cannot be completed");
}

Insight SearchGuide::inspect(const RunSpec& spec, const Search& search) {
  const Grid& givens = puzzle_of(spec);
  Grid grid{givens.box, search.board};
  const std::vector<Mask> seen = values_seen(grid);
  if (search.last.action == Action::place) grid.cells[search.last.variable] = none;
  const std::vector<Mask> seen_before = values_seen(grid);
  Insight insight{
      .explain = [&givens, &search](int cell) { return explain_cell(givens, search.board, cell); }};
  for (int cell = 0; cell < std::ssize(seen); ++cell) {
    insight.domains.push_back(search.candidates(cell));
    insight.struck.push_back(seen[cell] & ~seen_before[cell]);
  }
  return insight;
}

std::vector<Topic> SearchGuide::topics(const RunSpec& /*spec*/, const Search& after) {
  if (after.last.action == Action::take_back) return {Topic::take_back};
  if (after.last.action == Action::place) return {Topic::candidates};
  return {};
}

void SearchGuide::ask(const RunSpec& spec, const Search& now, const Search& /*after*/,
                      Prediction& question) {
  const Grid& grid = puzzle_of(spec);
  const int cell = question.event.variable;
  for (int each = 0; each < std::ssize(now.board); ++each)
    question.squares.push_back(describe_cell(grid, now, each));
  if (question.topic != Topic::candidates) {
    question.prompt = strong(question.topic == Topic::next ? "Which cell is filled next?"
                                                           : "Which cell's value is taken back?");
    question.right = {cell};
    return;
  }
  question.subject = Prediction::Subject::values;
  question.squares[cell] = "asked about";
  question.rule = say("Give every value that its row, column and box do not hold.");
  question.prompt = strong("Which candidates does ", name_of(grid, cell), " have?");
  for (int value = 0; value < grid.size(); ++value) question.options.push_back(grid.symbol(value));
  for (const int value : members(now.candidates(cell))) question.right.push_back(value);
  question.outcome = explain_cell(grid, now.board, cell);
}

std::vector<CodeLine> looking_ahead_code(std::string_view choice) {
  return {{"search():", Cue::start},
          {"  if no cell is empty: done", Cue::solution},
          {choice},
          {"  for each candidate of cell:"},
          {"    write it in, strike it nearby", Cue::place},
          {"    if a cell has none left: skip", Cue::dead_end},
          {"    else search()"},
          {"    take it back", Cue::take_back}};
}

}  // namespace stepback::sudoku
