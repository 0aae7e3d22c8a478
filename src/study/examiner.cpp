#include "study/examiner.hpp"
#include <algorithm>
#include "core/depth_first.hpp"
#include "core/random.hpp"
#include "core/sorting.hpp"
#include "runs/narration.hpp"

namespace stepback {
namespace {

int first_outside(const std::vector<int>& these, const std::vector<int>& those) {
  const auto found =
      std::ranges::find_if(these, [&](int pick) { return std::ranges::count(those, pick) == 0; });
  return found == these.end() ? none : *found;
}

// The board alone does not tell in what order it was filled. Hundreds of numbers would bury it.
void number_placements(const RunSpec& spec, const DepthFirst& search, Prediction& question) {
  constexpr int most_numbered = 12;
  const int unnumbered = std::max(0, search.depth - most_numbered);
  for (int depth = unnumbered; depth < search.depth; ++depth) {
    const int variable = search.frames[depth].variable;
    const int pick = pick_of(spec, variable, search.board[variable]);
    question.turns.push_back({pick, depth + 1});
    if (!question.squares.empty()) question.squares[pick] += concat(", number ", depth + 1);
  }
  // Where the search has come back, the board may still show choices that look open.
  question.rule = say(search.came_back() ? "Every legal way on has been tried. " : "",
                      "The numbers give the order of placing",
                      unnumbered > 0 ? concat(", from ", unnumbered + 1, " on.") : ".");
}

// "Row 1. Columns 0 and 1: crossed out. Column 2: free."
std::string read_row(int row, std::span<const std::string> squares) {
  std::string text = concat("Row ", row, '.');
  for (auto first = squares.begin(); first != squares.end(); ++first) {
    if (first->empty() || std::find(squares.begin(), first, *first) != first) continue;
    std::vector<std::string> columns;
    for (auto same = first; same != squares.end(); ++same) {
      if (*same == *first) columns.push_back(std::to_string(same - squares.begin()));
    }
    text += concat(columns.size() > 1 ? " Columns " : " Column ", listed(columns, "and"), ": ",
                   *first, '.');
  }
  return text;
}

}  // namespace

bool take_decisive_step(const RunSpec& spec, Machine& machine, Count work_limit) {
  while (!machine.ended() && machine.work_done() <= work_limit) {
    const Count before = machine.steps_taken();
    machine.advance(1, {}, spec.changes);
    if (machine.steps_taken() == before && machine.work_done() == 0) return false;
    if (machine.steps_taken() > before && machine.state().last.action != Action::reject)
      return true;
  }
  return false;
}

// Saved quiz links depend on every draw here.
std::vector<QuizStop> plan_quiz(const RunSpec& spec, const Machine& start, const QuizSpec& quiz) {
  // Annealing is interesting only once it has cooled, and a huge board's steps are slow.
  const bool slow = spec.algorithm->is_local() && board_size(spec) > 100;
  const int reach = spec.traits().cools ? 4000 : slow ? quiz.questions : 12 * quiz.questions + 20;
  // Where constraints are the user's own, long stretches may hold nothing that is fair to ask.
  const int furthest = spec.traits().counts_checks && !slow ? std::max(reach, 1000) : reach;
  const Count work_limit = start.work_done() + 100 * Machine::most_work;
  Random random(quiz.seed);
  std::vector<QuizStop> stops;
  const std::unique_ptr<Machine> scout = start.clone();
  for (int chance = 0; chance < (std::ssize(stops) < quiz.questions ? furthest : reach); ++chance) {
    const Count step = scout->steps_taken();
    if (!take_decisive_step(spec, *scout, work_limit)) break;
    std::vector<Topic> topics = spec.algorithm->hooks.topics(spec, *scout);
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
  const std::unique_ptr<Machine> after = now.clone();
  take_decisive_step(spec, *after);
  Prediction question{.topic = topic,
                      .all_needed = topic == Topic::crossed_out || topic == Topic::candidates ||
                                    topic == Topic::ties,
                      .event = after->state().last,
                      .outcome = narrate(spec, *after)};
  spec.algorithm->hooks.ask(spec, now, *after, question);
  heap_sort(question.right);
  if (topic == Topic::take_back && question.options.empty())
    number_placements(spec, *now.depth_first(), question);
  question.rule = say(strong(oriented(spec, spec.algorithm->title), '.'), ' ', question.rule);
  const int size = board_size(spec);
  for (int row = 0; !question.squares.empty() && row < size; ++row)
    question.rows.push_back(read_row(row, std::span(question.squares).subspan(row * size, size)));
  return question;
}

Sentence explain_wrong_answer(const RunSpec& spec, const Machine& now, const Prediction& question,
                              const std::vector<int>& picks) {
  int extra = first_outside(picks, question.right);
  // "None" is wrong because of what it leaves out.
  if (extra == question.none_option) extra = none;
  const int pick = extra != none ? extra : first_outside(question.right, picks);
  if (!question.reasons.empty()) return say(question.reasons[pick], ' ', question.outcome);
  // The outcome already gives the figures for these.
  if (!question.options.empty()) return question.outcome;
  if (question.topic == Topic::take_back)
    return say("Only the latest placement can be undone. ", question.outcome);
  const int size = board_size(spec);
  return spec.algorithm->hooks.explain_slip(
      {spec, question, {pick / size, pick % size}, extra == none}, now);
}

}  // namespace stepback
