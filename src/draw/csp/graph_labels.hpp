// The wording of constraints, put on their lines where there is room.
#pragma once

#include "draw/csp/diagram_view.hpp"
#include "draw/csp/graph_scene.hpp"

namespace stepback::draw {

class GraphLabels {
 public:
  GraphLabels(Painter& paint, const DiagramView& view, const GraphScene& scene);

  // Whether a constraint's line is drawn so that a label may lie on it.
  bool is_faint(int constraint) const;
  void keep_off(Rect rect);
  // Those that are lit come first.
  void draw();
  // The constraints in view that are no plain ≠, and whose wording has not been drawn.
  const std::vector<int>& unworded() const { return unworded_; }

 private:
  bool wants_label(int constraint) const;
  bool lies_on_another(Rect rect, int own) const;
  std::optional<Rect> place_for_label(int constraint, Point size, bool lit, bool pressing) const;
  bool draw_label(int constraint, std::string_view wording, Tone tone, bool pressing = false);

  Painter& paint_;
  const DiagramView& view_;
  const Diagram& diagram_;
  const csp::Model& model_;
  const GraphScene& scene_;
  std::vector<Rect> taken_;
  std::vector<int> unworded_;
  int wanted_labels_ = 0;
};

}  // namespace stepback::draw
