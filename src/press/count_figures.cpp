#include "press/count_figures.hpp"

#include "draw/charts/task_map.hpp"
#include "draw/charts/worker_lanes.hpp"
#include "press/plate_figure.hpp"

namespace stepback::press {
namespace {

constexpr float count_figure_width = 760;

Sentence count_heading(const CountScene& scene) {
  const std::size_t tasks = scene.crew.tasks().size();
  const Sentence progress =
      !scene.started ? warn("Not started.")
      : scene.crew.finished()
          ? say("Done in ", counting::duration_in_words(scene.seconds), '.')
          : warn("Unfinished: ", grouped(tasks - scene.crew.remaining()), " done so far.");
  return say(strong("Counting the solutions of ", plural(scene.n, "queen")), ": ",
             plural(tasks, "task"), " for ", plural(scene.crew.workers().size(), "worker"),
             scene.stealing ? ", with stealing. " : ", with no stealing. ", progress);
}

Figure count_figure(const CountScene& scene, std::string_view kind, std::string_view stem,
                    std::string_view legend,
                    void (*picture)(draw::Painter&, draw::Rect&, const CountScene&)) {
  const Sentence heading = count_heading(scene);
  Figure figure = flowing_figure(count_figure_width, [scene, heading, legend, picture](
                                                         draw::Painter& paint, draw::Rect& flow) {
    flow_paragraph(paint, flow, heading, {draw::body_size, paint.theme.text});
    flow.cut_top(4);
    picture(paint, flow, scene);
    flow_paragraph(paint, flow, say(legend), {draw::small_size, paint.theme.dim});
  });
  figure.kind = kind;
  figure.name = concat("count-", scene.n, '-', stem);
  figure.title = concat(kind, " of a count of ", plural(scene.n, "queen"));
  figure.description = concat(heading.text(), ' ', legend);
  return figure;
}

}  // namespace

Figure task_figure(const CountScene& scene) {
  return count_figure(
      scene, "Tasks", "tasks",
      scene.started
          ? "Each tile is a task. A number marks where a worker's own tasks begin. Faint: "
            "waiting. Split in two: stolen, by the worker of its lower colour."
          : "Each tile is a task. A number marks where a worker's own tasks begin.",
      [](draw::Painter& paint, draw::Rect& flow, const CountScene& shown) {
        const auto tasks = static_cast<int>(shown.crew.tasks().size());
        draw::Tiles tiles({flow.x, flow.y, flow.w, 360}, tasks);
        tiles.area.h = tiles.of(tasks - 1).bottom() - flow.y;
        draw_tiles(paint, tiles, shown.crew, shown.plan);
        flow.cut_top(tiles.area.h, 8);
      });
}

Figure worker_figure(const CountScene& scene) {
  Figure figure = count_figure(
      scene, "Workers", "workers",
      "A triangle is a steal. Stolen work is underlined, and keeps its owner's colour.",
      [](draw::Painter& paint, draw::Rect& flow, const CountScene& shown) {
        const auto workers = static_cast<float>(shown.crew.workers().size());
        draw::draw_worker_lanes(paint, flow.cut_top(20 + std::min(workers * 56, 360.0F), 4),
                                shown.crew, shown.seconds, shown.crew.finished());
      });
  figure.description += ' ' + draw::lanes_in_words(scene.crew);
  return figure;
}

}  // namespace stepback::press
