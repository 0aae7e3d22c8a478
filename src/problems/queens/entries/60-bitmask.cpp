#include "problems/queens/search_guide.hpp"
#include "queens/bitmask.hpp"

namespace stepback::queens {
namespace {

struct BitmaskGuide : SearchGuide {
  static Bitmask start(const RunSpec& spec) {
    return {spec.n(), spec.is_on(Key::all), spec.whole(Key::max_steps)};
  }

  static Sentence narrate(const RunSpec& spec, const Bitmask& search) {
    return SearchGuide::narrate(
        spec, search, ", the lowest free bit not yet tried; then both diagonal masks shift");
  }

  static Insight inspect(const RunSpec& spec, const Bitmask& search) {
    const auto [taken, up, down] = search.masks();
    Insight insight = SearchGuide::inspect(spec, search);
    insight.registers = {{"taken", taken},
                         {"up", up, 1},
                         {"down", down, -1},
                         {.name = "free", .bits = search.free_columns(), .marks_free = true}};
    insight.word = search.word();
    insight.packing = "down << 42 | up << 21 | taken";
    return insight;
  }
};

}  // namespace

Algorithm bitmask_entry() {
  using enum Key;
  return entry<BitmaskGuide>(
      {.name = "bitmask",
       .title = "Bitmasks",
       .gist = "Backtracks on three words of bits",
       .summary = "keeps the attacked squares of the next row in three masks, and places the same "
                  "queens as backtracking",
       .keys = {n, all, by, max_steps},
       .largest_n = Bitmask::field_width,
       .traits = {.starts_from_position = false, .graded = true},
       .code = {{"search(taken, up, down):", Cue::start},
                {"  if taken is full: done", Cue::solution},
                {"  free = ~(taken | up | down)", Cue::dead_end},
                {"  for each bit in free, low first:"},
                {"    search(taken | bit,", Cue::place},
                {"           (up | bit) << 1,"},
                {"           (down | bit) >> 1)"},
                {"    take the queen back", Cue::take_back}}});
}

}  // namespace stepback::queens
