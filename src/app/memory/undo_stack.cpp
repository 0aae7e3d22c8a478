#include "app/memory/undo_stack.hpp"

#include "app/memory/records.hpp"
#include "runs/report.hpp"

namespace stepback {
namespace {

constexpr std::array way_names{"undo", "redo"};

}  // namespace

UndoStack::UndoStack(const Json& record) {
  for (const Way way : {undo, redo}) {
    for (const Json& step : member_of(record, way_names[way]))
      steps_[way].insert(steps_[way].begin(), step);
  }
}

Json UndoStack::record() const {
  constexpr std::size_t most_bytes = std::size_t{32} << 10U;
  Json record = Json::object();
  for (const Way way : {undo, redo}) {
    Json& nearest = record[way_names[way]] = Json::array();
    std::size_t bytes = 0;
    for (auto step = steps_[way].rbegin(); step != steps_[way].rend() && bytes < most_bytes;
         ++step) {
      bytes += dumped(*step).size();
      nearest.push_back(*step);
    }
  }
  return record;
}

void UndoStack::push(Json before) {
  if (steps_[undo].size() >= deepest) steps_[undo].erase(steps_[undo].begin());
  steps_[undo].push_back(std::move(before));
  redo_before_push_ = std::exchange(steps_[redo], {});
}

void UndoStack::withdraw() {
  steps_[undo].pop_back();
  steps_[redo] = std::exchange(redo_before_push_, {});
}

Json UndoStack::take(Way way, Json now) {
  Json step = std::move(steps_[way].back());
  steps_[way].pop_back();
  steps_[way == undo ? redo : undo].push_back(std::move(now));
  return step;
}

}  // namespace stepback
