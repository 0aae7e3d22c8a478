#include "study/checker/printer.hpp"

using namespace stepback;
using namespace stepback::students;

TEST_CASE("checker: each of our own solvers passes strictly, and is told apart from the others") {
  for (const Problem* problem : problems()) {
    // Models have tests of their own.
    if (problem->trace.by_name) continue;
    for (const Algorithm* algorithm : gradable_algorithms(*problem)) {
      const std::string instance = algorithm->takes(Key::n)
                                       ? "n=10"
                                       : "puzzle=.3...57....279..6..756.....5....1.......7..42.8."
                                         "95..3...7.............28....1.3.6";
      const std::string fields = concat(instance, "&algorithm=", algorithm->name);
      const std::string trace = own_trace(concat('#', problem->name, '?', fields));
      const Grade named = graded(fields + "&strict=1&first=1", trace);
      CHECK_MESSAGE(!named.mistake, named.headline().text());
      const Grade unnamed = graded(instance, trace);
      INFO(algorithm->name, ": ", unnamed.headline().text());
      CHECK(!unnamed.mistake);
      const bool plain =
          !algorithm->is_local() && algorithm->traits.foresight == Foresight::next_variable;
      CHECK(unnamed.algorithm->name == (plain ? "backtracking" : algorithm->name));
    }
  }
}

TEST_CASE("checker: our own solvers pass from given queens, by columns, and in either order") {
  for (const std::string algorithm : {"forward-checking", "mrv", "arc-consistency"}) {
    for (const std::string settings : {"n=8&position=2:0", "n=7&position=1:3,5:2",
                                       "n=6&position=0:0", "n=9&values=least-constraining"}) {
      const std::string fields = concat(settings, "&algorithm=", algorithm);
      for (const std::string more : {"", "&all=1", "&by=columns"}) {
        const Grade grade =
            graded(fields + "&strict=1", own_trace(concat("#queens?", fields, more)));
        CHECK_MESSAGE(!grade.mistake, fields, more, ": ", grade.headline().text());
      }
    }
  }
}

TEST_CASE("checker: our own swaps pass, by rows and by columns") {
  for (const char* algorithm : {"hill-climbing", "annealing"}) {
    for (int seed = 0; seed < 12; ++seed) {
      const std::string fields = concat("n=9&algorithm=", algorithm);
      const Grade grade = graded(
          fields,
          own_trace(concat("#queens?", fields, "&neighbours=swap&restarts=2&decay=0.99&seed=", seed,
                           seed % 2 == 0 ? "" : "&by=columns")));
      CHECK_MESSAGE(!grade.mistake, fields, seed, ": ", grade.headline().text());
    }
  }
}

TEST_CASE("checker: an order of values that is demanded is held to") {
  const std::string fields = "n=9&algorithm=forward-checking";
  const std::string rising = own_trace("#queens?" + fields);
  const std::string least = own_trace("#queens?" + fields + "&values=least-constraining");
  const auto fault = [&](const std::string& order, const std::string& trace) {
    const Grade grade = graded(fields + order, trace);
    return text(grade.mistake ? std::string(grade.mistake->kind) : "");
  };
  CHECK(fault("", least) == "");
  CHECK(fault("&values=rising", rising) == "");
  CHECK(fault("&values=rising", least) == "order");
  CHECK(fault("&values=least-constraining", rising) == "order");
}

TEST_CASE("checker: annealing is told how its worse moves fell off") {
  const std::string link = "#queens?n=12&algorithm=annealing&seed=3";
  std::array<Count, 2> worse_taken{};
  const RunSpec spec = spec_of(link);
  const Count steps = run_to(spec)->steps_taken();
  for (auto machine = spec.start(); !machine->ended();) {
    const auto before = machine->state().counters.cost;
    machine->advance(1);
    if (machine->state().counters.cost > before)
      ++worse_taken[2 * machine->steps_taken() > steps ? 1 : 0];
  }
  const std::string remark = graded("n=12&algorithm=annealing", own_trace(link)).remarks.at(0);
  const Count early = std::stoull(remark.substr(remark.find("took ") + 5));
  const Count late = std::stoull(remark.substr(remark.find("and ") + 4));
  CHECK(early + late == worse_taken[0] + worse_taken[1]);
  CHECK(early > 2 * late);
}

TEST_CASE("checker: a search that breaks only the order is told so, and is taken for no other") {
  const std::string trace = own_trace("#queens?n=8&algorithm=mrv&values=least-constraining");
  for (const std::string algorithm : {"mrv", "auto"}) {
    const Grade grade = graded("n=8&values=rising&algorithm=" + algorithm, trace);
    REQUIRE(grade.mistake);
    CHECK(grade.mistake->kind == "order");
    CHECK(!grade.convention->by_columns);
  }
}

TEST_CASE("checker: a search that looks ahead gets no credit for rejections that it never makes") {
  const std::string trace = own_trace("#queens?n=8&algorithm=mrv&max-steps=30");
  CHECK(!graded("n=8&algorithm=mrv&max-steps=30", trace).mistake);
  CHECK(graded("n=8&algorithm=mrv&max-steps=31", trace).mistake);
}

TEST_CASE("checker: a verdict names an algorithm so that it can be found in the app's list") {
  const auto verdict_on = [](const std::string& algorithm, const std::string& demand) {
    const Grade grade = graded("n=10" + demand, own_trace("#queens?n=10&algorithm=" + algorithm));
    std::string words = grade.headline().text();
    for (const std::string& remark : grade.remarks) words += ' ' + remark;
    return text(words);
  };
  CHECK(verdict_on("mrv", "") == Contains("It matches mrv (Fewest choices first) for all"));
  CHECK(verdict_on("forward-checking", "") == Contains("It matches forward-checking for all"));
  CHECK(verdict_on("backtracking", "") ==
        Contains("forward-next-row (Filter the next row) and bitmask too"));
  CHECK(verdict_on("mrv", "&algorithm=backtracking") ==
        Contains("does match mrv (Fewest choices first)."));
}
