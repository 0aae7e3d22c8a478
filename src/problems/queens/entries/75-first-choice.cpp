#include "problems/queens/local_guide.hpp"
#include "queens/first_choice.hpp"

namespace stepback::queens {
namespace {

struct FirstChoiceGuide : LocalGuide {
  static FirstChoice start(const RunSpec& spec) {
    return {spec.start_board(), spec.whole(Key::seed), climbing_rules(spec)};
  }

  // With neither, it solves one run in seven.
  static std::optional<double> usual_value(const RunSpec& /*spec*/, Key key) {
    if (key == Key::sideways) return 100;
    if (key == Key::restarts) return 10;
    return {};
  }

  static constexpr auto make_rival = vary_sideways;

  static Sentence verdict(const RunSpec& spec, const FirstChoice& search) {
    const int rise = search.last_rise();
    if (rise < 0)
      return say("removes ", good(plural(-rise, "conflict")), ", so it is ", good("taken"), '.');
    if (search.last.action == Action::move) {
      return say("leaves the cost as it is, and is taken as ",
                 warn("sideways move ", grouped(search.level_moves())), " of ",
                 grouped(spec.whole(Key::sideways)), '.');
    }
    return say(rise > 0 ? say("adds ", bad(plural(rise, "conflict")))
                        : say("leaves the cost as it is, and no sideways move is left"),
               ", so it is ", strong("refused"), '.');
  }

  static Sentence narrate(const RunSpec& spec, const FirstChoice& search) {
    if (search.last.action == Action::restart) return LocalGuide::narrate(spec, search);
    return say("Neighbour ", grouped(search.last_draw()), " of ", grouped(search.neighbour_count()),
               ": moving ", route(spec, search.last), ' ', verdict(spec, search),
               search.stuck() && search.status == Status::running
                   ? say(" That was the last, so it is ", warn("stuck"), '.')
                   : say(why_columns_differ(spec, search.last)));
  }

  static Sentence explain_ending(const RunSpec& spec, const FirstChoice& search) {
    return end_of_climb(spec, search,
                        search.stuck() ? std::optional(search.least_rise()) : std::nullopt);
  }

  static Cue cue(const FirstChoice& search) {
    if (search.last.action == Action::decline) return Cue::reject;
    return cue_of_move(search.last, search.last_rise());
  }

  static Insight inspect(const RunSpec& spec, const FirstChoice& search) {
    Insight insight = LocalGuide::inspect(spec, search);
    insight.was_refused = [&search](Assignment move) {
      return search.has_refused(search.neighbour_at(move.variable, move.value));
    };
    return insight;
  }

  // Most draws are plainly worse, and a quiz of those could be guessed.
  static std::vector<Topic> topics(const RunSpec& /*spec*/, const FirstChoice& after) {
    if (after.last.action == Action::restart || after.last_rise() > 1) return {};
    return {Topic::accepted};
  }

  static void ask(const RunSpec& spec, const FirstChoice& now, const FirstChoice& /*after*/,
                  Prediction& question) {
    question.rule = say("A neighbour is taken if it has fewer attacking pairs",
                        now.allows(0) ? ", or as many." : ". No sideways move is left.");
    question.prompt =
        say("The next draw moves ", pose_move(spec, now, question), ". ", strong("Is it taken?"));
    question.options = {"Taken", "Refused"};
    question.right = {question.event.action == Action::move ? 0 : 1};
  }
};

}  // namespace

Algorithm first_choice_entry() {
  using enum Key;
  return entry<FirstChoiceGuide>(
      {.name = "first-choice",
       .title = "First-choice climbing",
       .gist = "Takes the first move that helps",
       .summary = "draws neighbours at random, and takes the first that is better, or level if it "
                  "may go sideways; a cross marks each one refused",
       .keys = {n, by, neighbours, sideways, restarts, max_steps, seed},
       .largest_n = 1000,
       .traits = {.family = Family::local, .counts_boards = true},
       .code = {{"while some queen is attacked:", Cue::start},
                {"  draw an untried move", {}, neighbours, "  draw an untried swap"},
                {"  if it lowers the cost: make it", Cue::move},
                {"  if level and allowed: make it", Cue::gamble},
                {"  else refuse it", Cue::reject},
                {"  if none is left: restart or stop", Cue::restart}}});
}

}  // namespace stepback::queens
