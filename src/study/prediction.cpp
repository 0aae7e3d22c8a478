// Choosing and setting questions.

#include "study/prediction.hpp"
#include <algorithm>
#include "core/random.hpp"
#include "queens/annealing.hpp"
#include "queens/hill_climbing.hpp"
#include "queens/search.hpp"
#include "runs/narration.hpp"
#include "sudoku/search.hpp"

namespace stepback {
namespace {

// Beyond these, finding the squares would be a chore, so the choices are listed.
constexpr int largest_crossed_out = 12;
constexpr int largest_surveyed = 20;

// A rejection is never asked about. False if the run ends, or must first prepare a large restart.
bool take_decisive_step(const RunSpec& spec, Machine& machine) {
  while (!machine.ended()) {
    const Count before = machine.steps_taken();
    machine.advance(1, {}, spec.changes);
    if (machine.steps_taken() == before) return false;
    if (machine.state().last.action != Action::reject) return true;
  }
  return false;
}

std::vector<Topic> topics_for(const RunSpec& spec, const Machine& after) {
  using enum Topic;
  const Event& event = after.state().last;
  if (event.action == Action::restart) return {};
  if (event.action == Action::take_back) return {take_back};
  if (const auto* annealing = after.as<queens::Annealing>())
    return annealing->verdict().rise == 0 ? std::vector<Topic>() : std::vector{accepted};
  if (spec.algorithm->takes(Key::start)) return {next, ties};
  if (spec.algorithm->takes(Key::sideways)) return {next};
  if (spec.algorithm->family == Family::local) return {};
  if (spec.problem() == Problem::sudoku) {
    if (event.action != Action::place) return {};
    return spec.algorithm->name == "mrv" ? std::vector{next, candidates} : std::vector{candidates};
  }
  if (event.action == Action::revise) return {crossed_out};
  const bool crosses = spec.n() <= largest_crossed_out &&
                       spec.algorithm->name != "arc-consistency" &&
                       event.outcome != Outcome::solution;
  return crosses ? std::vector{next, crossed_out} : std::vector{next};
}

class Examiner {
 public:
  Examiner(const RunSpec& spec, const Machine& now, Topic topic)
      : spec_(spec), now_(now), after_(now.clone()), asked_{topic} {
    take_decisive_step(spec, *after_);
    asked_.event = after_->state().last;
    asked_.outcome = narrate(spec, *after_);
    asked_.all_needed =
        topic == Topic::crossed_out || topic == Topic::candidates || topic == Topic::ties;
  }

  Prediction ask() {
    if (asked_.topic == Topic::accepted) {
      ask_about_proposal();
    } else if (spec_.algorithm->family == Family::local) {
      ask_about_move();
    } else if (asked_.topic == Topic::crossed_out) {
      ask_about_crosses();
    } else if (asked_.topic == Topic::candidates) {
      ask_about_candidates();
    } else {
      const bool queens = spec_.problem() == Problem::queens;
      asked_.prompt =
          strong(asked_.topic == Topic::next
                     ? (queens ? "Which square gets the next queen?" : "Which cell is filled next?")
                     : (queens ? "Which queen is taken back?" : "Which value is taken back?"));
      asked_.right = {pick_of(event().variable, event().value)};
    }
    std::ranges::sort(asked_.right);
    return asked_;
  }

 private:
  const Event& event() const { return asked_.event; }
  std::string line(int variable) const { return concat(oriented(spec_, "row "), variable); }

  int pick_of(int variable, int value) const {
    if (spec_.problem() == Problem::sudoku) return variable;
    const auto [row, column] = spec_.square(variable, value);
    return row * spec_.n() + column;
  }

  void ask_about_crosses() {
    if (event().action == Action::revise) {
      asked_.prompt = say(capitalised(line(event().variable)), " is revised against ",
                          line(event().other), ". ", strong("Which squares are crossed out?"));
      for (const int value : members(event().removed))
        asked_.right.push_back(pick_of(event().variable, value));
      return;
    }
    asked_.prompt = say("A queen goes on ", name_of(spec_.square(event().variable, event().value)),
                        ". ", strong("Which free squares are crossed out"),
                        oriented(spec_, " in the other open rows?"));
    const queens::Analysis before(queens::Position::of(now_.state().board));
    const queens::Analysis after(queens::Position::of(after_->state().board));
    for (int row = 0; row < spec_.n(); ++row) {
      for (int column = 0; column < spec_.n(); ++column) {
        if (after.forbidden({row, column}) && !before.forbidden({row, column}))
          asked_.right.push_back(pick_of(row, column));
      }
    }
  }

  void ask_about_candidates() {
    asked_.prompt =
        say(strong("Which candidates does ", name_of(spec_.puzzle, event().variable), " have?"));
    for (int value = 0; value < spec_.puzzle.size(); ++value)
      asked_.options.emplace_back(1, sudoku::symbol_of(value));
    for (const int value : members(now_.as<sudoku::Search>()->candidates(event().variable)))
      asked_.right.push_back(value);
    asked_.outcome = explain_cell(spec_.puzzle, &now_, event().variable);
  }

  void ask_about_proposal() {
    const auto [rise, temperature, chance, draw] = after_->as<queens::Annealing>()->verdict();
    const int digits = std::abs(chance - draw) < 0.02 ? 8 : 3;
    asked_.prompt =
        say("Moving ", line(event().variable), "'s queen to ", oriented(spec_, "column "),
            event().value, rise > 0 ? " raises" : " lowers", " the cost by ", std::abs(rise),
            ". T is ", rounded_number(temperature, digits),
            rise > 0 ? concat(", and the draw is ", rounded_number(draw, digits)) : "", ". ",
            strong("Is the move accepted?"));
    asked_.options = {"Accepted", "Refused"};
    asked_.right = {event().action == Action::move ? 0 : 1};
  }

  void ask_about_move() {
    const auto& search = *now_.as<queens::LocalSearch>();
    const auto* climbing = now_.as<queens::HillClimbing>();
    const int n = spec_.n();
    const int row = event().variable;
    const auto score = [&](int in_row, int column) {
      return climbing != nullptr ? climbing->rise_of(in_row, column)
                                 : search.conflicts(in_row, column);
    };
    asked_.prompt = climbing != nullptr
                        ? say(strong("Which move is made?"), " Any of the best is right.")
                        : say("The queen in ", line(row), " is picked. ",
                              strong(oriented(spec_, asked_.all_needed
                                                         ? "Which columns tie for fewest conflicts?"
                                                         : "Where may it go?")),
                              " Its own square counts too.");
    if (n <= largest_surveyed) {
      for (int square = 0; square < n * n; ++square) {
        const bool best = climbing != nullptr ? climbing->is_best(square / n, square % n)
                                              : square / n == row && score(row, square % n) ==
                                                                         score(row, event().value);
        if (best) asked_.right.push_back(pick_of(square / n, square % n));
      }
      return;
    }
    for (int column = event().value % (n / 4); column < n; column += n / 4) {
      if (climbing != nullptr && column == search.board[row]) continue;
      if (score(row, column) == score(row, event().value))
        asked_.right.push_back(static_cast<int>(asked_.options.size()));
      asked_.options.push_back(
          concat(capitalised(name_of(spec_.square(row, column))), ": ",
                 climbing != nullptr ? concat("cost ", search.counters.cost + score(row, column))
                                     : plural(score(row, column), "conflict")));
    }
  }

  const RunSpec& spec_;
  const Machine& now_;
  std::unique_ptr<Machine> after_;
  Prediction asked_;
};

}  // namespace

bool Prediction::accepts(std::vector<int> picks) const {
  std::ranges::sort(picks);
  return all_needed ? picks == right
                    : picks.size() == 1 && std::ranges::binary_search(right, picks[0]);
}

// Saved quiz links depend on every draw here.
std::vector<QuizStop> plan_quiz(const RunSpec& spec, const Machine& start, const QuizSpec& quiz) {
  // Annealing is interesting only once it has cooled, and a huge board's steps are slow.
  const int reach = spec.algorithm->takes(Key::decay) ? 4000
                    : board_size(spec) > 100          ? quiz.questions
                                                      : 12 * quiz.questions + 20;
  Random random(quiz.seed);
  std::vector<QuizStop> stops;
  const std::unique_ptr<Machine> scout = start.clone();
  for (int chance = 0; chance < reach; ++chance) {
    const Count step = scout->steps_taken();
    if (!take_decisive_step(spec, *scout)) break;
    std::vector<Topic> topics = topics_for(spec, *scout);
    std::erase_if(topics, [&](Topic topic) { return topic != quiz.topic.value_or(topic); });
    if (!topics.empty())
      stops.push_back({step, topics[random.below(static_cast<int>(topics.size()))]});
  }
  while (std::ssize(stops) > quiz.questions)
    stops.erase(quiz.topic ? stops.end() - 1
                           : stops.begin() + random.below(static_cast<int>(stops.size())));
  return stops;
}

Prediction predict(const RunSpec& spec, const Machine& now, Topic topic) {
  return Examiner(spec, now, topic).ask();
}

}  // namespace stepback
