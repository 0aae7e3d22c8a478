#include "csp/hill_climbing.hpp"

#include <algorithm>
#include <utility>

#include "csp/inference/linear.hpp"

namespace stepback::csp {

HillClimbing::HillClimbing(std::shared_ptr<const Start> start, std::uint64_t seed, Count sideways,
                           Count restarts, Count step_limit)
    : LocalSearch(std::move(start), Random(seed), step_limit),
      sideways_allowed_(sideways),
      restarts_allowed_(restarts) {
  for (const Variable& variable : model().variables) width_ = std::max(width_, variable.size());
  table_.resize(board.size() * width_);
  if (status != Status::running) return;
  open();
  note_ending();
  look_around();
}

void HillClimbing::open() {
  scatter();
  count_conflicts();
  std::ranges::fill(table_, 0);
  for (int constraint = 0; constraint < std::ssize(model().constraints); ++constraint) {
    tally(constraint, none, 1);
  }
}

Event HillClimbing::step() {
  const Event event = conclude(stuck() ? restart() : climb());
  look_around();
  return event;
}

Assignment HillClimbing::draw_best() {
  int to_pass = random_.below(ahead_.ties);
  for (const int variable : movable()) {
    for (const int value : members(moves_of(variable))) {
      if (rise_of(variable, value) == ahead_.rise && to_pass-- == 0) return {variable, value};
    }
  }
  return {};
}

Event HillClimbing::climb() {
  const auto [variable, value] = draw_best();
  const int from = board[variable];
  for (const Link& link : network().links(variable)) tally(link.constraint, variable, -1);
  move(variable, value);
  for (const Link& link : network().links(variable)) tally(link.constraint, variable, 1);
  level_moves_ = ahead_.rise == 0 ? level_moves_ + 1 : 0;
  ++counters.moves;
  return {.action = Action::move, .variable = variable, .value = value, .other = from};
}

Event HillClimbing::restart() {
  clear();
  open();
  level_moves_ = 0;
  ++counters.restarts;
  return {.action = Action::restart};
}

// Adds `change` for each value that would break the constraint, of each variable but `spared`.
void HillClimbing::tally(int constraint, int spared, int change) {
  const std::vector<int>& scope = network().scope(constraint);
  const bool is_tabulated = model().suiting(constraint, 0) != nullptr;
  const std::span<const Linear> parts =
      is_tabulated ? std::span<const Linear>() : model().linear_parts(constraint);
  const auto term = [&](std::size_t part, int side, int value) {
    return term_of(parts[part], side, model().variables[scope[side]], value);
  };
  // A long sum is added up once, and not again for each value of each variable.
  std::vector<std::int64_t> sums(parts.size());
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (int side = 0; side < std::ssize(scope); ++side) {
      sums[part] += term(part, side, board[scope[side]]);
    }
  }
  for (int side = 0; side < std::ssize(scope); ++side) {
    const int variable = scope[side];
    if (variable == spared) continue;
    Mask fit = allowed(variable);
    if (is_tabulated) {
      fit = model().suiting(constraint, 1 - side)[board[scope[1 - side]]];
    } else if (parts.empty()) {
      fit = evaluate({variable, constraint}, fit);
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const std::int64_t rest = sums[part] - term(part, side, board[variable]);
      for (const int value : members(fit)) {
        const std::int64_t sum = rest + term(part, side, value);
        if (!admits(parts[part], sum, sum)) fit &= ~bit(value);
      }
    }
    for (const int value : members(allowed(variable) & ~fit)) {
      table_[variable * width_ + value] += change;
    }
    work_ += work_of_link * (2 + parts.size() * width_);
  }
}

void HillClimbing::look_around() {
  behind_ = std::exchange(ahead_, {});
  Outlook best{std::numeric_limits<int>::max(), 0};
  for (const int variable : movable()) {
    counters.checks += Count{1} * size_of(allowed(variable)) * network().links(variable).size();
    const int* conflicts_of = &table_[variable * width_];
    const int now = conflicts_of[board[variable]];
    for (const int value : members(moves_of(variable))) {
      const int rise = conflicts_of[value] - now;
      if (rise <= best.rise) best = {rise, rise < best.rise ? 1 : best.ties + 1};
    }
  }
  if (best.ties > 0) ahead_ = best;
  work_ += 3 * table_.size();
  const bool spent =
      counters.steps >= max_steps || (stuck() && counters.restarts == restarts_allowed_);
  if (status == Status::running && spent) status = Status::gave_up;
}

}  // namespace stepback::csp
