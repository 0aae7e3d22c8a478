#include "problems/queens/population_guide.hpp"

#include <nlohmann/json.hpp>

namespace stepback::queens {

Sentence PopulationGuide::explain_ending(const RunSpec& spec, const PopulationSearch& search) {
  const Count generation = search.counters.generations;
  if (search.status == Status::solved) {
    return say(good("Solved"),
               generation == 0 ? " from the start" : " in generation " + grouped(generation),
               ", with ", plural(search.counters.evaluations, "board"),
               " evaluated: no two queens attack each other.");
  }
  if (generation < spec.whole(Key::generations))
    return LocalGuide::give_up(spec, search, at_step_limit(spec));
  const bool is_uniform = search.diversity() == 0 && search.population().size() > 1;
  return LocalGuide::give_up(
      spec, search,
      {say("it reached the limit of ", plural(generation, "generation"),
           is_uniform ? ", and all its boards are the same" : ""),
       is_uniform && spec.algorithm->takes(Key::mutation)
           ? "Raise the mutation rate: crossover alone can make nothing new of them."
           : "Allow more generations, or try another population or seed."});
}

Insight PopulationGuide::inspect(const RunSpec& /*spec*/, const PopulationSearch& search) {
  return {.population = &search.population(), .generation = search.counters.generations};
}

void PopulationGuide::report(const RunSpec& /*spec*/, const PopulationSearch& search, Json& json) {
  const Population& population = search.population();
  Json boards = Json::array();
  Json costs = Json::array();
  for (int index = 0; index < population.size(); ++index) {
    boards.push_back(population.board(index));
    costs.push_back(population[index].cost);
  }
  json["boards"] = std::move(boards);
  json["costs"] = std::move(costs);
}

PopulationRules PopulationGuide::rules_of(const RunSpec& spec) {
  return {static_cast<int>(spec.get(Key::population)), spec.whole(Key::generations),
          spec.whole(Key::max_steps)};
}

std::string PopulationGuide::trace_generation(const PopulationSearch& search) {
  const Population& population = search.population();
  std::string lines = concat("generation ", search.counters.generations, '\n');
  for (int index = 0; index < population.size(); ++index) {
    const auto [cost, parent, founder] = population[index];
    lines += concat("board ", index, ' ', joined(population.board(index), ','), " cost ", cost,
                    parent == none ? "" : concat(" parent ", parent), '\n');
  }
  return lines;
}

}  // namespace stepback::queens
