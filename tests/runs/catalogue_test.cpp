// What shared code takes for granted of every parameter, problem and entry.
#include <set>

#include "study/grader.hpp"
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
      CHECK((machine->depth_first() == nullptr) == algorithm.is_local());
      if (algorithm.is_local()) CHECK_FALSE(problem->cost.empty());
    }
  }
}
