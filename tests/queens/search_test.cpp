#include <algorithm>
#include <deque>

#include "queens/symmetry.hpp"
#include "support.hpp"
#include "timeline/search_tree.hpp"

using namespace stepback;

namespace {

// Each algorithm as a textbook writes it: recursion, and lists of columns. It shares no code with
// the step machines.
class Textbook {
 public:
  using Domains = std::vector<std::vector<int>>;

  explicit Textbook(const RunSpec& spec)
      : name_(spec.algorithm->name),
        all_(spec.is_on(Key::all)),
        least_constraining_(spec.is_on(Key::values)),
        board_(spec.start_board()),
        n_(spec.n()) {
    Domains domains(n_);
    for (int row = 0; row < n_; ++row) {
      for (int column = 0; column < n_; ++column) {
        if (safe(row, column)) domains[row].push_back(column);
      }
    }
    search(domains);
  }

  std::vector<Event> events;

 private:
  static bool attack(int row, int column, int other_row, int other_column) {
    return column == other_column || std::abs(row - other_row) == std::abs(column - other_column);
  }

  bool safe(int row, int column) const {
    for (int other = 0; other < n_; ++other) {
      if (other != row && board_[other] != none && attack(row, column, other, board_[other]))
        return false;
    }
    return true;
  }

  std::vector<int> open_rows() const {
    std::vector<int> rows;
    for (int row = 0; row < n_; ++row) {
      if (board_[row] == none) rows.push_back(row);
    }
    return rows;
  }

  Domains pruned(Domains domains, int row, int column) const {
    for (const int other : open_rows()) {
      if (other != row)
        std::erase_if(domains[other], [&](int c) { return attack(row, column, other, c); });
    }
    return domains;
  }

  std::vector<int> values(const Domains& domains, int row) const {
    std::vector<int> columns = domains[row];
    if (name_ == "backtracking") {
      columns.clear();
      for (int column = 0; column < n_; ++column) columns.push_back(column);
    }
    const auto left_after = [&](int column) {
      std::size_t left = 0;
      for (const auto& domain : pruned(domains, row, column)) left += domain.size();
      return left;
    };
    if (least_constraining_) std::ranges::stable_sort(columns, std::greater(), left_after);
    return columns;
  }

  bool ac3(Domains& domains, int placed) {
    std::deque<std::pair<int, int>> queue;
    for (const int row : open_rows()) queue.emplace_back(row, placed);
    for (; !queue.empty(); queue.pop_front()) {
      const int row = queue.front().first;
      const int other = queue.front().second;
      Mask removed = 0;
      std::erase_if(domains[row], [&](int column) {
        const bool doomed = std::ranges::all_of(
            domains[other], [&](int c) { return attack(row, column, other, c); });
        if (doomed) removed |= bit(column);
        return doomed;
      });
      if (removed == 0) continue;
      events.push_back({Action::revise, domains[row].empty() ? Outcome::dead_end : Outcome::open,
                        row, none, other, removed});
      if (domains[row].empty()) return false;
      for (const int third : open_rows()) {
        const std::pair arc{third, row};
        if (third != row && third != other &&
            std::find(queue.begin() + 1, queue.end(), arc) == queue.end())
          queue.push_back(arc);
      }
    }
    return true;
  }

  bool look_ahead(Domains& domains, int row, int column) {
    if (name_ == "backtracking") return true;
    domains[row] = {column};
    if (name_ != "arc-consistency") domains = pruned(domains, row, column);
    for (const int other : open_rows()) {
      if (domains[other].empty()) {
        events.back().outcome = Outcome::dead_end;
        events.back().other = other;
        return false;
      }
      if (name_ == "forward-next-row" || name_ == "bitmask") break;
    }
    return name_ != "arc-consistency" || ac3(domains, row);
  }

  bool search(const Domains& domains) {
    const std::vector<int> rows = open_rows();
    if (rows.empty()) {
      if (!events.empty()) events.back().outcome = Outcome::solution;
      return !all_;
    }
    const int row = name_ == "mrv"
                        ? std::ranges::min(rows, {}, [&](int r) { return domains[r].size(); })
                        : rows[0];
    for (const int column : values(domains, row)) {
      if (!safe(row, column)) {
        events.push_back({Action::reject, {}, row, column});
        continue;
      }
      board_[row] = column;
      events.push_back({Action::place, {}, row, column});
      Domains next = domains;
      if (look_ahead(next, row, column) && search(next)) return true;
      board_[row] = none;
      events.push_back({Action::take_back, {}, row, column});
    }
    return false;
  }

  std::string_view name_;
  bool all_;
  bool least_constraining_;
  Board board_;
  int n_;
};

void check_against_textbook(const std::string& link) {
  CAPTURE(link);
  const RunSpec spec = spec_of(link);
  std::vector<Event> events = events_of(spec);
  // A take-back's reason is for the narration; a recursive function has none to give.
  for (Event& event : events) {
    if (event.action == Action::take_back)
      event = {Action::take_back, {}, event.variable, event.value};
  }
  CHECK(events == Textbook(spec).events);
}

const std::vector<std::string> systematic{
    "backtracking", "forward-next-row", "bitmask", "forward-checking", "mrv", "arc-consistency"};

}  // namespace

TEST_CASE("every systematic queens solver takes the steps of its textbook version") {
  for (const std::string& algorithm : systematic) {
    const std::string base = "#queens?algorithm=" + algorithm;
    for (const char* values : {"rising", "least-constraining"}) {
      for (int n = 1; n <= 12; ++n)
        check_against_textbook(concat(base, "&values=", values, "&n=", n));
      for (int n = 1; n <= 7; ++n)
        check_against_textbook(concat(base, "&values=", values, "&all=1&n=", n));
    }
    if (algorithm == "bitmask") continue;
    for (const char* position : {"n=8&position=3:3", "n=8&position=0:0,7:5", "n=6&position=0:0",
                                 "n=4&position=0:1,1:3,2:0,3:2", "n=5&position=0:1,1:3,4:2",
                                 "n=7&by=columns&position=2:5"}) {
      check_against_textbook(concat(base, "&all=1&", position));
    }
  }
  check_against_textbook("#queens?algorithm=mrv&n=64");
}

TEST_CASE("placements match the reference table") {
  const std::vector<std::string> boards{"n=4", "n=6", "n=8", "n=12", "n=8&all=1"};
  const std::vector<std::vector<Count>> placements{{8, 31, 113, 261, 2056}, {8, 31, 113, 261, 2056},
                                                   {8, 31, 113, 261, 2056}, {8, 27, 88, 193, 1724},
                                                   {8, 27, 75, 153, 1360},  {5, 11, 20, 41, 768}};
  const std::vector<Count> tries{26, 171, 876, 3066, 15720};
  for (std::size_t board = 0; board < boards.size(); ++board) {
    CHECK(run_link("#queens?" + boards[board])->counts().tries == tries[board]);
    for (std::size_t i = 0; i < systematic.size(); ++i) {
      CHECK(run_link(concat("#queens?algorithm=", systematic[i], '&', boards[board]))
                ->counts()
                .placements == placements[i][board]);
    }
  }
  CHECK(run_link("#queens?n=8")->steps_taken() == 981);
  CHECK(run_link("#queens?n=8&algorithm=forward-checking")->steps_taken() == 168);
}

TEST_CASE("the published figures hold") {
  const std::vector<Count> solutions{1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
  for (const std::string& algorithm : systematic) {
    for (int n = 1; n <= 10; ++n) {
      const auto machine = run_link(concat("#queens?all=1&algorithm=", algorithm, "&n=", n));
      CHECK(machine->counts().solutions == solutions[n - 1]);
      CHECK(machine->state().status ==
            (solutions[n - 1] > 0 ? Status::solved : Status::no_solution));
    }
  }
  CHECK(run_link("#queens?n=20")->counts().tries == 3'992'510);
  CHECK(run_link("#queens?n=22")->counts().tries == 38'217'905);
  CHECK(run_link("#queens?n=8")->state().board == Board{0, 4, 7, 5, 2, 6, 1, 3});
}

TEST_CASE(
    "the full tree for eight queens has the published nodes, and its solutions form 12 classes") {
  const auto machine = spec_of("#queens?n=8&all=1").start();
  machine->keep_tree();
  std::vector<Board> solutions;
  while (!machine->ended()) {
    machine->advance(unlimited);
    if (machine->counts().solutions > solutions.size()) solutions.push_back(machine->state().board);
  }
  CHECK(machine->tree()->nodes_by_depth() ==
        std::vector<Count>{1, 8, 42, 140, 344, 568, 550, 312, 92});
  CHECK(machine->tree()->nodes()[0].size == 2057);
  CHECK(queens::group_by_symmetry(solutions).size() == 12);
}

TEST_CASE("a step limit ends a run as gave-up, unless that very step solves it") {
  for (int limit = 1; limit < 30; ++limit) {
    const auto machine = run_link(concat("#queens?n=4&max-steps=", limit));
    CHECK(machine->state().status == Status::gave_up);
    CHECK(machine->steps_taken() == limit);
  }
  CHECK(run_link("#queens?n=4&max-steps=30")->state().status == Status::solved);
}
