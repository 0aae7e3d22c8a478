#include "jobs/active_job.hpp"

namespace stepback {

std::optional<Reply> ActiveJob::work(const JobFactory& factory, const OutOfTime& out_of_time) {
  constexpr double seconds_between_reports = 0.1;
  const auto start = std::chrono::steady_clock::now();
  try {
    if (!job_) job_ = factory(request_);
    const bool done = job_->work(out_of_time);
    seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!done && seconds_ < reported_at_ + seconds_between_reports) return {};
    reported_at_ = seconds_;
    return Reply{done ? Reply::Kind::done : Reply::Kind::progress, worker_, ticket_, job_->report(),
                 seconds_};
  } catch (const std::exception& error) {
    return Reply{Reply::Kind::failed, worker_, ticket_, error.what(), seconds_};
  }
}

}  // namespace stepback
