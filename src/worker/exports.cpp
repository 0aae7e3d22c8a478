// What shell/worker.js calls: one job at a time, a slice at a time.
#include "core/web_export.hpp"
#include "jobs/active_job.hpp"
#include "study/jobs.hpp"

namespace {

std::optional<stepback::ActiveJob> job;
std::optional<stepback::Reply> reply;

}  // namespace

STEPBACK_EXPORT void worker_start(const char* request) { job.emplace(0, 0, request); }

// False if there is nothing to tell yet. The three functions below read the reply.
STEPBACK_EXPORT bool worker_work() {
  using namespace stepback;
  static const JobFactory factory = job_factory(counting::best_kernel());
  reply = job->work(factory, after(std::chrono::milliseconds(15)));
  return reply.has_value();
}

STEPBACK_EXPORT int worker_reply_kind() { return static_cast<int>(reply->kind); }
STEPBACK_EXPORT double worker_reply_seconds() { return reply->seconds; }
STEPBACK_EXPORT const char* worker_reply_text() { return reply->text.c_str(); }
