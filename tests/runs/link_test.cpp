#include "runs/narration.hpp"
#include "support.hpp"

using namespace stepback;

TEST_CASE("a link survives being read and written") {
  for (const std::string link :
       {"#queens?v=1&n=8&algorithm=annealing&temperature=10&threshold=1e-9&decay=0.99&seed=42&"
        "changes=120:decay:0.9,300:threshold:0.01&step=238",
        "#queens?v=1&n=6&algorithm=mrv&all=1&by=columns&values=least-constraining&max-steps=50&"
        "position=0:1,4:2&step=3",
        "#queens?v=1&n=8&algorithm=backtracking&seed=9&vs.algorithm=min-conflicts&vs.start=random&"
        "vs.restarts=2&step=0",
        "#queens?v=1&n=4&algorithm=backtracking&position=0:0,0:1&edit=1",
        "#sudoku?v=1&puzzle=1.....12.1.....1&algorithm=mrv&step=12"}) {
    CHECK(fragment_of(read_run_link(link)).text() == link);
  }
}

TEST_CASE("missing parameters take their defaults, in an address or a fragment") {
  CHECK(link_to(spec_of("https://example.org/a/?x=1#queens?algorithm=annealing"), {}) ==
        "#queens?v=1&n=8&algorithm=annealing&temperature=10&threshold=0.001&decay=0.999&seed=1");
  CHECK(spec_of("queens").algorithm->name == "backtracking");
  CHECK(spec_of("#sudoku").algorithm->name == "mrv");
  CHECK(spec_of("#queens?algorithm=annealing&changes=5%3Adecay%3A0.5").changes.size() == 1);
}

TEST_CASE("a broken link is refused with its cause") {
  for (const auto& [link, cause] : std::vector<std::pair<std::string, const char*>>{
           {"#queens?n=65", "from 1 to 64"},
           {"#queens?n=0", "from 1 to 64"},
           {"#queens?n=22&algorithm=bitmask", "from 1 to 21"},
           {"#queens?algorithm=annealing&decay=1", "above 0 and at most 0.999999"},
           {"#queens?algorithm=annealing&temperature=nan", "temperature must be"},
           {"#queens?algorithm=magic", "choose backtracking"},
           {"#queens?v=2", "version \"2\""},
           {"#queens?tempreature=3", "\"tempreature\""},
           {"#queens?n=4&n=5", "twice"},
           {"#queens?step=-1", "step must be"},
           {"#queens?n=%4", "broken escape"},
           {"#queens?changes=1:n:9", "STEP:decay:VALUE"},
           {"#queens?position=0:0,1:1", "share a diagonal"},
           {"#queens?position=9:0", "off a board"},
           {"#queens?algorithm=annealing&position=0:0,0:1", "row 0 has two"},
           {"#chess", "#queens"},
           {"#sudoku?puzzle=" + classic_puzzle.substr(1), "80 cells where 81"},
           {"#sudoku?puzzle=55" + classic_puzzle.substr(2), "two 5s in one row"},
           {"#queens?n=8" + std::string(70'000, '&'), "64 KiB"}}) {
    CHECK(text(refusal([&] { read_run_link(link); })) == Contains(cause));
  }
}

TEST_CASE("each step is explained") {
  const auto said = [](const std::string& link) {
    return text(narrate(spec_of(link), *run_link(link)).text());
  };
  CHECK(said("#queens?n=4&step=3") ==
        "Row 1, column 1 is rejected: it shares a diagonal with the queen at row 0, column 0.");
  CHECK(said("#queens?n=4&by=columns&step=2") ==
        "Row 0, column 1 is rejected: it shares a row with the queen at row 0, column 0.");
  CHECK(said("#queens?n=4&step=9") ==
        Contains("row 1, column 2 is taken back, because row 2 has no square left"));
  CHECK(said("#queens?algorithm=forward-checking&step=91") ==
        Contains("row 4, column 2 leaves row 6 with no free square"));
  CHECK(said("#queens?algorithm=forward-next-row&step=0") ==
        Contains("same queens as backtracking"));
  CHECK(said("#queens?algorithm=arc-consistency&step=2") ==
        Contains("Revising row 1 against row 0 removes columns 0 and 1"));
  CHECK(said("#queens?algorithm=annealing&seed=42&decay=0.99&step=238") ==
        Contains("exp(−2 / 0.924) = 11%. The draw was 0.073"));
  CHECK(said("#queens?n=3") == Contains("No solution"));
  CHECK(said("#queens?max-steps=5") == Contains("Gave up at the limit of 5 steps"));
  CHECK(said("#queens?n=3&algorithm=min-conflicts") == Contains("local search can never prove"));
  CHECK(said("#queens?algorithm=annealing&decay=0.5") == Contains("Cool more slowly"));
  CHECK(said("#queens?n=8&all=1") == Contains("92 solutions"));
}

TEST_CASE("every step of every algorithm has words, and lights a line that is meant to be lit") {
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      const RunSpec spec = spec_of(
          concat('#', problem->name, "?n=6&max-steps=150&restarts=1&algorithm=", algorithm.name));
      for (const auto machine = spec.start(); !machine->ended();) {
        machine->advance(1);
        REQUIRE(narrate(spec, *machine).text().ends_with('.'));
        const Cue cue = algorithm.code[current_line(algorithm, *machine)].lit_by;
        REQUIRE((cue != Cue::never && cue != Cue::start));
      }
    }
  }
}
