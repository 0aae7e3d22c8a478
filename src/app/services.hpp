#pragma once

#include <algorithm>
#include "app/memory/store.hpp"
#include "jobs/runner.hpp"

namespace stepback {

// Where a student's code can be run.
enum class PythonHome { in_the_page, this_machine, nowhere };

// What the platform lends the app.
struct Services {
  RunnerFactory make_runner;
  int processors = 1;
  // Random, so that what this start of the app numbers is not taken for another's.
  std::uint32_t sitting = 0;
  // With none, nothing outlasts the app.
  std::shared_ptr<Store> store;
  PythonHome python = PythonHome::in_the_page;
  // The web address that goes before the # of a link; empty where the app has none.
  std::string site;
  // Effect::Kind::print does something.
  bool prints = true;
  // What is marked STEPBACK_ON_DEMAND is missing, until Effect::Kind::load_sharing has brought it.
  bool loads_sharing = false;

  int workers() const { return std::clamp(processors, 1, 16); }

  // Everything in slices of the caller's time.
  static Services without_workers();
};

}  // namespace stepback
