#include "timeline/timeline.hpp"

#include "core/random.hpp"
#include "support.hpp"
#include "timeline/search_tree.hpp"

using namespace stepback;

namespace {

// One run for every algorithm in the catalogue, long enough to fill a small budget.
std::vector<RunSpec> sample_runs() {
  std::vector<RunSpec> specs;
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      const bool local = algorithm.is_local();
      const char* rest = !algorithm.takes(Key::n) ? "&max-steps=9000"
                         : local                  ? "&n=3&restarts=40&max-steps=9000&decay=0.9995"
                                                  : "&n=9&all=1&max-steps=30000";
      specs.push_back(spec_of(concat('#', problem->name, "?algorithm=", algorithm.name, rest)));
      if (algorithm.takes(Key::restarts)) specs.back()[Key::max_steps] = 200;
    }
  }
  return specs;
}

void go(Timeline& timeline, Goal goal) {
  timeline.aim(goal);
  while (!timeline.pursue(goal)) {
  }
}

}  // namespace

TEST_CASE("any batch sizes reach the state that single steps reach") {
  Random random(11);
  for (const RunSpec& spec : sample_runs()) {
    CAPTURE(spec.algorithm->name);
    const auto single = spec.start();
    const auto batched = spec.start();
    while (!batched->ended()) {
      batched->advance(1 + random.below(1 << random.below(9)));
      while (single->steps_taken() < batched->steps_taken()) single->advance(1);
      REQUIRE(single->hash() == batched->hash());
      REQUIRE(single->state().last == batched->state().last);
      REQUIRE(single->state().status == batched->state().status);
    }
  }
}

TEST_CASE("seeking in any order, on a tiny budget, gives the state and tree of a straight run") {
  Random random(12);
  for (const RunSpec& spec : sample_runs()) {
    CAPTURE(spec.algorithm->name);
    const Count length = run_to(spec)->steps_taken();
    Timeline timeline(spec.start(), {}, 30'000);
    timeline.look_ahead(1);
    for (int seek = 0; seek < 12; ++seek) {
      const Count target = random.below(static_cast<int>(length) + 20);
      go(timeline, Goal::step(target));
      const auto straight = spec.start();
      straight->keep_tree();
      while (!straight->ended() && straight->steps_taken() < target)
        straight->advance(target - straight->steps_taken());
      REQUIRE(timeline.step() == std::min(target, length));
      REQUIRE(timeline.now().hash() == straight->hash());
      if (straight->tree() != nullptr)
        REQUIRE(timeline.now().tree()->nodes() == straight->tree()->nodes());
    }
  }
}

TEST_CASE("changes in mid-run drop the future, and replay from their log alone") {
  for (int seed = 1; seed <= 12; ++seed) {
    Random random(seed);
    RunSpec spec = spec_of(concat(
        "#queens?algorithm=annealing&decay=0.9997&n=", seed % 2 == 0 ? 3 : 10, "&seed=", seed));
    Timeline timeline(spec.start(), {}, 3000);
    for (int action = 0; action < 25; ++action) {
      go(timeline, Goal::step(random.below(12'000)));
      if (random.below(2) == 0) {
        const bool decay = random.below(2) == 0;
        timeline.turn(decay ? Dial::decay : Dial::threshold,
                      decay ? 1 - random.unit() / 500 - 1e-5 : random.unit() + 1e-6);
        REQUIRE(timeline.horizon() == timeline.step());
        timeline.look_ahead(1);
      }
      spec.changes = timeline.changes();
      const auto replayed = run_link(link_to(spec, timeline.step()));
      REQUIRE(replayed->hash() == timeline.now().hash());
      REQUIRE(replayed->state().status == timeline.now().state().status);
      REQUIRE(timeline.solutions().size() == timeline.furthest().solutions);
    }
  }
}

TEST_CASE("a goal on another counter stops at the step where it rose") {
  Timeline timeline(spec_of("#queens?n=8&all=1").start(), {}, 40'000);
  go(timeline, {});
  CHECK(timeline.solutions().size() == 92);
  go(timeline, {&Counters::solutions, 1});
  CHECK(timeline.step() == 981);
  go(timeline, {&Counters::backtracks, 1000});
  CHECK(timeline.now().state().last.action == Action::take_back);
  CHECK(timeline.now().counts().backtracks == 1000);
}

TEST_CASE("memory stays bounded, and each bucket keeps its extremes") {
  constexpr std::size_t budget = 200'000;
  Timeline timeline(spec_of("#queens?n=30&max-steps=3000000").start(), {}, budget);
  go(timeline, {});
  CHECK(timeline.bytes() < budget + 250'000);
  CHECK(timeline.now().tree()->nodes().size() < 600);

  const Series& series = timeline.series();
  const auto machine = run_to(spec_of("#queens?n=30"), 4 * series.width());
  LevelRange range;
  for (Count i = 0; i < series.width(); ++i) {
    machine->advance(1);
    range = {std::min(range.low, machine->current_level()),
             std::max(range.high, machine->current_level())};
  }
  CHECK(series.buckets()[5].levels.low == range.low);
  CHECK(series.buckets()[5].levels.high == range.high);
}
