// A search that learns a clause from each dead end, as SAT solvers do. It settles the grids that
// stall a plain search, at any size, and can be stopped and continued.
//
// A variable says that a cell holds a value. "At most one" needs no clauses: a true variable makes
// its peers false at once, and is their reason.
#pragma once

#include <span>

#include "sudoku/grid.hpp"

namespace stepback::sudoku {

class LearningSearch {
 public:
  enum class Result { undecided, solution, exhausted };

  explicit LearningSearch(const Grid& puzzle);

  // Follows one guess to its consequences, or learns from one dead end.
  Result advance(Counters& counters);
  Board solution() const;
  // After a solution: rules it out, so that the search goes on to another.
  void exclude_solution();

 private:
  // Twice the variable, plus one for "does not hold".
  using Literal = int;
  struct Clause {
    std::vector<Literal> literals;  // the first two are watched
    int levels = 0;                 // how many guesses it spanned when learnt; 0 if it must stay
  };
  struct Watch {
    int clause;
    Literal blocker;  // if this holds, the clause need not be read
  };
  struct Variable {
    int level = 0;
    int clause = none;    // what forced it: a clause,
    Literal peer = none;  // or a peer that became true
    bool seen = false;
    bool last_true = true;
    double activity = 0;
  };

  int level() const { return static_cast<int>(guesses_.size()); }
  bool holds(Literal literal) const { return holds_[literal] != 0; }
  bool is_open(int variable) const { return !holds(2 * variable) && !holds(2 * variable + 1); }
  Variable& variable_of(Literal literal) { return variables_[literal / 2]; }

  void add_clause(std::vector<Literal> literals, int levels);
  void assign(Literal literal, int clause = none, Literal peer = none);
  // These return false at a dead end, whose false literals are then in conflict_.
  bool propagate();
  bool strike_peers(int variable);
  bool visit_watches(Literal falsified);
  std::span<const Literal> reason_for(Literal literal);
  void learn();
  void undo_to(int kept_level);
  void restart();
  Literal choose_guess() const;

  Grid puzzle_;
  std::vector<std::vector<int>> units_;  // the variables of which exactly one is true
  std::vector<std::array<int, 4>> units_of_;
  std::vector<Variable> variables_;
  std::vector<int> undecided_;  // at level 0
  std::vector<std::uint8_t> holds_;
  std::vector<Clause> clauses_;
  std::vector<std::vector<Watch>> watches_;
  std::vector<Literal> trail_;
  std::vector<std::size_t> guesses_;  // where each level starts in the trail
  std::vector<Literal> conflict_;
  std::size_t propagated_ = 0;
  double bump_ = 1;
  int until_restart_ = 0;
  std::size_t most_clauses_ = 0;
  bool exhausted_ = false;
};

}  // namespace stepback::sudoku
