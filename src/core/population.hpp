// Boards that a search keeps side by side. A value takes one byte, since a timeline holds many
// copies of a thousand boards.
#pragma once

#include <span>

#include "core/hash.hpp"
#include "core/solver.hpp"

namespace stepback {

class Population {
 public:
  struct Member {
    int cost = 0;
    // Where a board has just one parent: its index in the generation before, and in the first.
    int parent = none;
    int founder = none;
  };

  explicit Population(int variables) : variables_(variables) {}

  int size() const { return static_cast<int>(members_.size()); }
  const Member& operator[](int index) const { return members_[index]; }
  std::span<const std::uint8_t> values(int index) const {
    return std::span(values_).subspan(index * variables_, variables_);
  }
  Board board(int index) const { return {values(index).begin(), values(index).end()}; }

  void add(const Board& board, Member member);
  void clear();

  // The first of the cheapest.
  int best() const;
  // The indices of the `most` cheapest: the cheapest first, and in order on a tie.
  std::vector<int> cheapest(int most) const;
  double mean_cost() const;
  // The share of the variables in which two members differ, on average over all pairs.
  double diversity() const;
  // How many of the first generation still have a descendant.
  int founders_left() const;

  std::size_t heap_bytes() const { return bytes_of(values_) + bytes_of(members_); }
  void add_to(Hasher& hasher) const;

 private:
  int variables_;
  std::vector<std::uint8_t> values_;
  std::vector<Member> members_;
};

// The making of one child, as far as it has come.
struct Mating {
  struct Parent {
    int index = none;
    int fitness = 0;
    Board board;
  };

  std::array<Parent, 2> parents;
  int total_fitness = 0;  // of the generation that they were drawn from
  int cut = 0;            // how many values come from the first
  Board child;
  double draw = 0;  // which decided on mutation
  Assignment lost;  // the value that a mutation replaced
  int number = 0;   // of the child in its generation, from 1
};

}  // namespace stepback
