#include "runs/local_entries.hpp"

#include <cmath>

namespace stepback {
namespace {

std::string percent(double chance, int digits) {
  return chance < 1e-6 ? "under 0.0001%" : rounded_number(100 * chance, digits) + "%";
}

}  // namespace

Sentence narrate_local_success(const Counters& counters) {
  return say(good("Solved"),
             counters.steps == 0 ? " from the start" : " after " + plural(counters.moves, "move"),
             counters.restarts > 0 ? " and " + plural(counters.restarts, "restart") : "");
}

Sentence narrate_setback(const Counters& counters, const Setback& setback) {
  return say(warn("Gave up"), " with ", plural(counters.cost, "conflict"), " left: ", setback.cause,
             ". ", setback.advice);
}

Setback at_step_limit(const RunSpec& spec) {
  return {say("it reached the limit of ", plural(spec.whole(Key::max_steps), "step")),
          "Raise the limit to go on."};
}

Setback at_attempt_limit(const RunSpec& spec, const Counters& counters) {
  if (counters.restarts == 0)
    return {at_step_limit(spec).cause, "Raise the limit, allow restarts, or try a new seed."};
  return {say("each of its ", plural(counters.restarts + 1, "attempt"), " reached the limit of ",
              plural(spec.whole(Key::max_steps), "move")),
          "Raise the limit, allow more restarts, or try a new seed."};
}

Setback when_stuck(const RunSpec& spec, int rise) {
  const auto allow = [&](Key key) { return spec.is_on(key) ? "more " : ""; };
  if (rise > 0) {
    return {say("it is in a ", strong("local minimum"), ", where every move raises the cost"),
            concat("That is no bug: allow ", allow(Key::restarts), "restarts.")};
  }
  return {say("it is on a ", strong("plateau"), ", where no move lowers the cost"),
          concat("That is no bug: allow ", allow(Key::sideways), "sideways moves, or ",
                 allow(Key::restarts), "restarts.")};
}

Setback when_frozen(const Counters& counters) {
  if (counters.steps == 0) {
    return {say("the temperature starts at or below the threshold"),
            "Raise the temperature, or lower the threshold."};
  }
  return {say("the temperature is down to the threshold"),
          "Cool more slowly, lower the threshold, or try a new seed."};
}

Sentence narrate_restart(const RunSpec& spec, const Counters& counters, std::string_view pieces) {
  return say("That attempt found no solution, so ", pieces,
             " afresh: ", warn("restart ", grouped(counters.restarts)), " of ",
             grouped(spec.whole(Key::restarts)), '.');
}

Sentence narrate_climb(const RunSpec& spec, const SolverState& search, std::string_view route,
                       const Climb& climb) {
  const Count cost = search.counters.cost;
  const std::string drawn =
      climb.ties > 1 ? concat(", drawn from ", grouped(climb.ties), " that tie,") : "";
  const Sentence move =
      climb.rise < 0
          ? say("The best move", drawn, " takes ", route, ", and ", good("lowers the cost"),
                " from ", cost - climb.rise, " to ", cost, '.')
          : say("No move lowers the cost, so ", warn("sideways move ", grouped(climb.level_moves)),
                " of ", grouped(spec.whole(Key::sideways)), drawn, " takes ", route, '.');
  return climb.stuck && search.status == Status::running
             ? say(move, " Now it is ", warn("stuck"), '.')
             : move;
}

int digits_to_tell_apart(double chance, double draw) {
  int digits = 2;
  const auto looks_like = [&](double other) {
    return rounded_number(other, digits) == rounded_number(draw, digits);
  };
  // No draw is ever 1.
  while (digits < 10 && (looks_like(chance) || looks_like(1))) ++digits;
  return digits;
}

Sentence narrate_proposal(std::string_view route, const Acceptance& verdict) {
  const auto [rise, temperature, draw, accepted] = verdict;
  const double chance = verdict.chance();
  const Sentence move = say("Moving ", route);
  if (rise < 0) {
    return say(move, " removes ", good(plural(-rise, "conflict")), ", so it is ", good("accepted"),
               '.');
  }
  if (rise == 0) {
    return say(move, " leaves the cost as it is. With no rise the chance is 100%, so it is ",
               warn("accepted"), '.');
  }
  const int digits = digits_to_tell_apart(chance, draw);
  return say(move, " adds ", bad(plural(rise, "conflict")), ". Its chance is exp(−", rise, " / ",
             rounded_number(temperature, 3), ") = ", strong(percent(chance, digits)),
             ". The draw was ", rounded_number(draw, digits), ", so it is ",
             accepted ? warn("accepted") : strong("refused"), '.');
}

std::vector<Topic> proposal_topics(const Acceptance& verdict) {
  if (verdict.rise == 0) return {};
  return {Topic::accepted};
}

void ask_about_proposal(std::string_view route, const Acceptance& verdict, Prediction& question) {
  const auto [rise, temperature, draw, accepted] = verdict;
  const double chance = verdict.chance();
  const int digits = std::abs(chance - draw) < 0.02 ? 8 : 3;
  question.subject = Prediction::Subject::assignment;
  question.prompt = say("Moving ", route, rise > 0 ? " raises" : " lowers", " the cost by ",
                        std::abs(rise), ". T is ", rounded_number(temperature, digits),
                        rise > 0 ? concat(", and the draw is ", rounded_number(draw, digits)) : "",
                        ". ", strong("Is the move accepted?"));
  question.rule = say("A rise is accepted only if the draw is below exp(−rise / T).");
  question.options = {"Accepted", "Refused"};
  question.right = {accepted ? 0 : 1};
}

Cue cue_of_move(const Event& event, int rise) {
  return event.action == Action::move && rise >= 0 ? Cue::gamble : usual_cue(event);
}

std::vector<CodeLine> climbing_code(std::string_view start, std::string_view loop) {
  return {{start, Cue::start},
          {loop},
          {"  find the best of all moves", {}, Key::neighbours, "  find the best of all swaps"},
          {"  if it lowers the cost: make it", Cue::move},
          {"  if level and allowed: make it", Cue::gamble},
          {"  else restart or stop", Cue::restart}};
}

std::vector<CodeLine> annealing_code() {
  return {{"while cost > 0 and T > threshold:", Cue::start},
          {"  pick a random move", {}, Key::neighbours, "  pick two rows to swap"},
          {"  if it lowers the cost: make it", Cue::move},
          {"  else with chance exp(−rise / T)", Cue::gamble},
          {"  T = T * decay"}};
}

Schedule schedule_of(const RunSpec& spec) {
  return {spec.get(Key::temperature), spec.get(Key::threshold), spec.get(Key::decay)};
}

void vary_sideways(RunSpec& spec) { spec[Key::sideways] = spec.is_on(Key::sideways) ? 0 : 100; }

void vary_decay(RunSpec& spec) { spec[Key::decay] = spec.get(Key::decay) == 0.99 ? 0.999 : 0.99; }

}  // namespace stepback
