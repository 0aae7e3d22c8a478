#include "app/long_work/rig.hpp"

using namespace stepback;

namespace {

struct CountRig : Rig<CountScreen> {
  using Rig::Rig;

  void set(CountSetting setting, double value) { send(command(Verb::set_value, setting, value)); }
  void count_a_little() {
    send({Verb::toggle_play});
    while (screen.state()["count"] == 0) wait(1);
  }
  void count_all() {
    send({Verb::toggle_play});
    finish();
  }
};

}  // namespace

TEST_CASE("starting, pausing and finishing a count change no work, and nor do the same settings") {
  CountRig rig("#count?n=9");
  const Snapshot ready = rig.screen.snapshot();
  CHECK(ready.handiwork.empty());
  const auto change_nothing = [&] {
    const Json state = rig.screen.state();
    rig.set(CountSetting::threads, 2);
    rig.set(CountSetting::task_queens, 4);
    rig.open("#count?n=9");
    CHECK(rig.screen.state() == state);
    CHECK(rig.screen.snapshot().same_work(ready));
  };
  rig.send({Verb::restart});
  change_nothing();
  rig.count_a_little();
  rig.open("#count?n=9&threads=2");
  change_nothing();
  rig.send({Verb::toggle_play});
  change_nothing();
  rig.count_all();
  change_nothing();
  const Handiwork made = rig.screen.snapshot().handiwork.at(0);
  CHECK((made.title == "count of N = 9, with 352 solutions" && made.listed));

  rig.send({Verb::toggle_play});
  const Snapshot again = rig.screen.snapshot();
  CHECK(!again.same_work(ready));
  CHECK((again.handiwork.at(0).identity != made.identity &&
         again.handiwork[0].series != made.series));
}

TEST_CASE("a count that was set aside comes back as it was, and its clock stood still") {
  CountRig rig("#count?n=9");
  rig.count_a_little();
  const Snapshot running = rig.screen.snapshot();
  const Json state = rig.screen.state();
  rig.set(CountSetting::threads, 3);
  CHECK(rig.status() == "ready");
  rig.wait(50);
  SUBCASE("by Undo") { rig.screen.restore(running); }
  SUBCASE("by the slider's return") {
    rig.set(CountSetting::threads, 4);
    rig.set(CountSetting::threads, 2);
  }
  SUBCASE("after another count") {
    rig.count_all();
    rig.screen.restore(running);
  }
  CHECK(rig.screen.state() == state);
  CHECK(rig.screen.snapshot().same_work(running));
  rig.finish();
  CHECK(rig.screen.state()["count"] == 352);
}

TEST_CASE("the tasks in hand are not started again, unless another count needed the workers") {
  const auto requests = [](bool another) {
    CountRig rig("#count?n=7&task-queens=1", {9, 0});
    rig.count_a_little();
    const Snapshot running = rig.screen.snapshot();
    const int before = rig.runner->requests;
    rig.send({Verb::restart});
    if (another) rig.count_all();
    const int others = rig.runner->requests - before;
    rig.screen.restore(running);
    rig.finish();
    return rig.runner->requests - others - 3;  // less the trials
  };
  const int tasks = static_cast<int>(counting::Plan(7, 1).tasks().size());
  CHECK(requests(false) == tasks);
  CHECK(requests(true) > tasks);
}

TEST_CASE("a few counts are kept: the latest, and those with most work in them") {
  CountRig rig("#count?n=8", {2, 2, 1});
  rig.count_all();
  const Snapshot costly = rig.screen.snapshot();
  rig.runner->pace.tick_seconds = 0.01;
  std::vector<Snapshot> cheap;
  for (int i = 0; i < 9; ++i) {
    rig.send({Verb::restart});
    rig.count_a_little();
    cheap.push_back(rig.screen.snapshot());
  }
  rig.send({Verb::restart});
  rig.screen.restore(cheap.back());
  CHECK(rig.screen.busy());
  rig.screen.restore(costly);
  CHECK(rig.status() == "done");
  int gone = 0;
  for (const Snapshot& snapshot : cheap) {
    rig.screen.restore(snapshot);
    gone += rig.narration() == Contains("only a few are kept") ? 1 : 0;
  }
  CHECK(gone >= 5);
}

TEST_CASE("after a reload a count's settings and the finished totals come back, with a true word") {
  CountRig before("#count?n=8&threads=3");
  before.count_all();
  const Snapshot finished = before.stored();
  before.open("#count?n=9");
  before.count_a_little();
  const Snapshot unfinished = before.stored();

  CountRig after("#count?n=6", {}, 2);
  after.count_all();
  after.screen.restore(unfinished);
  CHECK(after.screen.snapshot().same_work(unfinished));
  CHECK(after.status() == "ready");
  CHECK(after.narration() == Contains("is not running here"));
  after.screen.restore(finished);
  CHECK(after.narration() == Contains("found 92 solutions, 12 up to symmetry"));
  const auto& counts = after.screen.history().counts();
  REQUIRE(counts.size() == 2);
  CHECK((counts[0].tally.solutions == 4 && counts[1].tally.solutions == 92));
  CHECK(counts[1].settings.threads == 3);

  Snapshot damaged = unfinished;
  damaged.place["finished"][0]["link"] = "#count?n=8";
  CHECK(text(refusal([&] { after.screen.restore(damaged); })) == Contains("damaged"));
  CHECK(after.screen.snapshot().same_work(finished));
}

TEST_CASE("a slow trial cannot make the speed-up exceed the workers' time at work") {
  CountRig rig("#count?n=9&threads=3", {2, 1, 100});
  rig.send({Verb::toggle_play});
  for (; rig.screen.count().phase() != TimedCount::Phase::counting; rig.pump()) rig.runner->tick();
  rig.runner->pace.tick_seconds = 0.05;
  rig.finish();
  CHECK(rig.screen.count().speed_up() > 1);
  CHECK(rig.screen.count().speed_up() < 3);
}

TEST_CASE(
    "a count says that it is paused during its trials, and a board with no solution has no file") {
  CountRig rig("#count?n=9");
  rig.send({Verb::toggle_play});
  rig.send({Verb::toggle_play});
  CHECK(rig.narration() == Contains("Paused"));
  for (const int n : {2, 3}) {
    rig.set(CountSetting::n, n);
    CHECK(rig.narration() == Contains("no solutions"));
    CHECK(text(refusal([&] { rig.send({Verb::export_solutions}); })) == Contains("no solutions"));
    rig.count_all();
  }
}
