// Counting has a module of its own, because its kernel needs SIMD and the app must run without.
#include "counting/count_job.hpp"
#include "counting/usable_kernels.hpp"
#include "jobs/worker_jobs.hpp"

namespace stepback {

const JobFactory& worker_jobs() {
  static const JobFactory factory = [](std::string_view request) {
    return counting::make_count_job(request, counting::best_kernel());
  };
  return factory;
}

}  // namespace stepback
