#include "jobs/runner.hpp"

namespace stepback {

double Runner::now() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace stepback
