#include "counting/count_job.hpp"

#include <utility>

#include "counting/completions.hpp"
#include "counting/remainders.hpp"
#include "jobs/words.hpp"

namespace stepback::counting {
namespace {

// A worker gets many requests for one plan.
std::shared_ptr<const Plan> shared_plan(int n, int queens) {
  thread_local std::shared_ptr<const Plan> latest;
  if (!latest || latest->n() != n || latest->queens() != queens)
    latest = std::make_shared<Plan>(n, queens);
  return latest;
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
      completions_ += remainders_.count_next(kernel_, *frontier_);
      if (remainders_.finished() && !next_border()) return true;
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
  void start_border() { remainders_.start(plan_->start_board(task(), border_)); }

  void start_task() {
    tallies_.emplace_back();
    border_ = task().first_border;
    start_border();
  }

  // False when there is none.
  bool next_border() {
    const Border border = plan_->borders()[border_];
    const Count completions = std::exchange(completions_, 0);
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
  Remainders remainders_;
  Count completions_ = 0;
  Count borders_done_ = 0;
  std::unique_ptr<Frontier> frontier_ = std::make_unique<Frontier>();
};

}  // namespace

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
