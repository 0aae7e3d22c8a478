#include "app/checker/grade_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "app/instance_prompts.hpp"
#include "core/input_error.hpp"
#include "messages/file_bundle.hpp"
#include "press/run_figures.hpp"
#include "press/trace_figures.hpp"
#include "study/statistics.hpp"

namespace stepback {
namespace {

std::string title_of_output(std::string_view text) {
  if (const auto files = files_in(text); !files.empty())
    return concat("solvers' output, ", plural(files.size(), "file"));
  const Count lines = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
  return concat("solver's output, ", plural(lines, "line"));
}

}  // namespace

GradeSpec GradeScreen::spec_of(Fragment link) {
  GradeSpec spec = GradeSpec::take(link);
  link.refuse_leftovers();
  if (spec.run.n() > largest_n)
    refuse("the app checks boards up to N = ", grouped(largest_n),
           "; stepback grade takes larger ones");
  refuse_long_text(spec.fragment(), "grade");
  return spec;
}

void GradeScreen::open(Fragment& link) {
  const GradeSpec spec = spec_of(link);
  // Last week's homework must not be marked wrong by this week's link.
  const bool stale = !seen_ && spec.fragment().text() != address().text();
  check(spec, stale ? KeptText{} : marking_.text());
}

void GradeScreen::check(const GradeSpec& spec, KeptText trace) {
  if (&spec.run.problem() != &spec_.run.problem()) parked_[&spec_.run.problem()] = spec_;
  parked_.erase(&spec.run.problem());
  spec_ = spec;
  if (trace.digest != marking_.text().digest) {
    title_ = trace ? title_of_output(*trace.bytes) : "";
    chosen_ = 0;
  }
  marking_ = {spec, std::move(trace)};
  text_lost_ = false;
  replay_.reset();
  target_ = 0;
  playing_ = false;
  step_to_restore_.reset();
  outbox_.clear_error();
}

Snapshot GradeScreen::snapshot() const {
  const KeptText& trace = marking_.text();
  Snapshot shot{.link = address().text(), .text = trace};
  shot.work["link"] = address().brief();
  shot.work["has_trace"] = static_cast<bool>(trace);
  shot.place["step"] =
      step_to_restore_.value_or(playing_ || !marking_.done() ? largest_whole : target_);
  if (marking_.several()) shot.place["file"] = chosen_;
  shot.place["parked"] = Json::array();
  for (const auto& [problem, spec] : parked_)
    shot.place["parked"].push_back(spec.fragment().text());

  if (trace) shot.handiwork.push_back({trace.digest, title_, trace.digest});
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
  const Count file = snapshot.place.contains("file") ? count_of(snapshot.place["file"]) : 0;
  if (snapshot.link != address().text() || snapshot.text.digest != marking_.text().digest)
    check(spec, snapshot.text);
  parked_ = std::move(parked);
  text_lost_ = had_trace && !marking_.text();
  if (file != chosen_ && file < marking_.outputs().size()) choose(file);
  if (marking_.done()) {
    go_to(step);
  } else {
    step_to_restore_ = step;
  }
}

void GradeScreen::set_field(std::string_view field) {
  // Problems have different algorithms, so each keeps its own settings.
  constexpr std::string_view switching = "problem=";
  const Problem* problem =
      field.starts_with(switching) ? find_problem(field.substr(switching.size())) : nullptr;
  if (problem == nullptr) return change(with_field(address(), spec_.run, field));
  if (problem == &spec_.run.problem()) return;
  Fragment fields = parked_.contains(problem) ? parked_[problem].fragment() : Fragment("grade");
  if (!parked_.contains(problem)) add_problem(fields, RunSpec::of(*problem));
  change(fields);
}

void GradeScreen::change(const Fragment& fields) {
  const GradeSpec spec = spec_of(fields);
  if (spec.fragment().brief() != address().brief()) check(spec, marking_.text());
}

void GradeScreen::go_to(double step) {
  target_ = static_cast<std::size_t>(std::clamp(step, 0.0, static_cast<double>(length())));
  playing_ = false;
}

void GradeScreen::handle(const Command& command) {
  switch (command.verb) {
    case Verb::set_field: set_field(command.text); break;
    case Verb::ask: ask(command); break;
    case Verb::pick_output:
      if (command.index >= 0 && command.index < std::ssize(marking_.outputs()))
        choose(command.index);
      break;
    case Verb::toggle_play:
      if (!playing_ && target_ == length()) target_ = 0;
      playing_ = !playing_ && length() > 0;
      break;
    case Verb::pause: playing_ = false; break;
    case Verb::step: go_to(static_cast<double>(target_) + 1); break;
    case Verb::back: go_to(static_cast<double>(target_) - 1); break;
    case Verb::restart: go_to(0); break;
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
        .help = problem.trace.by_name
                    ? "Lines such as “place WA red” and “remove WA red”, in your model's names. "
                      "Other output may stay in."
                    : "Lines such as “place 0 1” and “remove 0 1”. Other output may stay in.",
        .multiline = true,
        .take = [this](const std::string& text) { take_text(text); },
        .read_slowly = true};
  } else if (command.asks(Question::value) && key) {
    outbox_.prompt = {
        .title = std::string(parameter(*key).label),
        .help = key == Key::n
                    ? concat("The number of ", problem.trace.piece, "s that your solver places.")
                    : "The limit at which your solver gives up. Leave it empty for the default.",
        .take = [this, key](const std::string& text) {
          set_field(concat(parameter(*key).name, '=', as_typed(*key, text)));
        }};
  } else {
    ask_about_instance(outbox_, command, spec_.run, address(),
                       [this](const Fragment& fields) { change(fields); });
  }
}

void GradeScreen::take_text(const std::string& bytes) {
  const std::size_t files = files_in(bytes).size();
  if (bytes.size() > longest_paste) {
    refuse(files > 1 ? "those files together are" : "that text is",
           " longer than the limit of 16 MiB; stepback grade takes any length");
  }
  if (files > most_files)
    refuse("that is over the limit of ", most_files, " files; stepback grade takes any number");
  check(spec_, KeptText::of(bytes));
}

Activity GradeScreen::activity() const {
  const bool busy = !marking_.done() || playing_ || at() != target_;
  Activity work{.in_view = busy, .too_fast_to_read = busy};
  if (!marking_.done()) work.words = "Checking your trace: " + percentage(marking_.progress());
  return work;
}

// One of several opens at its verdict, since there are others to get through.
void GradeScreen::choose(std::size_t output) {
  chosen_ = output;
  if (!marking_.done()) return;
  const std::optional<Grade>& grade = marking_.outputs()[output].grade;
  replay_ = grade ? std::make_unique<TraceReplay>(*grade) : nullptr;
  playing_ = !marking_.several() && length() > 0;
  target_ = playing_ ? 0 : length();
}

void GradeScreen::conclude() {
  choose(chosen_);
  const std::optional<double> step = std::exchange(step_to_restore_, {});
  if (step) go_to(*step);
  if (!replay_ && !marking_.several()) {
    // What was refused before needs no second alarm.
    if (step) return;
    throw InputError(marking_.outputs()[0].refusal);
  }
  outbox_.clear_error();
  if (outbox_.prompt && outbox_.prompt->being_read) outbox_.prompt.reset();
}

void GradeScreen::tick(double seconds, const OutOfTime& out_of_time) {
  // However long the trace is, the verdict should not be far off.
  constexpr double longest_replay = 3;
  if (!marking_.done()) {
    marking_.read_more(out_of_time);
    if (marking_.done()) conclude();
  }
  if (playing_ && at() <= target_) {
    steps_owed_ += seconds * std::max(8.0, static_cast<double>(length()) / longest_replay);
    const double whole = std::floor(steps_owed_);
    steps_owed_ -= whole;
    target_ = std::min(length(), target_ + static_cast<std::size_t>(whole));
    playing_ = target_ < length();
  }
  for (int done = 1; at() != target_ && (done % 64 != 0 || !out_of_time()); ++done)
    at() < target_ ? replay_->forward() : replay_->back();
}

Sentence GradeScreen::narration() const {
  const auto unchecked = [](std::string_view cause) {
    return say(warn("Your output has not been checked"), ": ", cause, '.');
  };
  if (!marking_.done()) return say("Checking your output…");
  if (text_lost_) return unchecked("it is no longer stored on this device, so paste it again");
  if (!marking_.text()) {
    return say(
        "Make your solver print each step, then paste its output here. It is checked against ",
        strong(spec_.named ? spec_.run.algorithm->mention() : "every algorithm"),
        ", and never leaves this device.");
  }
  if (!replay_) return unchecked(marking_.outputs()[chosen_].refusal);
  if (at() == length()) return grade()->headline();
  if (at() == 0) return say("The ", spec_.run.problem().trace.whole, " before your first step.");
  const TraceStep& step = *replay_->last_step();
  return say("Line ", grouped(step.line), ": ", strong(grade()->convention->written(step)), ". ",
             good("Right so far."));
}

TraceMoment GradeScreen::moment() const {
  const Convention& convention = *grade()->convention;
  const TraceStep* step = replay_->last_step();
  return {spec_.run, convention, replay_->board(), mistake_shown(),
          step != nullptr ? convention.square_of(*step) : std::nullopt};
}

std::vector<press::Show> GradeScreen::figures() const {
  if (!replay_) return {};
  return {press::Show::board};
}

std::string_view GradeScreen::figure_lack() const {
  return replay_ ? "" : "no output has been checked, and a link holds none";
}

bool GradeScreen::prepare_figure(press::Show show, const OutOfTime& out_of_time) {
  return press::lay_out(spec_.run, show, out_of_time);
}

press::Figure GradeScreen::figure(press::Show /*show*/) const {
  press::Figure made = press::traced_board(moment(), at());
  made.caption = narration();
  made.description += ' ' + made.caption.text();
  return made;
}

Json GradeScreen::state() const {
  Json state;
  state["status"] = !marking_.done() ? "running" : replay_ || marking_.several() ? "done" : "ready";
  state["playing"] = playing_;
  state["step"] = at();
  state["grade"] = replay_ ? marking_.outputs()[chosen_].json() : Json();
  if (marking_.several() && marking_.done()) {
    for (const Marking::Output& output : marking_.outputs())
      state["grades"].push_back(output.json());
  }
  return state;
}

}  // namespace stepback
