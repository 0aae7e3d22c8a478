// The values left to each variable at each depth of a student's search.
#pragma once

#include "runs/traces/convention.hpp"

namespace stepback {

class Domains {
 public:
  explicit Domains(const Convention& rules)
      : rules_(rules), givens_(rules.givens()), board_(givens_), masks_(rules.domains()) {}

  const Board& board() const { return board_; }
  bool is_given(int variable) const { return givens_[variable] != none; }
  Mask at(int depth, int variable) const { return masks_[depth * board().size() + variable]; }

  // Fills in depth + 1 from `depth`. Assignments must be taken back in the opposite order.
  void assign(int depth, Assignment made);
  void take_back(int variable) { board_[variable] = none; }

  // The first open variable, or the first with the fewest values; none if all are filled.
  int first_open() const;
  int fewest_values(int depth) const;
  // Whether an assignment would leave some variable with no value. It overwrites depth + 1.
  bool would_empty(int depth, Assignment tried);

 private:
  const Convention& rules_;
  Board givens_;
  Board board_;
  std::vector<Mask> masks_;
};

}  // namespace stepback
