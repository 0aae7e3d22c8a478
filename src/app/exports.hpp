// Files made from a run.
#pragma once

#include "app/player.hpp"

namespace stepback {

// The solutions found up to the current step, as the gallery shows them.
std::span<const Board> solutions_so_far(const Player::Run& run);
// One line for each, with its class under rotation and reflection.
std::string solutions_csv(const Player::Run& run);

// The start and every accepted move of a local search, to its end, made a slice at a time.
class PathExport {
 public:
  explicit PathExport(RunSpec spec);

  // True when it is complete. Throws InputError if the file grows past its limit.
  bool work(const OutOfTime& out_of_time);
  std::string& csv() { return csv_; }

 private:
  void add_line(int variable, int from, int to);

  RunSpec spec_;
  std::unique_ptr<Machine> machine_;
  std::string csv_;
};

}  // namespace stepback
