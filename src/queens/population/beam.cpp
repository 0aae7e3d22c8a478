#include "queens/population/beam.hpp"

#include <algorithm>
#include <utility>

#include "core/sorting.hpp"
#include "queens/lines.hpp"

namespace stepback::queens {

Beam::Beam(Board givens, std::uint64_t seed, PopulationRules rules, Selection selection)
    : PopulationSearch({std::move(givens)}, seed, rules), selection_(selection), parents_(size()) {}

bool Beam::prepare_step() {
  constexpr Count slice = 400'000;
  for (const Count end = work_ + slice; weighed_ < population().size(); ++weighed_) {
    if (work_ >= end) return false;
    weigh(weighed_);
    work_ += effort_a_board();
  }
  return true;
}

void Beam::weigh(int index) {
  const auto columns = population().values(index);
  const int cost = population()[index].cost;
  Lines lines(size());
  for (int row = 0; row < size(); ++row) lines.add(row, columns[row], 1);
  tally_.resize(std::max<std::size_t>(tally_.size(), cost + size()));
  rises_.reserve(population().size() * board.size() * (board.size() - 1));
  for (int row = 0; row < size(); ++row) {
    const int own = columns[row];
    const int attackers = lines.conflicts(row, own, own);
    for (int column = 0; column < size(); ++column) {
      if (column == own) continue;
      const int rise = lines.conflicts(row, column, own) - attackers;
      rises_.push_back(static_cast<std::int8_t>(rise));
      ++tally_[cost + rise];
    }
  }
}

Event Beam::step() {
  while (!prepare_step()) {
  }
  counters.evaluations += rises_.size();
  tiers_.clear();
  for (int cost = 0; cost < std::ssize(tally_); ++cost) {
    if (tally_[cost] > 0) tiers_.push_back({cost, tally_[cost]});
  }
  selection_ == Selection::best ? share_out_best() : share_out_by_chance();
  Picks picks(tally_.size());
  for (const Tier& tier : tiers_) picks[tier.cost] = pick_among(tier);
  gather(std::move(picks));
  succeed(parents_);
  rises_.clear();
  tally_.clear();
  weighed_ = 0;
  return conclude({.action = Action::select, .outcome = Outcome::new_generation});
}

void Beam::share_out_best() {
  int room = population().size();
  for (Tier& tier : tiers_) room -= tier.kept = std::min(room, tier.neighbours);
}

void Beam::share_out_by_chance() {
  std::vector<double> wheel;
  double total = 0;
  double weight = 1;
  int cost = tiers_[0].cost;
  for (const Tier& tier : tiers_) {
    for (; cost < tier.cost; ++cost) weight /= odds;
    wheel.push_back(total += weight * tier.neighbours);
  }
  // A solution ends the search, so it is not left to chance.
  tiers_[0].kept = tiers_[0].cost == 0 ? 1 : 0;
  for (int left = population().size() - tiers_[0].kept; left > 0; --left)
    ++tiers_[std::ranges::upper_bound(wheel, total * random_.unit()) - wheel.begin()].kept;
}

// In falling order. Only the stochastic form may pick one twice.
std::vector<int> Beam::pick_among(const Tier& tier) {
  std::vector<int> picked;
  if (tier.kept == 0) return picked;
  std::vector<bool> is_picked(selection_ == Selection::best ? tier.neighbours : 0);
  // Floyd's method, for a sample with no repeats.
  for (int reach = tier.neighbours - tier.kept; reach < tier.neighbours; ++reach) {
    if (selection_ == Selection::stochastic) {
      picked.push_back(random_.below(tier.neighbours));
      continue;
    }
    const int drawn = random_.below(reach + 1);
    picked.push_back(is_picked[drawn] ? reach : drawn);
    is_picked[picked.back()] = true;
  }
  heap_sort(picked, std::negate<>());
  return picked;
}

// Leaves the boards that were picked in parents_.
void Beam::gather(Picks picks) {
  const int n = size();
  // For each cost, how many neighbours are to be passed before the next one that is picked.
  std::vector<int> to_pass(picks.size());
  for (std::size_t cost = 0; cost < picks.size(); ++cost)
    to_pass[cost] = picks[cost].empty() ? none : picks[cost].back();
  parents_.clear();
  auto rise = rises_.begin();
  for (int index = 0; index < population().size(); ++index) {
    const Population::Member parent = population()[index];
    for (int move = 0; move < n * (n - 1); ++move) {
      const int cost = parent.cost + *rise++;
      if (to_pass[cost]-- != 0) continue;
      Board child = population().board(index);
      int& column = child[move / (n - 1)];
      column = move % (n - 1) + (move % (n - 1) >= column ? 1 : 0);
      std::vector<int>& left = picks[cost];
      const int here = left.back();
      for (; !left.empty() && left.back() == here; left.pop_back())
        parents_.add(child, {cost, index, parent.founder});
      if (!left.empty()) to_pass[cost] = left.back() - here - 1;
    }
  }
  work_ += rises_.size();
}

std::size_t Beam::heap_bytes() const {
  return PopulationSearch::heap_bytes() + parents_.heap_bytes() + bytes_of(tiers_) +
         bytes_of(rises_) + bytes_of(tally_);
}

}  // namespace stepback::queens
