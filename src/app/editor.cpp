#include "app/editor.hpp"

namespace stepback {

void Editor::set_position(const queens::Position& position) {
  RunSpec next = draft();
  next = queens::with_position(next, position);
  push(std::move(next));
}

void Editor::set_puzzle(const sudoku::Grid& puzzle) {
  RunSpec next = draft();
  next = sudoku::with_puzzle(next, puzzle);
  push(std::move(next));
}

void Editor::push(RunSpec next) {
  constexpr std::size_t deepest_undo = 1000;
  if (next == draft()) return;
  history_.resize(at_ + 1);
  if (history_.size() > deepest_undo) history_.erase(history_.begin());
  history_.push_back(std::move(next));
  at_ = history_.size() - 1;
}

}  // namespace stepback
