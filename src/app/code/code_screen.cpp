#include "app/code/code_screen.hpp"

#include <algorithm>

#include "app/code/recording_illustrator.hpp"
#include "app/code/source_clues.hpp"
#include "core/input_error.hpp"
#include "core/letters.hpp"
#include "core/lines.hpp"
#include "study/lesson.hpp"

namespace stepback {
namespace {

using Stage = CodeRun::Stage;
using Verdict = CodeResult::Verdict;

// Slow enough to follow if it can be, and yet a mistake is never far off.
double speed_for(Count steps, bool wrong) {
  const double needed = static_cast<double>(steps) / (wrong ? 4 : 15);
  return *std::ranges::lower_bound(Player::speeds, std::max(needed, 4.0));
}

// All of a job that Python would execute.
SourceFiles code_of(const CodeJob& job) {
  SourceFiles code = job.files;
  code.push_back({job.task == CodeJob::Task::watch ? job.call : "", job.homework});
  return code;
}

}  // namespace

CodeScreen::CodeScreen(Router& router, const Services& services, Outbox& outbox)
    : ScreenState("code"),
      router_(router),
      outbox_(outbox),
      home_(services.python),
      desk_(router, outbox, services.sitting) {}

void CodeScreen::open(Fragment& link) {
  desk_.open(link);
  forget_run();
}

void CodeScreen::restore(const Snapshot& snapshot) {
  desk_.restore(snapshot);
  forget_run_of_other_program();
}

void CodeScreen::hide() {
  in_view_ = false;
  if (recording_) player_.pause();
}

Fit CodeScreen::fit_of(std::string_view bytes, bool shown) const {
  return shown || looks_like_a_program(bytes) ? Fit::certain : Fit::not_mine;
}

bool CodeScreen::claims(std::span<const NamedFile> files, bool shown) const {
  return std::ranges::any_of(files, [&](const NamedFile& file) {
    if (SourceFile{std::string(file.name)}.is_python())
      return shown || looks_like_a_program(as_utf8(file.bytes.substr(0, most_source_bytes)));
    if (Homework::looks_like_one(file.bytes)) return true;
    return shown && !file.name.empty() && !Lesson::looks_like_one(file.bytes);
  });
}

void CodeScreen::take_text(const std::string& bytes) {
  if (!trimmed(bytes).empty()) take_files(std::array{NamedFile{"", bytes}});
}

void CodeScreen::take_files(std::span<const NamedFile> files) {
  const bool has_code = desk_.take_files(files);
  forget_run();
  router_.show(*this);
  view_choices.erase("tab");
  if (has_code && home_ == PythonHome::this_machine) start(desk_.job(desk_.homework() != nullptr));
}

void CodeScreen::handle(const Command& command) {
  switch (command.verb) {
    case Verb::run_code: start(desk_.job(command.index != 0 && desk_.homework() != nullptr)); break;
    case Verb::allow_code:
      if (!run_ || run_->stage != Stage::needs_consent) break;
      allowed_ = code_of(run_->job);
      launch();
      break;
    case Verb::stop_code:
      run_ && run_->stage == Stage::needs_consent ? forget_run() : stop();
      break;
    case Verb::name_board: {
      desk_.handle(text_command(Verb::set_field, "watch=" + command.text));
      CodeJob job = desk_.job(false);
      if (run_ && !run_is_stale()) job.answers = run_->job.answers;
      start(std::move(job));
      break;
    }
    case Verb::pick_output:
      if (run_ && command.index >= 0 && command.index < std::ssize(run_->results))
        choose(command.index);
      break;
    case Verb::copy_output:
      if (!run_) break;
      outbox_.effects.push_back({Effect::Kind::copy_text, run_->output});
      outbox_.tell("Output copied.");
      break;
    case Verb::show_marked_line:
      if (result() == nullptr) break;
      if (recording_) player_.seek({});
      desk_.turn_to(result()->at.file);
      ++lines_sought_;
      view_choices["tab"] = "code";
      break;
    default:
      if (command.asks(Question::program_input)) ask_for_input();
      speed_is_chosen_ = speed_is_chosen_ || command.verb == Verb::set_speed;
      if (recording_) player_.handle(command.verb == Verb::restart ? Command{Verb::seek} : command);
      desk_.handle(command);
      if (command.verb == Verb::set_field || command.verb == Verb::start_code_over)
        forget_run_of_other_program();
  }
}

bool CodeScreen::handle_anywhere(const Command& command) {
  switch (command.verb) {
    case Verb::code_news:
      if (running()) hear(CodeNews::unpack(command.text));
      return true;
    case Verb::python_loading:
      if (running()) run_->loading = std::clamp(command.number, 0.0, 1.0);
      return true;
    case Verb::python_failed:
      if (running()) run_->refuse(printable(command.text));
      return true;
    default: return false;
  }
}

void CodeScreen::start(CodeJob job) {
  if (desk_.workspace().is_blank()) refuse("there is no code to run yet: type, paste or open some");
  forget_run();
  outbox_.notice.reset();
  view_choices["tab"] = "result";
  view_choices.erase("detail");
  run_ = {std::move(job)};
  ++runs_started_;
  if (home_ == PythonHome::nowhere) {
    run_->refuse(
        "this single file has no Python in it. Save your code as a file, and then open it on "
        "the Stepback site, or use stepback run");
  } else if (home_ == PythonHome::this_machine && code_of(run_->job) != allowed_) {
    run_->stage = Stage::needs_consent;
  } else {
    launch();
  }
}

void CodeScreen::launch() {
  run_->stage = Stage::running;
  outbox_.effects.push_back({Effect::Kind::run_code, dumped(run_->job.json())});
}

void CodeScreen::stop() {
  if (!running()) return;
  run_->stage = Stage::stopped;
  outbox_.effects.push_back({Effect::Kind::stop_code});
}

void CodeScreen::forget_run() {
  stop();
  run_.reset();
  chosen_.reset();
  recording_.reset();
  followed_ = {};
}

// While a mistake is being mended, its verdict is still worth having in view.
void CodeScreen::forget_run_of_other_program() {
  if (!run_) return;
  const CodeJob now = desk_.job(false);
  if (now.homework != run_->job.homework || now.files[0].name != run_->job.files[0].name ||
      (!desk_.workspace().is_own() && run_is_stale()) || run_->stage == Stage::needs_consent)
    forget_run();
}

void CodeScreen::hear(CodeNews news) {
  const CodeNews::Kind kind = news.kind;
  if (kind == CodeNews::Kind::opening) return play(news.result.exhibit, true);
  run_->hear(std::move(news));
  if (kind == CodeNews::Kind::started) {
    chosen_.reset();
    recording_.reset();
  }
  if (kind == CodeNews::Kind::result && !run_->checks()) choose(run_->results.size() - 1);
  if (kind != CodeNews::Kind::finished) return;
  const auto failed = std::ranges::find_if(
      run_->results, [](const CodeResult& each) { return each.verdict != Verdict::right; });
  if (!chosen_ && failed != run_->results.end()) choose(failed - run_->results.begin());
  if (desk_.homework() == nullptr && !recording_) {
    const auto likely = std::ranges::find_if(usual_homework(), [&](const Homework& homework) {
      return is_written_for(homework, run_->job.files);
    });
    if (likely != usual_homework().end()) run_->likely_homework = likely->name;
  }
  if (in_view_ && !outbox_.prompt) ask_for_input();
}

// A failed check opens on its failure, since there are others to get through.
void CodeScreen::choose(std::size_t index) {
  chosen_ = index;
  followed_ = {};
  if (run_->checks()) recording_.reset();
  play(result()->exhibit, !run_->checks() || result()->verdict == Verdict::right);
}

void CodeScreen::play(const std::optional<Exhibit>& exhibit, bool from_start) {
  const std::shared_ptr<const Recording> earlier = std::exchange(recording_, nullptr);
  if (!exhibit) return;
  const auto recording = std::make_shared<const Recording>(*exhibit);
  const bool goes_on = earlier && recording->continues(*earlier);
  const Count step = goes_on ? player_.destination().value_or(player_.step()) : 0;
  const bool paused = goes_on && !player_.playing() && !player_.at_end();
  player_.load(recording->spec(), recording->start(), [recording](const Machine& machine) {
    return recording->step_words(machine, false);
  });
  recording_ = recording;
  if (!speed_is_chosen_) {
    const bool wrong = result() != nullptr && result()->verdict == Verdict::wrong;
    player_.set_speed(speed_for(recording->length(), wrong));
  }
  if (!from_start) return player_.seek({});
  if (step > 0) player_.seek(Goal::step(step));
  if (!paused && in_view_ && step < recording->length()) player_.play();
}

// The program is run again with each answer. Its seed is the same, so it comes to the same place.
void CodeScreen::ask_for_input() {
  const std::string* question = run_ && !run_is_stale() ? run_->question() : nullptr;
  if (question == nullptr) return;
  // With no prompt, what it last printed is the question.
  std::string_view asked = trimmed(trimmed(*question).empty() ? run_->output : *question);
  asked = asked.substr(asked.rfind('\n') + 1);
  outbox_.prompt = {
      .title = asked.empty() ? "Your program is waiting" : printable(first_letters(asked, 200)),
      .help = "Your program called input(). Several lines may be pasted at once.",
      .take = [this, job = run_->job](const std::string& text) {
        CodeJob answered = job;
        std::string_view lines = text;
        if (lines.ends_with('\n')) lines.remove_suffix(1);
        for (const std::string_view line : split(lines, '\n')) answered.answers.emplace_back(line);
        start(std::move(answered));
      }};
}

void CodeScreen::tick(double seconds, const OutOfTime& out_of_time) {
  if (recording_) player_.tick(seconds, out_of_time);
  const SourcePlace at = mark().at;
  if (!run_is_stale() && std::exchange(followed_, at).file != at.file) desk_.turn_to(at.file);
}

const CodeResult* CodeScreen::result() const {
  return chosen_ ? &run_->results[*chosen_] : nullptr;
}

bool CodeScreen::shows_outcome() const {
  return result() != nullptr && (!recording_ || player_.at_end());
}

TraceMoment CodeScreen::moment() const {
  return recording_->moment(player_.first().machine(), shows_outcome());
}

CodeScreen::Mark CodeScreen::mark() const {
  if (shows_outcome() && result()->at.line > 0) {
    const std::optional<Trouble>& trouble = result()->trouble;
    const bool failed = trouble && trouble->kind != Trouble::Kind::input;
    return {result()->at, failed || result()->verdict == Verdict::wrong};
  }
  return recording_ && player_.step() > 0 ? Mark{recording_->place_of(player_.step())} : Mark{};
}

CodeScreen::Mark CodeScreen::mark_in_editor() const {
  const Mark marked = mark();
  return !run_is_stale() && marked.at.file == desk_.workspace().shown_file().name ? marked : Mark{};
}

Activity CodeScreen::activity() const {
  const bool seeking = recording_ && player_.seeking();
  const bool playing = recording_ && player_.playing();
  return {.in_view = seeking || playing,
          .on_workers = running(),
          .seeking = seeking,
          .too_fast_to_read = seeking || (playing && player_.speed() > 4)};
}

Sentence CodeScreen::headline() const {
  if (run_) return run_->headline();
  if (home_ == PythonHome::nowhere) {
    return say(strong("This single file has no Python in it."),
               " To run your code, open the Stepback site, or use the command ",
               strong("stepback run"), '.');
  }
  if (home_ == PythonHome::this_machine) {
    return say("Write your code in your own editor, and ", strong("drop its .py files here"),
               ". They are run with this computer's Python, once you agree.");
  }
  if (desk_.homework() != nullptr)
    return say(strong("Check"), " marks your functions, and ", strong("Run"),
               " plays a solver on the board. Your code never leaves this device.");
  return say("Type, paste or drop a Python solver for queens or Sudoku, and press ", strong("Run"),
             ". It needs no changes, and never leaves this device.");
}

Sentence CodeScreen::step_words() const {
  return recording_->step_words(player_.first().machine(), shows_outcome());
}

Sentence CodeScreen::narration() const {
  if (recording_ && !shows_outcome()) return step_words();
  if (result() == nullptr || !run_->checks()) return headline();
  return say(headline(), ' ', result()->check, ": ", result()->headline);
}

std::vector<press::Show> CodeScreen::figures() const {
  if (!recording_) return {};
  std::vector shows{press::Show::board};
  if (recording_->length() == 0) return shows;
  if (recording_->is_depth_first()) shows.push_back(press::Show::tree);
  shows.push_back(press::Show::charts);
  return shows;
}

std::string_view CodeScreen::figure_lack() const {
  return recording_ ? "" : "no run of a program is on the board, and a link holds no program";
}

press::Figure CodeScreen::figure(press::Show show) const {
  return illustrator(show)->figure(player_);
}

const Player* CodeScreen::played() const {
  return recording_ && recording_->length() > 0 ? &player_ : nullptr;
}

std::shared_ptr<Illustrator> CodeScreen::illustrator(press::Show show) const {
  return std::make_shared<RecordingIllustrator>(recording_, show, result() != nullptr);
}

Json CodeScreen::state() const {
  Json state;
  state["status"] = "ready";
  state["assignment"] = desk_.homework() != nullptr ? Json(desk_.homework()->name) : Json();
  for (const SourceFile& file : desk_.files()) state["files"][file.name] = file.text;
  state["file"] = desk_.workspace().shown_file().name;
  state["results"] = Json::array();
  if (run_) run_->add_to(state);
  state["stale"] = run_is_stale();
  state["playing"] = recording_ && player_.playing();
  state["step"] = recording_ ? player_.step() : 0;
  state["steps"] = recording_ ? recording_->length() : 0;
  state["source_line"] = mark().at.line > 0 ? Json(mark().at.line) : Json();
  return state;
}

}  // namespace stepback
