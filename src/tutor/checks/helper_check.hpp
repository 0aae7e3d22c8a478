// Calls a helper function on many inputs, and shrinks a failure to the smallest that shows it.
#pragma once

#include "core/shuffle.hpp"
#include "tutor/checks/trial.hpp"

namespace stepback::checks {

struct Input {
  int n = 0;
  // Queens in the order of their dictionary, or a Sudoku's givens.
  std::vector<Assignment> held;
  Square at{0, 0};

  Board board(int variables) const;
};

struct Difference {
  std::string expected;
  std::string got;
  // Sentences that say why, each after a space.
  std::string why;
  // Only for an answer that lists squares or queens: those that it lacks, and has too many.
  std::vector<Square> missing;
  std::vector<Square> extra;
  // A smaller input counts only if it shows the same sort.
  int sort = 0;
};

class Helper {
 public:
  virtual ~Helper() = default;

  virtual std::vector<Input> inputs(Random& random) const = 0;
  // Any that might show the same failure. Only those that are smaller are tried.
  virtual std::vector<Input> simpler(const Input& input) const = 0;
  // A solver could pass it. On any other input, only a wrong answer counts, and not an exception.
  virtual bool is_usual(const Input& /*input*/) const { return true; }

  virtual Json arguments(const Input& input) const = 0;
  virtual std::optional<Difference> compare(const Input& input, const Answer& answer) const = 0;
  virtual Exhibit draw(const Input& input) const = 0;
};

CodeResult check_helper(Trial& trial, const Helper& helper);

template <class Own>
CodeResult check_helper(Trial& trial) {
  return check_helper(trial, Own());
}

}  // namespace stepback::checks
