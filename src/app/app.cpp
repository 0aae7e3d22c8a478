#include "app/app.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/input_error.hpp"

namespace stepback {
namespace {

constexpr std::array<std::string_view, 6> screen_names{"queens",     "sudoku",   "count",
                                                       "experiment", "textbook", "grade"};
constexpr std::string_view opening_link = "#queens?algorithm=forward-checking";
// A frame that comes late, as after a hidden tab, must not be made up for.
constexpr double longest_frame = 0.1;

template <class Enum>
bool is_up_to(int index, Enum last) {
  return index >= 0 && index <= static_cast<int>(last);
}

}  // namespace

std::string_view name_of(Screen screen) { return screen_names[static_cast<std::size_t>(screen)]; }

App::App(Preferences preferences, const Services& services)
    : preferences_(std::move(preferences)),
      queens_(read_run_link(opening_link), outbox_),
      sudoku_(read_run_link("#sudoku"), outbox_),
      count_(services, outbox_),
      experiments_(services, outbox_),
      textbook_(services, outbox_),
      checker_(outbox_),
      course_(preferences_.lesson_files) {}

ScreenState* App::state_of(Screen screen) {
  const std::array<ScreenState*, screen_names.size()> states{nullptr,       nullptr,    &count_,
                                                             &experiments_, &textbook_, &checker_};
  return states[static_cast<std::size_t>(screen)];
}

void App::send(const Command& command) {
  try {
    if (!std::isnan(command.number)) handle(command);
  } catch (const InputError& error) {
    fail(error.what());
  }
}

// An open prompt shows the error beside the text, so that the text can be corrected.
void App::fail(const std::string& message) {
  std::string sentence = capitalised(message);
  if (!sentence.ends_with('.')) sentence += '.';
  if (prompt_) {
    prompt_->error = sentence;
  } else {
    outbox_.complain(sentence);
  }
}

void App::handle(const Command& command) {
  switch (command.verb) {
    case Verb::open_link: open_link(command.text); break;
    case Verb::show_screen:
      if (command.index >= 0 && command.index < std::ssize(screen_names))
        show(static_cast<Screen>(command.index));
      break;
    case Verb::copy_link:
      outbox_.effects.push_back({Effect::Kind::copy_link, address()});
      outbox_.tell("Link copied. It opens just what you see now.");
      break;
    case Verb::paste: paste(command.text); break;
    case Verb::pick_file: outbox_.effects.push_back({Effect::Kind::pick_file}); break;
    case Verb::ask:
      if (is_up_to(command.index, Question::puzzle)) {
        ask(static_cast<Question>(command.index),
            static_cast<int>(std::clamp(command.number, -1.0, 1000.0)));
      }
      break;
    case Verb::answer: answer(command.text); break;
    case Verb::cancel_question: prompt_.reset(); break;
    case Verb::tell: outbox_.tell(printable(command.text)); break;
    case Verb::complain: outbox_.complain(printable(command.text)); break;
    case Verb::dismiss_notice: outbox_.notice.reset(); break;
    case Verb::set_theme:
      if (is_up_to(command.index, ThemeChoice::dark))
        preferences_.theme = static_cast<ThemeChoice>(command.index);
      save_preferences();
      break;
    case Verb::set_text_size:
      preferences_.text_size = std::clamp(command.number, 1.0, Preferences::largest_text);
      save_preferences();
      break;
    case Verb::read_as: read_as({command.index, command.text}); break;
    case Verb::pick_puzzle: pick_puzzle(command.index); break;
    default:
      if (!handle_lessons(command)) handle_on_screen(command);
  }
}

void App::handle_on_screen(const Command& command) {
  if (ScreenState* shown = state_of(screen_)) {
    shown->handle(command);
  } else if (command.verb == Verb::export_solutions || command.verb == Verb::export_path) {
    export_file(command.verb);
  } else {
    bench().handle(command);
  }
}

void App::show(Screen screen) {
  if (screen != screen_) {
    prompt_.reset();
    bench().handle({Verb::pause});
    outbox_.clear_error();
  }
  screen_ = screen;
  if (ScreenState* shown = state_of(screen)) shown->show();
}

void App::open_link(std::string_view link) {
  const bool bare = trimmed(link).empty() || trimmed(link) == "#";
  Fragment fragment = Fragment::parse(bare ? opening_link : link);
  // An embedded page keeps its form even when the rest of its link is wrong.
  embedded_ = fragment.has("embed") ? fragment.take_flag("embed") : embedded_;
  if (fragment.screen() == "lesson" || fragment.has("lesson")) {
    open_lesson_link(fragment);
  } else {
    open_screen(fragment);
    course_.leave();
  }
  first_sight_ = bare;
}

void App::open_screen(Fragment& fragment) {
  const auto named = std::ranges::find(screen_names, fragment.screen());
  if (named == screen_names.end()) {
    refuse("a link starts with #", listed({screen_names.begin(), screen_names.end()}, "or"),
           ", not ", quote("#" + fragment.screen()));
  }
  const auto screen = static_cast<Screen>(named - screen_names.begin());
  if (ScreenState* target = state_of(screen)) {
    target->open(fragment);
  } else {
    const RunLink runs = take_run_link(*find_problem(fragment.screen()), fragment);
    fragment.refuse_leftovers();
    (screen == Screen::queens ? queens_ : sudoku_).open(runs);
  }
  show(screen);
  outbox_.notice.reset();
  prompt_.reset();
}

void App::save_preferences() {
  outbox_.effects.push_back({Effect::Kind::save_preferences, preferences_.text()});
}

void App::export_file(Verb verb) {
  const Player::Run& run = workbench().player().runs()[workbench().selected()];
  if (verb == Verb::export_path && run.spec.algorithm->takes(Key::decay))
    outbox_.prepare("annealing-path.csv", path_csv(run.spec));
  if (verb == Verb::export_solutions && &run.spec.problem() == &queens::problem()) {
    outbox_.download(concat("queens-", run.spec.n(), "-solutions.csv"), solutions_csv(run));
  }
}

void App::tick(double seconds, const OutOfTime& out_of_time) {
  if (outbox_.notice && !outbox_.notice->is_error) {
    outbox_.notice->seconds_left -= seconds;
    if (outbox_.notice->seconds_left <= 0) outbox_.notice.reset();
  }
  try {
    if (incoming_ && incoming_->read(out_of_time)) finish_reading();
    if (!on_workbench()) state_of(screen_)->tick(std::min(seconds, longest_frame), out_of_time);
    if (prompt_ && prompt_->question == Question::trace &&
        std::exchange(prompt_->pending, checker_.progress().has_value()) && !prompt_->pending)
      prompt_.reset();
    if (auto& file = outbox_.preparation; file && file->extend(file->contents, out_of_time)) {
      outbox_.download(file->file_name, std::move(file->contents));
      file.reset();
    }
  } catch (const InputError& error) {
    outbox_.preparation.reset();
    if (prompt_) prompt_->pending = false;
    fail(error.what());
  }
  if (on_workbench()) bench().tick(std::min(seconds, longest_frame), out_of_time);
  pump(out_of_time);
  course_.observe(*this);
}

void App::pump(const OutOfTime& out_of_time) {
  count_.pump(out_of_time);
  experiments_.pump(out_of_time);
  textbook_.pump(out_of_time);
}

bool App::busy() const {
  return busy_itself() || count_.busy() || experiments_.busy() || textbook_.busy();
}

bool App::busy_itself() const {
  return (on_workbench() && workbench().busy()) || (screen_ == Screen::grade && checker_.busy()) ||
         incoming_ || outbox_.preparation;
}

std::vector<Effect> App::take_effects() { return std::exchange(outbox_.effects, {}); }

std::string App::activity() const {
  if (incoming_)
    return concat("Reading the puzzles: ", static_cast<int>(100 * incoming_->progress()), '%');
  if (screen_ == Screen::grade && checker_.progress())
    return "Checking your trace: " + percentage(*checker_.progress());
  if (screen_ == Screen::sudoku && sudoku_.generating()) return "Making a puzzle…";
  return outbox_.preparation ? "Preparing the file…" : "";
}

}  // namespace stepback
