#include "draw/csp/art.hpp"

#include "draw/csp/graph_picture.hpp"
#include "draw/csp/plates.hpp"
#include "draw/csp/value_chip.hpp"

namespace stepback::draw {
namespace {

void draw_model_figure(Painter& paint, Rect room, const Moment& moment) {
  const csp::Brought& brought = csp::brought_to(moment.spec);
  const auto diagram = finished_diagram(brought.start->model);
  const Arrangement arrangement = arrange(*diagram, {room.w, room.h}, brought.pins);
  draw_graph(paint, {*diagram, arrangement, room}, scene_of(moment));
}

TreeLabels model_tree_labels(const RunSpec& spec) {
  return {[&spec](Assignment made) {
    const csp::Model& model = csp::model_of(spec);
    const csp::Variable& variable = model.variables[made.variable];
    return PlacementWords{variable.name, variable.value(made.value).text,
                          spec.instance->describe(spec, made),
                          std::string(short_label(model, made))};
  }};
}

}  // namespace

const BoardArt model_art{
    .whole_figure = draw_model_figure, .plates = &model_plates, .tree_labels = model_tree_labels};

}  // namespace stepback::draw
