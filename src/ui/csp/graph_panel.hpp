// A model's constraint graph, map or sum, with all that can be done to it by pointing.
#pragma once

#include "draw/board/board_art.hpp"
#include "ui/context.hpp"

namespace stepback::ui {

// Of a run. A tap on a node sends Verb::select_cell, and a drag Verb::move_node.
void graph_panel(Context& ui, Rect rect, const std::string& name, const Moment& moment);
// Of as much of the workbench's draft as can be read, which may be nothing.
void draft_graph(Context& ui, Rect rect);
// Of a student's search, with any wrong assignment ringed.
void trace_graph(Context& ui, Rect rect, const TraceMoment& moment);

}  // namespace stepback::ui
