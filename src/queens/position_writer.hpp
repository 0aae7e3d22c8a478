// Writes a position so that the reader gives back the same queens on the same size of board.
#pragma once

#include <optional>

#include "core/deadline.hpp"
#include "queens/position.hpp"

namespace stepback::queens {

// A list alone does not say which way it runs, so one of these stands above it.
inline constexpr std::string_view by_rows_comment = "# The column of each row's queen, from 0";
inline constexpr std::string_view by_columns_comment = "# The row of each column's queen, from 0";

// ". Q . ." for each row. An empty board too small to be recognised is written as a list.
std::string drawn_text(const Position& position);

// "[1, 3, -1, 2]", written a slice at a time, since there may be a million queens.
class ListWriter {
 public:
  // The list runs by rows wherever no row has two queens.
  ListWriter(Board board, bool by_columns);
  // Empty if a row has two queens and so has a column.
  static std::optional<ListWriter> of(const Position& position);

  // True once all of it has been added to `text`.
  bool extend(std::string& text, const OutOfTime& out_of_time);
  std::string whole_text();

 private:
  Board board_;
  bool by_columns_;
  std::size_t written_ = 0;
};

}  // namespace stepback::queens
