#include "runs/run_spec.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "sudoku/examples.hpp"

namespace stepback {
namespace {

void validate_position(const RunSpec& spec) {
  const Algorithm& algorithm = *spec.algorithm;
  if (!algorithm.starts_from_position) {
    refuse(algorithm.name, " cannot start from hand-placed queens; choose another algorithm");
  }
  for (const queens::Square queen : spec.position) {
    if (std::max(queen.row, queen.column) >= spec.n()) {
      refuse("the queen at ", name_of(queen), " is off a board of size ", spec.n());
    }
  }
  const queens::Position position{spec.n(), spec.position};
  if (algorithm.family == Family::systematic) {
    if (const queens::Analysis analysis(position); !analysis.valid()) {
      refuse(algorithm.name, " needs a start with no attacks, but ", analysis.describe_attack());
    }
    return;
  }
  const auto queens = (spec.by_columns() ? position.transposed() : position).queens;
  const auto twin = std::ranges::adjacent_find(queens, {}, &queens::Square::row);
  if (twin != queens.end()) {
    const std::string_view line = spec.by_columns() ? "column" : "row";
    refuse(algorithm.name, " keeps one queen in each ", line, ", but ", line, ' ', twin->row,
           " has two");
  }
}

}  // namespace

RunSpec RunSpec::of(Problem problem) {
  if (problem == Problem::queens) return {.algorithm = &algorithm_named(problem, "backtracking")};
  return {.algorithm = &algorithm_named(problem, "mrv"), .puzzle = sudoku::examples()[0].grid};
}

double RunSpec::get(Key key) const {
  const std::optional<double>& given = values[static_cast<std::size_t>(key)];
  if (given && algorithm->takes(key)) return *given;
  if (key == Key::max_steps && algorithm->name == "min-conflicts") return std::max(1000, 2 * n());
  if (key == Key::start && algorithm->takes(key)) return n() > 10'000 ? 1 : 0;
  return parameter(key).fallback;
}

double RunSpec::get_at(Key key, Count step) const {
  double value = get(key);
  for (const Change& change : changes) {
    if (change.step <= step && key_of(change.dial) == key) value = change.value;
  }
  return value;
}

void RunSpec::set(Key key, std::string_view text) {
  (*this)[key] = key == Key::n && algorithm->takes(key)
                     ? parse_whole(concat("N for ", algorithm->name), text, 1, algorithm->largest_n)
                     : parameter(key).parse(text);
}

queens::Position RunSpec::shown(const Board& board) const {
  const auto position_by_rows = queens::Position::of(board);
  return by_columns() ? position_by_rows.transposed() : position_by_rows;
}

Board RunSpec::start_board() const {
  Board board(n(), none);
  for (const queens::Square queen : position) {
    const auto [variable, value] = square(queen.row, queen.column);
    board[variable] = value;
  }
  return board;
}

void RunSpec::validate() const {
  if (problem() == Problem::sudoku) {
    if (const auto clash = describe_clash(puzzle)) throw InputError(*clash);
    return;
  }
  parse_whole(concat("N for ", algorithm->name), std::to_string(n()), 1, algorithm->largest_n);
  if (n() > largest_random_start && !is_on(Key::start)) {
    refuse("a random start takes at most ", grouped(largest_random_start),
           " queens, because it needs quadratic time; choose the greedy start");
  }
  if (!position.empty()) validate_position(*this);
}

std::unique_ptr<Machine> RunSpec::start() const {
  std::unique_ptr<Machine> machine = begin();
  while (!machine->started()) machine->advance(1);
  return machine;
}

std::unique_ptr<Machine> RunSpec::begin() const {
  validate();
  std::unique_ptr<Machine> machine = algorithm->start(*this);
  machine->apply(changes);
  return machine;
}

int board_size(const RunSpec& spec) {
  return spec.problem() == Problem::queens ? spec.n() : spec.puzzle.size();
}

std::optional<Dial> dial_of(Key key) {
  if (key == Key::threshold) return Dial::threshold;
  if (key == Key::decay) return Dial::decay;
  return {};
}

Key key_of(Dial dial) { return dial == Dial::threshold ? Key::threshold : Key::decay; }

}  // namespace stepback
