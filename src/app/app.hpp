// The whole app without its pictures. The platform sends commands, calls tick() once a frame, and
// carries out the effects. Bad input becomes a notice, and leaves everything else as it was.
#pragma once

#include "app/count_screen.hpp"
#include "app/course.hpp"
#include "app/experiment_screen.hpp"
#include "app/exports.hpp"
#include "app/grade_screen.hpp"
#include "app/preferences.hpp"
#include "app/puzzle_file.hpp"
#include "app/textbook_screen.hpp"
#include "app/workbench.hpp"
#include "runs/report.hpp"
#include "runs/sentence.hpp"

namespace stepback {

// What the app can ask to have typed or pasted.
enum class Question { value, list, position, alphabet, quiz_seed, trace, puzzle };

struct Prompt {
  Question question;
  int subject = 0;  // the Key, for a value or a list
  std::string title;
  std::string help;
  std::string text;
  bool multiline = false;
  std::string error;
  bool pending = false;  // it closes if its text turns out to be good
};

// Its name in links.
std::string_view name_of(Screen screen);

class App {
 public:
  // More than this on the Queens screen can only be a file of puzzles.
  static constexpr std::size_t longest_pasted_position = std::size_t{32} << 10U;

  explicit App(Preferences preferences = {},
               const Services& services = Services::without_workers());

  void send(const Command& command);
  // `seconds` is the time since the last tick.
  void tick(double seconds, const OutOfTime& out_of_time);
  // Hands out work to workers. tick() does so too, but a hidden page has no frames.
  void pump(const OutOfTime& out_of_time);
  // Whether the next frame will differ from this one with no input at all.
  bool busy() const;
  // The same, leaving out what workers are doing.
  bool busy_itself() const;
  bool seeking() const { return on_workbench() && workbench().player().seeking(); }
  std::vector<Effect> take_effects();

  Screen screen() const { return screen_; }
  bool embedded() const { return embedded_; }
  const Workbench& workbench() const { return screen_ == Screen::sudoku ? sudoku_ : queens_; }
  bool on_workbench() const { return shown_state() == nullptr; }
  const CountScreen& count() const { return count_; }
  const ExperimentScreen& experiments() const { return experiments_; }
  const TextbookScreen& textbook() const { return textbook_; }
  const GradeScreen& checker() const { return checker_; }
  const Course& course() const { return course_; }
  // The first lesson is on offer.
  bool welcoming() const {
    return first_sight_ && !preferences_.welcomed && !embedded_ && screen_ == Screen::queens;
  }
  const Preferences& preferences() const { return preferences_; }
  const std::optional<Notice>& notice() const { return outbox_.notice; }
  const std::optional<Prompt>& prompt() const { return prompt_; }
  // The last file of puzzles that was read, and which of them is on the board.
  const PuzzleFile* puzzle_file() const { return puzzle_file_.get(); }
  int picked_puzzle() const { return picked_puzzle_; }
  // How the last text was read, whether or not it held a puzzle; null if there has been none.
  const sudoku::ReadOptions* read_options() const { return last_text_ ? &read_options_ : nullptr; }
  // What is being done in the background, if anything.
  std::string activity() const;

  // The sentence under the board.
  Sentence narration() const;
  // A screen reader should wait for a pause.
  bool too_fast_to_read() const;
  // The fragment that brings this screen back.
  std::string address() const;
  // What window.stepback.state() returns, apart from the widgets.
  Json state() const;

 private:
  Workbench& bench() { return screen_ == Screen::sudoku ? sudoku_ : queens_; }
  // Null for a workbench.
  ScreenState* state_of(Screen screen);
  const ScreenState* shown_state() const { return const_cast<App*>(this)->state_of(screen_); }
  Json workbench_state() const;
  void handle(const Command& command);
  void handle_on_screen(const Command& command);
  void fail(const std::string& message);
  void show(Screen screen);
  void open_link(std::string_view link);
  void open_screen(Fragment& fragment);
  void save_preferences();
  void export_file(Verb verb);

  bool handle_lessons(const Command& command);
  void open_lesson_link(Fragment& fragment);
  void open_card(int lesson, int card);
  void turn_card(int direction);
  void add_lesson(const std::string& file);

  void ask(Question question, int subject);
  void answer(const std::string& text);
  void answer_value(Key key, std::string number);
  void paste(const std::string& bytes);
  void paste_position(std::string_view bytes);
  void read_puzzles(std::string bytes);
  void read_as(const sudoku::ReadOptions& options);
  void offer_other_readings();
  void finish_reading();
  void pick_puzzle(int index);

  Outbox outbox_;
  Preferences preferences_;
  Screen screen_ = Screen::queens;
  bool embedded_ = false;
  Workbench queens_;
  Workbench sudoku_;
  CountScreen count_;
  ExperimentScreen experiments_;
  TextbookScreen textbook_;
  GradeScreen checker_;
  Course course_;
  // The page was opened with no link.
  bool first_sight_ = false;
  std::optional<Prompt> prompt_;
  std::shared_ptr<const std::string> last_text_;
  sudoku::ReadOptions read_options_;
  std::unique_ptr<PuzzleFile> incoming_;
  std::unique_ptr<PuzzleFile> puzzle_file_;
  int picked_puzzle_ = none;
};

}  // namespace stepback
