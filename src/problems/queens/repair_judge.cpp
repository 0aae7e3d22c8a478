#include "problems/queens/repair_judge.hpp"

#include <algorithm>
#include "core/text.hpp"
#include "queens/local_search.hpp"

namespace stepback::queens {
namespace {

class StudentBoard : public LocalSearch {
 public:
  explicit StudentBoard(int n) : LocalSearch(Board(n, none), Random(0), unlimited) {}
  using LocalSearch::move;
  using LocalSearch::put;

  // The queen's own square is one of the choices.
  bool is_least_attacked(int row, int column) {
    const int own = board[row];
    lift(row);
    const int attackers = lines_.through(row, column);
    const bool least = attackers == 0 || attackers == lines_.fewest_in(row);
    put(row, own);
    return least;
  }
};

class RepairJudge : public Judge {
 public:
  RepairJudge(const RunSpec& spec, const Convention& convention)
      : Judge(convention, spec.whole(Key::max_steps)), queens_(spec.n()) {}

 private:
  bool starting() const { return placed_ < queens_.size(); }
  int conflicts_of(int row) const { return queens_.conflicts(row, queens_.board[row]); }

  void restart() override {
    if (placed_ == 0) return;
    queens_ = StudentBoard(queens_.size());
    placed_ = 0;
    moves_ = 0;
  }

  void judge(Deed deed, Assignment at) override {
    row_in_hand_ = none;
    const int held = queens_.board[at.variable];
    if (deed == Deed::remove) {
      // Half of a move, whose placement follows.
      if (held != none && held != at.value)
        fail("wrong-removal",
             concat("there is no queen at ", convention_.place_name(at), " to remove."));
    } else if (!starting()) {
      repair(at);
    } else if (held != none) {
      fail("bad-start",
           concat(convention_.variable_name(at.variable), " already has a queen. The first ",
                  queens_.size(), " placements are the start, so print one for each queen."));
    } else {
      queens_.put(at.variable, at.value);
      ++placed_;
    }
  }

  void repair(Assignment at) {
    const std::string_view line = convention_.by_columns ? "row" : "column";
    const Assignment queen{at.variable, queens_.board[at.variable]};
    if (queens_.counters.cost == 0) {
      fail("went-on", "the board was already solved. Test for that before each move.");
    } else if (conflicts_of(at.variable) == 0) {
      fail("not-conflicted", concat(convention_.piece_name(queen),
                                    " is not attacked, and min-conflicts moves only queens that "
                                    "are. Does a queen count itself as a conflict?"));
    } else if (!queens_.is_least_attacked(at.variable, at.value)) {
      row_in_hand_ = at.variable;
      const std::vector<int> safest = queens_.safest_columns(at.variable);
      fail("not-least-attacked",
           concat("that move was not to a least-attacked ", line, ": ", convention_.place_name(at),
                  " has ", plural(queens_.conflicts(at.variable, at.value), "conflict"), ", and ",
                  convention_.place_name({at.variable, safest[0]}), " has ",
                  queens_.conflicts(at.variable, safest[0]), ". ",
                  safest == std::vector{queen.value}
                      ? "Staying put is one of the choices."
                      : "Count both diagonals, and leave the moving queen out."));
    } else {
      queens_.move(at.variable, at.value);
      ++moves_;
    }
  }

  void expect(Mistake& mistake) override {
    constexpr std::size_t most_marked = 64;
    if (starting()) {
      mistake.expected =
          "a placement in " + convention_.variable_name(static_cast<int>(
                                  std::ranges::find(queens_.board, none) - queens_.board.begin()));
    } else if (row_in_hand_ != none) {
      for (const int column : queens_.safest_columns(row_in_hand_))
        mistake.expected_at.push_back({row_in_hand_, column});
      mistake.expected = convention_.written(step_.deed, mistake.expected_at[0]);
    } else {
      for (int row = 0; row < queens_.size(); ++row) {
        if (conflicts_of(row) > 0) mistake.expected_at.push_back({row, queens_.board[row]});
      }
      mistake.expected = mistake.expected_at.empty()
                             ? "the end of the trace"
                             : "a move of an attacked queen, such as " +
                                   convention_.piece_name(mistake.expected_at[0]);
    }
    mistake.expected_at.resize(std::min(mistake.expected_at.size(), most_marked));
  }

  void judge_ending() override {
    status_ = queens_.counters.cost == 0 ? Status::solved : Status::gave_up;
    if (starting()) {
      fail("stopped-early", concat("the trace stops too early, with ", placed_, " of ",
                                   plural(queens_.size(), "queen"), " placed."));
    } else if (status_ == Status::gave_up && moves_ < max_steps_) {
      fail("stopped-early",
           concat("the trace stops too early, with ", plural(queens_.counters.cost, "conflict"),
                  " left after ", plural(moves_, "move"),
                  ". Does your test for a solution see every attack? If your limit is not ",
                  grouped(max_steps_), " moves, give it as max-steps."));
    }
  }

  StudentBoard queens_;
  int placed_ = 0;
  Count moves_ = 0;
  int row_in_hand_ = none;
};

}  // namespace

std::unique_ptr<Judge> make_repair_judge(const RunSpec& spec, const Convention& convention) {
  return std::make_unique<RepairJudge>(spec, convention);
}

}  // namespace stepback::queens
