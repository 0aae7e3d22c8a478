// The experiments that the app offers ready-made.
#pragma once

#include <algorithm>
#include <array>

#include "study/textbook.hpp"

namespace stepback {

struct Preset {
  const char* name;
  const char* title;
  // Just as ExperimentSpec writes it.
  const char* link;
  const char* view;
};

// The first is what the screen opens with.
inline constexpr std::array<Preset, 7> presets{{
    {"annealing", "The 27 annealing settings",
     "#experiment?v=1&algorithm=annealing&temperature=1,10,100&threshold=0.1,0.01,0.001"
     "&decay=0.9,0.99,0.999&runs=200&seed=1",
     "&view=heat"},
    {"systematic", "Systematic search against N",
     "#experiment?v=1&algorithm=backtracking,forward-checking,mrv&n=4,6,8,10,12,14,16,18,20,22,24"
     "&runs=200&seed=1",
     "&view=work"},
    {"local", "Min-conflicts against N",
     "#experiment?v=1&algorithm=min-conflicts&n=10,30,100,300,1000,3000,10000&start=random,greedy"
     "&runs=20&seed=1",
     "&view=work"},
    {"climbing", "Sideways moves and restarts",
     "#experiment?v=1&algorithm=hill-climbing&sideways=0,1,10,100&restarts=0,1,5&runs=1000&seed=1",
     "&view=heat"},
    {"boards", "All local searches, fairly",
     "#experiment?v=1&algorithm=hill-climbing,first-choice,min-conflicts,annealing,beam,genetic"
     "&sideways=100&restarts=10&runs=100&seed=1",
     "&view=boards"},
    {"model", "A model: algorithms against orderings",
     "#experiment?v=1&name=zebra&algorithm=backtracking,backjumping,forward-checking,arc-"
     "consistency"
     "&variables=in-order,mrv,degree,mrv-degree&runs=200&seed=1",
     "&view=work"},
    {"textbook", "Textbook figures", "#textbook?v=1", ""},
}};

// Its settings are a button away, and so are nobody's own work.
inline bool is_ready_made(std::string_view link) {
  return link == Textbook::climbing_link || link == Textbook::million_link ||
         std::ranges::any_of(presets, [&](const Preset& preset) { return link == preset.link; });
}

}  // namespace stepback
