// The choice of moves, and populations, as the app offers them.
#include "app/driver.hpp"
#include "app/workbench/run_reports.hpp"

using namespace stepback;

TEST_CASE("a jump goes to the end of the next generation, or of the last") {
  Driver driver("#queens?algorithm=genetic&population=10&generations=3&step=4");
  std::vector<Count> steps;
  for (const int way : {1, 1, 1, 1, -1, -1}) {
    driver.send({Verb::jump_generation, way});
    steps.push_back(driver.player().step());
  }
  CHECK(steps == std::vector<Count>{30, 60, 90, 90, 60, 30});
  driver.send({Verb::step});
  driver.send({Verb::jump_generation, -1});
  CHECK(driver.player().step() == 30);
  driver.send({Verb::jump_generation, -1});
  CHECK(driver.player().step() == 0);
}

TEST_CASE("the timeline of the largest population stays within 64 MB") {
  for (const auto& [run, steps] : {std::pair{"genetic&n=64", 200'000}, {"beam&n=3", 2500}}) {
    Driver driver(concat("#queens?population=1000&generations=100000&algorithm=", run));
    std::size_t most = 0;
    for (int part = 1; part <= 20; ++part) {
      driver.send({Verb::seek, 0, steps * part / 20.0});
      most = std::max(most, driver.player().first().timeline.bytes());
    }
    CHECK(driver.player().step() == static_cast<Count>(steps));
    // It did fill up, and had to thin its checkpoints.
    CHECK((most > 40'000'000 && most < 64'000'000));
  }
}

TEST_CASE("an algorithm's own default stays its own, and a link keeps a value that differs") {
  Driver driver("#queens?algorithm=beam");
  driver.open(driver.app.address());
  driver.send(text_command(Verb::set_algorithm, "genetic"));
  CHECK(driver.bench().spec().get(Key::population) == 100);
  driver.send(command(Verb::set_value, Key::population, 200));
  for (const auto& [algorithm, size] : {std::pair{"beam", 4}, {"genetic", 200}, {"beam", 5}}) {
    driver.send(text_command(Verb::set_algorithm, "mrv"));
    driver.send(text_command(Verb::set_algorithm, algorithm));
    CHECK(driver.bench().spec().get(Key::population) == size);
    driver.send(command(Verb::set_value, Key::population, size + 1));
  }
  driver.send(text_command(Verb::set_algorithm, "first-choice"));
  driver.send(command(Verb::set_value, Key::sideways, 0));
  CHECK(spec_of(driver.app.address()).get(Key::sideways) == 0);
  driver.open("#queens?algorithm=beam&population=100");
  CHECK(spec_of(driver.app.address()).get(Key::population) == 100);
}

TEST_CASE("a default that differs between two algorithms is named beside them") {
  Driver driver("#queens?algorithm=hill-climbing&vs.algorithm=first-choice");
  CHECK(title_of(driver.player(), 0) == "A: Hill climbing");
  CHECK(title_of(driver.player(), 1) == "B: First-choice climbing, sideways 100, restarts 10");
  driver.open("#experiment?algorithm=hill-climbing,first-choice&restarts=3&runs=9");
  CHECK(text(driver.app.narration().text()) == Contains("first-choice, sideways 100:"));
}

TEST_CASE("a setting that the user's queens rule out gives way to them, and says so") {
  Driver driver("#queens?algorithm=annealing&decay=0.9&neighbours=swap");
  driver.send({Verb::edit});
  for (const int row : {0, 3}) driver.send({Verb::toggle_queen, row, 2});
  driver.send({Verb::finish_edit});
  CHECK(driver.address() == Contains("position=0:2,3:2"));
  CHECK(driver.notice() ==
        Contains("Neighbours is back at move, because swaps need one queen in each column"));
  driver.send(command(Verb::set_value, Key::neighbours, 1));
  CHECK(driver.notice() == Contains("column 2 has two"));
  CHECK(!driver.bench().spec().is_on(Key::neighbours));

  driver.open("#queens?algorithm=genetic&founders=textbook");
  driver.send(command(Verb::set_value, Key::n, 9));
  CHECK((driver.bench().spec().n() == 9 && !driver.bench().spec().is_on(Key::founders)));
  CHECK(driver.notice() == Contains("First boards is back at random"));
}

TEST_CASE("different local searches are ranked by boards evaluated, and one alone by steps") {
  Driver driver("#experiment?algorithm=beam,min-conflicts&n=5&restarts=9&runs=20");
  const auto said = [&] { return text(driver.app.narration().text()); };
  CHECK(said() == Contains("The fewest boards evaluated are those of min-conflicts"));
  driver.send(text_command(Verb::set_field, "measure=steps"));
  CHECK(said() == Contains("The best is beam"));
  driver.open("#experiment?algorithm=min-conflicts&runs=5");
  CHECK(said() == Contains(" steps."));
  driver.open("#experiment?algorithm=beam,mrv&runs=5&view=boards");
  CHECK(driver.app.screens().experiments.figures().empty());
}
