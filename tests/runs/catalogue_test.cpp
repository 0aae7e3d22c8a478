// What shared code takes for granted of every parameter, problem and entry.
#include <set>

#include "runs/narration.hpp"
#include "study/checker/grader.hpp"
#include "support.hpp"

using namespace stepback;

TEST_CASE("every key has its row, in order") {
  REQUIRE(parameters().size() == key_count);
  for (std::size_t row = 0; row < key_count; ++row)
    CHECK(static_cast<std::size_t>(parameters()[row].key) == row);
}

TEST_CASE("a problem has a name and a link field of its own, and an algorithm for the checker") {
  std::set<std::string_view> names;
  std::set<std::string_view> fields;
  for (const Problem* problem : problems()) {
    CAPTURE(problem->name);
    CHECK(names.insert(problem->name).second);
    CHECK(fields.insert(problem->field).second);
    CHECK_FALSE(gradable_algorithms(*problem).empty());
  }
}

TEST_CASE("a systematic solver is a DepthFirst, and a local one has a cost to chart") {
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      CAPTURE(algorithm.name);
      const auto machine =
          spec_of(concat('#', problem->name, "?algorithm=", algorithm.name)).start();
      CHECK((machine->depth_first() != nullptr) == (algorithm.traits.family == Family::systematic));
      if (algorithm.is_local()) CHECK_FALSE(problem->cost.empty());
    }
  }
}

TEST_CASE("every run has a rival that is valid, and is another run") {
  int pairs = 0;
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      std::set<int> sizes{8, algorithm.largest_n};
      if (algorithm.takes(Key::n)) sizes.insert({1, 1000, 1001, 2000, 10'000, 10'001});
      for (const int n : sizes) {
        for (const char* setting : {"", "&position=0:1,2:0", "&max-steps=3&restarts=2",
                                    "&neighbours=swap&position=0:2,3:2",
                                    "&start=greedy&decay=0.99&sideways=100&by=columns"}) {
          const std::string link = concat('#', problem->name, "?algorithm=", algorithm.name,
                                          algorithm.takes(Key::n) ? concat("&n=", n, setting) : "");
          CAPTURE(link);
          if (refusal([&] { spec_of(link); }) != "(accepted)") continue;
          const RunSpec spec = spec_of(link);
          RunSpec rival = spec;
          algorithm.hooks.make_rival(rival);
          CHECK(text(refusal([&] { rival.validate(); })) == "(accepted)");
          CHECK(board_size(rival) == board_size(spec));
          CHECK(rival.instance == spec.instance);
          const auto differs = [&](Key key) { return rival.get(key) != spec.get(key); };
          CHECK(
              (rival.algorithm != spec.algorithm || std::ranges::any_of(algorithm.keys, differs)));
          ++pairs;
        }
      }
    }
  }
  CHECK(pairs > 100);
}

TEST_CASE("on a board that only min-conflicts takes, its rival ends otherwise") {
  for (const char* setting :
       {"n=2000&start=greedy", "n=20000", "n=20000&restarts=2", "n=20000&max-steps=5&restarts=3"}) {
    CAPTURE(setting);
    const RunSpec spec = spec_of(concat("#queens?algorithm=min-conflicts&", setting));
    RunSpec rival = spec;
    spec.algorithm->hooks.make_rival(rival);
    CHECK(run_to(rival)->state().counters != run_to(spec)->state().counters);
  }
}

TEST_CASE("a local search's ending gives its own cause, and advice that is not yet taken") {
  const auto ending = [](const std::string& settings) {
    const std::string link = "#queens?algorithm=" + settings;
    return text(explain_ending(spec_of(link), *run_link(link)).text());
  };
  CHECK(ending("min-conflicts&n=30&max-steps=3") ==
        Contains("the limit of 3 steps. Raise the limit, allow restarts"));
  CHECK(
      ending("min-conflicts&n=30&max-steps=3&restarts=2") ==
      Contains("each of its 3 attempts reached the limit of 3 moves. Raise the limit, allow more"));
  CHECK(ending("hill-climbing&n=30") == Contains("allow sideways moves, or restarts"));
  CHECK(ending("hill-climbing&n=30&sideways=1&restarts=1") ==
        Contains("allow more sideways moves, or more restarts"));
  CHECK(ending("hill-climbing&n=30&max-steps=2") == Contains("limit of 2 steps. Raise the limit"));
  CHECK(ending("annealing&temperature=1&threshold=2") == Contains("starts at or below"));
  CHECK(ending("annealing&n=30&decay=0.5") == Contains("is down to the threshold"));

  const std::string restarted = "min-conflicts&n=8&max-steps=4&restarts=1000";
  const Counters counters = run_link("#queens?algorithm=" + restarted)->state().counters;
  CHECK(
      ending(restarted) ==
      Contains(
          concat("after ", counters.moves, " moves and ", counters.restarts, " restarts").c_str()));
}
