// One request being worked on, and the replies that it gives rise to.
#pragma once

#include <optional>

#include "jobs/runner.hpp"

namespace stepback {

class ActiveJob {
 public:
  ActiveJob(int worker, std::uint64_t ticket, std::string request)
      : worker_(worker), ticket_(ticket), request_(std::move(request)) {}

  // Works for one slice. A reply comes at the end, on failure, and ten times a second before.
  std::optional<Reply> work(const JobFactory& factory, const OutOfTime& out_of_time);

 private:
  int worker_;
  std::uint64_t ticket_;
  std::string request_;
  std::unique_ptr<Job> job_;
  double seconds_ = 0;
  double reported_at_ = 0;
};

}  // namespace stepback
