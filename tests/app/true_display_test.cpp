// What is said of a run is what that run did.
#include "app/driver.hpp"
#include "app/workbench/run_reports.hpp"

using namespace stepback;

TEST_CASE("the steps that a schedule is said to allow are the steps that it takes") {
  // Three queens have no solution, so every run goes to the end of its schedule.
  for (const char* settings :
       {"decay=0.5", "decay=0.5&changes=12:decay:0.999",
        "decay=0.9&changes=5:threshold:1,9:decay:0.99", "decay=0.5&changes=14:threshold:0.00001",
        "decay=0.5&changes=15:threshold:0.00001", "temperature=1&decay=0.1&changes=2:decay:0.1",
        "decay=0.99&changes=700:threshold:5"}) {
    CAPTURE(settings);
    const Driver driver(concat("#queens?n=3&algorithm=annealing&", settings));
    CHECK(steps_allowed(driver.bench().spec()) == run_to(driver.bench().spec())->steps_taken());
  }
  CHECK(describe_steps_allowed(Driver("#queens?algorithm=annealing&max-steps=30").bench().spec()) ==
        "This schedule is cut off at the limit of 30 steps.");
}

TEST_CASE("the share that a schedule is said to solve is that of the run, with its changes") {
  for (const std::string settings :
       {"&changes=12:decay:0.999", "&changes=12:decay:0.999&max-steps=200"}) {
    const std::string link = "#queens?n=8&algorithm=annealing&decay=0.5" + settings;
    Count solved = 0;
    for (int seed = 1; seed <= 200; ++seed)
      solved += run_link(concat(link, "&seed=", seed))->counts().solutions;
    REQUIRE(solved < 200);
    for (const char* step : {"0", "12", "99999"})
      CHECK(Driver(link + "&step=" + step).bench().estimate()->solved() == solved);
  }
}

TEST_CASE("the titles of compared runs say how they differ at the step shown") {
  Driver driver("#queens?n=3&algorithm=annealing&vs.algorithm=annealing&vs.decay=0.99&step=50");
  driver.send({Verb::select_run, 1});
  driver.send(command(Verb::set_value, Key::decay, 0.9));
  CHECK(title_of(driver.player(), 1) == "B: Simulated annealing, decay 0.99 → 0.9");
  driver.send({Verb::back});
  CHECK(title_of(driver.player(), 1) == "B: Simulated annealing, decay 0.99");

  driver.open("#queens?algorithm=mrv&vs.algorithm=mrv");
  CHECK(title_of(driver.player(), 1) == "B: Fewest choices first, the same run as A");

  driver.open("#queens?algorithm=backtracking");
  driver.send({Verb::toggle_compare});
  driver.send(command(Verb::set_value, Key::all, 1));
  CHECK(title_of(driver.player(), 1) == "B: Forward checking, all solutions");
}

TEST_CASE("a comparison offers only the sizes that both runs take") {
  Driver driver("#queens?algorithm=min-conflicts&vs.algorithm=hill-climbing");
  driver.send(command(Verb::ask, Question::value, static_cast<int>(Key::n)));
  CHECK(driver.app.prompt()->help == "A whole number from 1 to 200.");
  driver.send(text_command(Verb::answer, "200"));
  CHECK(driver.bench().spec().n() == 200);
}
