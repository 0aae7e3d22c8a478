#include "problems/sudoku/search_guide.hpp"
#include "sudoku/backtracking.hpp"

namespace stepback::sudoku {
namespace {

struct BacktrackingGuide : SearchGuide {
  static Backtracking start(const RunSpec& spec) {
    return {puzzle_of(spec), spec.whole(Key::max_steps)};
  }

  static Sentence narrate(const RunSpec& spec, const Backtracking& search) {
    return narrate_with(spec, search,
                        {.for_value = say(", because its row, column and box have none.")});
  }
};

}  // namespace

Algorithm backtracking_entry() {
  return entry<BacktrackingGuide>(
      {.name = "backtracking",
       .title = "Backtracking",
       .gist = "Tries each value, and backs up",
       .summary = "tries every value in the next empty cell, and takes a value back when none fits",
       .keys = {Key::max_steps},
       .traits = {.graded = true, .tries_every_value = true},
       .code = {{"search():", Cue::start},
                {"  if no cell is empty: done", Cue::solution},
                {"  cell = the next empty one"},
                {"  for each value:"},
                {"    if a peer holds it: skip", Cue::reject},
                {"    write it in", Cue::place},
                {"    search()"},
                {"    take it back", Cue::take_back}}});
}

}  // namespace stepback::sudoku
