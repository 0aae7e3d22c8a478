#include "draw/csp/art.hpp"

#include "draw/csp/graph_picture.hpp"
#include "draw/csp/plates.hpp"

namespace stepback::draw {
namespace {

void draw_model_figure(Painter& paint, Rect room, const Moment& moment) {
  const csp::Brought& brought = csp::brought_to(moment.spec);
  const auto diagram = finished_diagram(brought.start->model);
  const Arrangement arrangement = arrange(*diagram, {room.w, room.h}, brought.pins);
  draw_graph(paint, {*diagram, arrangement, room}, scene_of(moment));
}

}  // namespace

const BoardArt model_art{.whole_figure = draw_model_figure, .plates = &model_plates};

}  // namespace stepback::draw
