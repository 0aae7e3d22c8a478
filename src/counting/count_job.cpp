#include "counting/count_job.hpp"

#include <algorithm>

#include "counting/completions.hpp"
#include "jobs/words.hpp"

namespace stepback::counting {
namespace {

constexpr int passes_a_slice = 500;

// A worker gets many requests for one plan.
std::shared_ptr<const Plan> shared_plan(int n, int queens) {
  thread_local std::shared_ptr<const Plan> latest;
  if (!latest || latest->n() != n || latest->queens() != queens)
    latest = std::make_shared<Plan>(n, queens);
  return latest;
}

// The search is far smaller when the rows that the fixed queens constrain most come first.
// This estimates its width at about half depth, where most of the work is.
double breadth_of(const Board& board) {
  const auto open = static_cast<int>(std::ranges::count(board, none));
  double breadth = 1;
  for (int row = 0, counted = 0; counted < (open + 1) / 2; ++row) {
    if (board[row] != none) continue;
    breadth *= size_of(free_in_row(board, row));
    ++counted;
  }
  return breadth;
}

// Any image of a board has as many completions, so the cheapest is searched.
Board cheapest_image(const Board& board) {
  const auto n = static_cast<int>(board.size());
  Board best;
  double least = std::numeric_limits<double>::infinity();
  for (const int symmetry : {0, 2, 4, 5}) {
    Board image(n, none);
    for (int row = 0; row < n; ++row) {
      if (board[row] == none) continue;
      const queens::Square square = image_of(queens::Square{row, board[row]}, symmetry, n);
      image[square.row] = square.column;
    }
    if (const double breadth = breadth_of(image); breadth < least) {
      least = breadth;
      best = std::move(image);
    }
  }
  return best;
}

class CountJob : public Job {
 public:
  CountJob(Words request, const Kernel& kernel) : kernel_(kernel) {
    request.word();
    const int n = request.small_number();
    plan_ = shared_plan(n, request.small_number());
    most_boards_ = request.number();
    while (!request.empty()) tasks_.push_back(plan_->tasks().at(request.small_number()));
    start_task();
  }

  bool work(const OutOfTime& out_of_time) override {
    while (frontier_->boards_tried < most_boards_) {
      if (kernel_.advance(*frontier_, passes_a_slice) && !next_border()) return true;
      if (out_of_time()) return false;
    }
    return true;
  }

  std::string report() const override {
    std::string text = concat(kernel_.name, '\n', frontier_->boards_tried, ' ', borders_done_);
    for (const Tally tally : tallies_) text += concat(' ', tally.solutions, ' ', tally.distinct);
    return text;
  }

 private:
  const Plan::Task& task() const { return tasks_[tallies_.size() - 1]; }
  void start_border() { load(*frontier_, cheapest_image(plan_->start_board(task(), border_))); }

  void start_task() {
    tallies_.emplace_back();
    border_ = task().first_border;
    start_border();
  }

  // False when there is none.
  bool next_border() {
    const Border border = plan_->borders()[border_];
    const Count completions = frontier_->solutions;
    tallies_.back() += {completions * distinct_symmetries(border, plan_->n()).size(),
                        distinct_completions(border, plan_->n(), completions)};
    ++borders_done_;
    if (++border_ < task().end_border) {
      start_border();
      return true;
    }
    if (tallies_.size() == tasks_.size()) return false;
    start_task();
    return true;
  }

  const Kernel& kernel_;
  std::shared_ptr<const Plan> plan_;
  Count most_boards_;
  std::vector<Plan::Task> tasks_;
  std::vector<Tally> tallies_;
  int border_ = 0;
  Count borders_done_ = 0;
  std::unique_ptr<Frontier> frontier_ = std::make_unique<Frontier>();
};

}  // namespace

void load(Frontier& frontier, const Board& board) {
  frontier.level_count = frontier.current = frontier.drained = 0;
  frontier.solutions = 0;
  for (int row = 0, previous = 0; row < std::ssize(board); ++row) {
    if (board[row] != none) continue;
    if (frontier.level_count > 0)
      frontier.levels[frontier.level_count - 1].rows_to_next = row - previous;
    Frontier::Level& level = frontier.levels[frontier.level_count++];
    level.boards = 0;
    level.allowed = free_in_row(board, row);
    previous = row;
  }
  Frontier::Level& root = frontier.levels[0];
  root.columns[0] = root.falling[0] = root.rising[0] = 0;
  root.untried[0] = root.allowed;
  root.boards = 1;
  if (frontier.level_count >= 3) return;
  // Too little is left for the kernel's look-ahead.
  frontier.drained = frontier.level_count;
  for_each_completion(board, [&](const Board&) { ++frontier.solutions; });
}

CountReport CountReport::parse(std::string_view text) {
  const std::string_view kernel = text.substr(0, text.find('\n'));
  Words words(text.substr(kernel.size()));
  CountReport report{words.number(), words.number(), std::string(kernel)};
  while (!words.empty()) report.tallies.push_back({words.number(), words.number()});
  return report;
}

std::string count_request(const Plan& plan, std::span<const int> tasks, Count most_boards) {
  std::string request = concat("count ", plan.n(), ' ', plan.queens(), ' ', most_boards);
  for (const int task : tasks) request += concat(' ', task);
  return request;
}

std::unique_ptr<Job> make_count_job(std::string_view request, const Kernel& kernel) {
  return std::make_unique<CountJob>(Words(request), kernel);
}

}  // namespace stepback::counting
