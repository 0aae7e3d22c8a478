#pragma once

#include "queens/search.hpp"

namespace stepback::queens {

// Keeps what is attacked in the next row as three masks, packed in one 64-bit word.
// Bit c of each mask is column c.
class Bitmask : public DepthFirst {
 public:
  static constexpr int field_width = 21;

  struct Masks {
    Mask columns;
    Mask falling;  // diagonals that move to a higher column in each row
    Mask rising;
  };

  Bitmask(int size, bool all, Count step_limit);

  Event step();
  static Count step_effort() { return 20; }
  std::size_t heap_bytes() const { return DepthFirst::heap_bytes() + bytes_of(words_); }

  // These describe row `depth`.
  Mask word() const { return words_[depth]; }
  Masks masks() const;
  Mask free_columns() const;

 private:
  Mask all_columns() const { return first_bits(static_cast<int>(board.size())); }

  std::vector<Mask> words_;
};

}  // namespace stepback::queens
