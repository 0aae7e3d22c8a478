#include "runs/algorithm.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace stepback {

std::string Algorithm::mention() const {
  const auto alike = [](char a, char b) { return upper(a) == upper(b) || (a == ' ' && b == '-'); };
  const bool evident = !std::ranges::search(title, name, alike).empty();
  return evident ? std::string(name) : concat(name, " (", title, ')');
}

bool Algorithm::takes(Key key) const { return std::ranges::find(keys, key) != keys.end(); }

Cue usual_cue(const Event& event) {
  switch (event.action) {
    case Action::start: return Cue::start;
    case Action::reject: return Cue::reject;
    case Action::jump:
    case Action::take_back: return Cue::take_back;
    case Action::restart: return Cue::restart;
    case Action::decline: return Cue::gamble;
    case Action::move: return Cue::move;
    case Action::select: return Cue::select;
    case Action::cross: return Cue::cross;
    case Action::mutate: return Cue::mutate;
    case Action::place:
    case Action::revise: break;
  }
  if (event.outcome == Outcome::dead_end) return Cue::dead_end;
  if (event.outcome == Outcome::solution) return Cue::solution;
  return event.action == Action::place ? Cue::place : Cue::revise;
}

std::size_t current_line(const Algorithm& algorithm, const Machine& machine) {
  // A solver that does not test for dead ends has no line for them: it only placed something.
  for (const Cue cue : {algorithm.hooks.cue(machine), Cue::place}) {
    const auto line = std::ranges::find(algorithm.code, cue, &CodeLine::lit_by);
    if (line != algorithm.code.end()) return line - algorithm.code.begin();
  }
  return 0;
}

}  // namespace stepback
