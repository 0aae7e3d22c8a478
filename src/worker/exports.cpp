// What shell/worker.js calls: one job at a time, a slice at a time.
#include "core/text.hpp"
#include "core/web_export.hpp"
#include "jobs/active_job.hpp"
#include "study/jobs.hpp"

namespace {

std::optional<stepback::ActiveJob> job;

}  // namespace

STEPBACK_EXPORT void worker_start(const char* request) { job.emplace(0, 0, request); }

// Empty if there is nothing to tell yet; else the reply's kind, its seconds, and its text.
STEPBACK_EXPORT const char* worker_work() {
  using namespace stepback;
  static const JobFactory factory = job_factory(counting::best_kernel());
  static std::string text;
  const std::optional<Reply> reply = job->work(factory, after(std::chrono::milliseconds(15)));
  text = reply ? concat(static_cast<int>(reply->kind), ' ', exact_number(reply->seconds), ' ',
                        reply->text)
               : "";
  return text.c_str();
}
