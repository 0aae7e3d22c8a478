#include "jobs/crew.hpp"

#include <map>
#include <numeric>

#include "jobs/words.hpp"
#include "support.hpp"

using namespace stepback;

namespace {

// Workers on a make-believe clock: a request is the whole number of ticks that it takes.
class Simulation : public Runner {
 public:
  void send(int worker, std::uint64_t ticket, std::string request) override {
    const auto seconds = tick * static_cast<double>(Words(request).number());
    free_at_[worker] = std::max(free_at_[worker], clock) + seconds;
    due_.emplace(free_at_[worker],
                 Reply{Reply::Kind::done, worker, ticket, "", seconds, free_at_[worker]});
  }

  std::vector<Reply> poll(const OutOfTime& /*out_of_time*/) override {
    if (due_.empty()) return {};
    clock = due_.begin()->first;
    const Reply reply = due_.extract(due_.begin()).mapped();
    return {reply, reply};  // a repeat must change nothing
  }

  void set_paused(bool /*paused*/) override {}
  void cancel() override { due_.clear(); }
  bool parallel() const override { return true; }
  double now() const override { return clock; }

  double clock = 0;
  double tick = 1;

 private:
  std::map<int, double> free_at_;
  std::multimap<double, Reply> due_;
};

double finishing_time(const std::vector<int>& costs, Crew::Options options) {
  Simulation runner;
  std::vector<int> tasks(costs.size());
  std::iota(tasks.begin(), tasks.end(), 0);
  std::vector<int> times_done(costs.size());
  Crew crew(runner, options, static_cast<int>(costs.size()), tasks,
            {[&](std::span<const int> batch) { return std::to_string(costs[batch[0]]); },
             [&](std::span<const int> batch, const Reply&) { ++times_done[batch[0]]; }});
  while (!crew.finished()) crew.pump({});
  CHECK(times_done == std::vector<int>(costs.size(), 1));
  return crew.elapsed();
}

}  // namespace

TEST_CASE("stealing balances uneven owners, but cannot split a big task") {
  CHECK(finishing_time({3, 3, 3, 3, 1, 1, 1, 1}, {2, false}) == 12);
  CHECK(finishing_time({3, 3, 3, 3, 1, 1, 1, 1}, {2, true}) == 9);
  CHECK(finishing_time({13, 1, 1, 1}, {2, true}) == 13);
  CHECK(finishing_time({5}, {4, true}) == 5);
}

TEST_CASE("quick tasks that are alike take fewer messages, and end nearly as soon") {
  std::vector<int> tasks(2000);
  std::iota(tasks.begin(), tasks.end(), 0);
  const auto batches_for = [&](bool alike, bool expected = false) {
    Simulation runner;
    runner.tick = 20e-6;
    int batches = 0;
    std::size_t done = 0;
    Crew crew(runner, {2, true}, 2000, tasks,
              {.request = [](std::span<const int> batch) { return std::to_string(batch.size()); },
               .finished =
                   [&](std::span<const int> batch, const Reply&) {
                     ++batches;
                     done += batch.size();
                   },
               .tasks_are_alike = alike});
    if (expected) crew.expect(runner.tick);
    while (!crew.finished()) crew.pump({});
    CHECK(done == tasks.size());
    CHECK(crew.elapsed() <= 0.021);
    return batches;
  };
  CHECK(3 * batches_for(true) <= 2 * batches_for(false));
  CHECK(3 * batches_for(true, true) <= batches_for(false));
}

TEST_CASE("paused time does not count") {
  Simulation runner;
  const std::vector<int> tasks{0};
  Crew crew(runner, {}, 1, tasks, {});
  runner.clock = 2;
  crew.set_paused(true);
  runner.clock = 50;
  crew.set_paused(false);
  runner.clock = 51;
  CHECK(crew.elapsed() == 3);
}
