// A search tree that fits a slide: whole and labelled if it is small, and otherwise folded.
#pragma once

#include "core/on_demand.hpp"
#include "press/figure.hpp"
#include "runs/run_spec.hpp"

namespace stepback::press {

// What it refers to must outlive its figure.
struct TreeScene {
  const RunSpec& spec;
  // It must keep a tree.
  const Machine& machine;
  // For a student's search: its own numbering, in place of the spec's.
  const Convention* convention = nullptr;
  // It shares its slide with another.
  bool halved = false;
  // In an animation, the tree of the last frame.
  const SearchTree* grown = nullptr;
};

// It has no name, title, caption or link yet. Its size is the same at every step.
STEPBACK_ON_DEMAND Figure tree_figure(const TreeScene& scene);

}  // namespace stepback::press
