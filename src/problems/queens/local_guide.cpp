#include "problems/queens/local_guide.hpp"

namespace stepback::queens {

void LocalGuide::make_rival(RunSpec& spec) {
  const Algorithm& annealing = algorithm_named(spec.problem(), "annealing");
  if (spec.n() > annealing.largest_n) return;
  spec.algorithm = &annealing;
  spec[Key::max_steps].reset();
}

Sentence LocalGuide::narrate(const RunSpec& spec, const LocalSearch& search) {
  if (search.last.action != Action::restart)
    return say("Moving ", route(spec, search.last), " leaves a cost of ", search.counters.cost,
               '.');
  return say("That attempt got nowhere, so the queens are placed afresh: ",
             warn("restart ", grouped(search.counters.restarts)), " of ",
             grouped(spec.whole(Key::restarts)), '.');
}

Sentence LocalGuide::explain_ending(const RunSpec& spec, const LocalSearch& search,
                                    std::string_view advice) {
  if (search.status != Status::solved) {
    return give_up(spec, search,
                   say("it reached the limit of ", plural(spec.whole(Key::max_steps), "step")),
                   advice);
  }
  const Counters& counters = search.counters;
  return say(good("Solved"),
             counters.steps == 0 ? " from the start" : " after " + plural(counters.moves, "move"),
             ": no two queens attack each other",
             spec.n() > 100 ? ", as an independent check confirms." : ".");
}

Insight LocalGuide::inspect(const RunSpec& /*spec*/, const LocalSearch& search) {
  return {
      .conflicts = [&search](Assignment at) { return search.conflicts(at.variable, at.value); }};
}

std::string LocalGuide::route(const RunSpec& spec, const Event& move) {
  return oriented(
      spec, concat("row ", move.variable, "'s queen from column ", move.other, " to ", move.value));
}

Sentence LocalGuide::give_up(const RunSpec& spec, const LocalSearch& search, const Sentence& cause,
                             std::string_view advice) {
  return say(
      warn("Gave up"), " with ", plural(search.counters.cost, "conflict"), " left: ", cause, ". ",
      has_no_solution(spec) ? "This board has no solution, but local search can never prove that."
                            : advice);
}

std::vector<int> LocalGuide::columns_to_list(const RunSpec& spec, const Event& move) {
  const int stride = spec.n() / 4;
  std::vector<int> columns;
  for (int column = move.value % stride; column < spec.n(); column += stride)
    columns.push_back(column);
  return columns;
}

void LocalGuide::list_square(const RunSpec& spec, int column, std::string_view figure, bool right,
                             Prediction& question) {
  if (right) question.right.push_back(static_cast<int>(question.options.size()));
  question.options.push_back(
      concat(capitalised(name_of(spec.square(question.event.variable, column))), ": ", figure));
}

}  // namespace stepback::queens
