// Does pieces of work on several threads, and prints what each prints in the order that they were
// given. Only a few are in hand at once, so memory does not grow with their number, and the output
// is flushed after each.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "cli/output.hpp"

namespace stepback::cli {

class InOrder {
 public:
  using Work = std::function<ExitStatus()>;

  // The caller's thread is one of these. Alone, it does each piece at once.
  explicit InOrder(int threads);
  InOrder(const InOrder&) = delete;
  InOrder& operator=(const InOrder&) = delete;
  ~InOrder();

  // These throw what a piece threw, once all that comes before it is printed.
  void add(Work work);
  // Prints all so far, and gives the worst status of any piece.
  ExitStatus catch_up();

 private:
  struct Piece {
    Work work;
    Transcript printed;
    ExitStatus status = success;
    std::exception_ptr failure;
    bool done = false;
  };

  void help();
  void do_next(std::unique_lock<std::mutex>& lock);
  void print_until(std::size_t most_in_hand);

  int threads_;
  ExitStatus worst_ = success;
  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable piece_done_;
  std::deque<Piece> pieces_;
  std::size_t started_ = 0;
  std::atomic<bool> abandoned_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace stepback::cli
