#include "press/worksheet/secrecy.hpp"

#include <algorithm>

namespace stepback::press {
namespace {

// How much of the board that is asked about is on another.
struct Overlap {
  int own = 0;  // its assignments, beyond the common ones
  int shared = 0;
  bool has_its_variables = true;
  int further = 0;  // the variables that only the other has assigned

  Overlap(const Board& asked, const Board& seen, const Board& common) {
    for (std::size_t variable = 0; variable < asked.size(); ++variable) {
      if (asked[variable] == none) {
        further += seen[variable] != none ? 1 : 0;
        continue;
      }
      if (seen[variable] == none) has_its_variables = false;
      if (asked[variable] == common[variable]) continue;
      ++own;
      if (seen[variable] == asked[variable]) ++shared;
    }
  }

  bool is_alike() const { return 2 * shared >= own; }
};

bool shows(const Exposure& shown, const Sight& sight, const Secret& secret,
           const Overlap& overlap) {
  const auto [variable, value] = secret.about;
  switch (secret.kind) {
    case Secret::Kind::value: return overlap.is_alike() && sight.board[variable] == value;
    case Secret::Kind::variable:
      // A form's rows are worked out in turn, so only one of them speaks of this choice.
      return overlap.has_its_variables && shown.givens[variable] == none &&
             (&sight == shown.sights.data() || overlap.further == 1) &&
             (sight.board[variable] != none || sight.next == variable);
    case Secret::Kind::consequence: return sight.board[variable] == value;
    case Secret::Kind::loss: break;
  }
  const Mask left = sight.domains[variable] & secret.had;
  return left == secret.kept || (overlap.is_alike() && (left & ~secret.kept) == 0);
}

bool tells(const Exposure& shown, const Exposure& asked, const Board& common, bool disguised) {
  const bool is_local = asked.run.algorithm->is_local();
  // Any two boards of one local search show which moves were made between them.
  if (is_local && shown.run == asked.run) return true;
  const bool same_start = shown.givens == asked.givens;
  return std::ranges::any_of(shown.sights, [&](const Sight& sight) {
    const Overlap overlap(asked.board, sight.board, common);
    // Further down the same branch, everything that came of this board can be seen.
    const bool follows = is_local
                             ? sight.board == asked.board
                             : overlap.shared == overlap.own && (overlap.own > 0 || same_start);
    const auto is_shown = [&](const Secret& secret) {
      return shows(shown, sight, secret, overlap);
    };
    return follows || ((same_start || !disguised) && std::ranges::any_of(asked.secrets, is_shown));
  });
}

}  // namespace

Sight sight_of(const RunSpec& spec, const Machine& machine) {
  const Insight insight = inspect(spec, machine);
  Sight sight{machine.state().board, insight.domains};
  // Having a value is no loss of the others.
  for (std::size_t variable = 0; variable < sight.domains.size(); ++variable) {
    if (sight.board[variable] != none) sight.domains[variable] = ~Mask{0};
  }
  for (const Loss& loss : insight.losses) sight.domains[loss.variable] &= ~loss.values;
  return sight;
}

Exposure exposure_at_start(const RunSpec& spec, const Machine& start) {
  return {spec, spec.start_board(), spec.start_board(), {sight_of(spec, start)}};
}

Exposure exposure_of(const RunSpec& spec, const Machine& now, const Prediction& question) {
  using enum Secret::Kind;
  const Event& event = question.event;
  const Assignment made{event.variable, event.value};
  Exposure exposure{spec, spec.start_board(), now.state().board, {sight_of(spec, now)}};
  Sight& sight = exposure.sights[0];
  if (event.action == Action::revise) {
    Mask& left = sight.domains[made.variable];
    // A question about the queue says what was removed.
    if (question.topic == Topic::arc) {
      left &= ~event.removed;
    } else if (event.removed != 0) {
      exposure.secrets.push_back({loss, made, left, left & ~event.removed});
    }
  } else if (event.action == Action::place && question.topic == Topic::variable) {
    exposure.secrets.push_back({variable, made});
  } else if (event.action == Action::place && question.subject == Prediction::Subject::assignment) {
    sight.board[made.variable] = made.value;
    if (question.topic != Topic::arc) exposure.secrets.push_back({consequence, made});
  } else if (event.action != Action::take_back && event.action != Action::jump &&
             event.variable != none) {
    if (question.subject != Prediction::Subject::nothing) sight.next = made.variable;
    exposure.secrets.push_back({value, made});
  }
  return exposure;
}

bool clash(const Exposure& one, const Exposure& other, const Board& common, bool disguised) {
  return tells(one, other, common, disguised) || tells(other, one, common, disguised);
}

}  // namespace stepback::press
