#include "app/grade_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "core/input_error.hpp"
#include "study/statistics.hpp"

namespace stepback {

void GradeScreen::open(Fragment& link) {
  const GradeSpec spec = GradeSpec::take(link);
  link.refuse_leftovers();
  if (spec.run.n() > largest_n)
    refuse("the app checks boards up to N = ", grouped(largest_n),
           "; stepback grade takes larger ones");
  spec_ = spec;
  grade_.reset();
  steps_.clear();
  undo_.clear();
  target_ = 0;
  playing_ = false;
  outbox_.clear_error();
  if (incoming_ || trace_) start_reading(incoming_ ? incoming_->bytes : trace_);
}

void GradeScreen::set_field(std::string_view field) {
  const std::string_view name = field.substr(0, field.find('='));
  const std::string_view value = field.substr(std::min(field.size(), name.size() + 1));
  Fragment fields = spec_.fragment();
  // Problems have different algorithms.
  if (std::ranges::count(problems(), name, &Problem::field) > 0 && !fields.has(name))
    fields = Fragment("grade");
  fields.take(name);
  if (!value.empty()) fields.add(name, value);
  open(fields);
}

void GradeScreen::handle(const Command& command) {
  const auto go_to = [&](double step) {
    target_ = static_cast<std::size_t>(std::clamp(step, 0.0, static_cast<double>(length())));
    playing_ = false;
  };
  switch (command.verb) {
    case Verb::set_field: set_field(command.text); break;
    case Verb::ask: ask(command); break;
    case Verb::toggle_play:
      if (!playing_ && target_ == length()) target_ = 0;
      playing_ = !playing_ && length() > 0;
      break;
    case Verb::pause: playing_ = false; break;
    case Verb::step: go_to(static_cast<double>(target_) + 1); break;
    case Verb::back: go_to(static_cast<double>(target_) - 1); break;
    case Verb::finish: go_to(largest_whole); break;
    case Verb::seek: go_to(command.number); break;
    default: break;
  }
}

void GradeScreen::ask(const Command& command) {
  const Problem& problem = spec_.run.problem();
  const std::optional<Key> key = key_at(command.number);
  if (command.asks(Question::trace)) {
    outbox_.prompt = {
        .title = "Paste your solver's output",
        .help = "Lines such as “place 0 1” and “remove 0 1”. Other output may stay in.",
        .multiline = true,
        .take = [this](const std::string& text) { take_text(text); },
        .read_slowly = true};
  } else if (command.asks(Question::puzzle) && problem.pasting) {
    outbox_.prompt = {.title = std::string(problem.pasting->title),
                      .help = std::string(problem.pasting->help),
                      .multiline = true,
                      .take = [this, &problem](const std::string& text) {
                        set_field(concat(problem.field, '=', problem.pasting->read(text)));
                      }};
  } else if (command.asks(Question::value) && key) {
    outbox_.prompt = {
        .title = std::string(parameter(*key).label),
        .help = key == Key::n
                    ? concat("The number of ", problem.trace.piece, "s that your solver places.")
                    : "The limit at which your solver gives up. Leave it empty for the default.",
        .take = [this, key](const std::string& text) {
          set_field(concat(parameter(*key).name, '=', as_typed(*key, text)));
        }};
  }
}

void GradeScreen::take_text(const std::string& bytes) {
  if (bytes.size() > longest_paste)
    refuse("that text is longer than the limit of 16 MiB; stepback grade takes any length");
  start_reading(std::make_shared<std::string>(bytes));
}

void GradeScreen::start_reading(std::shared_ptr<const std::string> bytes) {
  incoming_ = std::make_unique<Incoming>();
  incoming_->bytes = std::move(bytes);
  incoming_->grader.emplace(
      spec_, [&steps = incoming_->steps](const TraceStep& step) { steps.push_back(step); });
}

Activity GradeScreen::activity() const {
  const bool busy = incoming_ || playing_ || at() != target_;
  Activity work{.in_view = busy, .too_fast_to_read = busy};
  if (incoming_) {
    work.words =
        "Checking your trace: " + percentage(static_cast<double>(incoming_->offset) /
                                             static_cast<double>(incoming_->bytes->size() + 1));
  }
  return work;
}

void GradeScreen::read_more(const OutOfTime& out_of_time) {
  constexpr std::size_t slice = 2048;
  // Held here, so that a refusal ends the reading.
  std::unique_ptr<Incoming> incoming = std::move(incoming_);
  const std::string_view bytes = *incoming->bytes;
  // A first trace is kept even if it is refused, since other settings may suit it.
  if (!trace_) trace_ = incoming->bytes;
  while (incoming->offset < bytes.size()) {
    incoming->grader->feed(bytes.substr(incoming->offset, slice));
    incoming->offset += slice;
    if (incoming->offset >= bytes.size() || !out_of_time()) continue;
    incoming_ = std::move(incoming);
    return;
  }
  grade_ = incoming->grader->finish();
  trace_ = incoming->bytes;
  steps_ = std::move(incoming->steps);
  if (grade_->mistake) steps_.resize(grade_->mistake->good_steps);
  undo_.clear();
  board_ = grade_->convention->givens();
  target_ = 0;
  playing_ = length() > 0;
  outbox_.clear_error();
  if (outbox_.prompt && outbox_.prompt->being_read) outbox_.prompt.reset();
}

void GradeScreen::tick(double seconds, const OutOfTime& out_of_time) {
  // However long the trace is, the verdict should not be far off.
  constexpr double longest_replay = 3;
  if (incoming_) read_more(out_of_time);
  if (playing_ && at() <= target_) {
    steps_owed_ += seconds * std::max(8.0, static_cast<double>(length()) / longest_replay);
    const double whole = std::floor(steps_owed_);
    steps_owed_ -= whole;
    target_ = std::min(length(), target_ + static_cast<std::size_t>(whole));
    playing_ = target_ < length();
  }
  approach_target(out_of_time);
}

void GradeScreen::approach_target(const OutOfTime& out_of_time) {
  for (int done = 1; at() != target_ && (done % 4096 != 0 || !out_of_time()); ++done) {
    const bool forward = at() < target_;
    const TraceStep& step = steps_[forward ? at() : at() - 1];
    const Assignment made = *grade_->convention->read(step);
    int& value = board_[made.variable];
    if (forward) {
      undo_.push_back(std::exchange(value, step.deed == Deed::remove ? none : made.value));
    } else {
      value = undo_.back();
      undo_.pop_back();
    }
  }
}

Sentence GradeScreen::narration() const {
  if (!grade_)
    return say(
        "Make your solver print each step, then paste its output here. It is checked against ",
        strong(spec_.run.algorithm->name), ", and never leaves this device.");
  if (at() == length()) return grade_->headline();
  if (at() == 0) return say("The board before your first step.");
  return say("Line ", grouped(last_step()->line), ": ",
             strong(grade_->convention->written(*last_step())), ". ", good("Right so far."));
}

Json GradeScreen::state() const {
  return {{"status", incoming_ ? "running"
                     : grade_  ? "done"
                               : "ready"},
          {"playing", playing_},
          {"step", at()},
          {"grade", grade_ ? grade_->json() : Json()}};
}

}  // namespace stepback
