#include <algorithm>

#include "core/on_demand.hpp"
#include "press/worksheet/arc_form.hpp"
#include "press/worksheet/domain_form.hpp"
#include "press/worksheet/model_statement.hpp"
#include "problems/csp/hand_fields.hpp"
#include "problems/csp/hindsight.hpp"
#include "problems/csp/words.hpp"

namespace stepback::press {
namespace {

constexpr int most_variables_pictured = 30;

int model_picture_width(const RunSpec& spec) {
  const csp::Model& model = csp::model_of(spec);
  if (model.size() > most_variables_pictured) return 0;
  if (model.cryptarithm) return model.cryptarithm->total.size() <= 4 ? 330 : 400;
  return model.size() <= 7 ? 340 : widest_picture;
}

std::vector<Assignment> given_values(const RunSpec& spec) {
  return csp::brought_to(spec).start->assigned;
}

RunSpec with_given_values(RunSpec spec, std::span<const Assignment> givens) {
  csp::Written written = csp::brought_to(spec).written;
  written.assign = csp::assign_text(csp::model_of(spec), givens);
  return csp::with_written(std::move(spec), std::move(written));
}

void give_another(const csp::Model& model, std::vector<Assignment>& givens, Random& random) {
  Board board(model.size(), none);
  for (const auto [variable, value] : givens) board[variable] = value;
  const int variable = random.below(model.size());
  Mask legal = board[variable] == none ? csp::legal_values(model, board, variable) : 0;
  // A variable with no neighbours would change nothing.
  if (legal == 0 || model.variables[variable].constraints.empty()) return;
  for (int passed = random.below(size_of(legal)); passed > 0; --passed) legal &= legal - 1;
  givens.push_back({variable, lowest(legal)});
}

STEPBACK_ON_DEMAND RunSpec restart_model(RunSpec spec, Random& random, bool afresh) {
  constexpr std::size_t most_shuffled = 100;
  if (spec.algorithm->is_local()) return spec;
  const csp::Model& model = csp::model_of(spec);
  const csp::Start& start = *csp::brought_to(spec).start;
  csp::Written written = csp::brought_to(spec).written;
  written.picks.clear();
  const bool shuffles =
      spec.traits().family == Family::inference && model.constraints.size() <= most_shuffled;
  if (shuffles)
    written.queue = csp::queue_text(model, shuffled(start.queue.value_or(all_arcs(model)), random));

  std::vector<Assignment> givens = start.assigned;
  if (afresh && givens.size() <= most_givens_replaced) givens.clear();
  const int more = afresh ? 1 + random.below(3) : shuffles ? random.below(2) : 1;
  for (int i = 0; i < more; ++i) give_another(model, givens, random);
  written.assign = csp::assign_text(model, givens);
  return csp::with_written(std::move(spec), std::move(written));
}

// Whether no revision has a person look through too many combinations of values.
bool revises_by_hand(const csp::Model& model) {
  constexpr int most_tuples = 100;
  return std::ranges::all_of(all_arcs(model), [&](Arc arc) {
    int tuples = 1;
    for (const int other : csp::others_in(model, arc))
      tuples = std::min(most_tuples + 1, tuples * size_of(model.variables[other].allowed));
    return tuples <= most_tuples;
  });
}

STEPBACK_ON_DEMAND std::optional<Item> model_exam(const RunSpec& own) {
  const Traits& traits = own.traits();
  const csp::Model& model = csp::model_of(own);
  const bool lists_arcs = traits.family == Family::inference;
  const bool has_form = lists_arcs || keeps_domains(traits);
  if (!has_form || !is_stated_in_full(own) || (traits.queues_arcs && !revises_by_hand(model)))
    return {};
  // A form's rules leave no room for arcs that were chosen by hand.
  csp::Written written = csp::brought_to(own).written;
  written.picks.clear();
  if (!lists_arcs) written.queue.clear();
  const RunSpec spec = csp::with_written(own, std::move(written));
  if (lists_arcs) return arc_form(spec);

  DomainTerms terms{
      .values = [](const RunSpec& run, int variable,
                   Mask values) { return csp::all_values(csp::model_of(run), variable, values); },
      .with_givens = with_given_values,
      .inference = traits.keeps_arcs_consistent
                       ? "After each assignment, remove values until every arc is consistent."
                       : "After each assignment, check each of its constraints that has exactly "
                         "one variable unassigned, and remove the values that would break it. "
                         "Infer nothing more, even from a domain with one value."};
  for (int variable = 0; variable < model.size(); ++variable)
    terms.variables.push_back(csp::variable_words(model, variable));
  return domain_form(spec, terms);
}

}  // namespace

const Paper model_paper{.state = state_model,
                        .picture_width = model_picture_width,
                        .restart = restart_model,
                        .exam = model_exam,
                        .givens = given_values};

}  // namespace stepback::press
