#pragma once

#include "jobs/runner.hpp"

namespace stepback {

// What the platform lends the app.
struct Services {
  RunnerFactory make_runner;
  int processors = 1;

  // Everything in slices of the caller's time.
  static Services without_workers();
};

}  // namespace stepback
