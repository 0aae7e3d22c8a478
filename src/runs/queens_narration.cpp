#include "core/depth_first.hpp"
#include "runs/narration.hpp"

namespace stepback {
namespace {

class Narrator {
 public:
  Narrator(const RunSpec& spec, const Machine& machine)
      : spec_(spec), search_(*machine.as<DepthFirst>()), event_(search_.last) {}

  Sentence tell() const {
    switch (event_.action) {
      case Action::reject: return rejection();
      case Action::take_back: return take_back();
      case Action::revise: return revision();
      default: return placement();
    }
  }

 private:
  std::string line(int variable) const { return concat(oriented(spec_, "row "), variable); }
  queens::Square square() const { return spec_.square(event_.variable, event_.value); }

  Sentence rejection() const {
    const queens::Square attacker = spec_.shown(search_.board).attackers_of(square())[0];
    return say(strong(capitalised(name_of(square()))), " is ", bad("rejected"), ": it shares a ",
               shared_line(attacker, square()), " with the queen at ", name_of(attacker), '.');
  }

  Sentence placement() const {
    const Sentence queen = say("The queen at ", strong(name_of(square())));
    if (event_.outcome == Outcome::solution) {
      if (!search_.find_all) return say(queen, " is the last.");
      return say(queen, " completes ", good("solution ", grouped(search_.counters.solutions)), '.');
    }
    if (event_.outcome == Outcome::dead_end) {
      return say(queen, " leaves ", bad(line(event_.other), " with no free square"),
                 ", so this branch cannot lead to a solution.");
    }
    return say("A queen goes on ", strong(name_of(square())), reason_for_square(), '.');
  }

  std::string reason_for_square() const {
    const std::string_view algorithm = spec_.algorithm->name;
    if (algorithm == "backtracking") return ", because no queen attacks it";
    if (algorithm == "bitmask")
      return ", the lowest free bit not yet tried; then both diagonal masks shift";
    const bool last_choice = search_.frames[search_.depth - 1].untried == 0;
    const std::string_view which =
        last_choice                ? ", the last free square left to try in its row"
        : spec_.is_on(Key::values) ? ", the untried free square that crosses out the fewest others"
                                   : ", the first free square not yet tried in its row";
    return oriented(
        spec_, concat(which, algorithm == "mrv" ? "; no open row had fewer free squares" : ""));
  }

  Sentence take_back() const {
    const Sentence queen =
        say("The queen at ", strong(name_of(square())), " is ", warn("taken back"));
    if (event_.outcome == Outcome::solution) return say(queen, ", to look for more solutions.");
    if (event_.outcome == Outcome::dead_end) {
      return say(queen, ", because it left ", line(event_.other), " with no free square.");
    }
    return say(queen, ", because ", line(event_.other), " has no square left to try.");
  }

  Sentence revision() const {
    std::vector<std::string> lost;
    for (const int value : members(event_.removed)) lost.push_back(std::to_string(value));
    const bool several = lost.size() > 1;
    const std::string_view them = several ? "them" : "it";
    const std::string cause =
        search_.board[event_.other] != none
            ? concat("the queen in ", line(event_.other), " attacks ", them)
            : concat("every square left in ", line(event_.other), " attacks ", them);
    Sentence revised = say(
        "Revising ", strong(line(event_.variable)), " against ", strong(line(event_.other)),
        " removes ", warn(oriented(spec_, several ? "columns " : "column "), listed(lost, "and")),
        ": ", cause, '.');
    if (event_.outcome != Outcome::dead_end) return revised;
    return say(revised, ' ', bad(capitalised(line(event_.variable)), " is now empty"), '.');
  }

  const RunSpec& spec_;
  const DepthFirst& search_;
  const Event& event_;
};

}  // namespace

Sentence narrate_queens_search(const RunSpec& spec, const Machine& machine) {
  return Narrator(spec, machine).tell();
}

}  // namespace stepback
