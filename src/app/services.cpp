#include "app/services.hpp"

#include "jobs/slice_runner.hpp"
#include "study/jobs.hpp"

namespace stepback {

Services Services::without_workers() {
  return {[] { return std::make_unique<SliceRunner>(job_factory(counting::portable_kernel)); }};
}

}  // namespace stepback
