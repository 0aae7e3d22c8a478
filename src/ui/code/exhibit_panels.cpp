// The pictures of a student's search.
#include "ui/code/panels.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {

bool has_steps(const Context& ui) {
  const Recording* recording = code_of(ui).recording();
  return recording != nullptr && recording->length() > 0;
}

void exhibit_board(Context& ui, Rect rect) { trace_panel(ui, rect, code_of(ui).moment()); }

void search_panel(Context& ui, Rect& flow, float height) {
  const Recording& recording = *code_of(ui).recording();
  const Player& player = code_of(ui).player();
  if (!recording.is_depth_first()) return cost_panel(ui, flow, height, player.first());
  // The tree's legend lies above it.
  flow.cut_top(18);
  tree_panel(
      ui, flow, height - 18, player, player.first(),
      [&](Assignment made) { return recording.convention().piece_name(made); },
      tree_labels(recording.convention()));
}

}  // namespace stepback::ui
