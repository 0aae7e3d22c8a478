// The figures of a student's own search. No link makes them, and they hold nothing of the code.
#pragma once

#include "press/figure.hpp"
#include "runs/traces/trace_moment.hpp"
#include "timeline/timeline.hpp"

namespace stepback::press {

// What they refer to must outlive the figure, which has no caption yet. A graph is drawn as far as
// it is laid out.
Figure traced_board(const TraceMoment& moment, Count step);
// The machine must keep a tree. `grown` is as in TreeScene.
Figure traced_tree(const TraceMoment& moment, const Machine& machine, const SearchTree* grown);
// Of the depth if its machine keeps a tree, and otherwise of the cost.
Figure traced_chart(const RunSpec& spec, const Timeline& timeline);

}  // namespace stepback::press
