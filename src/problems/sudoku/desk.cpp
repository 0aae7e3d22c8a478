#include "problems/sudoku/desk.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "problems/sudoku/words.hpp"
#include "runs/report.hpp"
#include "sudoku/examples.hpp"
#include "sudoku/writer.hpp"

namespace stepback::sudoku {
namespace {

int values_in(const Grid& grid) {
  Mask values = 0;
  for (const int value : grid.cells) values |= value == none ? 0 : bit(value);
  return size_of(values);
}

// A drawn board of queens can look like a Sudoku of ones, but never like one with three values.
bool is_surely_sudoku(std::string_view bytes) {
  const std::vector<Reading> opening = read_all(bytes.substr(0, longest_single_puzzle));
  // No other screen can use so long a text that has puzzles in it, however small.
  if (bytes.size() > longest_single_puzzle)
    return std::ranges::any_of(
        opening, [](const Reading& each) { return each.grid && values_in(*each.grid) > 1; });
  const Reading& first = opening[0];
  if (!first.grid)
    return first.cells_needed == 81 && bytes.size() > 70 && bytes.find_first_of(" ,") == bytes.npos;
  return first.grid->size() >= 9 && values_in(*first.grid) > 2;
}

std::optional<int> value_written(const Grid& grid, std::string_view typed) {
  const std::string symbol = in_capitals(typed);
  for (int value = none; value < grid.size(); ++value) {
    if (grid.symbol(value) == symbol) return value;
  }
  return {};
}

Json verdict_state(const FastSolver* solver) {
  if (solver == nullptr) return nullptr;
  Json solutions = Json::array();
  for (const Board& solution : solver->solutions()) solutions.push_back(to_line(solution));
  return {{"status", name_of(solver->status())},
          {"unique", solver->settled() ? Json(*solver->unique()) : Json()},
          {"solutions", std::move(solutions)},
          {"steps", solver->counters().steps}};
}

}  // namespace

SudokuDesk::SudokuDesk(Bench& bench, Outbox& outbox)
    : Desk(bench, outbox), shelf_(outbox, [this](const Grid& grid, bool legal) {
        bench_.come_into_view();
        picked_puzzle_ = with_puzzle(bench_.subject(), grid).instance->text();
        legal ? set_puzzle(grid) : edit_puzzle(grid);
      }) {}

bool SudokuDesk::handle(const Command& command) {
  const int index = command.index;
  // Any other command comes between two digits.
  const std::string last_key = std::exchange(last_key_, {});
  switch (command.verb) {
    case Verb::ask:
      if (!command.asks(Question::puzzle)) return false;
      shelf_.ask_for_puzzle(bench_.subject().problem().pasting);
      break;
    case Verb::edit: bench_.open_editor(bench_.as_shown()); break;
    case Verb::load_example:
      if (index >= 0 && index < std::ssize(examples())) set_puzzle(examples()[index].grid);
      break;
    case Verb::generate_puzzle: generate(command); break;
    case Verb::extend_verdict:
      if (FastSolver* solver = verdict_to_work_on())
        solver->allow_more(std::max(solver->counters().steps, FastSolver::usual_budget));
      break;
    case Verb::copy_board:
    case Verb::save_board: hand_over(command); break;
    default: return bench_.editing() && edit(command, last_key);
  }
  return true;
}

bool SudokuDesk::edit(const Command& command, const std::string& last_key) {
  Grid grid = puzzle();
  const int index = command.index;
  const int cell = bench_.selected_variable();
  if (command.verb == Verb::clear_board) {
    if (index == grid.box) return true;
    grid = index >= 2 && index <= 5 ? Grid::blank(index) : grid.emptied();
  } else if (command.verb == Verb::enter_value && cell != none) {
    const std::optional<int> value = command.text.empty() ? index : type(last_key, command.text);
    if (!value || *value < none || *value >= grid.size()) return true;
    grid.cells[cell] = *value;
  } else {
    return false;
  }
  bench_.revise(with_puzzle(bench_.subject(), grid));
  outbox_.clear_error();
  return true;
}

// 1 and then 2 make 12 where that is a value. 0 erases only where it is not one.
std::optional<int> SudokuDesk::type(const std::string& last_key, const std::string& key) {
  if (const auto joined = value_written(puzzle(), last_key + key); joined && !last_key.empty())
    return joined;
  last_key_ = key;
  const std::optional<int> value = value_written(puzzle(), key);
  return !value && key == "0" ? none : value;
}

void SudokuDesk::set_puzzle(const Grid& grid) {
  if (grid == puzzle()) return;
  generator_.reset();
  if (bench_.editing()) {
    edit_puzzle(grid);
  } else {
    bench_.start_from(with_puzzle(bench_.subject(), grid));
  }
}

void SudokuDesk::edit_puzzle(const Grid& grid) {
  bench_.open_editor(bench_.as_shown());
  bench_.revise(with_puzzle(bench_.subject(), grid));
  bench_.select_variable(0);
}

Fit SudokuDesk::fit_of(std::string_view bytes, bool shown) const {
  return shown || is_surely_sudoku(bytes) ? Fit::certain : Fit::last_resort;
}

std::shared_ptr<const Instance> SudokuDesk::stand_in_for(const RunSpec& draft) const {
  return describe_clash(puzzle_of(draft)) ? RunSpec::of(draft.problem()).instance : draft.instance;
}

void SudokuDesk::add_to(Snapshot& snapshot) const {
  shelf_.add_to(snapshot);
  if (!shelf_.holds_several()) return;
  // The file stands for its puzzles, or leafing through it would fill the saved work.
  snapshot.place["picked_puzzle"] = picked_puzzle_;
  std::erase_if(snapshot.handiwork,
                [&](const Handiwork& made) { return made.identity == picked_puzzle_; });
}

void SudokuDesk::restore(const Snapshot& snapshot) {
  shelf_.restore(snapshot);
  picked_puzzle_ = snapshot.place.value("picked_puzzle", "");
}

Sentence SudokuDesk::describe_draft() const {
  if (const auto clash = describe_clash(puzzle())) return bad(capitalised(*clash), '.');
  const bool blank = puzzle() == puzzle().emptied();
  return blank || verdict() == nullptr ? say("Pick a cell and enter its given.")
                                       : explain_verdict(*verdict());
}

std::vector<Takeaway> SudokuDesk::takeaways() const {
  std::vector<Takeaway> boards{{givens, "The puzzle"}};
  if (const Machine& machine = bench_.selected_machine(); !bench_.editing()) {
    boards.push_back({present_state, concat("The grid at step ", grouped(machine.steps_taken()))});
  }
  const FastSolver* solver = verdict();
  const std::size_t found = solver == nullptr ? 0 : solver->solutions().size();
  if (found > 0)
    boards.push_back({first_solution, solver->unique() == true ? "The solution" : "A solution"});
  if (found > 1) boards.push_back({second_solution, "Another solution"});
  return boards;
}

void SudokuDesk::hand_over(const Command& command) {
  if (std::ranges::count(takeaways(), command.index, &Takeaway::index) == 0) return;
  Grid grid = puzzle();
  std::string name = "puzzle";
  if (command.index == present_state) {
    grid.cells = bench_.selected_machine().state().board;
    name = concat("step-", bench_.selected_machine().steps_taken());
  } else if (const int which = command.index - first_solution; which >= 0) {
    grid.cells = verdict()->solutions()[which];
    name = verdict()->unique() == true ? "solution" : concat("solution-", which + 1);
  }
  deliver(command, concat("sudoku-", name, ".txt"),
          written(grid, command.number == 0 ? Layout::rows : Layout::line));
}

void SudokuDesk::generate(const Command& command) {
  if (command.index == none) generator_.reset();
  if (command.index < 0 || command.index >= std::ssize(level_names)) return;
  generator_ = Generator(static_cast<int>(std::clamp(command.number, 0.0, 99.0)),
                         static_cast<Level>(command.index), bench_.fresh_seed(0));
  to_replace_ = puzzle_of(bench_.as_shown());
  bench_.halt();
}

const FastSolver* SudokuDesk::verdict() const {
  const auto found = std::ranges::find(verdicts_, puzzle(), &FastSolver::puzzle);
  return found == verdicts_.end() ? nullptr : &*found;
}

FastSolver* SudokuDesk::verdict_to_work_on() {
  constexpr std::size_t most_kept = 3;
  const auto found = std::ranges::find(verdicts_, puzzle(), &FastSolver::puzzle);
  if (found != verdicts_.end()) return &*found;
  if (describe_clash(puzzle())) return nullptr;
  if (verdicts_.size() == most_kept) {
    const bool oldest_in_use = verdicts_.front().puzzle() == puzzle_of(bench_.as_shown());
    verdicts_.erase(std::next(verdicts_.begin(), oldest_in_use ? 1 : 0));
  }
  // The app's budget is the smaller, since nobody asked for this work.
  return &verdicts_.emplace_back(puzzle(), FastSolver::usual_budget / 4);
}

void SudokuDesk::work(const OutOfTime& out_of_time) {
  // A puzzle that was put to use in the meantime is the later wish.
  if (generator_ && puzzle_of(bench_.as_shown()) != to_replace_) generator_.reset();
  if (generator_) {
    const auto made = generator_->work(out_of_time);
    if (!made) return;
    generator_.reset();
    set_puzzle(*made);
  }
  if (FastSolver* solver = verdict_to_work_on()) solver->work(out_of_time);
}

Activity SudokuDesk::activity() const {
  const bool judging = verdict() != nullptr && verdict()->working();
  const std::optional<double> read = shelf_.progress();
  return {.in_view = generator_ || judging || needs_verdict(),
          .unseen = read.has_value(),
          .too_fast_to_read = judging && bench_.editing(),
          .words = read ? concat("Reading the puzzles: ", static_cast<int>(100 * *read), '%')
                   : generator_ ? "Making a puzzle…"
                                : ""};
}

void SudokuDesk::report(Json& state) const {
  state["alphabet"] = puzzle().alphabet_name();
  state["verdict"] = verdict_state(verdict());
}

std::unique_ptr<Desk> make_desk(Bench& bench, Outbox& outbox) {
  return std::make_unique<SudokuDesk>(bench, outbox);
}

}  // namespace stepback::sudoku
