#include "queens/annealing.hpp"
#include "queens/hill_climbing.hpp"
#include "queens/min_conflicts.hpp"
#include "runs/narration.hpp"

namespace stepback {
namespace {

std::string percent(double chance, int digits) {
  return chance < 1e-6 ? "under 0.0001%" : rounded_number(100 * chance, digits) + "%";
}

std::string route(const RunSpec& spec, const Event& event) {
  return oriented(spec, concat("row ", event.variable, "'s queen from column ", event.other, " to ",
                               event.value));
}

Sentence narrate_proposal(const RunSpec& spec, const queens::Annealing& annealing) {
  const auto [rise, temperature, chance, draw] = annealing.verdict();
  const Sentence move = say("Moving ", route(spec, annealing.last));
  if (rise < 0) {
    return say(move, " removes ", good(plural(-rise, "conflict")), ", so it is ", good("accepted"),
               '.');
  }
  if (rise == 0) {
    return say(move, " leaves the cost as it is. With no rise the chance is 100%, so it is ",
               warn("accepted"), '.');
  }
  // Enough digits to show which of the two is larger.
  int digits = 2;
  while (digits < 10 && rounded_number(chance, digits) == rounded_number(draw, digits)) ++digits;
  const bool accepted = annealing.last.action == Action::move;
  return say(move, " adds ", bad(plural(rise, "conflict")), ". Its chance is exp(−", rise, " / ",
             rounded_number(temperature, 3), ") = ", strong(percent(chance, digits)),
             ". The draw was ", rounded_number(draw, digits), ", so it is ",
             accepted ? warn("accepted") : strong("refused"), '.');
}

Sentence narrate_climb(const RunSpec& spec, const queens::HillClimbing& search) {
  const auto [rise, ties] = search.behind();
  const std::string drawn = ties > 1 ? concat(", drawn from ", grouped(ties), " that tie,") : "";
  const Sentence move = rise < 0
                            ? say("The best move", drawn, " takes ", route(spec, search.last),
                                  ", and ", good("lowers the cost"), " from ",
                                  search.counters.cost - rise, " to ", search.counters.cost, '.')
                            : say("No move lowers the cost, so ",
                                  warn("sideways move ", grouped(search.level_moves())), " of ",
                                  grouped(spec.whole(Key::sideways)), drawn, " takes ",
                                  route(spec, search.last), '.');
  return search.stuck() && search.status == Status::running
             ? say(move, " Now it is ", warn("stuck"), '.')
             : move;
}

Sentence explain_stuck(const queens::HillClimbing& search) {
  return search.ahead().rise > 0
             ? say("it is in a ", strong("local minimum"),
                   ", where every move raises the cost. That is no bug: allow restarts.")
             : say("it is on a ", strong("plateau"),
                   ", where no move lowers the cost. That is no bug: allow more sideways moves, or "
                   "restarts.");
}

Sentence narrate_repair(const RunSpec& spec, const queens::MinConflicts& search) {
  const Event& event = search.last;
  const int before = search.conflicts(event.variable, event.other);
  const int after = search.conflicts(event.variable, event.value);
  const Sentence queen = say("The queen in ", strong(oriented(spec, "row "), event.variable),
                             " had ", bad(plural(before, "conflict")));
  const std::string column = concat(oriented(spec, "column "), event.value);
  // Counting them on a huge board would take longer than the step did.
  const std::size_t tied =
      spec.n() <= largest_random_start ? search.safest_columns(event.variable).size() : 0;
  const std::string ties = tied > 1 ? concat(", drawn from ", grouped(tied), " that tie") : "";
  if (event.value == event.other) {
    return say(queen, ". It ", warn("stays"), " in ", column, ties, ": no square has fewer.");
  }
  return say(queen, ". It moves from ", event.other, " to ", strong(column), ties,
             ", where it has ", after == 0 ? good("none") : warn(after), '.');
}

}  // namespace

Sentence narrate_local_search(const RunSpec& spec, const Machine& machine) {
  const SolverState& state = machine.state();
  if (state.last.action == Action::restart) {
    return say("That attempt got nowhere, so the queens are placed afresh: ",
               warn("restart ", grouped(state.counters.restarts)), " of ",
               grouped(spec.whole(Key::restarts)), '.');
  }
  if (const auto* annealing = machine.as<queens::Annealing>())
    return narrate_proposal(spec, *annealing);
  if (const auto* climbing = machine.as<queens::HillClimbing>())
    return narrate_climb(spec, *climbing);
  if (const auto* repairing = machine.as<queens::MinConflicts>())
    return narrate_repair(spec, *repairing);
  return say("Moving ", route(spec, state.last), " leaves a cost of ", state.counters.cost, '.');
}

Sentence explain_local_ending(const RunSpec& spec, const Machine& machine) {
  const Counters& counters = machine.counts();
  if (machine.state().status == Status::solved) {
    return say(good("Solved"),
               counters.steps == 0 ? " from the start" : " after " + plural(counters.moves, "move"),
               ": no two queens attack each other",
               spec.n() > 100 ? ", as an independent check confirms." : ".");
  }
  const Sentence gave_up =
      say(warn("Gave up"), " with ", plural(counters.cost, "conflict"), " left: ");
  const bool hopeless = spec.n() == 2 || spec.n() == 3;
  constexpr std::string_view no_proof =
      "This board has no solution, but local search can never prove that.";
  const auto* climbing = machine.as<queens::HillClimbing>();
  if (climbing != nullptr && climbing->stuck() && counters.restarts == spec.whole(Key::restarts)) {
    return hopeless ? say(gave_up, "no move helps. ", no_proof)
                    : say(gave_up, explain_stuck(*climbing));
  }
  const auto* annealing = machine.as<queens::Annealing>();
  const bool frozen =
      annealing != nullptr && annealing->temperature() <= annealing->schedule().threshold;
  const std::string cause =
      frozen ? "the temperature is down to the threshold"
             : concat("it reached the limit of ", plural(spec.whole(Key::max_steps), "step"));
  std::string_view advice =
      "It may be stuck in a local minimum: allow restarts, or try a new seed.";
  if (annealing != nullptr || climbing != nullptr) advice = "Raise the limit to go on.";
  if (frozen) advice = "Cool more slowly, lower the threshold, or try a new seed.";
  return say(gave_up, cause, ". ", hopeless ? no_proof : advice);
}

}  // namespace stepback
