#include <algorithm>
#include <nlohmann/json.hpp>

#include "problems/queens/breeding_questions.hpp"
#include "problems/queens/population_guide.hpp"
#include "queens/population/genetic.hpp"

namespace stepback::queens {
namespace {

struct GeneticGuide : PopulationGuide {
  static Genetic start(const RunSpec& spec) {
    std::vector<Board> founders;
    if (!spec.is_on(Key::founders) || !spec.instance->text().empty())
      founders.push_back(spec.start_board());
    for (const std::string_view digits : {"24748552", "32752411", "24415124", "32543213"}) {
      if (!spec.is_on(Key::founders)) break;
      Board& board = founders.emplace_back();
      for (const char digit : digits) board.push_back(digit - '1');
    }
    return {std::move(founders),
            spec.whole(Key::seed),
            rules_of(spec),
            {.crossover = !spec.is_on(Key::crossover), .mutation = spec.get(Key::mutation)}};
  }

  static void make_rival(RunSpec& spec) {
    spec[Key::mutation] = spec.is_on(Key::mutation) ? 0 : spec.usual(Key::mutation);
  }

  static Sentence introduce(const RunSpec& spec) {
    return say(oriented(spec, " A string gives each row's column, from 1. "), strong("Fitness"),
               " counts the pairs that do not attack: ", spec.n() * (spec.n() - 1) / 2,
               " at best.");
  }

  static Sentence narrate_selection(const RunSpec& spec, const Genetic& search) {
    const Mating& mating = search.mating();
    if (mating.total_fitness == 0)
      return say("Every fitness is 0, so ", strong("selection"), " draws any two parents.");
    const auto describe = [&](const Mating::Parent& parent) {
      return say(spec.n() <= longest_digit_string ? strong(string_of(parent.board, spec.n()))
                                                  : say("a board"),
                 " of fitness ", parent.fitness, " (",
                 share_text(parent.fitness, mating.total_fitness), ')');
    };
    const auto& [first, second] = mating.parents;
    return say(strong("Selection"), " draws ", describe(first), ", and ",
               first.index == second.index ? say("then the same board again") : describe(second),
               ". A board's chance is its share of the total fitness, ",
               grouped(mating.total_fitness), '.');
  }

  static Sentence narrate_crossover(const RunSpec& spec, const Mating& mating) {
    if (spec.is_on(Key::crossover))
      return say("With no crossover, the child is a ", warn("copy"), " of the first parent.");
    const int n = spec.n();
    const std::span child(mating.child);
    const Sentence cut = say(strong("Crossover"), " cuts after place ", mating.cut);
    if (mating.cut == n)
      return say(cut, ", the last, so the child is a ", warn("copy"), " of the first parent.");
    const Sentence pieces =
        n <= longest_digit_string
            ? say(string_of(child.first(mating.cut), n), " from the first parent and ",
                  string_of(child.subspan(mating.cut), n), " from the second make ",
                  strong(string_of(child, n)))
            : say("the child has ", plural(mating.cut, "queen"), " from the first parent and ",
                  n - mating.cut, " from the second");
    const bool is_copy =
        std::ranges::count(mating.parents, mating.child, &Mating::Parent::board) > 0;
    return say(cut, ": ", pieces, is_copy ? say(", a ", warn("copy"), " of a parent.") : say('.'));
  }

  static Sentence narrate_mutation(const RunSpec& spec, const Genetic& search) {
    const Mating& mating = search.mating();
    const double rate = spec.get(Key::mutation);
    const auto [row, was] = mating.lost;
    const Sentence change =
        row == none
            ? say(" is not below ", exact_number(rate), ", so there is ", strong("no mutation"))
            : say(" is below ", exact_number(rate), ", so a ", warn("mutation"), " changes place ",
                  row + 1, " from ", was + 1, " to ", mating.child[row] + 1);
    return say("The draw, ", rounded_number(mating.draw, digits_to_tell_apart(rate, mating.draw)),
               ',', change, ". Child ", grouped(mating.number), " of ",
               grouped(search.population().size()), " has fitness ",
               strong(search.pairs() - Genetic::cost_of(mating.child)),
               search.last.outcome == Outcome::new_generation
                   ? concat(", and completes generation ", grouped(search.counters.generations),
                            ". The parents' generation is gone.")
                   : ".");
  }

  static Sentence narrate(const RunSpec& spec, const Genetic& search) {
    if (search.last.action == Action::select) return narrate_selection(spec, search);
    if (search.last.action == Action::cross) return narrate_crossover(spec, search.mating());
    return narrate_mutation(spec, search);
  }

  static std::string trace(const RunSpec& spec, const Genetic& search) {
    const Mating& mating = search.mating();
    const Event& last = search.last;
    if (last.action == Action::start) return trace_generation(search);
    if (last.action == Action::select)
      return concat("select ", mating.parents[0].index, ' ', mating.parents[1].index, '\n');
    if (last.action == Action::cross)
      return spec.is_on(Key::crossover) ? "copy\n" : concat("cross ", mating.cut, '\n');
    const int row = mating.lost.variable;
    return concat(row == none ? "" : concat("mutate ", row, ' ', mating.child[row], '\n'), "child ",
                  joined(mating.child, ','), " cost ", Genetic::cost_of(mating.child), '\n',
                  last.outcome == Outcome::new_generation ? trace_generation(search) : "");
  }

  static void report(const RunSpec& spec, const Genetic& search, Json& json) {
    PopulationGuide::report(spec, search, json);
    Board fitnesses;
    for (int index = 0; index < search.population().size(); ++index)
      fitnesses.push_back(search.pairs() - search.population()[index].cost);
    json["fitnesses"] = fitnesses;
  }

  static Insight inspect(const RunSpec& spec, const Genetic& search) {
    Insight insight = PopulationGuide::inspect(spec, search);
    insight.full_fitness = search.pairs();
    if (search.counters.steps == 0) return insight;
    insight.mating = &search.mating();
    // The solution's own generation was left unfinished.
    if (search.status == Status::solved) --insight.generation;
    return insight;
  }

  static constexpr auto topics = breeding_topics;
  static constexpr auto ask = ask_about_breeding;
};

}  // namespace

Algorithm genetic_entry() {
  using enum Key;
  return entry<GeneticGuide>(
      {.name = "genetic",
       .title = "Genetic algorithm",
       .gist = "Breeds boards from fit parents",
       .summary = "breeds each generation from the last",
       .keys = {n, by, population, mutation, crossover, founders, generations, max_steps, seed},
       .largest_n = PopulationSearch::largest_n,
       .traits = {.family = Family::local,
                  .counts_boards = true,
                  .keeps_population = true,
                  .breeds = true,
                  .ends_by_itself = true},
       .code = {{"until a board is a solution:", Cue::start},
                {"  for each place in the population:"},
                {"    draw two parents, by fitness", Cue::select},
                {"    cut both, and join the parts", Cue::cross, crossover, "    copy the first"},
                {"    by chance, move one queen", Cue::mutate},
                {"  the children replace them all"}},
       .gauges = {{"best fitness", "Fitness: best (thick) and mean"},
                  {"mean fitness", "", Gauge::Scale::own_range},
                  {"diversity", "Diversity (queens that differ)", Gauge::Scale::percentage}}});
}

}  // namespace stepback::queens
