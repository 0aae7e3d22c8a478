// What the entries of the searches with many boards share.
#pragma once

#include "problems/queens/local_guide.hpp"
#include "queens/population/population_search.hpp"

namespace stepback::queens {

struct PopulationGuide : Guide {
  static Sentence explain_ending(const RunSpec& spec, const PopulationSearch& search);
  static Insight inspect(const RunSpec& spec, const PopulationSearch& search);
  static void report(const RunSpec& spec, const PopulationSearch& search, Json& json);

  static PopulationRules rules_of(const RunSpec& spec);
  // "board 3 1,3,0,2 cost 0", for each board, after a line that numbers the generation.
  static std::string trace_generation(const PopulationSearch& search);
};

}  // namespace stepback::queens
