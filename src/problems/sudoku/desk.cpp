#include "problems/sudoku/desk.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "problems/sudoku/words.hpp"
#include "runs/report.hpp"
#include "sudoku/examples.hpp"

namespace stepback::sudoku {
namespace {

// A drawn board of queens can look like a Sudoku of ones, but never like one with three values.
bool is_surely_sudoku(std::string_view bytes) {
  if (bytes.size() > longest_single_puzzle) return true;
  const Reading first = read_all(bytes)[0];
  if (!first.grid)
    return first.cells_needed == 81 && bytes.size() > 70 && bytes.find_first_of(" ,") == bytes.npos;
  Mask values = 0;
  for (const int value : first.grid->cells) values |= value == none ? 0 : bit(value);
  return first.grid->size() >= 9 && size_of(values) > 2;
}

std::optional<int> value_written(const Grid& grid, std::string symbol) {
  std::ranges::transform(symbol, symbol.begin(), upper);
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
        legal ? set_puzzle(grid) : edit_puzzle(grid);
      }) {}

bool SudokuDesk::handle(const Command& command) {
  const int index = command.index;
  // Any other command comes between two digits.
  const std::string last_key = std::exchange(last_key_, {});
  switch (command.verb) {
    case Verb::ask:
      if (!command.asks(Question::puzzle)) return false;
      shelf_.ask_for_puzzle(*bench_.subject().problem().pasting);
      break;
    case Verb::edit: bench_.open_editor(bench_.as_shown()); break;
    case Verb::load_example:
      if (index >= 0 && index < std::ssize(examples())) set_puzzle(examples()[index].grid);
      break;
    case Verb::generate_puzzle:
      if (index < 0 || index >= std::ssize(level_names)) break;
      generator_ = Generator(static_cast<int>(std::clamp(command.number, 0.0, 99.0)),
                             static_cast<Level>(index), bench_.fresh_seed(0));
      bench_.halt();
      break;
    case Verb::extend_verdict:
      if (verdict() != nullptr)
        verdict_->allow_more(std::max(verdict_->counters().steps, FastSolver::usual_budget));
      break;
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

Sentence SudokuDesk::describe_draft() const {
  if (const auto clash = describe_clash(puzzle())) return bad(capitalised(*clash), '.');
  const bool blank = puzzle() == puzzle().emptied();
  return blank || verdict() == nullptr ? say("Pick a cell and enter its given.")
                                       : explain_verdict(*verdict());
}

void SudokuDesk::work(const OutOfTime& out_of_time) {
  if (generator_) {
    if (const auto made = generator_->work(out_of_time)) set_puzzle(*made);
  } else if (needs_verdict()) {
    // The app's budget is the smaller, since nobody asked for this work.
    verdict_.emplace(puzzle(), FastSolver::usual_budget / 4);
  }
  if (verdict() != nullptr && !generator_) verdict_->work(out_of_time);
}

Activity SudokuDesk::activity() const {
  const bool judging = verdict() != nullptr && verdict_->working();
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
