// The exam form that asks for the arcs that AC-3 takes on a model, and what each removes.
#pragma once

#include "csp/model.hpp"
#include "press/worksheet/item.hpp"

namespace stepback::press {

// In the order in which AC-3 queues them.
std::vector<Arc> all_arcs(const csp::Model& model);

// Empty if it is too much to do by hand, or if nothing is removed. The spec must pick no arcs.
std::optional<Item> arc_form(RunSpec spec);

}  // namespace stepback::press
