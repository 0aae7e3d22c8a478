#include "problems/queens/search_guide.hpp"

namespace stepback::queens {
namespace {

struct ForwardCheckingGuide : FilteringGuide {
  static void make_rival(RunSpec& spec) { spec.set_algorithm("mrv"); }
};

}  // namespace

Algorithm forward_checking_entry() {
  using enum Key;
  return entry<ForwardCheckingGuide>(
      {.name = "forward-checking",
       .title = "Forward checking",
       .gist = "Backs up when any row is blocked",
       .summary = "crosses out what each queen attacks, and turns back as soon as any row has no "
                  "free square",
       .keys = {n, all, by, values, max_steps},
       .largest_n = largest_search,
       .traits = {.graded = true, .foresight = Foresight::all_variables},
       .code = {{"search(row):", Cue::start},
                {"  if every row has a queen: done", Cue::solution},
                {"  for each free square in row:"},
                {"    place a queen, mark its lines", Cue::place},
                {"    if some row is all marked: skip", Cue::dead_end},
                {"    else search(row + 1)"},
                {"    take the queen back", Cue::take_back}}});
}

}  // namespace stepback::queens
