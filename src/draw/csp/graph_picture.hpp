// A model at one step: its constraint graph, alone or over its map, or its sum.
#pragma once

#include "draw/csp/diagram_view.hpp"
#include "draw/csp/graph_scene.hpp"

namespace stepback::draw {

// Within the view's frame. `pointed` is a constraint to pick out. Returns the constraints
// whose wording found no room.
std::vector<int> draw_graph(Painter& paint, const DiagramView& view, const GraphScene& scene,
                            int pointed = none);

}  // namespace stepback::draw
