// Workers as plain Web Workers, which shell/workers.js starts and talks to for us.
#pragma once

#include <map>

#include "jobs/slice_runner.hpp"
#include "platform/web/protocol.hpp"

namespace stepback {

class WebRunner : public Runner {
 public:
  WebRunner();
  WebRunner(const WebRunner&) = delete;
  WebRunner& operator=(const WebRunner&) = delete;
  ~WebRunner() override;

  void send(int worker, std::uint64_t ticket, std::string request) override;
  std::vector<Reply> poll(const OutOfTime& out_of_time) override;
  void set_paused(bool paused) override;
  void cancel() override;
  bool parallel() const override { return has_workers(); }

  // The orders that all runners have for their workers.
  static std::vector<page::Order> take_orders();
  // `age` is how long ago the worker sent it.
  static void deliver(int runner, Reply reply, double age);
  // No worker can start: from now on, all work is done in slices of the page's own time.
  static void do_without_workers();
  static bool has_workers();

 private:
  struct Request {
    int worker;
    std::string text;
  };

  int id_;
  std::map<std::uint64_t, Request> unanswered_;
  std::vector<Reply> replies_;
  SliceRunner slices_;
};

}  // namespace stepback
