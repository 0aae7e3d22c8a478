// Workers that take turns on the caller's thread, where no others can start.
#pragma once

#include <deque>
#include <map>

#include "jobs/active_job.hpp"

namespace stepback {

class SliceRunner : public Runner {
 public:
  explicit SliceRunner(JobFactory factory) : factory_(std::move(factory)) {}

  void send(int worker, std::uint64_t ticket, std::string request) override;
  std::vector<Reply> poll(const OutOfTime& out_of_time) override;
  void set_paused(bool paused) override { paused_ = paused; }
  void cancel() override { queues_.clear(); }
  bool parallel() const override { return false; }

 private:
  JobFactory factory_;
  std::map<int, std::deque<ActiveJob>> queues_;  // only of workers that have something to do
  int last_worker_ = -1;
  bool paused_ = false;
};

}  // namespace stepback
