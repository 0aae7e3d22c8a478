#include "study/jobs.hpp"

#include "counting/count_job.hpp"

namespace stepback {

JobFactory job_factory(const counting::Kernel& kernel) {
  return [&kernel](std::string_view request) { return counting::make_count_job(request, kernel); };
}

}  // namespace stepback
