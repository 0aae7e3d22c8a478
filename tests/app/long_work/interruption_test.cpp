#include "app/long_work/rig.hpp"

using namespace stepback;

namespace {

// Each of `acts`, and then each again, at every moment of the work and with several gaps between.
// Whatever they did, a return to the first snapshot and at most one Resume must finish the work.
template <class Screen>
void interrupt_everywhere(const std::string& link, const Command& start, const char* result,
                          const std::vector<std::function<void(Rig<Screen>&)>>& acts) {
  for (const Pace pace : {Pace{1, 3}, Pace{3, 0}}) {
    Rig<Screen> undisturbed(link, pace);
    undisturbed.send(start);
    const int length = undisturbed.finish();
    const Json expected = undisturbed.screen.state()[result];
    for (int moment = 0; moment <= length; ++moment) {
      for (std::size_t pair = 0; pair < acts.size() * acts.size(); ++pair) {
        for (const int gap : {0, 1, 9}) {
          INFO("work ", pace.work, ", moment ", moment, ", pair ", pair, ", gap ", gap);
          Rig<Screen> rig(link, pace);
          rig.send(start);
          const Snapshot first = rig.screen.snapshot();
          rig.wait(moment);
          for (const std::size_t act : {pair / acts.size(), pair % acts.size()}) {
            acts[act](rig);
            const bool resting = !rig.screen.busy();
            const Json shown = rig.screen.state();
            rig.wait(gap);
            if (!rig.screen.busy()) REQUIRE(!rig.runner->working());
            // The page draws no frames while it rests, so a late reply must not change anything.
            if (resting) REQUIRE(rig.screen.state() == shown);
          }
          rig.screen.restore(first);
          REQUIRE(rig.screen.snapshot().same_work(first));
          if (!rig.screen.busy() && rig.status() == "running") rig.send({Verb::toggle_play});
          rig.finish();
          REQUIRE(rig.screen.state()[result] == expected);
        }
      }
    }
  }
}

}  // namespace

TEST_CASE("a count survives any two commands at any moment") {
  using Counting = Rig<CountScreen>;
  interrupt_everywhere<CountScreen>(
      "#count?n=7&threads=2&task-queens=1", {Verb::toggle_play}, "count",
      {[](Counting& rig) { rig.send({Verb::toggle_play}); },
       [](Counting& rig) { rig.send({Verb::restart}); },
       [](Counting& rig) { rig.send(command(Verb::set_value, CountSetting::threads, 3)); },
       [](Counting& rig) {
         rig.screen.hide();
         rig.open(rig.screen.address().text());
       },
       [](Counting& rig) {
         rig.open("#count?n=5");
         rig.send({Verb::toggle_play});
       }});
}

TEST_CASE("an experiment survives any two commands at any moment") {
  using Trying = Rig<ExperimentScreen>;
  interrupt_everywhere<ExperimentScreen>(
      "#experiment?algorithm=hill-climbing&n=4,5&runs=3", {Verb::set_view}, "results",
      {[](Trying& rig) { rig.send({Verb::toggle_play}); },
       [](Trying& rig) { rig.send({Verb::restart}); },
       [](Trying& rig) { rig.send({Verb::set_runs, 0, 2}); },
       [](Trying& rig) {
         rig.screen.hide();
         rig.open(rig.screen.address().text());
       },
       [](Trying& rig) { rig.open("#experiment?algorithm=mrv&n=4,5"); }});
}

TEST_CASE("work that stops because its workers keep failing can go on") {
  Rig<CountScreen> rig("#count?n=8&threads=2");
  rig.send({Verb::toggle_play});
  while (rig.screen.state()["count"] == 0) rig.wait(1);
  rig.runner->broken = true;
  rig.wait(200);
  CHECK(text(rig.outbox.notice->text) == Contains("keep failing"));
  CHECK(rig.narration() == Contains("Paused"));
  CHECK(rig.screen.state()["count"] > 0);
  rig.runner->broken = false;
  rig.send({Verb::toggle_play});
  rig.finish();
  CHECK(rig.screen.state()["count"] == 92);
}

TEST_CASE("the textbook's figures can be paused or cancelled, say how many there are, and go on") {
  Rig<TextbookScreen> rig("#textbook", {1, 0, 0.0001});
  rig.send({Verb::toggle_play});
  rig.wait(5);
  CHECK(rig.narration() == "Paused, with 4 of 9 figures measured.");
  CHECK(rig.runner->requests == 0);
  rig.send({Verb::toggle_play});
  // The runs of a million queens are handed out, but never get a tick.
  for (; rig.screen.textbook().figures_measured() < 8; rig.pump()) rig.runner->tick();
  rig.send({Verb::restart});
  CHECK(rig.narration() == "Cancelled, with 8 of 9 figures measured.");
  CHECK((rig.status() == "cancelled" && rig.screen.textbook().progress() == 0.5));
  CHECK(!rig.runner->working());
  rig.send({Verb::toggle_play});
  CHECK((rig.runner->working() && rig.screen.textbook().figures_measured() == 8));
}
