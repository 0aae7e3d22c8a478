#pragma once

#include <doctest/doctest.h>

#include <ostream>

#include "core/input_error.hpp"
#include "problems/table.hpp"

namespace stepback {

inline const std::string classic_puzzle =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

inline RunSpec spec_of(const std::string& link) { return read_run_link(link).runs[0]; }

inline std::unique_ptr<Machine> run_to(const RunSpec& spec, Count step = unlimited) {
  auto machine = spec.start();
  while (!machine->ended() && machine->steps_taken() < step)
    machine->advance(unlimited, Goal::step(step), spec.changes);
  return machine;
}

inline std::unique_ptr<Machine> run_link(const std::string& link) {
  return run_to(spec_of(link), read_run_link(link).step.value_or(unlimited));
}

inline std::vector<Event> events_of(const RunSpec& spec) {
  std::vector<Event> events;
  for (auto machine = spec.start(); !machine->ended();) {
    machine->advance(1);
    events.push_back(machine->state().last);
  }
  return events;
}

// The message that `action` is refused with.
template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

inline doctest::String text(const std::string& string) { return string.c_str(); }
using doctest::Contains;

}  // namespace stepback
