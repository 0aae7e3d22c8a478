#include <algorithm>

#include "problems/sudoku/instance.hpp"
#include "sudoku/examples.hpp"
#include "support.hpp"

using namespace stepback;

namespace {

// The textbook's recursion, on a plain array.
class TextbookSudoku {
 public:
  explicit TextbookSudoku(const RunSpec& spec)
      : name_(spec.algorithm->name),
        cells_(sudoku::puzzle_of(spec).cells),
        box_(sudoku::puzzle_of(spec).box),
        size_(box_ * box_),
        limit_(spec.whole(Key::max_steps)) {
    search();
    events.resize(std::min<Count>(events.size(), limit_));
  }

  std::vector<Event> events;

 private:
  bool legal(int cell, int value) const {
    const int row = cell / size_;
    const int column = cell % size_;
    for (int i = 0; i < size_; ++i) {
      const int in_box = (row / box_ * box_ + i / box_) * size_ + column / box_ * box_ + i % box_;
      if (cells_[row * size_ + i] == value || cells_[i * size_ + column] == value ||
          cells_[in_box] == value)
        return false;
    }
    return true;
  }

  int candidates(int cell) const {
    int count = 0;
    for (int value = 0; value < size_; ++value) count += legal(cell, value) ? 1 : 0;
    return count;
  }

  std::vector<int> empty_cells() const {
    std::vector<int> empty;
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (cells_[cell] == none) empty.push_back(cell);
    }
    return empty;
  }

  bool some_cell_is_stuck() {
    if (name_ == "backtracking") return false;
    for (const int cell : empty_cells()) {
      if (candidates(cell) == 0) {
        events.back().outcome = Outcome::dead_end;
        events.back().other = cell;
        return true;
      }
      if (name_ == "forward-next-cell") break;
    }
    return false;
  }

  bool search() {
    const std::vector<int> empty = empty_cells();
    if (empty.empty()) events.back().outcome = Outcome::solution;
    if (empty.empty() || events.size() > limit_) return true;
    const int cell = name_ == "mrv"
                         ? std::ranges::min(empty, {}, [&](int c) { return candidates(c); })
                         : empty[0];
    for (int value = 0; value < size_; ++value) {
      if (!legal(cell, value)) {
        if (name_ == "backtracking") events.push_back({Action::reject, {}, cell, value});
        continue;
      }
      cells_[cell] = value;
      events.push_back({Action::place, {}, cell, value});
      if (!some_cell_is_stuck() && search()) return true;
      cells_[cell] = none;
      events.push_back({Action::take_back, {}, cell, value});
    }
    return false;
  }

  std::string_view name_;
  Board cells_;
  int box_;
  int size_;
  Count limit_;
};

}  // namespace

TEST_CASE("every Sudoku search takes the steps of its textbook version") {
  std::vector<std::string> puzzles{classic_puzzle, "1.....12.1.....1", "12........3..4..",
                                   "123....4........"};
  for (const sudoku::Example& example : sudoku::examples())
    puzzles.push_back(sudoku::to_line(example.grid.cells));
  for (const char* algorithm : {"backtracking", "forward-next-cell", "forward-checking", "mrv"}) {
    for (const std::string& puzzle : puzzles) {
      const std::string link =
          concat("#sudoku?algorithm=", algorithm, "&max-steps=", puzzle.size() > 81 ? 300 : 2000,
                 "&puzzle=", puzzle);
      CAPTURE(link);
      std::vector<Event> events = events_of(spec_of(link));
      for (Event& event : events) {
        if (event.action == Action::take_back)
          event = {Action::take_back, {}, event.variable, event.value};
      }
      CHECK(events == TextbookSudoku(spec_of(link)).events);
    }
  }
}

TEST_CASE("placements on the classic puzzle match the reference table") {
  for (const auto& [algorithm, placements] : {std::pair{"backtracking", 4208},
                                              {"forward-next-cell", 4208},
                                              {"forward-checking", 516},
                                              {"mrv", 51}}) {
    const auto machine =
        run_link(concat("#sudoku?algorithm=", algorithm, "&puzzle=", classic_puzzle));
    CHECK(machine->counts().placements == placements);
    CHECK(sudoku::to_line(machine->state().board) ==
          "534678912672195348198342567859761423426853791713924856961537284287419635345286179");
  }
}

TEST_CASE("no solution and gave up are never confused") {
  CHECK(run_link("#sudoku?puzzle=123....4........")->state().status == Status::no_solution);
  CHECK(run_link("#sudoku?max-steps=5&puzzle=" + classic_puzzle)->state().status ==
        Status::gave_up);
  CHECK(run_link("#sudoku?puzzle=1234341221434321")->state().status == Status::solved);
}
