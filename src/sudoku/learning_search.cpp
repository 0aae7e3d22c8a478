#include "sudoku/learning_search.hpp"

#include <algorithm>
#include <utility>

#include "core/sorting.hpp"

namespace stepback::sudoku {

LearningSearch::LearningSearch(const Grid& puzzle) : puzzle_(puzzle) {
  const int size = puzzle.size();
  const int cells = size * size;
  units_.resize(4 * cells);
  units_of_.resize(cells * size);
  variables_.resize(cells * size);
  holds_.resize(2 * cells * size);
  watches_.resize(2 * cells * size);
  const std::vector<Mask> seen = values_seen(puzzle);
  for (int cell = 0; cell < cells; ++cell) {
    const Mask allowed = puzzle.cells[cell] == none ? first_bits(size) : bit(puzzle.cells[cell]);
    for (const int value : members(allowed & ~seen[cell])) {
      const int variable = cell * size + value;
      const auto [row, column, box] = puzzle.units_of(cell);
      units_of_[variable] = {cell, cells + row * size + value, cells + column * size + value,
                             cells + box * size + value};
      for (const int unit : units_of_[variable]) units_[unit].push_back(variable);
      undecided_.push_back(variable);
    }
  }
  for (const std::vector<int>& unit : units_) {
    std::vector<Literal> at_least_one;
    for (const int variable : unit) {
      at_least_one.push_back(2 * variable);
      // Until dead ends say better, the tightest units come first.
      variables_[variable].activity += 0.01 / static_cast<double>(unit.size());
    }
    add_clause(std::move(at_least_one), 0);
  }
  most_clauses_ = clauses_.size() + 4000;
}

LearningSearch::Result LearningSearch::advance(Counters& counters) {
  if (exhausted_) return Result::exhausted;
  if (!propagate()) {
    exhausted_ = level() == 0;
    if (exhausted_) return Result::exhausted;
    ++counters.backtracks;
    --until_restart_;
    learn();
    return Result::undecided;
  }
  if (until_restart_ <= 0) restart();
  const Literal guess = choose_guess();
  if (guess == none) return Result::solution;
  ++counters.placements;
  guesses_.push_back(trail_.size());
  assign(guess);
  return Result::undecided;
}

Board LearningSearch::solution() const {
  Board cells(puzzle_.cells.size());
  for (const Literal literal : trail_) {
    if (literal % 2 == 0) cells[literal / 2 / puzzle_.size()] = literal / 2 % puzzle_.size();
  }
  return cells;
}

void LearningSearch::exclude_solution() {
  std::vector<Literal> another_guess;
  another_guess.reserve(guesses_.size());
  for (const std::size_t start : guesses_) another_guess.push_back(trail_[start] ^ 1);
  undo_to(0);
  add_clause(std::move(another_guess), 0);
}

void LearningSearch::add_clause(std::vector<Literal> literals, int levels) {
  if (literals.empty()) {
    exhausted_ = true;
  } else if (literals.size() == 1) {
    if (!holds(literals[0])) assign(literals[0]);
  } else {
    const auto index = static_cast<int>(clauses_.size());
    watches_[literals[0]].push_back({index, literals[1]});
    watches_[literals[1]].push_back({index, literals[0]});
    clauses_.push_back({std::move(literals), levels});
  }
}

void LearningSearch::assign(Literal literal, int clause, Literal peer) {
  holds_[literal] = 1;
  Variable& variable = variable_of(literal);
  variable.level = level();
  variable.clause = clause;
  variable.peer = peer;
  trail_.push_back(literal);
}

bool LearningSearch::propagate() {
  while (propagated_ < trail_.size()) {
    const Literal literal = trail_[propagated_++];
    if (literal % 2 == 0 && !strike_peers(literal / 2)) return false;
    if (!visit_watches(literal ^ 1)) return false;
  }
  return true;
}

bool LearningSearch::strike_peers(int variable) {
  for (const int unit : units_of_[variable]) {
    for (const int peer : units_[unit]) {
      if (peer == variable || holds(2 * peer + 1)) continue;
      if (holds(2 * peer)) {
        conflict_ = {2 * variable + 1, 2 * peer + 1};
        return false;
      }
      assign(2 * peer + 1, none, 2 * variable + 1);
    }
  }
  return true;
}

bool LearningSearch::visit_watches(Literal falsified) {
  std::vector<Watch>& watches = watches_[falsified];
  for (std::size_t i = 0; i < watches.size();) {
    Watch& watch = watches[i];
    if (holds(watch.blocker)) {
      ++i;
      continue;
    }
    std::vector<Literal>& literals = clauses_[watch.clause].literals;
    if (literals[0] == falsified) std::swap(literals[0], literals[1]);
    watch.blocker = literals[0];
    if (holds(literals[0])) continue;
    const auto spare = std::find_if(literals.begin() + 2, literals.end(),
                                    [this](Literal literal) { return !holds(literal ^ 1); });
    if (spare != literals.end()) {
      std::swap(literals[1], *spare);
      watches_[literals[1]].push_back(watch);
      watch = watches.back();
      watches.pop_back();
    } else if (holds(literals[0] ^ 1)) {
      conflict_ = literals;
      return false;
    } else {
      assign(literals[0], watch.clause);
    }
  }
  return true;
}

// The false literals that forced this one's variable; none for a guess.
std::span<const int> LearningSearch::reason_for(Literal literal) {
  const Variable& variable = variable_of(literal);
  if (variable.clause != none) return std::span(clauses_[variable.clause].literals).subspan(1);
  return {&variable.peer, variable.peer == none ? 0U : 1U};
}

// Replaces literals by their reasons until one of the latest level is left, then jumps back to
// where the resulting clause first forces something.
void LearningSearch::learn() {
  std::vector<Literal> earlier;
  int latest = 0;
  std::size_t at = trail_.size();
  for (std::span<const Literal> causes = conflict_;; causes = reason_for(trail_[at])) {
    for (const Literal literal : causes) {
      Variable& variable = variable_of(literal);
      if (variable.seen || variable.level == 0) continue;
      variable.seen = true;
      variable.activity += bump_;
      variable.level == level() ? void(++latest) : earlier.push_back(literal);
    }
    while (!variable_of(trail_[--at]).seen) {
    }
    variable_of(trail_[at]).seen = false;
    if (--latest == 0) break;
  }

  std::vector<Literal> learnt{trail_[at] ^ 1};
  Mask levels = 0;
  const auto is_covered = [this](Literal cause) {
    return variable_of(cause).seen || variable_of(cause).level == 0;
  };
  for (const Literal literal : earlier) {
    const std::span<const Literal> causes = reason_for(literal);
    if (!causes.empty() && std::ranges::all_of(causes, is_covered)) continue;
    learnt.push_back(literal);
    levels |= bit(variable_of(literal).level % 64);
    if (variable_of(literal).level > variable_of(learnt[1]).level)
      std::swap(learnt[1], learnt.back());
  }
  for (const Literal literal : earlier) variable_of(literal).seen = false;

  undo_to(learnt.size() == 1 ? 0 : variable_of(learnt[1]).level);
  if (learnt.size() > 1) assign(learnt[0], static_cast<int>(clauses_.size()));
  add_clause(std::move(learnt), 1 + size_of(levels));
  bump_ *= 1.02;
}

void LearningSearch::undo_to(int kept_level) {
  if (kept_level == level()) return;
  for (; trail_.size() > guesses_[kept_level]; trail_.pop_back()) {
    holds_[trail_.back()] = 0;
    variable_of(trail_.back()).last_true = trail_.back() % 2 == 0;
  }
  guesses_.resize(kept_level);
  propagated_ = trail_.size();
}

// At level 0 no clause is a reason that anyone will ask for, so clauses can be dropped.
void LearningSearch::restart() {
  undo_to(0);
  until_restart_ = 200;
  std::erase_if(undecided_, [this](int variable) { return !is_open(variable); });
  for (const int variable : undecided_) variables_[variable].activity /= bump_;
  bump_ = 1;
  if (clauses_.size() < most_clauses_) return;

  std::vector<Clause> old = std::exchange(clauses_, {});
  stable_heap_sort(old, &Clause::levels);
  const auto learnt = std::ranges::count_if(old, [](const Clause& c) { return c.levels > 0; });
  old.resize(old.size() - learnt / 2);
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (Clause& clause : old) {
    if (std::ranges::any_of(clause.literals, [this](Literal l) { return holds(l); })) continue;
    std::erase_if(clause.literals, [this](Literal literal) { return holds(literal ^ 1); });
    add_clause(std::move(clause.literals), clause.levels);
  }
  most_clauses_ = std::min<std::size_t>(most_clauses_ + 300, 40'000);
}

int LearningSearch::choose_guess() const {
  int best = none;
  double most = -1;
  for (const int variable : undecided_) {
    if (variables_[variable].activity <= most || !is_open(variable)) continue;
    most = variables_[variable].activity;
    best = variable;
  }
  return best == none ? none : 2 * best + (variables_[best].last_true ? 0 : 1);
}

}  // namespace stepback::sudoku
