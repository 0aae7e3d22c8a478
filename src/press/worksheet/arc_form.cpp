#include "press/worksheet/arc_form.hpp"

#include <algorithm>

#include "problems/csp/instance.hpp"
#include "problems/csp/words.hpp"
#include "runs/narration.hpp"
#include "study/examiner.hpp"

namespace stepback::press {
namespace {

constexpr std::size_t most_form_arcs = 44;
constexpr std::size_t most_form_lines = 30;

std::string every_arc_words(const csp::Model& model, std::span<const Arc> arcs) {
  std::string words;
  for (const Arc arc : arcs) words += concat(words.empty() ? "" : ", ", csp::arc_words(model, arc));
  return words;
}

std::vector<std::string> arc_rules(const RunSpec& spec, std::span<const Arc> queue) {
  const csp::Model& model = csp::model_of(spec);
  const std::vector<Arc> arcs = all_arcs(model);
  const bool is_binary = arcs.size() == 2 * model.constraints.size();
  return {
      concat("Revising X>Y removes each value of X that no value left in Y goes with.",
             is_binary ? "" : " For X>Y+Z, it needs values of both together.",
             csp::brought_to(spec).start->assigned.empty()
                 ? ""
                 : " A given variable has just that value, and is revised like any other."),
      concat("The queue is first in, first out. It starts as ", every_arc_words(model, queue), '.'),
      concat("When X loses a value, each arc that revises another variable against X joins the "
             "back, unless it is waiting already",
             spec.is_on(Key::requeue) ? ". That includes those" : " or is",
             " on the constraint just used. They join in the order ",
             std::ranges::equal(arcs, queue) ? "of that list" : every_arc_words(model, arcs), '.'),
      "Write a dash for nothing. If a domain empties, no arc joins: stop there. Stop too when the "
      "queue is empty or the table is full. You may not need every row."};
}

}  // namespace

std::vector<Arc> all_arcs(const csp::Model& model) {
  std::vector<Arc> arcs;
  for (int constraint = 0; constraint < std::ssize(model.constraints); ++constraint) {
    for (const int variable : model.constraints[constraint].scope)
      arcs.push_back({variable, constraint});
  }
  return arcs;
}

std::optional<Item> arc_form(RunSpec spec) {
  const csp::Model& model = csp::model_of(spec);
  if (all_arcs(model).size() > most_form_arcs) return {};
  spec[Key::max_steps].reset();
  const std::unique_ptr<Machine> machine = spec.start();
  Exposure exposure = exposure_at_start(spec, *machine);
  const std::span<const Arc> queue = inspect(spec, *machine).queue;
  Form form{.prompt = strong("List the arcs that AC-3 takes, and what each removes."),
            .rules = arc_rules(spec, queue),
            .headings = {"Arc", "Removes", "Arcs that join"},
            .is_list = true};
  form.blank.resize(std::min(most_form_lines, 2 * queue.size() + 4), Form::Row(3));

  while (form.filled.size() < form.blank.size() && take_decisive_step(spec, *machine)) {
    const Event& event = machine->state().last;
    const Insight insight = inspect(spec, *machine);
    const std::string joins = every_arc_words(model, insight.queue.last(insight.appended));
    form.filled.push_back(
        {csp::arc_words(model, *insight.arc),
         event.removed == 0 ? "–" : csp::all_values(model, event.variable, event.removed),
         joins.empty() ? "–" : joins});
    if (event.removed == 0) continue;
    const Mask had = exposure.sights.back().domains[event.variable];
    exposure.secrets.push_back({Secret::Kind::loss, {event.variable}, had, had & ~event.removed});
    exposure.sights.push_back(sight_of(spec, *machine));
    form.reasons.push_back(
        say(form.filled.size(), ". ", spec.algorithm->hooks.narrate(spec, *machine)));
  }
  if (form.reasons.empty()) return {};
  form.reasons.push_back(machine->ended() ? explain_ending(spec, *machine)
                                          : say("The table is full before the queue is empty."));
  return form_item(std::move(form), std::move(exposure), machine->steps_taken());
}

}  // namespace stepback::press
