#include "queens/search.hpp"

namespace stepback::queens {

Search::Search(const SearchOptions& options)
    : DepthFirst(options.givens, options.find_all, options.max_steps),
      open_rows_(first_bits(size())),
      columns_(first_bits(size())),
      values_(options.values) {
  for (int row = 0; row < size(); ++row) {
    if (board[row] != none) toggle(row, board[row]);
  }
}

}  // namespace stepback::queens
