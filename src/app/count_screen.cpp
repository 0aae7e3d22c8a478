#include "app/count_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/input_error.hpp"
#include "counting/completions.hpp"

namespace stepback {

using namespace counting;

CountScreen::CountScreen(const Services& services, Outbox& outbox)
    : ScreenState("count"),
      outbox_(outbox),
      runner_(services.make_runner()),
      usual_workers_(std::clamp(services.processors, 2, 8)) {
  reset({});
}

void CountScreen::open(Fragment& link) {
  const CountSpec spec = CountSpec::take(link);
  link.refuse_leftovers();
  reset(spec);
}

void CountScreen::reset(CountSpec spec) {
  if (spec.threads > most_workers)
    refuse("the app runs at most ", most_workers, " workers; stepback count takes more");
  if (spec.task_queens > most_task_queens)
    refuse("the app's tasks hold at most ", most_task_queens, " queens");
  const int queens = std::min(spec.queens(), most_task_queens);
  trial_.reset();
  count_.reset();
  if (!plan_ || plan_->n() != spec.n || plan_->queens() != queens)
    plan_ = std::make_shared<Plan>(spec.n, queens);
  spec_ = spec;
  phase_ = Phase::ready;
  make_count();
}

void CountScreen::make_count() {
  count_.emplace(*runner_, *plan_, ParallelCount::Options{{workers(), spec_.stealing}});
}

void CountScreen::handle(const Command& command) {
  switch (command.verb) {
    case Verb::toggle_play:
      if (under_way()) {
        (trial_ ? *trial_ : count_->crew()).set_paused(!paused());
      } else {
        reset(spec_);
        start_trial(Phase::warming_up);
      }
      break;
    case Verb::restart: reset(spec_); break;
    case Verb::set_value: {
      constexpr std::array names{"n", "threads", "task-queens", "stealing"};
      if (command.index < 0 || command.index >= std::ssize(names)) break;
      Fragment fields = spec_.fragment();
      fields.take(names[command.index]);
      fields.add(names[command.index], exact_number(command.number));
      open(fields);
      break;
    }
    case Verb::export_solutions: export_list(); break;
    default: break;
  }
}

// First every worker starts and gets up to speed; then one is timed alone, as the yardstick for the
// speed-up. Both use a spread of the real tasks, and their results are thrown away.
void CountScreen::start_trial(Phase phase) {
  const Count boards = phase == Phase::warming_up ? 15'000'000 : 50'000'000;
  std::vector<int> sample;
  for (std::size_t i = 0; i < std::min<std::size_t>(plan_->tasks().size(), 2000); ++i) {
    sample.push_back(static_cast<int>(i * 7919 % plan_->tasks().size()));
  }
  std::vector<int> one_each(sample.empty() ? 0 : phase == Phase::warming_up ? workers() : 1);
  std::iota(one_each.begin(), one_each.end(), 0);
  phase_ = phase;
  boards_a_second_alone_ = 0;
  trial_.emplace(*runner_, Crew::Options{workers(), false}, workers(), one_each,
                 Crew::Client{[=, this](auto) { return count_request(*plan_, sample, boards); },
                              [this](auto, const Reply& reply) {
                                boards_a_second_alone_ =
                                    static_cast<double>(CountReport::parse(reply.text).boards) /
                                    std::max(reply.seconds, 1e-6);
                              }});
}

void CountScreen::pump(const OutOfTime& out_of_time) {
  try {
    for (Phase before = Phase::ready; under_way() && phase_ != before;) {
      before = phase_;
      (trial_ ? *trial_ : count_->crew()).pump(out_of_time);
      if (!paused()) advance_phase();
    }
  } catch (const std::runtime_error& error) {
    reset(spec_);
    outbox_.complain(concat("The count stopped: ", printable(error.what()), '.'));
  }
}

void CountScreen::advance_phase() {
  constexpr std::size_t longest_history = 6;
  if (phase_ == Phase::counting) {
    if (!count_->crew().finished()) return;
    phase_ = Phase::done;
    if (history_.size() == longest_history) history_.pop_back();
    history_.insert(history_.begin(),
                    {{spec_.n, workers(), plan_->queens(), spec_.stealing}, elapsed(), speed_up()});
  } else if (!runner_->parallel() || (phase_ == Phase::timing_one && trial_->finished())) {
    trial_.reset();
    make_count();
    phase_ = Phase::counting;
  } else if (trial_->finished()) {
    start_trial(Phase::timing_one);
  }
}

std::optional<double> CountScreen::speed_up() const {
  // Anything shorter is mostly the time that messages take.
  constexpr double shortest = 0.1;
  if (!runner_->parallel() || boards_a_second_alone_ == 0 || elapsed() < shortest) return {};
  return static_cast<double>(count_->progress().boards) / elapsed() / boards_a_second_alone_;
}

void CountScreen::export_list() {
  if (spec_.n > largest_listed)
    refuse("lists can be downloaded up to N = ", largest_listed,
           "; stepback count N --list has no limit");
  outbox_.prepare(
      concat("queens-", spec_.n, "-all.txt"),
      [plan = plan_, task = 0](std::string& text, const OutOfTime& out_of_time) mutable {
        while (task < std::ssize(plan->tasks())) {
          for_each_solution(*plan, task++, [&](const Board& solution) {
            for (const int column : solution) text += std::to_string(column) + ' ';
            text.back() = '\n';
          });
          if (out_of_time()) return false;
        }
        return true;
      });
}

Sentence CountScreen::narration() const {
  const Crew& crew = count_->crew();
  const std::string shared = concat(plural(plan_->tasks().size(), "task"), ", shared between ",
                                    plural(workers(), "worker"));
  if (phase_ == Phase::ready)
    return say("The search is cut into ", strong(shared),
               ". Each task is a board with a few queens already placed.");
  if (phase_ < Phase::counting) return say("Starting the workers, and timing one of them alone…");
  const std::string_view turns =
      runner_->parallel() ? "" : " This browser starts no workers, so they take turns on the page.";
  if (phase_ == Phase::counting) {
    const auto idle = std::ranges::count_if(
        crew.workers(), [](const Crew::Worker& worker) { return worker.sent.empty(); });
    if (paused())
      return say(warn("Paused"), ", with ", plural(crew.remaining(), "task"), " to go.");
    if (idle == 0)
      return say("Every worker is busy, with ", strong(plural(crew.remaining(), "task")), " to go.",
                 turns);
    return say(warn(plural(idle, "worker"), idle == 1 ? " is idle" : " are idle"),
               spec_.stealing
                   ? ": no task is waiting to be stolen, and a started one cannot be split."
                   : ", and may not take the others' tasks.");
  }

  const Tally total = count_->progress().tally;
  const Sentence result = say(good(plural(total.solutions, "solution")), ", ",
                              grouped(total.distinct), " up to symmetry.");
  double working = 0;
  double done_early = 0;
  for (const Crew::Worker& worker : crew.workers()) {
    working += worker.busy;
    done_early += elapsed() - (worker.stretches.empty() ? 0 : worker.stretches.back().end);
  }
  if (!speed_up() || workers() == 1) return say(result, turns);
  const auto idle = static_cast<int>(std::round(100 * (1 - working / (elapsed() * workers()))));
  if (idle < 10)
    return say(result, " The work was ", strong("well balanced"), ": the workers were idle for ",
               idle, "% of the time.");
  return say(result, " The workers were ", warn("idle for ", idle, "%"), " of the time: ",
             done_early < (elapsed() * workers() - working) / 2
                 ? "mostly between tasks, waiting for this machine to hand out the next."
             : spec_.stealing ? "a big task cannot be split once it has started. Try smaller tasks."
                              : "equal numbers of tasks are not equal work. Try stealing.");
}

Json CountScreen::state() const {
  const ParallelCount::Progress progress = count_->progress();
  Json json = count_report(spec_.n, progress.tally, elapsed());
  std::size_t steals = 0;
  for (const Crew::Worker& worker : count_->crew().workers()) steals += worker.steals.size();
  json.update({{"status", phase_ == Phase::ready  ? "ready"
                          : phase_ == Phase::done ? "done"
                                                  : "running"},
               {"playing", busy()},
               {"tasks", plan_->tasks().size()},
               {"tasks_left", count_->crew().remaining()},
               {"steals", steals},
               {"failures", count_->crew().failures()},
               {"kernel", count_->kernel()},
               {"speed_up", speed_up() ? Json(*speed_up()) : Json()},
               {"params",
                {{"n", spec_.n},
                 {"threads", workers()},
                 {"task-queens", plan_->queens()},
                 {"stealing", spec_.stealing}}}});
  return json;
}

}  // namespace stepback
