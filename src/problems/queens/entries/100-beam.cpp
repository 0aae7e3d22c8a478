#include <algorithm>
#include <cmath>

#include "problems/queens/population_guide.hpp"
#include "queens/population/beam.hpp"

namespace stepback::queens {
namespace {

struct BeamGuide : PopulationGuide {
  static constexpr std::size_t most_tiers_asked = 5;

  static Beam start(const RunSpec& spec) {
    return {spec.start_board(), spec.whole(Key::seed), rules_of(spec),
            spec.is_on(Key::selection) ? Selection::stochastic : Selection::best};
  }

  static std::optional<double> usual_value(const RunSpec& /*spec*/, Key key) {
    if (key == Key::population) return 4;
    if (key == Key::generations) return 100;
    return {};
  }

  static void make_rival(RunSpec& spec) {
    spec[Key::selection] = spec.is_on(Key::selection) ? 0 : 1;
  }

  static Sentence introduce(const RunSpec& spec) {
    if (!spec.is_on(Key::selection)) return {};
    return say(" This is its ", strong("stochastic"),
               " form, which draws them: each attacking pair makes a board ", Beam::odds,
               " times less likely.");
  }

  static std::size_t last_kept(const Beam& beam) {
    std::size_t tier = beam.tiers().size() - 1;
    while (beam.tiers()[tier].kept == 0) --tier;
    return tier;
  }

  static Sentence lineage(const Beam& beam) {
    const Population& kept = beam.population();
    int parents = 0;
    for (int index = 0; index < kept.size(); ++index)
      parents += index == 0 || kept[index].parent != kept[index - 1].parent ? 1 : 0;
    const int founders = kept.founders_left();
    return say(" They have ", plural(parents, "parent"), ", and ",
               founders == 1
                   ? say(warn("all descend from first board ", founder_name(kept[0].founder)))
                   : say("descend from ", strong(grouped(founders)), " of the first ",
                         grouped(kept.size())),
               '.');
  }

  static Sentence narrate(const RunSpec& spec, const Beam& beam) {
    const int size = beam.population().size();
    const Beam::Tier& worst = beam.tiers()[last_kept(beam)];
    const auto best = static_cast<int>(beam.counters.cost);
    const bool by_chance = spec.is_on(Key::selection);
    const Sentence kept = size == 1   ? say(by_chance ? "one is drawn" : "the best is kept")
                          : by_chance ? say(grouped(size), " are drawn")
                                      : say("the best ", grouped(size), " are kept");
    return say("Of ", plural(size * spec.n() * (spec.n() - 1), "neighbour"), ", ", kept, ", at ",
               best == worst.cost ? strong("a cost of ", best)
                                  : strong("costs from ", best, " to ", worst.cost),
               !by_chance && worst.kept < worst.neighbours
                   ? concat(" (", grouped(worst.kept), " drawn from the ",
                            grouped(worst.neighbours), " that tie at ", worst.cost, ')')
                   : "",
               '.', size > 1 ? lineage(beam) : say());
  }

  static std::string trace(const RunSpec& /*spec*/, const Beam& beam) {
    return trace_generation(beam);
  }

  static Insight inspect(const RunSpec& spec, const Beam& beam) {
    Insight insight = PopulationGuide::inspect(spec, beam);
    if (beam.counters.steps > 0) insight.parents = &beam.parents();
    return insight;
  }

  static std::vector<Topic> topics(const RunSpec& spec, const Beam& after) {
    const bool left_to_chance = after.status != Status::solved || !spec.is_on(Key::selection);
    if (after.tiers().size() < 2 || !left_to_chance) return {};
    return {Topic::next};
  }

  // Whole numbers, so that a tie is found exactly.
  static std::vector<int> likeliest(std::span<const Beam::Tier> tiers) {
    std::vector<double> weights;
    for (const Beam::Tier& tier : tiers) {
      double& weight = weights.emplace_back(tier.neighbours);
      for (int cost = tier.cost; cost < tiers.back().cost; ++cost) weight *= Beam::odds;
    }
    std::vector<int> heaviest;
    for (int tier = 0; tier < std::ssize(weights); ++tier) {
      if (weights[tier] == std::ranges::max(weights)) heaviest.push_back(tier);
    }
    return heaviest;
  }

  static void ask(const RunSpec& spec, const Beam& /*now*/, const Beam& after,
                  Prediction& question) {
    const bool by_chance = spec.is_on(Key::selection);
    const std::span all(after.tiers());
    const std::size_t first = by_chance ? 0 : std::max<std::size_t>(last_kept(after), 3) - 3;
    const auto tiers = all.subspan(first, std::min(most_tiers_asked, all.size() - first));
    std::vector<std::string> counts;
    int cheaper = 0;
    for (const Beam::Tier& tier : all.first(first)) cheaper += tier.neighbours;
    if (cheaper > 0)
      counts.push_back(concat(plural(cheaper, "board"), " of a cost under ", tiers[0].cost));
    for (const Beam::Tier& tier : tiers) {
      counts.push_back(
          concat(counts.empty() ? plural(tier.neighbours, "board") : grouped(tier.neighbours),
                 " of cost ", tier.cost));
      question.options.push_back(concat("Cost ", tier.cost));
    }
    question.prompt = say("These boards have as neighbours ", listed(counts, "and"),
                          first + tiers.size() < all.size() ? ". The rest cost more. " : ". ",
                          strong(by_chance ? "Which of these costs is a draw likeliest to have?"
                                           : "What is the highest cost that is kept next?"));
    if (by_chance) {
      question.rule = say("Each attacking pair makes a board ", Beam::odds, " times less likely.");
      question.right = likeliest(tiers);
      question.outcome = say("Each cost weighs its number of boards, divided by ", Beam::odds,
                             " for each pair, so cost ", tiers[question.right[0]].cost,
                             " weighs most. ", question.outcome);
    } else {
      question.rule =
          say("It keeps the best ", after.population().size(), ", whoever their parents are.");
      question.right = {static_cast<int>(last_kept(after) - first)};
    }
  }
};

}  // namespace

Algorithm beam_entry() {
  using enum Key;
  return entry<BeamGuide>(
      {.name = "beam",
       .title = "Beam search",
       .gist = "Keeps the best of all neighbours",
       .summary = "keeps several boards, and replaces them with the best of all their neighbours",
       .keys = {n, by, population, selection, generations, max_steps, seed},
       .largest_n = PopulationSearch::largest_n,
       .traits = {.family = Family::local,
                  .counts_boards = true,
                  .keeps_population = true,
                  .ends_by_itself = true},
       .code = {{"start with k random boards", Cue::start},
                {"while none is a solution:"},
                {"  list every move from each"},
                {"  keep the k best results", Cue::select, selection,
                 "  draw k, the best likeliest"}},
       .gauges = {{"best cost", "Cost: best (thick) and mean"},
                  {"mean cost"},
                  {"ancestors", "First boards with a descendant"},
                  {"diversity", "Diversity (queens that differ)", Gauge::Scale::percentage}}});
}

}  // namespace stepback::queens
