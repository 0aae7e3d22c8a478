#include "app/workbench/editor.hpp"

namespace stepback {

void Editor::revise(RunSpec next) {
  constexpr std::size_t deepest_undo = 1000;
  if (next == draft()) return;
  history_.resize(at_ + 1);
  if (history_.size() > deepest_undo) history_.erase(history_.begin());
  history_.push_back(std::move(next));
  at_ = history_.size() - 1;
}

}  // namespace stepback
