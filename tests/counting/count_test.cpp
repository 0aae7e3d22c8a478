#include <set>

#include "core/random.hpp"
#include "counting/completions.hpp"
#include "counting/parallel_count.hpp"
#include "counting/remainders.hpp"
#include "counting/usable_kernels.hpp"
#include "jobs/slice_runner.hpp"
#include "jobs/thread_runner.hpp"
#include "study/jobs.hpp"
#include "support.hpp"

using namespace stepback;
using namespace stepback::counting;

namespace {

// OEIS A000170 and A002562, from N = 1
const std::vector<Tally> published{{1, 1},        {0, 0},          {0, 0},           {2, 1},
                                   {10, 2},       {4, 1},          {40, 6},          {92, 12},
                                   {352, 46},     {724, 92},       {2680, 341},      {14200, 1787},
                                   {73712, 9233}, {365596, 45752}, {2279184, 285053}};

Tally count_with(Runner& runner, const Plan& plan, ParallelCount::Options options) {
  ParallelCount count(runner, plan, std::move(options));
  while (!count.crew().finished())
    count.crew().pump([slices = 3]() mutable { return --slices < 0; });
  return count.progress().tally;
}

}  // namespace

TEST_CASE("every kernel gives the published counts, at every task size") {
  for (const Kernel* kernel : usable_kernels()) {
    SliceRunner runner(job_factory(*kernel));
    for (int n = 1; n <= 15; ++n) {
      for (int queens = n < 14 ? 1 : 4; queens <= (n < 14 ? 5 : 4); ++queens) {
        CAPTURE(concat(kernel->name, ", N = ", n, ", queens a task: ", queens));
        CHECK(count_with(runner, Plan(n, queens), {{3, true}}) == published[n - 1]);
      }
    }
  }
}

#ifdef __aarch64__
TEST_CASE("every 64-bit Arm processor counts with NEON") {
  CHECK(std::string_view(best_kernel().name) == "NEON");
}
#endif

TEST_CASE("every kernel agrees with plain recursion on boards of every size, with any rows open") {
  MESSAGE("the widest kernel here is ", std::string(best_kernel().name));
  Random random(1);
  const auto frontier = std::make_unique<Frontier>();
  for (int n = 4; n <= largest_n; ++n) {
    const Board solution = run_link(concat("#queens?algorithm=mrv&n=", n))->state().board;
    // Past the most that a kernel takes, the board is cut into several remainders.
    for (int open = 0; open <= std::min(n - n / 5, Remainder::most_rows + 2); ++open) {
      Board board = solution;
      while (std::ranges::count(board, none) < open) board[random.below(n)] = none;
      Count expected = 0;
      for_each_completion(board, [&](const Board&) { ++expected; });
      REQUIRE(expected > 0);
      for (const Kernel* kernel : usable_kernels()) {
        CAPTURE(concat(kernel->name, ": ", joined(board, ' ')));
        Remainders remainders;
        Count counted = 0;
        for (remainders.start(board); !remainders.finished();)
          counted += remainders.count_next(*kernel, *frontier);
        CHECK(counted == expected);
      }
    }
  }
}

TEST_CASE("the listed solutions are exactly those of the bitmask step machine") {
  for (int n = 1; n <= 10; ++n) {
    std::multiset<Board> stepped;
    for (const auto machine = spec_of(concat("#queens?algorithm=bitmask&all=1&n=", n)).start();
         !machine->ended();) {
      machine->advance(unlimited);
      if (machine->counts().solutions > stepped.size()) stepped.insert(machine->state().board);
    }
    const Plan plan(n, 1 + n % 5);
    std::multiset<Board> listed;
    for (int task = 0; task < std::ssize(plan.tasks()); ++task) {
      for_each_solution(plan, task, [&](const Board& solution) { listed.insert(solution); });
    }
    CHECK(listed == stepped);
    for (const Kernel* kernel : usable_kernels()) {
      SliceRunner runner(job_factory(*kernel));
      CHECK(count_with(runner, plan, {}).solutions == stepped.size());
    }
  }
}

TEST_CASE("shards add up, and are even") {
  SliceRunner runner(job_factory(best_kernel()));
  const Plan plan(13, 4);
  Tally total;
  for (int index = 1; index <= 3; ++index) {
    const Tally share = count_with(runner, plan, {.shard = {index, 3}});
    CHECK(static_cast<double>(share.solutions) == doctest::Approx(73712.0 / 3).epsilon(0.1));
    total += share;
  }
  CHECK(total == published[12]);
}

TEST_CASE("a failed worker's tasks are done again, and counted once") {
  int requests = 0;
  SliceRunner runner([&](std::string_view request) {
    if (++requests % 3 == 0) throw std::runtime_error("broken");
    return make_count_job(request, best_kernel());
  });
  const Plan plan(11, 4);
  std::multiset<int> recorded;
  const auto record = [&](std::span<const TaskResult> results) {
    for (const TaskResult& result : results) recorded.insert(result.task);
  };
  CHECK(count_with(runner, plan, {.crew = {4, true}, .record = record}) == published[10]);
  CHECK(recorded.size() == plan.tasks().size());
  CHECK(std::set(recorded.begin(), recorded.end()).size() == recorded.size());

  SliceRunner hopeless(
      [](std::string_view) -> std::unique_ptr<Job> { throw std::runtime_error("no memory"); });
  CHECK_THROWS_WITH(count_with(hopeless, plan, {}), Contains("keep failing: no memory"));
}

#ifndef __EMSCRIPTEN__
TEST_CASE("threads give one total on any schedule, also after a cancelled count") {
  ThreadRunner runner(job_factory(best_kernel()));
  {
    const Plan endless(24, 1);
    ParallelCount cancelled(runner, endless, {{3, true}});
    cancelled.crew().pump([] { return true; });
  }
  for (const int threads : {1, 2, 7}) {
    for (const bool stealing : {false, true})
      CHECK(count_with(runner, Plan(12, 3), {{threads, stealing}}) == published[11]);
  }
}
#endif
