// One screen, with workers that do the real jobs on a make-believe clock.
#pragma once

#include <deque>
#include <nlohmann/json.hpp>

#include "app/count_screen.hpp"
#include "app/experiment_screen.hpp"
#include "app/textbook_screen.hpp"
#include "jobs/active_job.hpp"
#include "study/jobs.hpp"
#include "support.hpp"

namespace stepback {

// Times are in ticks.
struct Pace {
  int work = 2;  // for a request
  int post = 2;  // for its reply, which neither a pause nor a cancel can call back
  double tick_seconds = 0.01;
};

class ScriptedRunner : public Runner {
 public:
  explicit ScriptedRunner(Pace pace) : pace(pace) {}

  void send(int worker, std::uint64_t ticket, std::string request) override {
    // A Web Worker that is hired during a pause would not know of it.
    CHECK(!paused_);
    queues_[worker].push_back({{worker, ticket, std::move(request)}});
    ++requests;
  }
  std::vector<Reply> poll(const OutOfTime& /*out_of_time*/) override {
    std::vector<Reply> replies;
    for (; !post_.empty() && post_.front().first <= ticks_; post_.pop_front())
      replies.push_back(post_.front().second);
    return replies;
  }
  void set_paused(bool paused) override { paused_ = paused; }
  void cancel() override { queues_.clear(); }
  bool parallel() const override { return true; }
  double now() const override { return clock_; }

  void tick() {
    ++ticks_;
    clock_ += pace.tick_seconds;
    for (auto& [worker, queue] : queues_) {
      if (paused_ || queue.empty() || ++queue.front().ticks < pace.work) continue;
      Reply reply = *queue.front().job.work(factory_, [] { return false; });
      queue.pop_front();
      if (broken) reply.kind = Reply::Kind::failed;
      reply.seconds = pace.work * pace.tick_seconds;
      reply.time = clock_;
      post_.emplace_back(ticks_ + pace.post, std::move(reply));
    }
  }
  bool working() const {
    return !paused_ &&
           std::ranges::any_of(queues_, [](const auto& each) { return !each.second.empty(); });
  }

  Pace pace;
  bool broken = false;
  int requests = 0;

 private:
  struct Request {
    ActiveJob job;
    int ticks = 0;
  };

  JobFactory factory_ = job_factory(counting::portable_kernel);
  std::map<int, std::deque<Request>> queues_;
  std::deque<std::pair<int, Reply>> post_;
  bool paused_ = false;
  int ticks_ = 0;
  double clock_ = 0;
};

template <class Screen>
struct Rig {
  ScriptedRunner* runner = nullptr;
  Outbox outbox;
  Screen screen;

  // With no link, the screen has yet to be shown.
  explicit Rig(std::string_view link = "", Pace pace = {}, std::uint32_t sitting = 1)
      : screen({[&] {
                  auto made = std::make_unique<ScriptedRunner>(pace);
                  runner = made.get();
                  return made;
                },
                2, sitting},
               outbox) {
    if (!link.empty()) open(link);
  }

  void open(std::string_view link) {
    Fragment fields = Fragment::parse(link);
    screen.open(fields);
    screen.show();
  }
  void send(const Command& command) { screen.handle(command); }
  void pump() {
    screen.pump([] { return false; });
  }
  void wait(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      pump();
      runner->tick();
    }
  }
  // Returns the ticks that it took.
  int finish() {
    int ticks = 0;
    for (; screen.busy() && ticks < 5000; ++ticks) wait(1);
    REQUIRE(status() == "done");
    return ticks;
  }

  std::string status() const { return screen.state()["status"]; }
  doctest::String narration() const { return text(screen.narration().text()); }
  // As it comes back from storage.
  Snapshot stored() const {
    const Snapshot now = screen.snapshot();
    return {now.link, Json::parse(dumped(now.work)), Json::parse(dumped(now.place))};
  }
};

}  // namespace stepback
