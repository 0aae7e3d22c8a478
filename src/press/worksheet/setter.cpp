#include "press/worksheet/setter.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/sorting.hpp"

namespace stepback::press {
namespace {

constexpr int most_rounds = 4;
constexpr int most_exam_starts = 24;
constexpr int largest_small_board = 100;
// Another seed is run to the link's step only if that takes no more batches than this.
constexpr Count most_batches_replayed = 500;

// Its start, and each of its steps, may take a while.
bool is_slow(const RunSpec& spec) {
  return spec.algorithm->is_local() && board_size(spec) > largest_small_board;
}

bool is_at(const Machine& machine, Count step) {
  return machine.started() && (machine.ended() || machine.steps_taken() >= step);
}

void advance_to(const RunSpec& spec, Machine& machine, Count step) {
  // A goal of step 0 is met before a large start has been placed.
  machine.advance(machine.batch_size(), machine.started() ? Goal::step(step) : Goal{},
                  spec.changes);
}

std::string identity_of(const Variant& variant) {
  std::vector<std::string_view> each;
  each.reserve(variant.items.size());
  for (const Item& item : variant.items) each.emplace_back(item.identity);
  heap_sort(each);
  std::string all = "all";
  for (const std::string_view one : each) all += one;
  return all;
}

}  // namespace

Setter::Setter(const RunLink& link)
    : spec_(link.runs[0]),
      quiz_(link.quiz.value_or(QuizSpec{})),
      paper_(paper_of(spec_)),
      common_(spec_.start_board()),
      step_(link.step.value_or(0)),
      origin_(spec_.begin()),
      random_(quiz_.topic ? 0 : quiz_.seed),
      // Annealing is interesting only once it has cooled.
      span_(spec_.traits().cools ? 4000
            : is_slow(spec_)     ? 2
                                 : 48) {}

std::optional<Variant> Setter::work() {
  // A link that names a step or a topic means that question, so the form must make way for it.
  const bool question_leads = round_ == 0 && (quiz_.topic || step_ > 0);
  if (!is_at(*origin_, step_) || (origin_->ended() && step_ > 0)) {
    reach_origin();
  } else if (source_ && !is_at(*source_->machine, source_->from)) {
    advance_to(source_->spec, *source_->machine, source_->from);
  } else if (source_) {
    source_->is_own ? try_own_stop() : try_other_step();
  } else if (!exam_tried_ && (!question_leads || tries_ > 0)) {
    set_exam();
  } else if (draft_.questions < quiz_.questions && tries_ < most_tries()) {
    open_source();
  } else {
    return end_round();
  }
  return {};
}

void Setter::reach_origin() {
  if (is_at(*origin_, step_)) {
    went_back_ = true;
    step_ = 0;
    origin_ = spec_.begin();
    return;
  }
  advance_to(spec_, *origin_, step_);
  if (watch_.has_stalled(*origin_))
    refuse("step ", grouped(origin_->steps_taken() + 1), " of this run takes too long to reach");
}

int Setter::most_tries() const {
  return is_slow(spec_) ? 4 + 2 * quiz_.questions : 40 + 12 * quiz_.questions;
}

void Setter::set_exam() {
  exam_tried_ = true;
  if (paper_.exam == nullptr || board_size(spec_) > largest_small_board) return;
  std::optional<Item> repeated;
  for (int start = 0; start < most_exam_starts; ++start) {
    std::optional<Item> item = paper_.exam(
        start == 0 ? spec_ : paper_.restart(spec_, random_, 2 * start > most_exam_starts));
    if (!item) continue;
    if (first_with_.contains(item->identity)) {
      repeated = std::move(item);
    } else if (accept(std::move(*item))) {
      return;
    }
  }
  if (repeated) accept(std::move(*repeated));
}

void Setter::open_source() {
  ++tries_;
  // It comes last too, for questions that were passed over because an earlier variant has them.
  if ((tries_ == 1 && round_ == 0) || tries_ == most_tries()) {
    source_ = {spec_, origin_->clone(), step_, true};
    return;
  }
  const bool afresh = 4 * tries_ > most_tries() && random_.below(2) == 0;
  RunSpec spec = paper_.restart(spec_, random_, afresh);
  Count from = 0;
  if (spec.algorithm->takes(Key::seed)) {
    spec[Key::seed] = random_.next();
    if (!afresh && step_ <= most_batches_replayed * origin_->batch_size()) {
      from = step_;
    } else if (spec.traits().cools) {
      // It begins as cool as the link's run is at its step.
      spec[Key::temperature] = origin_->current_temperature();
      for (const Key dial : {Key::threshold, Key::decay}) spec[dial] = spec_.get_at(dial, step_);
      spec.changes.clear();
    }
  }
  // Early boards give least away, but a sheet of them alone would be dull.
  const bool early = tries_ > 2 * quiz_.questions && tries_ % 2 == 0;
  // With no givens, a search's other branches are all that there is.
  const int span = !spec.traits().starts_from_position ? 100 * tries_ : early ? 2 : span_;
  std::unique_ptr<Machine> machine = spec.begin();
  source_ = {.spec = std::move(spec),
             .machine = std::move(machine),
             .from = from,
             .to_pass = random_.below(span),
             .to_look_at = quiz_.topic ? 60 : 12};
}

void Setter::try_own_stop() {
  Source& source = *source_;
  if (!source.stops) {
    QuizSpec quiz = quiz_;
    quiz.seed += draft_.number - 1;
    source.stops = plan_quiz(source.spec, *source.machine, quiz);
    std::ranges::reverse(*source.stops);
  } else if (try_question(source.stops->back().topic)) {
    source.stops->clear();
  } else {
    source.stops->pop_back();
  }
  if (source.stops->empty()) return source_.reset();
  source.from = source.stops->back().step;
}

void Setter::try_other_step() {
  Source& source = *source_;
  const bool passes = source.to_pass > 0;
  std::unique_ptr<Machine> after = passes ? std::move(source.machine) : source.machine->clone();
  if (!take_decisive_step(source.spec, *after, after->work_done() + 20 * Machine::most_work)) {
    if (passes) span_ = std::max(4, span_ - source.to_pass / 2);
    return source_.reset();
  }
  --(passes ? source.to_pass : source.to_look_at);
  std::vector<Topic> topics;
  if (!passes) topics = spec_.algorithm->hooks.topics(source.spec, *after);
  std::erase_if(topics, [&](Topic topic) { return topic != quiz_.topic.value_or(topic); });
  const bool is_spent =
      !topics.empty() && try_question(topics[random_.below(static_cast<int>(topics.size()))]);
  source.machine = std::move(after);
  if (is_spent || source.to_look_at == 0) source_.reset();
}

bool Setter::try_question(Topic topic) {
  Item item = question_item(source_->spec, *source_->machine, topic);
  if (first_with_.contains(item.identity) && !is_desperate()) return false;
  return accept(std::move(item)) && (!source_->is_own || draft_.questions == quiz_.questions);
}

bool Setter::accept(Item item) {
  for (const Item& other : draft_.items) {
    if (repeats(item, other) || clash(item.exposure, other.exposure, common_, paper_.disguises))
      return false;
  }
  const auto place = draft_.items.begin() + draft_.questions;
  if (item.question) ++draft_.questions;
  draft_.items.insert(place, std::move(item));
  return true;
}

std::optional<Variant> Setter::end_round() {
  const auto is_new = [&](const Variant& variant) {
    return !first_with_.contains(identity_of(variant));
  };
  const auto worth = [&](const Variant& variant) {
    return 2 * variant.items.size() + (is_new(variant) ? 1 : 0);
  };
  const int number = draft_.number;
  if (round_ == 0 || worth(draft_) > worth(best_)) best_ = std::move(draft_);
  ++round_;
  tries_ = 0;
  exam_tried_ = false;
  // With no form in its way, a round that found nothing shows that there is nothing to find.
  const bool is_done = round_ == most_rounds || best_.items.empty() ||
                       (best_.questions == quiz_.questions && is_new(best_));
  draft_ = {is_done ? number + 1 : number};
  if (!is_done) return {};

  round_ = 0;
  for (const Item& item : best_.items)
    best_.first_set_in.push_back(first_with_.try_emplace(item.identity, number).first->second);
  if (const int first = first_with_.try_emplace(identity_of(best_), number).first->second;
      first != number)
    best_.same_as = first;
  return std::move(best_);
}

}  // namespace stepback::press
