#include "cli/in_order.hpp"

#include <algorithm>

namespace stepback::cli {

InOrder::InOrder(int threads) : threads_(threads) {}

InOrder::~InOrder() {
  {
    const std::lock_guard lock(mutex_);
    abandoned_ = true;
  }
  has_work_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void InOrder::add(Work work) {
  if (threads_ == 1) {
    worst_ = std::max(worst_, work());
    flush();
    return;
  }
  if (std::ssize(helpers_) + 1 < threads_) helpers_.emplace_back([this] { help(); });
  {
    const std::lock_guard lock(mutex_);
    pieces_.push_back({std::move(work)});
  }
  has_work_.notify_one();
  // Enough that one slow piece seldom leaves the other threads idle.
  print_until(8 * static_cast<std::size_t>(threads_));
}

ExitStatus InOrder::catch_up() {
  print_until(0);
  return worst_;
}

void InOrder::help() {
  std::unique_lock lock(mutex_);
  while (true) {
    has_work_.wait(lock, [this] { return abandoned_ || started_ < pieces_.size(); });
    if (abandoned_) return;
    do_next(lock);
    piece_done_.notify_one();
  }
}

void InOrder::do_next(std::unique_lock<std::mutex>& lock) {
  Piece& piece = pieces_[started_++];
  lock.unlock();
  try {
    const Recording recording(piece.printed, abandoned_);
    piece.status = piece.work();
  } catch (...) {
    piece.failure = std::current_exception();
  }
  lock.lock();
  piece.done = true;
}

void InOrder::print_until(std::size_t most_in_hand) {
  std::unique_lock lock(mutex_);
  while (!pieces_.empty()) {
    if (pieces_.front().done) {
      const Piece piece = std::move(pieces_.front());
      pieces_.pop_front();
      --started_;
      lock.unlock();
      piece.printed.print_out();
      flush();
      if (piece.failure) std::rethrow_exception(piece.failure);
      worst_ = std::max(worst_, piece.status);
      lock.lock();
    } else if (pieces_.size() <= most_in_hand) {
      return;
    } else if (started_ < pieces_.size()) {
      do_next(lock);
    } else {
      piece_done_.wait(lock);
    }
  }
}

}  // namespace stepback::cli
