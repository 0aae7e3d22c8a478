// Workers as threads, each started when it is first sent something. Not for the web.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "jobs/active_job.hpp"

namespace stepback {

class ThreadRunner : public Runner {
 public:
  explicit ThreadRunner(JobFactory factory) : factory_(std::move(factory)) {}
  ~ThreadRunner() override;

  void send(int worker, std::uint64_t ticket, std::string request) override;
  std::vector<Reply> poll(const OutOfTime& out_of_time) override;
  void set_paused(bool paused) override;
  void cancel() override;
  bool parallel() const override { return true; }

  // Returns when poll() has something, or after a tenth of a second.
  void wait();

  // The processors that this process may use.
  static int processors();

 private:
  struct Worker {
    std::deque<ActiveJob> queue;
    std::condition_variable has_work;
    std::thread thread;
  };

  void serve(Worker& worker);

  JobFactory factory_;
  std::mutex mutex_;  // guards all below
  std::deque<Worker> workers_;
  std::vector<Reply> replies_;
  std::condition_variable has_replies_;
  std::uint64_t cancellations_ = 0;
  bool paused_ = false;
  bool closing_ = false;
};

}  // namespace stepback
