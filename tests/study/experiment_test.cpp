#include "study/experiment.hpp"

#include <cmath>

#include "app/driver.hpp"
#include "counting/kernel.hpp"
#include "jobs/slice_runner.hpp"
#include "runs/stall_watch.hpp"
#include "study/jobs.hpp"

using namespace stepback;

namespace {

std::vector<Experiment::Setting> measured(const std::string& link, int workers = 1) {
  Fragment fields = Fragment::parse(link);
  SliceRunner runner(job_factory(counting::portable_kernel));
  Experiment experiment(runner, workers, ExperimentSpec::take(fields));
  for (int slices = 0; !experiment.finished();) experiment.pump([&] { return ++slices % 7 == 0; });
  return experiment.settings();
}

// Three and a half standard errors of the difference between two samples.
bool agrees(const Summary& summary, double reference, double reference_runs) {
  const double variance =
      reference * (1 - reference) * (1 / reference_runs + 1 / static_cast<double>(summary.runs));
  return std::abs(summary.rate() - reference) <= 3.5 * std::sqrt(variance);
}

}  // namespace

TEST_CASE("an experiment's results are those of single runs, with any number of workers") {
  const std::string link =
      "#experiment?algorithm=min-conflicts,annealing,hill-climbing,mrv&n=3,6..7&decay=0.9,0.99&max-"
      "steps=150&runs=12&seed=5";
  const auto alone = measured(link);
  const auto shared = measured(link, 5);
  REQUIRE(alone.size() == 15);
  for (std::size_t i = 0; i < alone.size(); ++i) {
    CHECK(alone[i].results == shared[i].results);
    CHECK(alone[i].summary.runs == (alone[i].spec.algorithm->name == "mrv" ? 1 : 12));
    RunSpec spec = alone[i].spec;
    spec[Key::seed] = 5;
    for (const RunResult& result : alone[i].results) {
      const auto single = run_to(spec);
      CHECK(result.status == single->state().status);
      CHECK(result.cut_off == (result.status == Status::gave_up && result.counters.steps == 150));
      for (const Measure& measure : measures)
        CHECK(result.counters.*measure.counter == single->counts().*measure.counter);
      ++*spec[Key::seed];
    }
  }
}

TEST_CASE("the statistics match worked examples, and keep runs that were cut off") {
  CHECK(share_interval(81, 263).low == doctest::Approx(0.2553).epsilon(1e-4));
  CHECK(share_interval(81, 263).high == doctest::Approx(0.3662).epsilon(1e-4));
  CHECK(share_interval(0, 20).high == doctest::Approx(0.1611).epsilon(1e-4));
  std::vector<RunResult> results{{}};
  for (Count steps = 1; steps <= 100; ++steps)
    results.push_back(
        {steps <= 40 ? Status::solved : Status::gave_up, steps > 90, {.steps = steps}});
  const Summary summary = Summary::of(results, true);
  CHECK((summary.runs == 100 && summary.gave_up == 60 && summary.cut_off == 10 &&
         summary.median_is_floor()));
  CHECK((summary.centre(&Counters::steps).median == 50.5 &&
         summary.centre(&Counters::steps).mean == 50.5));
  const Interval steps = summary.centre(&Counters::steps).interval;
  CHECK((steps.low == 40 && steps.high == 61));
}

TEST_CASE("local search solves as often and as quickly as the reference figures say") {
  const auto annealing = measured(
      "#experiment?algorithm=annealing&threshold=0.1,0.01,0.001&decay=0.9,0.99,0.999&runs=200");
  constexpr std::array shares{0.01, 0.27, 0.94, 0.04, 0.5, 0.98, 0.06, 0.65, 0.99};
  for (std::size_t i = 0; i < shares.size(); ++i)
    CHECK(agrees(annealing[i].summary, shares[i], 400));

  const auto climbing = measured("#experiment?algorithm=hill-climbing&sideways=0,100&runs=2000");
  CHECK(agrees(climbing[0].summary, 0.141, 10'000));
  CHECK(agrees(climbing[1].summary, 0.945, 10'000));
  CHECK(std::abs(climbing[1].summary.mean_moves_solved - 19) < 2);

  // The reference medians are samples too, so a fifth either way is allowed.
  const auto near = [](const Experiment::Setting& setting, double moves) {
    return std::abs(setting.summary.centre(&Counters::moves).median / moves - 1) < 0.2;
  };
  const auto eight = measured("#experiment?algorithm=min-conflicts&runs=2000")[0];
  CHECK((agrees(eight.summary, 0.94, 400) && near(eight, 38)));
  const auto larger = measured("#experiment?algorithm=min-conflicts&n=100,1000&runs=100");
  CHECK((near(larger[0], 134) && near(larger[1], 708)));
  CHECK(near(measured("#experiment?algorithm=min-conflicts&n=1000&start=greedy&runs=200")[0], 47));
}

TEST_CASE("bad experiments are refused by cause, and the one shown is kept") {
  Driver driver("#experiment?algorithm=mrv&n=4..6");
  const auto address = driver.address();
  for (const auto& bad : std::vector<std::pair<std::string, const char*>>{
           {"algorithm=mrv&n=8,65", "N for mrv"},
           {"n=8,8", "twice"},
           {"n=9..4", "backwards"},
           {"n=1..9999", "limit of 1,000"},
           {"algorithm=mrv&decay=0.5", "takes decay"},
           {"n=4..20", "at most 200 settings"},
           {"runs=0", "from 1 to 1,000,000"},
           {"algorithm=min-conflicts&n=2000000&runs=1", "at most 1,000,000 queens"},
           {"view=pie", "heat, work"}}) {
    driver.open("#experiment?" + bad.first);
    CHECK(driver.notice() == Contains(bad.second));
    CHECK(driver.address() == address);
  }
}

TEST_CASE("the sliders' estimate is the experiment's figure, and follows them") {
  Driver driver("#queens?algorithm=annealing&decay=0.99&seed=77");
  const auto settings = measured("#experiment?algorithm=annealing&decay=0.99,0.9");
  CHECK(driver.bench().estimate()->solved() == settings[0].summary.solved);
  driver.send(command(Verb::set_value, Key::decay, 0.9));
  CHECK((driver.bench().estimate()->runs() == 200 &&
         driver.bench().estimate()->solved() == settings[1].summary.solved));
}

TEST_CASE("a large start and its restarts are sliced, and stepping back is exact") {
  const std::string link = "#queens?algorithm=min-conflicts&n=200000&max-steps=3&restarts=2";
  Driver driver;
  driver.app.send(text_command(Verb::open_link, link + "&step=9"));
  driver.frame(0, 1);
  CHECK((driver.player().starting() && driver.machine().share_started() < 0.5));
  CHECK(text(driver.app.narration().text()) == Contains("Placing 200,000 queens"));
  driver.settle();
  for (const int step : {9, 8, 4, 3, 0}) {
    driver.send({Verb::seek, 0, static_cast<double>(step)});
    CHECK(driver.machine().hash() == run_link(concat(link, "&step=", step))->hash());
  }
  CHECK(driver.player().first().timeline.bytes() < 20'000'000);
}

TEST_CASE("an experiment on a model gives the reference placements, for each search and ordering") {
  const auto settings = measured("#experiment?name=exams&all=1", 3);
  REQUIRE(settings.size() == 16);
  std::vector<Count> placements;
  for (const int index : {0, 4, 8, 9, 11, 12}) {
    placements.push_back(settings[index].results.at(0).counters.placements);
    CHECK(settings[index].results[0].counters.checks ==
          run_to(settings[index].spec)->counts().checks);
    CHECK(settings[index].spec.get(Key::max_steps) == ExperimentSpec::usual_step_limit);
  }
  CHECK(placements == std::vector<Count>{320, 156, 267, 25, 25, 35});
}

TEST_CASE("a step that goes on and on is noticed, and a long run of quick steps is not") {
  const auto stalls = [](const std::string& text, const char* algorithm) {
    Fragment fields = Fragment::parse(concat("#experiment?max-steps=200000&algorithm=", algorithm));
    fields.add("text", text);
    const auto machine = ExperimentSpec::take(fields).settings().at(0).begin();
    for (StallWatch watch(4 * Machine::most_work); !machine->ended(); machine->advance(1000)) {
      if (watch.has_stalled(*machine)) return true;
    }
    return false;
  };
  const std::string wide = "A, B, C, D, E, F: 1..60\n(A * B + C * D + E * F) % 7 * 2 % 6 = 3\n";
  CHECK(stalls(wide, "arc-consistency"));
  CHECK(!stalls(wide, "backtracking"));
}

TEST_CASE("a long model goes to each worker once, and again to one that has forgotten it") {
  struct Forgetful : SliceRunner {
    explicit Forgetful(const JobFactory& current)
        : SliceRunner([&current](std::string_view request) { return current(request); }) {}

    void send(int worker, std::uint64_t ticket, std::string request) override {
      ++(request.size() > 1000 ? long_requests : short_requests);
      SliceRunner::send(worker, ticket, std::move(request));
    }

    // wasm-ld leaves its slot empty if this file names it in a vtable alone, and jobs has LTO.
    std::vector<Reply> poll(const OutOfTime& out_of_time) override {
      return SliceRunner::poll(out_of_time);
    }

    int long_requests = 0;
    int short_requests = 0;
  };
  const auto link = [](std::size_t comment) {
    Fragment fields = Fragment::parse("#experiment?algorithm=min-conflicts&max-steps=9&runs=300");
    fields.add("text", concat("A, B, C: 1..4\nA < B\nB < C\n#", std::string(comment, 'x')));
    return fields;
  };
  Fragment fields = link(5000);
  JobFactory factory = job_factory(counting::portable_kernel);
  Forgetful runner(factory);
  Experiment experiment(runner, 2, ExperimentSpec::take(fields));
  while (experiment.runs_done() < 100) experiment.pump([] { return false; });
  CHECK(runner.long_requests == 2);
  CHECK(runner.short_requests > 2);
  factory = job_factory(counting::portable_kernel);
  while (!experiment.finished()) experiment.pump([] { return false; });
  CHECK(runner.long_requests > 2);
  CHECK(experiment.settings()[0].results == measured(link(1).text())[0].results);
}
