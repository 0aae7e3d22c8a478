#include "study/jobs.hpp"

#include "counting/count_job.hpp"
#include "study/experiment_job.hpp"

namespace stepback {

JobFactory job_factory(const counting::Kernel& kernel) {
  return [&kernel](std::string_view request) {
    return request.starts_with("experiment") ? make_experiment_job(request)
                                             : counting::make_count_job(request, kernel);
  };
}

}  // namespace stepback
