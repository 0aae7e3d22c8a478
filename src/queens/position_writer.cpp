#include "queens/position_writer.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace stepback::queens {

std::string drawn_text(const Position& position) {
  if (position.queens.empty() && position.n < 3) return ListWriter::of(position)->whole_text();
  std::string text;
  for (int row = 0; row < position.n; ++row) {
    for (int column = 0; column < position.n; ++column) {
      text += position.has_queen({row, column}) ? 'Q' : '.';
      text += column + 1 < position.n ? ' ' : '\n';
    }
  }
  return text;
}

ListWriter::ListWriter(Board board, bool by_columns)
    : board_(std::move(board)), by_columns_(by_columns) {
  if (!by_columns) return;
  Board by_rows(board_.size(), none);
  for (int column = 0; column < std::ssize(board_); ++column) {
    if (board_[column] != none && std::exchange(by_rows[board_[column]], column) != none) return;
  }
  board_ = std::move(by_rows);
  by_columns_ = false;
}

std::optional<ListWriter> ListWriter::of(const Position& position) {
  for (const bool by_columns : {false, true}) {
    const Position turned = by_columns ? position.transposed() : position;
    if (std::ranges::adjacent_find(turned.queens, {}, &Square::row) == turned.queens.end())
      return ListWriter(turned.columns_by_row(), by_columns);
  }
  return {};
}

bool ListWriter::extend(std::string& text, const OutOfTime& out_of_time) {
  constexpr std::size_t numbers_a_line = 20;
  constexpr std::size_t slice = 4096;
  if (written_ == 0) text += concat(by_columns_ ? by_columns_comment : by_rows_comment, "\n[");
  while (written_ < board_.size()) {
    if (written_ > 0) text += written_ % numbers_a_line == 0 ? ",\n " : ", ";
    append(text, board_[written_++]);
    if (written_ % slice == 0 && out_of_time()) return false;
  }
  text += "]\n";
  return true;
}

std::string ListWriter::whole_text() {
  std::string text;
  extend(text, [] { return false; });
  return text;
}

}  // namespace stepback::queens
