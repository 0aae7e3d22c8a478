// A student's search at one step.
#pragma once

#include "runs/run_spec.hpp"
#include "runs/traces/judge.hpp"

namespace stepback {

struct TraceMoment {
  const RunSpec& spec;
  const Convention& convention;
  const Board& board;
  // Null until the replay reaches it.
  const Mistake* mistake = nullptr;
  std::optional<Assignment> last;
  // Of a function's answer: what it lacks, what it should not have, and the square it is about.
  std::span<const Square> missing;
  std::span<const Square> extra;
  std::optional<Square> subject;
};

}  // namespace stepback
