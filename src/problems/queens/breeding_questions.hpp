// What Predict asks of the genetic algorithm. Each prompt holds all that its answer needs.
#pragma once

#include "queens/population/genetic.hpp"
#include "runs/run_spec.hpp"

namespace stepback::queens {

std::vector<Topic> breeding_topics(const RunSpec& spec, const Genetic& after);
void ask_about_breeding(const RunSpec& spec, const Genetic& now, const Genetic& after,
                        Prediction& question);

}  // namespace stepback::queens
