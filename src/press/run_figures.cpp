// STAND-IN
#include "press/run_figures.hpp"

#include "draw/board/figure.hpp"

namespace stepback::press {

std::vector<Show> figures_of(const RunSpec&) { return {Show::board}; }

Figure run_figure(const RunScene& scene, Show) {
  return {.kind = "Board",
          .name = "board",
          .title = "Board",
          .caption = scene.caption,
          .link = scene.link,
          .width = 520,
          .height = 520,
          .paint = [run = scene.runs[0]](draw::Painter& paint) {
            const draw::Moment moment{*run.spec, run.timeline->now()};
            draw::draw_figure(paint, {0, 0, 520, 520}, moment);
          }};
}

}  // namespace stepback::press
