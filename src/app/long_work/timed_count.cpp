#include "app/long_work/timed_count.hpp"

#include <algorithm>
#include <numeric>

namespace stepback {

using namespace counting;

TimedCount::TimedCount(Runner& runner, std::string name, const CountSpec& spec,
                       const CountSpec& settings, std::shared_ptr<const Plan> plan)
    : runner_(runner),
      name_(std::move(name)),
      spec_(spec),
      settings_(settings),
      plan_(plan && plan->n() == settings.n && plan->queens() == settings.queens()
                ? std::move(plan)
                : std::make_shared<Plan>(settings.n, settings.queens())),
      count_(runner, *plan_, {{workers(), settings.stealing}}) {
  count_.crew().set_paused(true);
}

void TimedCount::start() { start_trial(Phase::warming_up); }

void TimedCount::set_paused(bool paused) {
  paused_ = paused;
  crew_at_work().set_paused(paused);
}

// Both trials use a spread of the real tasks, and their results are thrown away.
void TimedCount::start_trial(Phase phase) {
  const Count boards = phase == Phase::warming_up ? 15'000'000 : 50'000'000;
  std::vector<int> sample(std::min<std::size_t>(plan_->tasks().size(), 2000));
  for (std::size_t i = 0; i < sample.size(); ++i)
    sample[i] = static_cast<int>(i * 7919 % plan_->tasks().size());
  std::vector<int> one_each(sample.empty() ? 0 : phase == Phase::warming_up ? workers() : 1);
  std::iota(one_each.begin(), one_each.end(), 0);
  phase_ = phase;
  trial_.emplace(runner_, Crew::Options{workers(), false}, workers(), one_each,
                 Crew::Client{[=, this](auto) { return count_request(*plan_, sample, boards); },
                              [this](auto, const Reply& reply) { note_trial(reply); }});
}

void TimedCount::note_trial(const Reply& reply) {
  const CountReport report = CountReport::parse(reply.text);
  const double seconds = std::max(reply.seconds, 1e-6);
  boards_a_second_alone_ = static_cast<double>(report.boards) / seconds;
  count_.crew().expect(seconds / static_cast<double>(report.tallies.size()));
}

void TimedCount::pump(const OutOfTime& out_of_time) {
  for (Phase before = Phase::ready; under_way() && phase_ != before;) {
    before = phase_;
    crew_at_work().set_paused(paused_);
    if (!trial_ || runner_.parallel()) crew_at_work().pump(out_of_time);
    advance_phase();
  }
}

void TimedCount::advance_phase() {
  // Workers that only take turns have no speed-up to measure.
  if (!crew_at_work().finished() && (!trial_ || runner_.parallel())) return;
  if (phase_ == Phase::warming_up) {
    start_trial(Phase::timing_one);
  } else {
    phase_ = trial_ ? Phase::counting : Phase::done;
    trial_.reset();
  }
}

std::optional<double> TimedCount::speed_up() const {
  // Anything shorter is mostly the time that messages take.
  constexpr double shortest = 0.1;
  const double elapsed = seconds();
  if (!runner_.parallel() || boards_a_second_alone_ == 0 || elapsed < shortest) return {};
  // The trial is short, and a busy moment may slow it. But a worker alone is at least as fast as
  // one in company, so it would need no longer than all of them have worked.
  double working = 0;
  for (const Crew::Worker& worker : crew().workers()) working += crew().seconds_working(worker);
  const double alone =
      std::min(static_cast<double>(progress().boards) / boards_a_second_alone_, working);
  // The sum's rounding must not carry it over.
  return std::min<double>(alone / elapsed, workers());
}

}  // namespace stepback
