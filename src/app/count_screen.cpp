#include "app/count_screen.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "counting/completions.hpp"
#include "press/count_figures.hpp"

namespace stepback {

using namespace counting;

CountScreen::CountScreen(const Services& services, Outbox& outbox)
    : ScreenState("count"),
      outbox_(outbox),
      runner_(services.make_runner()),
      usual_workers_(std::clamp(services.processors, 2, 8)),
      sitting_(services.sitting) {
  make_ready({}, new_name());
}

CountSpec CountScreen::checked(Fragment& link) {
  const CountSpec spec = CountSpec::take(link);
  link.refuse_leftovers();
  if (spec.threads > most_workers)
    refuse("the app runs at most ", most_workers, " workers; stepback count takes more");
  if (spec.task_queens > most_task_queens)
    refuse("the app's tasks hold at most ", most_task_queens, " queens");
  return spec;
}

CountSpec CountScreen::in_full(CountSpec spec) const {
  spec.threads = spec.threads.value_or(usual_workers_);
  spec.task_queens = std::min(spec.queens(), most_task_queens);
  return spec;
}

void CountScreen::open(Fragment& link) {
  const CountSpec spec = checked(link);
  if (count_->started() ? in_full(spec) == count_->settings() : spec == count_->spec()) return;
  make_ready(spec, new_name());
  displaced_.clear();
}

void CountScreen::make_ready(const CountSpec& spec, std::string name) {
  replace(std::make_unique<TimedCount>(*runner_, std::move(name), spec, in_full(spec),
                                       count_ ? count_->plan() : nullptr));
}

void CountScreen::replace(std::unique_ptr<TimedCount> count) {
  count_.swap(count);
  fate_ = {};
  if (count && count->started()) shelf_.put(std::move(count));
}

Snapshot CountScreen::snapshot() const {
  const std::string link = address().text();
  Snapshot snapshot{link,
                    {{"link", link}, {"count", count_->name()}},
                    {{"under_way", count_->under_way()},
                     {"done", count_->phase() == Phase::done},
                     {"finished", history_.json()}}};
  if (count_->started()) {
    const std::string identity = "count " + count_->name();
    std::string title = concat("count of N = ", count_->spec().n);
    // Only a result can be stored. It is listed, since another tab may replace this screen's state.
    const FinishedCount* result = history_.find(count_->name());
    if (result != nullptr) title += concat(", with ", plural(result->tally.solutions, "solution"));
    snapshot.handiwork = {{identity, title, identity, result != nullptr}};
  }
  return snapshot;
}

void CountScreen::restore(const Snapshot& snapshot) {
  Fragment link = Fragment::parse(snapshot.work.at("link").get<std::string>());
  const CountSpec spec = checked(link);
  const auto name = snapshot.work.at("count").get<std::string>();
  const bool under_way = snapshot.place.value("under_way", false);
  const bool done = snapshot.place.value("done", false);
  history_.merge(snapshot.place.value("finished", Json::array()));

  const auto is_named = [&](const TimedCount& count) {
    return count.name() == name && count.spec() == spec;
  };
  if (is_named(*count_)) return;
  displaced_.clear();
  if (auto kept = shelf_.take(is_named)) {
    replace(std::move(kept));
    return;
  }
  make_ready(spec, name);
  if (const FinishedCount* result = history_.find(name); result && (done || under_way)) {
    fate_ =
        say("This count found ", good(plural(result->tally.solutions, "solution")), ", ",
            grouped(result->tally.distinct), " up to symmetry. Count again to see its workers.");
  } else if (under_way) {
    fate_ = say(warn("The unfinished count ", name.starts_with(concat(sitting_, '-'))
                                                  ? "is gone: only a few are kept."
                                                  : "is not running here: it ends with its page."),
                " These are its settings.");
  }
}

void CountScreen::handle(const Command& command) {
  switch (command.verb) {
    case Verb::toggle_play:
      if (count_->under_way()) {
        count_->set_paused(!count_->paused());
        break;
      }
      if (count_->started()) make_ready(count_->spec(), new_name());
      displaced_.clear();
      count_->start();
      break;
    case Verb::restart:
      if (count_->started()) make_ready(count_->spec(), new_name());
      break;
    case Verb::set_value: set_value(command.index, command.number); break;
    case Verb::export_solutions: export_list(); break;
    default: break;
  }
}

void CountScreen::set_value(int setting, double value) {
  constexpr std::array names{"n", "threads", "task-queens", "stealing"};
  if (setting < 0 || setting >= std::ssize(names)) return;
  Fragment fields = address();
  fields.take(names[setting]);
  fields.add(names[setting], exact_number(value));
  const CountSpec spec = checked(fields);
  if (in_full(spec) == count_->settings()) return;
  if (count_->under_way()) displaced_ = count_->name();
  auto displaced = shelf_.take([&](const TimedCount& count) {
    return count.name() == displaced_ && count.settings() == in_full(spec);
  });
  if (displaced) {
    replace(std::move(displaced));
    displaced_.clear();
  } else {
    make_ready(spec, new_name());
  }
}

void CountScreen::pump(const OutOfTime& out_of_time) {
  if (!count_->under_way()) return;
  try {
    count_->pump(out_of_time);
  } catch (const std::runtime_error& error) {
    count_->set_paused(true);
    outbox_.complain(concat("The count stopped: ", printable(error.what()), '.'));
  }
  if (count_->phase() == Phase::done)
    history_.add({count_->name(), count_->settings(), count_->progress().tally, count_->seconds(),
                  count_->speed_up()});
}

void CountScreen::export_list() {
  const int n = count_->spec().n;
  if (count_->plan()->tasks().empty()) refuse("N = ", n, " has no solutions to download");
  if (n > largest_listed)
    refuse("lists can be downloaded up to N = ", largest_listed,
           "; stepback count N --list has no limit");
  outbox_.prepare(
      concat("queens-", n, "-all.txt"),
      [plan = count_->plan(), task = 0](std::string& text, const OutOfTime& out_of_time) mutable {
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
  if (!count_->started()) return narrate_ready();
  const Crew& crew = count_->crew();
  if (count_->paused())
    return say(warn("Paused"), ", with ", plural(crew.remaining(), "task"), " to go.");
  if (count_->phase() < Phase::counting)
    return say("Starting the workers, and timing one of them alone…");
  const std::string_view turns =
      runner_->parallel() ? "" : " This browser starts no workers, so they take turns on the page.";
  if (count_->phase() == Phase::done) return say(narrate_end(), turns);
  const auto idle = std::ranges::count_if(crew.workers(), [](const Crew::Worker& worker) {
    return worker.sent.empty() && worker.queue.empty();
  });
  if (idle == 0)
    return say("Every worker is busy, with ", strong(plural(crew.remaining(), "task")), " to go.",
               turns);
  return say(warn(plural(idle, "worker"), idle == 1 ? " is idle" : " are idle"),
             count_->spec().stealing
                 ? ": no task is waiting to be stolen, and a started one cannot be split."
                 : ", and may not take the others' tasks.");
}

Sentence CountScreen::narrate_ready() const {
  if (!fate_.spans.empty()) return fate_;
  const std::size_t tasks = count_->plan()->tasks().size();
  if (tasks == 0) return say("This board gives ", strong("no tasks"), ", so it has no solutions.");
  return say("The search is cut into ",
             strong(plural(tasks, "task"),
                    tasks > 1 && count_->workers() > 1 ? ", shared between " : ", for ",
                    plural(count_->workers(), "worker")),
             ". Each task is a board with a few queens already placed.");
}

Sentence CountScreen::narrate_end() const {
  const Tally total = count_->progress().tally;
  Sentence result = say(good(plural(total.solutions, "solution")), ", ", grouped(total.distinct),
                        " up to symmetry.");
  if (!count_->speed_up() || count_->workers() == 1) return result;
  const double available = count_->seconds() * count_->workers();
  double working = 0;
  double done_early = 0;
  for (const Crew::Worker& worker : count_->crew().workers()) {
    working += worker.busy;
    done_early += count_->seconds() - (worker.stretches.empty() ? 0 : worker.stretches.back().end);
  }
  const auto idle = static_cast<int>(std::round(100 * (1 - working / available)));
  if (idle < 10)
    return say(result, " The work was ", strong("well balanced"), ": the workers were idle for ",
               idle, "% of the time.");
  const char* cause = done_early < (available - working) / 2
                          ? "mostly between tasks, waiting for this machine to hand out the next."
                      : !count_->spec().stealing
                          ? "equal numbers of tasks are not equal work. Try stealing."
                      : count_->plan()->queens() < most_task_queens
                          ? "a big task cannot be split once it has started. Try smaller tasks."
                          : "a task cannot be split once it has started.";
  return say(result, " The workers were ", warn("idle for ", idle, "%"), " of the time: ", cause);
}

std::vector<press::Show> CountScreen::figures() const {
  if (count_->plan()->tasks().empty()) return {};
  if (count_->phase() < Phase::counting) return {press::Show::board};
  return {press::Show::board, press::Show::charts};
}

std::string_view CountScreen::figure_lack() const {
  if (count_->plan()->tasks().empty()) return "this board gives no tasks";
  return count_->phase() < Phase::counting
             ? "the workers' chart comes from timing a count in the app"
             : "";
}

press::Figure CountScreen::figure(press::Show show) const {
  const CountSpec& settings = count_->settings();
  const press::CountScene scene{settings.n,        *count_->plan(),   count_->crew(),
                                settings.stealing, count_->started(), count_->seconds()};
  press::Figure made =
      show == press::Show::charts ? press::worker_figure(scene) : press::task_figure(scene);
  made.caption = narration();
  // The usual number of workers is another on another machine.
  made.link = settings.fragment().text();
  return made;
}

Json CountScreen::state() const {
  const Crew& crew = count_->crew();
  const CountSpec& settings = count_->settings();
  Json json = count_report(settings.n, count_->progress().tally, count_->seconds());
  std::size_t steals = 0;
  for (const Crew::Worker& worker : crew.workers()) steals += worker.steals.size();
  json.update({{"status", count_->under_way() ? "running"
                          : count_->started() ? "done"
                                              : "ready"},
               {"playing", busy()},
               {"tasks", crew.tasks().size()},
               {"tasks_left", crew.remaining()},
               {"steals", steals},
               {"failures", crew.failures()},
               {"kernel", count_->kernel()},
               {"speed_up", count_->speed_up() ? Json(*count_->speed_up()) : Json()},
               {"params",
                {{"n", settings.n},
                 {"threads", count_->workers()},
                 {"task-queens", settings.queens()},
                 {"stealing", settings.stealing}}}});
  return json;
}

}  // namespace stepback
