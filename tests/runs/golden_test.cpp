#include "support.hpp"

using namespace stepback;

// A difference here means that saved links now give other runs. It needs a new link version, not a
// new hash.
TEST_CASE("the same link gives the same hash on every platform") {
  const std::vector<std::pair<std::string, std::string>> golden{
      {"#queens?n=8", "a1ebd99f70418858"},
      {"#queens?n=12&algorithm=forward-next-row&step=300", "61922fb5eaa4c973"},
      {"#queens?n=8&algorithm=forward-checking&all=1", "9ddbe2812097f02c"},
      {"#queens?n=30&algorithm=mrv&values=least-constraining", "90414e1a292121b3"},
      {"#queens?n=12&algorithm=arc-consistency&step=333", "32a292d1cfced64c"},
      {"#queens?n=21&algorithm=bitmask&step=9999", "734609d6a9c75de0"},
      {"#queens?n=1000&algorithm=min-conflicts&seed=7", "2bfadb0708d3166c"},
      {"#queens?n=3&algorithm=min-conflicts&restarts=3", "de346faa9351d6aa"},
      {"#queens?n=50000&algorithm=min-conflicts&step=20", "2fa975d605c6dbf3"},
      {"#queens?n=20&algorithm=hill-climbing&sideways=3&restarts=9", "795694a04e5e60bc"},
      {"#queens?n=40&algorithm=annealing&neighbours=swap&seed=3", "26cabd8bef42874f"},
      {"#queens?n=20&algorithm=hill-climbing&neighbours=swap&restarts=9", "9897a43406310304"},
      {"#queens?n=30&algorithm=first-choice", "e978daecc8896550"},
      {"#queens?n=30&algorithm=first-choice&neighbours=swap&sideways=0", "7b22f0b188f5f22d"},
      {"#queens?n=20&algorithm=beam&population=50", "fe0eff2ef761f432"},
      {"#queens?n=20&algorithm=beam&population=50&selection=stochastic", "28b5334eb499f412"},
      {"#queens?n=8&algorithm=genetic", "9e59c9c9ce550d8e"},
      {"#queens?n=12&algorithm=genetic&crossover=none&mutation=0.7&step=5000", "e2987fe85e59ca68"},
      {"#queens?n=8&algorithm=annealing&seed=42&decay=0.99&step=238", "3dd68fbccb1d1ecc"},
      {"#queens?n=60&algorithm=annealing&decay=0.9999&seed=9007199254740991", "7a2e05aad9b569bf"},
      {"#queens?n=20&algorithm=annealing&changes=120:decay:0.9,150:threshold:0.01",
       "e0c131c6651356ef"},
      {"#sudoku?algorithm=forward-checking&step=500&puzzle=53..7....6..195....98....6.8...6...34.."
       "8.3..17...2...6.6....28....419..5....8..79",
       "3df70fffaa65305d"},
  };
  for (const auto& golden_run : golden) {
    CAPTURE(golden_run.first);
    CHECK(run_link(golden_run.first)->hash() == golden_run.second);
  }
}
