#include "jobs/slice_runner.hpp"

namespace stepback {

void SliceRunner::send(int worker, std::uint64_t ticket, std::string request) {
  queues_[worker].emplace_back(worker, ticket, std::move(request));
}

std::vector<Reply> SliceRunner::poll(const OutOfTime& out_of_time) {
  std::vector<Reply> replies;
  while (!paused_ && !queues_.empty() && !out_of_time()) {
    auto turn = queues_.upper_bound(last_worker_);
    if (turn == queues_.end()) turn = queues_.begin();
    last_worker_ = turn->first;
    std::optional<Reply> reply = turn->second.front().work(factory_, out_of_time);
    if (!reply) continue;
    if (reply->kind != Reply::Kind::progress) turn->second.pop_front();
    if (turn->second.empty()) queues_.erase(turn);
    reply->time = now();
    replies.push_back(std::move(*reply));
  }
  return replies;
}

}  // namespace stepback
