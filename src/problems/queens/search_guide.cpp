#include "problems/queens/search_guide.hpp"

#include "problems/queens/instance.hpp"
#include "problems/queens/words.hpp"

namespace stepback::queens {
namespace {

// Beyond this, finding the squares would be a chore.
constexpr int largest_crossed_out = 12;

bool fills_fewest_first(const RunSpec& spec) {
  return spec.traits().foresight == Foresight::fewest_first;
}

std::string reason_for_free_square(const RunSpec& spec, const DepthFirst& search) {
  const bool last_choice = search.frames[search.depth - 1].untried == 0;
  const std::string_view which =
      last_choice               ? ", the last free square left to try in its row"
      : spec.is_on(Key::values) ? ", the untried free square that crosses out the fewest others"
                                : ", the first free square not yet tried in its row";
  return oriented(
      spec, concat(which, fills_fewest_first(spec) ? "; no open row had fewer free squares" : ""));
}

Sentence narrate_rejection(const RunSpec& spec, const DepthFirst& search, Square square) {
  const Square attacker = shown(spec, search.board).attackers_of(square)[0];
  return say(strong(capitalised(name_of(square))), " is ", bad("rejected"), ": it shares a ",
             shared_line(attacker, square), " with the queen at ", name_of(attacker), '.');
}

Sentence narrate_take_back(const RunSpec& spec, const Event& event, Square square) {
  const Sentence queen = say("The queen at ", strong(name_of(square)), " is ", warn("taken back"));
  if (event.outcome == Outcome::solution) return say(queen, ", to look for more solutions.");
  if (event.outcome == Outcome::dead_end)
    return say(queen, ", because it left ", line_name(spec, event.other), " with no free square.");
  return say(queen, ", because ", line_name(spec, event.other), " has no square left to try.");
}

void ask_about_crosses(const RunSpec& spec, const Board& now, const Board& next,
                       Prediction& question) {
  question.subject = Prediction::Subject::assignment;
  question.prompt = say(
      "A queen goes on ", name_of(spec.square(question.event.variable, question.event.value)), ". ",
      strong("Which free squares are crossed out"), oriented(spec, " in the other open rows?"));
  question.rule = say("Give every one that she attacks. There may be none.");
  const Analysis before(Position::of(now));
  const Analysis after(Position::of(next));
  for (int row = 0; row < spec.n(); ++row) {
    for (int column = 0; column < spec.n(); ++column) {
      if (after.forbidden({row, column}) && !before.forbidden({row, column}))
        question.right.push_back(pick_of(spec, row, column));
    }
  }
}

void ask_about_revision(const RunSpec& spec, const Board& now, Prediction& question) {
  const Event& event = question.event;
  const std::string support = line_name(spec, event.other);
  question.subject = Prediction::Subject::arc;
  question.prompt =
      say(capitalised(line_name(spec, event.variable)), ", outlined, is revised against ", support,
          ", dashed. ", strong("Which squares are crossed out?"));
  question.rule =
      say("A free square goes if ", now[event.other] != none ? "the queen" : "every free square",
          " in ", support, " attacks it.");
  for (const int value : members(event.removed))
    question.right.push_back(pick_of(spec, event.variable, value));
}

void ask_about_placing(const RunSpec& spec, const DepthFirst& now, Mask free,
                       Prediction& question) {
  // Only a row that the search has come back to has had a queen before.
  if (now.came_back()) question.tried = free & ~now.frames[now.depth].untried;
  question.prompt = strong("Which square gets the next queen?");
  question.rule = say(oriented(
      spec,
      concat("It takes the first open row",
             fills_fewest_first(spec) ? " with the fewest free squares" : "",
             ", and there the first free square",
             spec.is_on(Key::values) ? " of those that cross out the fewest in the other open rows."
                                     : ".",
             question.tried != 0 ? " A faded queen's square has been tried already." : "")));
}

void describe_search(const RunSpec& spec, const DepthFirst& search, std::span<const Mask> domains,
                     Prediction& question) {
  const int n = spec.n();
  question.squares.resize(n * n);
  for (int row = 0; row < n; ++row) {
    if (search.board[row] != none) {
      question.squares[pick_of(spec, row, search.board[row])] =
          search.placed_by_search(row) ? "queen" : "queen, placed by hand";
      continue;
    }
    const Mask tried = row == question.event.variable ? question.tried : 0;
    for (int column = 0; column < n; ++column) {
      question.squares[pick_of(spec, row, column)] = has(tried, column)          ? "tried"
                                                     : has(domains[row], column) ? "free"
                                                                                 : "crossed out";
    }
  }
}

Sentence explain_crossing_slip(const Slip& slip, const Board& board) {
  const Event& event = slip.question.event;
  const int row = assignment_at(slip.spec, slip.shown).variable;
  const std::string_view shared =
      shared_line(slip.shown, slip.spec.square(event.variable, event.value));
  if (slip.missed)
    return say(slip.name(), " goes too: it shares a ", shared, " with the new queen.");
  if (row == event.variable || board[row] != none)
    return say(capitalised(line_name(slip.spec, row)),
               " has its queen, so nothing there is crossed out.");
  return say(slip.name(), shared.empty() ? " is on none of the new queen's lines."
                                         : " was crossed out already.");
}

Sentence explain_placing_slip(const Slip& slip, const DepthFirst& search) {
  const auto [row, column] = assignment_at(slip.spec, slip.shown);
  const int next_row = slip.question.event.variable;
  if (row != next_row) {
    return say(capitalised(line_name(slip.spec, next_row)), " comes next: it is the first open one",
               fills_fewest_first(slip.spec) ? " with the fewest free squares." : ".");
  }
  const Position position = shown(slip.spec, search.board);
  if (!position.attackers_of(slip.shown).empty()) return explain_square(position, slip.shown);
  if (has(slip.question.tried, column)) return say(slip.name(), " has been tried already.");
  return say(slip.name(), " is free, but ",
             slip.spec.is_on(Key::values)
                 ? "another crosses out fewer squares, or as few and comes first."
                 : "a lower one is tried first.");
}

}  // namespace

SearchOptions SearchGuide::options(const RunSpec& spec) {
  return {spec.start_board(), spec.is_on(Key::all), spec.whole(Key::max_steps),
          spec.is_on(Key::values) ? ValueOrder::least_constraining : ValueOrder::rising};
}

Sentence SearchGuide::narrate(const RunSpec& spec, const DepthFirst& search,
                              std::string_view reason) {
  const Event& event = search.last;
  const Square square = spec.square(event.variable, event.value);
  if (event.action == Action::reject) return narrate_rejection(spec, search, square);
  if (event.action == Action::take_back) return narrate_take_back(spec, event, square);
  const Sentence queen = say("The queen at ", strong(name_of(square)));
  if (event.outcome == Outcome::solution) {
    if (!search.find_all) return say(queen, " is the last.");
    return say(queen, " completes ", good("solution ", grouped(search.counters.solutions)), '.');
  }
  if (event.outcome == Outcome::dead_end) {
    return say(queen, " leaves ", bad(line_name(spec, event.other), " with no free square"),
               ", so this branch cannot lead to a solution.");
  }
  return say("A queen goes on ", strong(name_of(square)),
             reason.empty() ? reason_for_free_square(spec, search) : std::string(reason), '.');
}

Sentence SearchGuide::explain_ending(const RunSpec& spec, const DepthFirst& search) {
  return explain_search_ending(spec, search, "no two queens attack each other",
                               position_of(spec).queens.empty()
                                   ? concat(spec.n(), " queens cannot share this board")
                                   : "the queens placed by hand cannot be completed");
}

Insight SearchGuide::inspect(const RunSpec& spec, const DepthFirst& search) {
  const int n = spec.n();
  const int latest = search.last.action == Action::place ? search.last.variable : none;
  Insight insight;
  for (int row = 0; row < n; ++row) {
    Mask free = first_bits(n);
    Mask just_attacked = 0;
    for (int queen = 0; queen < n; ++queen) {
      if (search.board[queen] == none) continue;
      const Mask attacked = attacked_from(search.board[queen], std::abs(row - queen));
      if (queen == latest) {
        just_attacked = attacked;
      } else {
        free &= ~attacked;
      }
    }
    insight.domains.push_back(free & ~just_attacked);
    insight.struck.push_back(free & just_attacked);
  }
  return insight;
}

std::vector<Topic> SearchGuide::topics(const RunSpec& spec, const DepthFirst& after) {
  if (after.last.action == Action::take_back) return {Topic::take_back};
  if (spec.n() > largest_crossed_out || after.last.outcome == Outcome::solution)
    return {Topic::next};
  return {Topic::next, Topic::crossed_out};
}

void SearchGuide::ask(const RunSpec& spec, const DepthFirst& now, const DepthFirst& after,
                      Prediction& question) {
  ask_among(inspect(spec, now).domains, spec, now, after, question);
}

void SearchGuide::ask_among(std::span<const Mask> domains, const RunSpec& spec,
                            const DepthFirst& now, const DepthFirst& after, Prediction& question) {
  const Event& event = question.event;
  if (event.action == Action::revise) {
    ask_about_revision(spec, now.board, question);
  } else if (question.topic == Topic::crossed_out) {
    ask_about_crosses(spec, now.board, after.board, question);
  } else {
    question.right = {pick_of(spec, event.variable, event.value)};
    question.prompt = strong("Which queen is taken back?");
    if (question.topic == Topic::next)
      ask_about_placing(spec, now, domains[event.variable], question);
  }
  describe_search(spec, now, domains, question);
}

Sentence SearchGuide::explain_slip(const Slip& slip, const DepthFirst& now) {
  if (slip.question.topic == Topic::crossed_out) return explain_crossing_slip(slip, now.board);
  return say(explain_placing_slip(slip, now), ' ', slip.question.outcome);
}

}  // namespace stepback::queens
