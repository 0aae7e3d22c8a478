#include "problems/queens/breeding_questions.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "problems/queens/words.hpp"

namespace stepback::queens {
namespace {

// The first is right, and the rest are the usual slips. They are put in order, so that the place of
// the right one tells nothing.
void offer(std::vector<std::string> options, Prediction& question) {
  const std::string right = options[0];
  heap_sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  question.right = {static_cast<int>(std::ranges::find(options, right) - options.begin())};
  question.options = std::move(options);
}

void ask_about_parent(const Genetic& after, Prediction& question) {
  const Mating& mating = after.mating();
  const int fitness = mating.parents[0].fitness;
  const int size = after.population().size();
  question.prompt =
      say("The fitnesses of the ", size, " boards add up to ", mating.total_fitness, ". ",
          strong("What is the chance that a draw picks one given board of fitness ", fitness, '?'));
  question.rule = say("Parents are drawn in proportion to their fitness.");
  // As percentages, the chance and an even share would often round to the same.
  const int total = mating.total_fitness;
  std::vector options{concat(fitness, '/', total)};
  for (const auto& [part, whole] : {std::pair{1, size},
                                    {fitness, after.pairs()},
                                    {after.pairs() - fitness, total},
                                    {1, total}}) {
    if (part <= whole && Count{1} * part * total != Count{1} * fitness * whole)
      options.push_back(concat(part, '/', whole));
  }
  offer(std::move(options), question);
}

void ask_about_child(const Mating& mating, Prediction& question) {
  const auto n = static_cast<int>(mating.child.size());
  const std::string first = string_of(mating.parents[0].board, n);
  const std::string second = string_of(mating.parents[1].board, n);
  const auto cut = static_cast<std::size_t>(mating.cut);
  const auto spliced = [](const std::string& head, const std::string& tail, std::size_t at) {
    return head.substr(0, at) + tail.substr(at);
  };
  question.prompt = say("The parents ", first, " and ", second, " are cut after place ", cut, ". ",
                        strong("What is the child?"));
  question.rule = say("It has the first parent's digits up to the cut, and then the second's.");
  // The cut is misplaced to one side only, or the right one would be the middle of three.
  const std::size_t slip = (mating.number + mating.cut) % 2 == 0 ? cut - 1 : cut + 1;
  offer({spliced(first, second, cut), spliced(second, first, cut), spliced(first, second, slip),
         spliced(second, first, slip)},
        question);
}

void ask_about_fitness(const RunSpec& spec, const Genetic& after, Prediction& question) {
  constexpr int options = 5;
  const Mating& mating = after.mating();
  const int fitness = after.pairs() - Genetic::cost_of(mating.child);
  const int lowest = std::clamp(fitness - (mating.number + mating.cut) % options, 0,
                                std::max(0, after.pairs() + 1 - options));
  question.prompt = say("The child ", string_of(mating.child, spec.n()), " is not mutated. ",
                        strong("What is its fitness?"));
  question.rule =
      say(oriented(spec, "Each digit is one row's column."), " Fitness is how many of the ",
          plural(after.pairs(), "pair"), " of queens share no line.");
  for (int option = lowest; option < lowest + options && option <= after.pairs(); ++option)
    question.options.push_back(concat(option));
  question.right = {fitness - lowest};
}

}  // namespace

std::vector<Topic> breeding_topics(const RunSpec& spec, const Genetic& after) {
  const Mating& mating = after.mating();
  const auto& [first, second] = mating.parents;
  if (after.last.action == Action::select) {
    if (first.fitness == 0 || after.population().size() == 1) return {};
    return {Topic::parent};
  }
  if (spec.n() > longest_digit_string) return {};
  if (after.last.action == Action::mutate) {
    if (mating.lost.variable != none) return {};
    return {Topic::fitness};
  }
  if (mating.child == first.board || mating.child == second.board) return {};
  return {Topic::next};
}

void ask_about_breeding(const RunSpec& spec, const Genetic& /*now*/, const Genetic& after,
                        Prediction& question) {
  if (question.topic == Topic::parent) return ask_about_parent(after, question);
  if (question.topic == Topic::fitness) return ask_about_fitness(spec, after, question);
  ask_about_child(after.mating(), question);
}

}  // namespace stepback::queens
