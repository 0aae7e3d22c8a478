#include "problems/queens/search_guide.hpp"
#include "queens/backtracking.hpp"

namespace stepback::queens {
namespace {

struct BacktrackingGuide : SearchGuide {
  static Backtracking start(const RunSpec& spec) { return Backtracking(options(spec)); }

  static Sentence narrate(const RunSpec& spec, const Backtracking& search) {
    return SearchGuide::narrate(spec, search, ", because no queen attacks it");
  }
};

}  // namespace

Algorithm backtracking_entry() {
  using enum Key;
  return entry<BacktrackingGuide>(
      {.name = "backtracking",
       .title = "Backtracking",
       .gist = "Tries each square, and backs up",
       .summary = "tries every square of a row in turn, and takes a queen back when none is safe",
       .keys = {n, all, by, max_steps},
       .largest_n = largest_search,
       .traits = {.graded = true, .tries_every_value = true},
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each square in row:"},
                {"    if a queen attacks it: skip", Cue::reject},
                {"    place a queen", Cue::place},
                {"    search(row + 1)"},
                {"    take the queen back", Cue::take_back}}});
}

}  // namespace stepback::queens
