// The algorithms of a problem, by family.

#include "runs/narration.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

enum class Listing { explained, names, solvers };

constexpr float explained_height = 44;
constexpr float dense_height = 24;

std::string_view family_of(const Algorithm& algorithm) {
  if (algorithm.traits.keeps_population) return "Local search with a population";
  switch (algorithm.traits.family) {
    case Family::systematic: return "Systematic search";
    case Family::local: return "Local search";
    case Family::inference: return "Inference alone";
  }
  return "";
}

void list_algorithm(Context& ui, Rect& flow, const Algorithm& algorithm, Listing listing) {
  const RunSpec& spec = ui.app.workbench().spec();
  const std::string gist = oriented(spec, algorithm.gist);
  Button item{concat("algorithm:", algorithm.name), oriented(spec, algorithm.title), Look::item};
  if (listing != Listing::solvers) item.selected = &algorithm == spec.algorithm;
  if (listing == Listing::explained) item.detail = gist;
  const Rect top = flow;
  const bool picked = listing == Listing::names ? button(ui, flow.cut_top(dense_height), item)
                                                : list_item(ui, flow, item);
  if (picked) ui.send(text_command(Verb::set_algorithm, algorithm.name));
  const Rect place{top.x, top.y, top.w, flow.y - top.y};
  if (listing == Listing::names && ui.points_at(place)) ui.show_tooltip(place, gist);
}

void list_algorithms(Context& ui, Rect& flow, Listing listing) {
  const RunSpec& spec = ui.app.workbench().spec();
  const Rect start = flow;
  std::string_view family;
  for (const Algorithm& algorithm : spec.problem().algorithms) {
    if (listing != Listing::solvers && family_of(algorithm) != family) {
      if (!family.empty() && listing == Listing::explained) flow.cut_top(4);
      heading(ui, flow, family = family_of(algorithm));
      if (listing == Listing::names) flow.y -= 4;
    }
    if (listing != Listing::solvers || algorithm.traits.starts_from_position)
      list_algorithm(ui, flow, algorithm, listing);
  }
  expose(ui, {start.x, start.y, start.w, flow.y - start.y}, "algorithm",
         concat("Algorithm: ", spec.algorithm->title));
}

}  // namespace

void algorithm_list(Context& ui, Rect& flow) {
  list_algorithms(ui, flow, Listing::explained);
  flow.cut_top(8);
}

void solver_choices(Context& ui, Rect& flow) {
  heading(ui, flow, "Solve with");
  list_algorithms(ui, flow, Listing::solvers);
  flow.cut_top(8);
}

void algorithm_picker(Context& ui, Rect& flow) {
  const RunSpec& spec = ui.app.workbench().spec();
  const auto count = static_cast<float>(spec.problem().algorithms.size());
  const bool has_sliders = spec.traits().cools || spec.traits().keeps_population;
  const bool no_room = ui.app.course().lesson() != nullptr || (has_sliders && ui.screen.h < 740);
  const bool beside_board = form_of(ui.screen) == Form::wide && !ui.app.embedded();
  if (!no_room && count * explained_height <= ui.screen.h * (beside_board ? 0.4F : 0.55F))
    return algorithm_list(ui, flow);
  if (no_room || !beside_board || ui.for_fingers) {
    heading(ui, flow, "Algorithm");
    chooser(ui, flow, "algorithm", oriented(spec, spec.algorithm->title));
    return;
  }
  list_algorithms(ui, flow, Listing::names);
  flow.cut_top(2);
  const Rect more = flow.cut_top(dense_height, 4);
  if (button(ui, more, {"algorithms", "What each one does…"})) ui.sheet = "algorithm";
}

}  // namespace stepback::ui
