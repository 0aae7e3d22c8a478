#include "problems/csp/judges/convention.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "csp/reading/grouping.hpp"
#include "csp/support_search.hpp"
#include "problems/csp/instance.hpp"
#include "problems/csp/judges/model_names.hpp"
#include "problems/csp/judges/named_steps.hpp"

namespace stepback::csp {
namespace {

// For one arc: about a twentieth of a second.
constexpr Count most_revising_work = 100 * work_of_slice;
// For all the arcs of a model whose all-different is kept whole, which is only a guess.
constexpr Count most_guessing_work = 10 * most_revising_work;

// A program may give these by their places in the list, with no risk of meaning the value itself.
bool has_countable_values(const Model& model, const Variable& variable) {
  return model.colours > 0 || std::ranges::none_of(*variable.values, [](const Value& value) {
           return value.number.has_value();
         });
}

Grouping grouping_of(const Dialect& dialect) { return static_cast<Grouping>(dialect.grouping); }

// A blind spot is one constraint, as its number plus 1.
class ModelConvention final : public Convention {
 public:
  ModelConvention(const RunSpec& spec, Dialect dialect, std::shared_ptr<const Start> start)
      : Convention(spec.problem().trace, model_of(spec).size(), dialect),
        start_(std::move(start)),
        model_(*start_->model),
        first_vertex_(first_vertex(model_)),
        must_revise_(spec.traits().keeps_arcs_consistent),
        trial_(size, none),
        narrowed_(model_) {}

  std::unique_ptr<StepReader> own_reader() const override { return make_step_reader(start_); }

  std::optional<Act> read(const TraceStep& step) const override {
    const int variable = step.row + shift();
    if (step.row == no_variable || variable < 0 || variable >= size) return {};
    const Variable& own = model_.variables[variable];
    int value = step.column;
    if (is_counted(variable))
      value = step.value >= first_value && step.value - first_value < own.size()
                  ? step.value - first_value
                  : none;
    // A graph's colours count from 1, so 0 is a program's mark for having none.
    const bool blank = model_.colours > 0 && step.value == 0 && value == none;
    if (step.deed == Deed::remove || (step.deed == Deed::place && blank))
      return Act{Deed::remove, {variable, value}};
    if (value == none) return {};
    return Act{step.deed, {variable, value}};
  }

  std::string written(Deed deed, Assignment at) const override {
    return concat(name_of(deed), ' ', label(at.variable),
                  at.value == none ? "" : ' ' + value_name(at));
  }

  std::string written(const TraceStep& step) const override {
    if (step.deed == Deed::restart) return "restart";
    const int variable = step.row + shift();
    const bool is_named = step.column != none && variable >= 0 && variable < size;
    return concat(name_of(step.deed), ' ', label(variable),
                  step.value != TraceStep::no_value ? concat(' ', step.value)
                  : is_named                        ? ' ' + text_of({variable, step.column})
                                                    : "");
  }

  std::string place_name(Assignment at) const override {
    return concat(label(at.variable), " = ", value_name(at));
  }

  std::string piece_name(Assignment at) const override {
    return "the assignment " + place_name(at);
  }

  std::string value_name(Assignment at) const override {
    return is_counted(at.variable) ? std::to_string(at.value + first_value) : text_of(at);
  }

  std::string variable_name(int variable) const override {
    return concat(variable_noun(), ' ', label(variable));
  }

  std::string_view variable_noun() const override {
    return model_.colours > 0 ? "node" : "variable";
  }

  std::string off_board(const TraceStep& step) const override {
    constexpr int most_listed = 8;
    const int variable = step.row + shift();
    if (variable < 0 || variable >= size)
      return concat("the graph has no ", variable_name(variable), '.');
    const int count = model_.variables[variable].size();
    std::vector<std::string> names;
    names.reserve(most_listed + 1);
    for (int value = 0; value < std::min(count, most_listed); ++value)
      names.push_back(value_name({variable, value}));
    if (count > most_listed) names.push_back(plural(count - most_listed, "other"));
    return concat(variable_name(variable), " has no such value, only ", listed(names, "and"), '.');
  }

  std::vector<std::string> remarks() const override {
    std::vector<std::string> all;
    if (renumbers) all.push_back(concat("It counts the nodes from ", label(0), '.'));
    if (first_value != none) {
      all.push_back(concat("It counts the ", model_.colours > 0 ? "colours" : "values", " from ",
                           first_value, '.'));
    }
    if (!too_wide_.empty())
      all.push_back(concat(
          "Arc consistency could not be tried in full: ", too_wide_words(too_wide_[0]), '.'));
    if (grouping_of(*this) != Grouping::merged) {
      all.push_back(concat("It keeps ",
                           grouping_of(*this) == Grouping::apart
                               ? "constraints on the same variables apart"
                               : "all-different as one constraint",
                           ". That is allowed."));
    }
    if (tests_own_late) {
      all.emplace_back(
          "It tests a constraint on one variable only when it gets there. That is allowed.");
    }
    return all;
  }

  Board givens() const override { return start_->givens(); }
  Mask allowed(int variable) const override { return model_.variables[variable].allowed; }

  Mask values_of(int variable) const override {
    return first_bits(model_.variables[variable].size());
  }

  void strike(const Board& board, Assignment made, std::span<Mask> domains,
              Mask untested) const override {
    for (const int constraint : model_.variables[made.variable].constraints) {
      const std::vector<int>& scope = scope_of(constraint);
      const auto is_open = [&](int other) {
        return other != made.variable && board[other] == none;
      };
      const auto open = std::ranges::find_if(scope, is_open);
      if (open == scope.end() || std::any_of(open + 1, scope.end(), is_open) ||
          is_blind_to(constraint, untested))
        continue;
      if (const Mask* suiting = model_.suiting(constraint, scope[0] == made.variable ? 0 : 1);
          suiting != nullptr && !tests_own_late && has(allowed(made.variable), made.value)) {
        domains[*open] &= suiting[made.value];
        continue;
      }
      set_trial(board, constraint, made);
      for (const int value : members(domains[*open])) {
        trial_[*open] = value;
        if (!model_.holds(constraint, trial_)) domains[*open] &= ~bit(value);
      }
    }
  }

  void propagate(const Board& board, int placed, std::span<Mask> domains,
                 Mask untested) const override {
    // A constraint waits once for all its arcs. It spares the variable whose loss queued it, unless
    // several did: that is the least that any AC-3 revises.
    constexpr int idle = -2;
    spared_.resize(model_.constraints.size(), idle);
    std::vector<int> queue;
    const auto wake = [&](int constraint, int cause) {
      if (is_blind_to(constraint, untested)) return;
      if (spared_[constraint] == idle) queue.push_back(constraint);
      spared_[constraint] =
          spared_[constraint] == idle || spared_[constraint] == cause ? cause : none;
    };
    if (placed == none) {
      for (int constraint = 0; constraint < std::ssize(spared_); ++constraint)
        wake(constraint, none);
    } else {
      for (const int constraint : model_.variables[placed].constraints) wake(constraint, placed);
    }
    bool emptied = false;
    for (std::size_t head = 0; head < queue.size();) {
      const int constraint = queue[head++];
      const int spared = std::exchange(spared_[constraint], idle);
      for (const int variable : scope_of(constraint)) {
        if (emptied || variable == spared || board[variable] != none) continue;
        const Mask kept = supported({variable, constraint}, board, domains);
        if (std::exchange(domains[variable], kept) == kept) continue;
        emptied = kept == 0;
        for (const int other : model_.variables[variable].constraints) {
          if (other != constraint) wake(other, variable);
        }
      }
    }
  }

  std::optional<Clash> clash(const Board& board, Assignment at) const override {
    if (!has(allowed(at.variable), at.value))
      return Clash{"constraint-missed", "breaks " + printable(model_.wording_against(at)), none};
    for (const int constraint : model_.variables[at.variable].constraints) {
      if (!is_broken(constraint, board, at)) continue;
      constexpr std::size_t most_listed = 8;
      std::vector<std::string> others;
      for (const int other : scope_of(constraint)) {
        if (other != at.variable) others.push_back(place_name({other, board[other]}));
      }
      return Clash{"constraint-missed",
                   concat("breaks ", wording(constraint),
                          others.size() > most_listed ? "" : ", since " + listed(others, "and")),
                   constraint};
    }
    return {};
  }

  std::vector<BlindSpot> blind_spots(int missed) const override {
    if (missed == none) return {};
    return {{static_cast<Mask>(missed) + 1, "constraint-missed", "never tests " + wording(missed)}};
  }

  std::vector<std::span<const int>> broken_scopes(const Board& board,
                                                  Assignment at) const override {
    std::vector<std::span<const int>> scopes;
    for (const int constraint : model_.variables[at.variable].constraints) {
      if (is_broken(constraint, board, at)) scopes.emplace_back(scope_of(constraint));
    }
    return scopes;
  }

  // One long sum makes thousands of variables each other's neighbours, so they are not all kept.
  // Where constraints are kept apart, a neighbour counts once for each.
  std::span<const int> neighbours(int variable) const override {
    std::vector<bool> seen(size);
    seen[variable] = true;
    neighbours_.clear();
    for (const int constraint : model_.variables[variable].constraints) {
      for (const int other : scope_of(constraint)) {
        if (!seen[other]) neighbours_.push_back(other);
        seen[other] = seen[other] || grouping_of(*this) != Grouping::apart;
      }
    }
    return neighbours_;
  }

 private:
  static bool is_blind_to(int constraint, Mask untested) {
    return untested == static_cast<Mask>(constraint) + 1;
  }

  // From a step's row to its variable.
  int shift() const { return !renumbers ? 0 : first_vertex_ == 0 ? -1 : 1; }

  bool is_counted(int variable) const {
    return first_value != none && has_countable_values(model_, model_.variables[variable]);
  }

  std::string label(int variable) const {
    return first_vertex_ == none ? printable(model_.variables[variable].name)
                                 : std::to_string(variable - shift() + first_vertex_);
  }

  std::string text_of(Assignment at) const {
    return printable(model_.variables[at.variable].value(at.value).text);
  }

  const std::vector<int>& scope_of(int constraint) const {
    return model_.constraints[constraint].scope;
  }

  std::string wording(int constraint) const {
    const std::vector<int>& ends = scope_of(constraint);
    return renumbers ? concat(label(ends[0]), " ≠ ", label(ends[1]))
                     : printable(model_.wording(constraint));
  }

  std::string too_wide_words(int constraint) const {
    return concat("the constraint on line ", model_.line_of(constraint),
                  " of the model has too many combinations of values to revise");
  }

  void set_trial(const Board& board, int constraint, Assignment with) const {
    for (const int variable : scope_of(constraint)) trial_[variable] = board[variable];
    trial_[with.variable] = with.value;
  }

  bool is_broken(int constraint, const Board& board, Assignment with) const {
    set_trial(board, constraint, with);
    const auto is_open = [&](int variable) { return trial_[variable] == none; };
    return std::ranges::none_of(scope_of(constraint), is_open) && !model_.holds(constraint, trial_);
  }

  Mask supported(Arc arc, const Board& board, std::span<const Mask> domains) const {
    const std::vector<int>& scope = scope_of(arc.constraint);
    const auto left = [&](int variable) {
      return (board[variable] != none ? bit(board[variable]) : domains[variable]) &
             allowed(variable);
    };
    const int other_side = scope[0] == arc.variable ? 1 : 0;
    Mask kept = 0;
    if (const Mask* suiting = model_.suiting(arc.constraint, other_side)) {
      for (const int value : members(left(scope[other_side]))) kept |= suiting[value];
      return kept & left(arc.variable);
    }
    if (std::ranges::any_of(scope, [&](int variable) { return left(variable) == 0; })) return 0;
    if (std::ranges::count(too_wide_, arc.constraint) > 0) return left(arc.variable);
    for (const int variable : scope) {
      narrowed_.strike({.values = allowed(variable) & ~left(variable),
                        .variable = static_cast<std::int16_t>(variable),
                        .assigned = 1});
    }
    Count work = 0;
    search_.begin(model_, arc, narrowed_, board, work);
    bool judged = false;
    while (!judged && work < most_revising_work && guessing_work_ < most_guessing_work)
      judged = search_.go_on(model_, work);
    if (grouping_of(*this) == Grouping::as_written) guessing_work_ += work;
    narrowed_.restore(0);
    if (judged) return search_.supported();
    if (must_revise_)
      refuse(too_wide_words(arc.constraint), ", so arc consistency cannot be checked");
    too_wide_.push_back(arc.constraint);
    return left(arc.variable);
  }

  std::shared_ptr<const Start> start_;
  const Model& model_;
  int first_vertex_;
  // Otherwise a constraint that is too wide to revise is noted here, and left alone.
  bool must_revise_;
  mutable std::vector<int> too_wide_;
  mutable Count guessing_work_ = 0;
  // Scratch space, which no call leaves anything in for the next.
  mutable Board trial_;
  mutable Domains narrowed_;
  mutable SupportSearch search_;
  mutable std::vector<int> spared_;
  mutable std::vector<int> neighbours_;
};

}  // namespace

std::unique_ptr<Convention> make_convention(const RunSpec& spec, Dialect dialect) {
  const Model& model = model_of(spec);
  const auto is_countable = [&](const Variable& own) { return has_countable_values(model, own); };
  const auto is_narrowed = [](const Variable& own) { return size_of(own.allowed) < own.size(); };
  if ((dialect.first_value != none && std::ranges::none_of(model.variables, is_countable)) ||
      (dialect.first_value == 1 && model.colours > 0) ||
      (dialect.renumbers && first_vertex(model) == none) ||
      (dialect.tests_own_late && std::ranges::none_of(model.variables, is_narrowed)) ||
      (dialect.searches_givens && brought_to(spec).start->assigned.empty()))
    return nullptr;
  std::shared_ptr<const Start> start = brought_to(spec).start;
  if (grouping_of(dialect) != Grouping::merged) {
    if (model.colours > 0) return nullptr;
    const auto theirs = regrouped(brought_to(spec).written.text, grouping_of(dialect));
    if (std::ranges::equal(theirs->constraints, model.constraints, {}, &Constraint::scope,
                           &Constraint::scope))
      return nullptr;
    start = std::make_shared<Start>(Start{theirs, start->assigned});
  }
  return std::make_unique<ModelConvention>(spec, dialect, std::move(start));
}

}  // namespace stepback::csp
