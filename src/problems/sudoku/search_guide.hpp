// What the entries of the Sudoku searches share.
#pragma once

#include "problems/sudoku/instance.hpp"
#include "runs/entry.hpp"
#include "sudoku/forward_checking.hpp"

namespace stepback::sudoku {

struct SearchGuide : Guide {
  // What an algorithm has to add to the usual words of a step.
  struct Grounds {
    // Ends the sentence of a placement. Without it, the value is a guess or the last candidate.
    Sentence for_value;
    // A further sentence, on why this cell.
    std::string_view for_cell;
    // What a dead end lacks, where no cell has run out of candidates.
    std::string contradiction;
  };

  static void make_rival(RunSpec& spec) { spec.set_algorithm("forward-checking"); }

  static Sentence narrate(const RunSpec& spec, const Search& search) {
    return narrate_with(spec, search, {});
  }
  static Sentence narrate_with(const RunSpec& spec, const Search& search, const Grounds& grounds);
  // Adds the dead end that a step ran into, if it did.
  static Sentence with_dead_end(const RunSpec& spec, const Search& search, Sentence step,
                                const Grounds& grounds);
  static Sentence explain_ending(const RunSpec& spec, const Search& search);
  static Insight inspect(const RunSpec& spec, const Search& search);

  static std::vector<Topic> topics(const RunSpec& spec, const Search& after);
  static void ask(const RunSpec& spec, const Search& now, const Search& after,
                  Prediction& question);
};

struct FilteringGuide : SearchGuide {
  static ForwardChecking start(const RunSpec& spec) {
    return {puzzle_of(spec), spec.traits().foresight, spec.whole(Key::max_steps)};
  }
};

// Forward checking, with this line to choose the cell.
std::vector<CodeLine> looking_ahead_code(std::string_view choice);

}  // namespace stepback::sudoku
