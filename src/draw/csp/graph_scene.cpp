#include "draw/csp/graph_scene.hpp"

#include <ranges>

#include "draw/tree/tree_layout.hpp"
#include "problems/csp/instance.hpp"

namespace stepback::draw {
namespace {

constexpr int most_spoken_values = 12;

void show_jump(GraphScene& scene, const Moment& moment) {
  const Event last = moment.last();
  const bool lands = last.action == Action::take_back || last.outcome != Outcome::dead_end;
  scene.parts[last.variable] = lands ? Part::landed_on : Part::passed_over;
  if (lands) {
    scene.jump_from = last.other;
    scene.jump_to = last.variable;
  }
  if (const SearchTree* tree = moment.machine.tree()) {
    for (const int variable : passed_over(*tree)) scene.parts[variable] = Part::passed_over;
  }
}

void show_step(GraphScene& scene, const Moment& moment) {
  const Event last = moment.last();
  const Insight& insight = moment.insight;
  if (last.variable == none) return;
  scene.active = last.variable;
  for (const int variable : insight.blamed) scene.parts[variable] = Part::blamed;
  Part& part = scene.parts[last.variable];
  const Assignment made{last.variable, last.value};
  switch (last.action) {
    case Action::reject:
    case Action::decline:
      part = last.action == Action::reject ? Part::rejected : Part::declined;
      scene.ringed.push_back({made, Tone::bad});
      break;
    case Action::take_back:
    case Action::jump:
      part = Part::taken_back;
      scene.ringed.push_back({made, Tone::warn});
      if (last.other == none || last.outcome == Outcome::solution) break;
      if (last.action == Action::jump || !insight.blamed.empty()) show_jump(scene, moment);
      if (last.other != last.variable) scene.parts[last.other] = Part::ran_out;
      break;
    default: part = last.outcome == Outcome::solution ? Part::solved : Part::current;
  }
}

void light_constraints(GraphScene& scene, const Moment& moment) {
  const Insight& insight = moment.insight;
  const Event last = moment.last();
  const bool fails = last.action == Action::reject || last.outcome == Outcome::dead_end;
  const Tone tone = fails ? Tone::bad : Tone::strong;
  if (insight.arc) {
    scene.lit.push_back({insight.arc->constraint, tone, insight.arc->variable});
    return;
  }
  const int at_work = insight.inference.constraint;
  if (at_work != none) scene.lit.push_back({at_work, tone});
  if (last.action != Action::place) return;
  for (const Loss& loss : std::views::reverse(insight.losses)) {
    if (loss.step != moment.machine.steps_taken()) break;
    if (loss.constraint != none && loss.constraint != at_work)
      scene.lit.push_back({loss.constraint, Tone::strong});
  }
}

void show_question(GraphScene& scene, const Moment& moment) {
  using enum Prediction::Subject;
  const Prediction& question = *moment.question();
  const Event& event = question.event;
  if (question.subject == nothing || event.variable == none) return;
  scene.active = event.variable;
  scene.parts[event.variable] = question.subject == assignment ? Part::up_next : Part::asked_about;
  if (question.subject == assignment && event.value != none)
    scene.ringed.push_back({{event.variable, event.value}, Tone::warn});
  if (question.subject != arc || event.other == none) return;
  const csp::Model& model = csp::model_of(moment.spec);
  for (const int constraint : model.variables[event.variable].constraints) {
    const std::vector<int>& scope = model.constraints[constraint].scope;
    if (scope.size() == 2 && std::ranges::count(scope, event.other) > 0)
      scene.lit.push_back({constraint, Tone::warn, event.variable});
  }
}

// Giving a variable one value does not strike its others: only a constraint does that.
void show_domains(GraphScene& scene, const csp::Model& model, const Insight& insight) {
  scene.domains = insight.domains;
  for (int variable = 0; variable < model.size(); ++variable) {
    if (scene.board[variable] != none) scene.domains[variable] = model.variables[variable].allowed;
  }
  for (const Loss& loss : insight.losses) scene.domains[loss.variable] &= ~loss.values;
}

void show_givens(GraphScene& scene, const RunSpec& spec) {
  for (const Assignment given : csp::brought_to(spec).start->assigned)
    scene.parts[given.variable] = Part::by_hand;
}

void show_emptied(GraphScene& scene, const csp::Model& model) {
  for (int variable = 0; variable < model.size(); ++variable) {
    // AC-3 can strike a value that was assigned by hand, which was its variable's only one.
    const int value = scene.value_of(variable);
    const Mask left = scene.left_to(model, variable);
    if (value == none ? left == 0 : !has(left, value)) scene.parts[variable] = Part::emptied;
  }
}

}  // namespace

GraphScene scene_of(const Moment& moment) {
  const csp::Model& model = csp::model_of(moment.spec);
  GraphScene scene(model);
  scene.board = moment.machine.state().board;
  show_domains(scene, model, moment.insight);
  scene.struck = moment.insight.struck;
  scene.broken = moment.insight.broken;
  scene.selected = moment.selected < model.size() ? moment.selected : none;
  show_givens(scene, moment.spec);
  show_step(scene, moment);
  light_constraints(scene, moment);
  if (moment.question() != nullptr) show_question(scene, moment);
  show_emptied(scene, model);
  return scene;
}

GraphScene scene_of(const TraceMoment& moment) {
  const csp::Model& model = csp::model_of(moment.spec);
  GraphScene scene(model);
  scene.board = moment.board;
  show_givens(scene, moment.spec);
  const auto mark = [&](Assignment at, Part part, Tone tone) {
    scene.active = at.variable;
    scene.parts[at.variable] = part;
    if (at.value != none) scene.ringed.push_back({at, tone});
  };
  const Mistake* mistake = moment.mistake;
  if (mistake == nullptr) {
    if (moment.last) mark({moment.last->variable}, Part::current, Tone::strong);
    return scene;
  }
  for (const Assignment at : mistake->expected_at) mark(at, Part::expected, Tone::good);
  if (!mistake->got_at) return scene;
  const auto [variable, value] = *mistake->got_at;
  mark(*mistake->got_at, Part::wrong, Tone::bad);
  if (mistake->got_deed != Deed::place || mistake->goes_back || value == none) return scene;
  Board tried = moment.board;
  tried[variable] = value;
  for (const int constraint : model.variables[variable].constraints) {
    const auto has_value = [&](int other) { return tried[other] != none; };
    if (std::ranges::all_of(model.constraints[constraint].scope, has_value) &&
        !model.holds(constraint, tried))
      scene.lit.push_back({constraint, Tone::bad});
  }
  return scene;
}

GraphScene scene_of(const csp::Model& model, const Board& givens) {
  GraphScene scene(model);
  scene.board = givens;
  for (int variable = 0; variable < model.size(); ++variable) {
    if (givens[variable] != none) scene.parts[variable] = Part::by_hand;
  }
  show_emptied(scene, model);
  return scene;
}

std::string state_in_words(const csp::Model& model, const GraphScene& scene, int index) {
  const csp::Variable& variable = model.variables[index];
  if (scene.parts[index] == Part::emptied) return concat(variable.name, ": no values left");
  if (const int value = scene.value_of(index); value != none)
    return concat(variable.name, " = ", variable.value(value).text);
  const Mask left = scene.left_to(model, index);
  if (size_of(left) > most_spoken_values)
    return concat(variable.name, ": ", plural(size_of(left), "value"));
  std::string words = variable.name + ':';
  for (const int value : members(left))
    words += concat(value == lowest(left) ? " " : ", ", variable.value(value).text);
  return words;
}

std::string graph_in_words(const csp::Model& model, const GraphScene& scene) {
  std::string words = concat(plural(model.size(), "variable"), " and ",
                             plural(model.constraints.size(), "constraint"), '.');
  for (int variable = 0; model.size() <= most_spoken_variables && variable < model.size();
       ++variable) {
    const std::string state = state_in_words(model, scene, variable);
    if (words.size() + state.size() > most_spoken_bytes) return words + " …";
    words += concat(' ', state, '.');
  }
  return words;
}

}  // namespace stepback::draw
