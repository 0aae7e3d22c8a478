#include "problems/sudoku/search_guide.hpp"

namespace stepback::sudoku {
namespace {

struct MrvGuide : FilteringGuide {
  static Sentence narrate(const RunSpec& spec, const Search& search) {
    return narrate_with(spec, search, {.for_cell = " No empty cell had fewer candidates."});
  }

  static std::vector<Topic> topics(const RunSpec& spec, const Search& after) {
    if (after.last.action == Action::place) return {Topic::next, Topic::candidates};
    return SearchGuide::topics(spec, after);
  }

  static void ask(const RunSpec& spec, const Search& now, const Search& after,
                  Prediction& question) {
    SearchGuide::ask(spec, now, after, question);
    if (question.topic != Topic::next) return;
    question.rule =
        say("It takes the cell with the fewest candidates; of those that tie, the first, "
            "reading row by row.");
  }

  static Sentence explain_slip(const Slip& slip, const Search& now) {
    const int cell = slip.shown.row * board_size(slip.spec) + slip.shown.column;
    if (now.board[cell] != none)
      return say(slip.name(), " is filled already. ", slip.question.outcome);
    const int own = size_of(now.candidates(cell));
    const int fewest = size_of(now.candidates(slip.question.event.variable));
    return say(slip.name(), " has ", plural(own, "candidate"),
               own > fewest ? concat(", and the fewest is ", fewest, ". ")
                            : ", but a tie goes to the first cell. ",
               slip.question.outcome);
  }
};

}  // namespace

Algorithm mrv_entry() {
  return entry<MrvGuide>(
      {.name = "mrv",
       .title = "Fewest choices first",
       .gist = "Fills the tightest cell first (MRV)",
       .summary = "is forward checking that always fills the cell with the fewest candidates (MRV)",
       .keys = {Key::max_steps},
       .traits = {.graded = true, .foresight = Foresight::fewest_first},
       .code = looking_ahead_code("  cell = fewest candidates")});
}

}  // namespace stepback::sudoku
