#include <charconv>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/journal.hpp"
#include "core/input_error.hpp"
#include "counting/completions.hpp"
#include "counting/usable_kernels.hpp"
#include "jobs/thread_runner.hpp"
#include "study/count_spec.hpp"
#include "study/jobs.hpp"

namespace stepback::cli {
namespace {

using namespace counting;

const Kernel& kernel_named(const std::string& name) {
  if (name == "portable") return portable_kernel;
  if (name != "best") refuse("kernel must be best or portable, not ", quote(name));
  return best_kernel();
}

void list_solutions(const Plan& plan, Shard shard, bool json) {
  Progress progress;
  std::array<char, 3 * largest_n + 3> line{};
  for (int task = 0; task < std::ssize(plan.tasks()); ++task) {
    if (!shard.holds(task)) continue;
    for_each_solution(plan, task, [&](const Board& solution) {
      stop_if_interrupted();
      char* end = line.data();
      if (json) *end++ = '[';
      for (const int column : solution) {
        end = std::to_chars(end, end + 2, column).ptr;
        *end++ = json ? ',' : ' ';
      }
      end[-1] = json ? ']' : '\n';
      if (json) *end++ = '\n';
      print({line.data(), end});
    });
    if (!output_is_terminal())
      progress.update(
          [&] { return concat("task ", grouped(task), " of ", grouped(plan.tasks().size())); });
  }
}

std::string progress_line(const ParallelCount& count) {
  const ParallelCount::Progress now = count.progress();
  return concat(grouped(now.tally.solutions), " so far, ", plural(count.crew().remaining(), "task"),
                " to go",
                now.seconds_left ? concat(", about ", duration_in_words(*now.seconds_left)) : "");
}

}  // namespace

void print_count(int n, Tally tally) {
  print_line(concat("N = ", n, ": ", plural(tally.solutions, "solution"), ", ",
                    grouped(tally.distinct), " up to symmetry"));
}

ExitStatus count_command(const Arguments& arguments) {
  Fragment fields = arguments.fields();
  const CountSpec spec = CountSpec::take(fields);
  const Shard shard = Shard::parse(arguments.text("shard", "1/1"));
  const Plan plan(spec.n, spec.queens());
  if (arguments.has("list")) {
    if (arguments.has("journal"))
      refuse("--list cannot be resumed, so it cannot go with --journal; split it with --shard");
    list_solutions(plan, shard, arguments.has("json"));
    return success;
  }

  const Kernel& kernel = kernel_named(arguments.text("kernel", "best"));
  const int threads = spec.threads.value_or(ThreadRunner::processors());
  ParallelCount::Options options{{threads, spec.stealing}, shard};
  std::optional<Journal> journal;
  if (arguments.has("journal")) {
    journal.emplace(arguments.text("journal"), Division{spec.n, spec.queens(), shard});
    options.already_done = journal->contents().tallies;
    options.record = [&](std::span<const TaskResult> results) { journal->record(results); };
    if (const int damaged = journal->contents().damaged_lines; damaged > 0) {
      complain(
          concat("the journal has ", plural(damaged, "damaged line"), "; that work is done again"));
    }
  }

  ThreadRunner runner(job_factory(kernel));
  ParallelCount count(runner, plan, options);
  work_until_finished(count.crew(), runner, [&] { return progress_line(count); });
  const Tally total = count.progress().tally;
  if (arguments.has("json")) {
    Json json = count_report(spec.n, total, count.crew().elapsed());
    json.update({{"shard", shard.text()},
                 {"task-queens", spec.queens()},
                 {"version", Plan::version},
                 {"threads", threads},
                 {"kernel", kernel.name},
                 {"resumed_tasks", options.already_done.size()}});
    print_line(dumped(json));
    return success;
  }
  if (shard.of > 1) print(concat("Shard ", shard.text(), " of "));
  print_count(spec.n, total);
  print_line(concat(
      duration_in_words(count.crew().elapsed()), " on ", plural(threads, "thread"), " (",
      kernel.name, ")",
      options.already_done.empty()
          ? ""
          : concat(", after ", plural(options.already_done.size(), "task"), " from the journal")));
  return success;
}

void work_until_finished(Crew& crew, ThreadRunner& runner,
                         const std::function<std::string()>& status) {
  Progress progress;
  while (true) {
    crew.pump([] { return true; });
    if (crew.finished()) return;
    progress.update(status);
    runner.wait();
  }
}

}  // namespace stepback::cli
