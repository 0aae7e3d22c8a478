#include "app/grade_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "core/input_error.hpp"
#include "study/statistics.hpp"

namespace stepback {

GradeSpec GradeScreen::spec_of(Fragment link) {
  GradeSpec spec = GradeSpec::take(link);
  link.refuse_leftovers();
  if (spec.run.n() > largest_n)
    refuse("the app checks boards up to N = ", grouped(largest_n),
           "; stepback grade takes larger ones");
  return spec;
}

void GradeScreen::open(Fragment& link) {
  const GradeSpec spec = spec_of(link);
  // Last week's homework must not be marked wrong by this week's link.
  const bool stale = !seen_ && spec.fragment().text() != address().text();
  check(spec, stale ? KeptText{} : trace_);
}

void GradeScreen::check(const GradeSpec& spec, KeptText trace) {
  if (&spec.run.problem() != &spec_.run.problem()) parked_[&spec_.run.problem()] = spec_;
  parked_.erase(&spec.run.problem());
  spec_ = spec;
  if (trace && trace.digest != trace_.digest)
    lines_ = std::ranges::count(*trace.bytes, '\n') + (trace.bytes->ends_with('\n') ? 0 : 1);
  trace_ = std::move(trace);
  refusal_.clear();
  grade_.reset();
  steps_.clear();
  undo_.clear();
  target_ = 0;
  playing_ = false;
  step_to_restore_.reset();
  outbox_.clear_error();
  incoming_ = trace_ ? std::make_unique<Incoming>() : nullptr;
  if (!incoming_) return;
  incoming_->grader.emplace(
      spec_, [&steps = incoming_->steps](const TraceStep& step) { steps.push_back(step); });
}

Snapshot GradeScreen::snapshot() const {
  Snapshot shot{.link = address().text(), .text = trace_};
  shot.work["link"] = shot.link;
  shot.work["has_trace"] = static_cast<bool>(trace_);
  shot.place["step"] = step_to_restore_.value_or(playing_ || incoming_ ? largest_whole : target_);
  shot.place["parked"] = Json::array();
  for (const auto& [problem, spec] : parked_)
    shot.place["parked"].push_back(spec.fragment().text());

  if (trace_) {
    shot.handiwork.push_back(
        {trace_.digest, concat("solver's output, ", plural(lines_, "line")), trace_.digest});
  }
  const auto add_instance = [&](const RunSpec& run, bool shown) {
    const std::string title = run.instance->own_title(run);
    if (!title.empty())
      shot.handiwork.push_back({run.instance->text(), title, run.instance->text(), shown});
  };
  add_instance(spec_.run, true);
  for (const auto& [problem, spec] : parked_) add_instance(spec.run, false);
  return shot;
}

void GradeScreen::restore(const Snapshot& snapshot) {
  const GradeSpec spec = spec_of(Fragment::parse(snapshot.link));
  const auto step = snapshot.place.at("step").get<double>();
  std::map<const Problem*, GradeSpec> parked;
  for (const Json& link : snapshot.place.at("parked")) {
    const GradeSpec other = spec_of(Fragment::parse(link.get<std::string>()));
    parked[&other.run.problem()] = other;
  }
  const bool had_trace = snapshot.work.at("has_trace").get<bool>();
  if (snapshot.link != address().text() || snapshot.text.digest != trace_.digest)
    check(spec, snapshot.text);
  parked_ = std::move(parked);
  if (had_trace && !trace_) refusal_ = "it is no longer stored on this device, so paste it again";
  if (incoming_) {
    step_to_restore_ = step;
  } else {
    handle({Verb::seek, 0, step});
  }
}

void GradeScreen::set_field(std::string_view field) {
  const std::string_view name = field.substr(0, field.find('='));
  const std::string_view value = field.substr(std::min(field.size(), name.size() + 1));
  Fragment fields = spec_.fragment();
  // Problems have different algorithms, so each keeps its own settings.
  if (const Problem* problem = name == "problem" ? find_problem(value) : nullptr) {
    if (problem == &spec_.run.problem()) return;
    fields = parked_.contains(problem) ? parked_[problem].fragment() : Fragment("grade");
    const RunSpec usual = RunSpec::of(*problem);
    if (!parked_.contains(problem)) fields.add(problem->field, usual.instance->field_value(usual));
  } else {
    // A new instance brings its own notation.
    if (name == spec_.run.problem().field) fields.take(spec_.run.problem().notation_field);
    fields.take(name);
    if (!value.empty()) fields.add(name, value);
  }
  const GradeSpec spec = spec_of(fields);
  if (spec.fragment().text() != address().text()) check(spec, trace_);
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
  check(spec_, KeptText::of(bytes));
}

Activity GradeScreen::activity() const {
  const bool busy = incoming_ || playing_ || at() != target_;
  Activity work{.in_view = busy, .too_fast_to_read = busy};
  if (incoming_) {
    work.words =
        "Checking your trace: " + percentage(static_cast<double>(incoming_->offset) /
                                             static_cast<double>(trace_.bytes->size() + 1));
  }
  return work;
}

void GradeScreen::read_more(const OutOfTime& out_of_time) {
  constexpr std::size_t slice = 2048;
  // Held here, so that a refusal ends the reading.
  std::unique_ptr<Incoming> incoming = std::move(incoming_);
  const std::string_view bytes = *trace_.bytes;
  try {
    while (incoming->offset < bytes.size()) {
      incoming->grader->feed(bytes.substr(incoming->offset, slice));
      incoming->offset += slice;
      if (incoming->offset >= bytes.size() || !out_of_time()) continue;
      incoming_ = std::move(incoming);
      return;
    }
    grade_ = incoming->grader->finish();
  } catch (const InputError& error) {
    refusal_ = error.what();
    // What was refused before needs no second alarm.
    if (std::exchange(step_to_restore_, {})) return;
    throw;
  }
  steps_ = std::move(incoming->steps);
  if (grade_->mistake) steps_.resize(grade_->mistake->good_steps);
  undo_.clear();
  board_ = grade_->convention->givens();
  target_ = 0;
  playing_ = length() > 0;
  if (const auto step = std::exchange(step_to_restore_, {})) handle({Verb::seek, 0, *step});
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
  if (incoming_) return say("Checking your output…");
  if (!refusal_.empty()) return say(warn("Your output has not been checked"), ": ", refusal_, '.');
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
