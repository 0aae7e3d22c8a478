#include "jobs/thread_runner.hpp"

#include <sched.h>

#include <utility>

namespace stepback {

using namespace std::chrono_literals;

ThreadRunner::~ThreadRunner() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  for (Worker& worker : workers_) {
    worker.has_work.notify_one();
    if (worker.thread.joinable()) worker.thread.join();
  }
}

int ThreadRunner::processors() {
#ifdef CPU_COUNT
  // A batch system gives a job some of the machine's processors, not all.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void ThreadRunner::send(int worker, std::uint64_t ticket, std::string request) {
  const std::lock_guard lock(mutex_);
  while (std::ssize(workers_) <= worker) workers_.emplace_back();
  Worker& chosen = workers_[worker];
  if (!chosen.thread.joinable()) chosen.thread = std::thread([this, &chosen] { serve(chosen); });
  chosen.queue.emplace_back(worker, ticket, std::move(request));
  chosen.has_work.notify_one();
}

std::vector<Reply> ThreadRunner::poll(const OutOfTime& /*out_of_time*/) {
  const std::lock_guard lock(mutex_);
  return std::exchange(replies_, {});
}

void ThreadRunner::wait() {
  std::unique_lock lock(mutex_);
  has_replies_.wait_for(lock, 100ms, [this] { return !replies_.empty(); });
}

void ThreadRunner::set_paused(bool paused) {
  const std::lock_guard lock(mutex_);
  paused_ = paused;
  for (Worker& worker : workers_) worker.has_work.notify_one();
}

void ThreadRunner::cancel() {
  const std::lock_guard lock(mutex_);
  ++cancellations_;
  replies_.clear();
  for (Worker& worker : workers_) worker.queue.clear();
}

void ThreadRunner::serve(Worker& worker) {
  std::unique_lock lock(mutex_);
  while (true) {
    worker.has_work.wait(lock, [&] { return closing_ || (!paused_ && !worker.queue.empty()); });
    if (closing_) return;
    // The job leaves the queue for each slice, so that cancel() never frees it under us.
    ActiveJob job = std::move(worker.queue.front());
    worker.queue.pop_front();
    const std::uint64_t cancellations_before = cancellations_;
    lock.unlock();
    std::optional<Reply> reply = job.work(factory_, after(10ms));
    lock.lock();
    if (cancellations_ != cancellations_before) continue;
    if (!reply || reply->kind == Reply::Kind::progress) worker.queue.push_front(std::move(job));
    if (!reply) continue;
    reply->time = now();
    replies_.push_back(std::move(*reply));
    has_replies_.notify_one();
  }
}

}  // namespace stepback
