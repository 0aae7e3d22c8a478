#include <CLI/CLI.hpp>
#include <new>

#include "cli/commands.hpp"
#include "cli/model_input.hpp"
#include "core/input_error.hpp"
#include "problems/csp/problem.hpp"
#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"
#include "study/checker/grade_spec.hpp"
#include "study/code/homework.hpp"

namespace stepback::cli {
namespace {

// Collects every value as text. The catalogue checks it, so flags and links give the same messages.
class Subcommand {
 public:
  using Action = ExitStatus (*)(const Arguments&);

  Subcommand(CLI::App& program, const std::string& name, const std::string& help,
             Arguments& arguments, Action action, Action& chosen)
      : command_(program.add_subcommand(name, help)), arguments_(arguments) {
    command_->callback([&chosen, action] { chosen = action; });
    toggle("json", "Print one JSON object a line");
  }

  Subcommand& positional(const std::string& name, const std::string& help, bool required = false) {
    add(name, name, help)->required(required)->type_name("");
    return *this;
  }

  Subcommand& files(const std::string& help, bool required = false) {
    command_->add_option("files", arguments_.files, help)->required(required)->type_name("");
    return *this;
  }

  Subcommand& option(const std::string& name, const std::string& value, const std::string& help) {
    add("--" + name, name, help)->type_name(value);
    return *this;
  }

  Subcommand& toggle(const std::string& name, const std::string& help) {
    command_->add_flag_callback(
        "--" + name, [&given = arguments_.given, name] { given[name] = "1"; }, help);
    return *this;
  }

  Subcommand& settings(const Problem& problem, std::string_view default_algorithm) {
    std::vector<std::string> names;
    names.reserve(problem.algorithms.size());
    for (const Algorithm& algorithm : problem.algorithms) names.emplace_back(algorithm.name);
    option("algorithm", "NAME", concat(listed(names, "or"), " (default ", default_algorithm, ')'));
    for (const Parameter& setting : parameters()) {
      const auto takes = [&](const Algorithm& algorithm) { return algorithm.takes(setting.key); };
      if (setting.key != Key::n && std::ranges::any_of(problem.algorithms, takes)) declare(setting);
    }
    return *this;
  }

  Subcommand& colours() {
    add("--colours,--colors", "colours", "For a graph, how many colours there are")
        ->type_name("NUMBER");
    return *this;
  }

  // For the commands that take a model as one of several problems.
  Subcommand& model(const std::string& variables_help) {
    return option("model", "FILE|NAME", "A model or a graph, or " + built_in_models())
        .colours()
        .option("assign", "WA=red,Q=green", "The model's variables that are given at the start")
        .option("variables", "in-order|mrv|degree|mrv-degree", variables_help);
  }

  Subcommand& watchable() {
    return toggle("trace", "Print every step")
        .toggle("animate", "Draw every step in the terminal")
        .option("speed", "STEPS", "Steps a second for --animate (default 10)");
  }

 private:
  CLI::Option* add(const std::string& flag, const std::string& name, const std::string& help) {
    const auto store = [&given = arguments_.given, name](const std::string& value) {
      given[name] = value;
    };
    return command_->add_option_function<std::string>(flag, store, help);
  }

  void declare(const Parameter& setting) {
    const std::string name(setting.name);
    std::string help(setting.help);
    if (setting.kind == Parameter::Kind::flag) {
      toggle(name, help);
      return;
    }
    std::string value;
    for (const auto& choice : setting.choices)
      value += concat(value.empty() ? "" : "|", choice.name);
    if (setting.kind == Parameter::Kind::real)
      help += concat(" (default ", exact_number(setting.fallback), ')');
    add(setting.key == Key::neighbours ? "--neighbours,--neighbors" : "--" + name, name, help)
        ->type_name(value.empty() ? "NUMBER" : value);
  }

  CLI::App* command_;
  Arguments& arguments_;
};

// A name that only a later problem has goes just before the next name that it shares.
std::string gradable_names(bool of_programs) {
  std::vector<std::string> names;
  for (const Problem* problem : problems()) {
    if (of_programs && !problem->takes_programs) continue;
    std::vector<const Algorithm*> graded = gradable_algorithms(*problem);
    std::ranges::reverse(graded);
    auto place = names.end();
    for (const Algorithm* algorithm : graded) {
      const auto known = std::ranges::find(names, algorithm->name);
      place = known != names.end() ? known : names.emplace(place, algorithm->name);
    }
  }
  return listed(names, "or");
}

std::string assignment_names() {
  std::string names;
  for (const BuiltInHomework& homework : built_in_homework())
    names += concat(names.empty() ? "" : ", ", homework.name);
  return names;
}

ExitStatus run(int count, char** words) {
  CLI::App program("Stepback: watch how a computer searches.", "stepback");
  program.set_version_flag("--version", "stepback " STEPBACK_VERSION);
  program.require_subcommand(0, 1);
  Arguments arguments;
  Subcommand::Action chosen = nullptr;
  const auto command = [&](const std::string& name, const std::string& help,
                           Subcommand::Action action) {
    return Subcommand(program, name, help, arguments, action, chosen);
  };
  const std::string threads_help = "How many threads to use (default: every processor)";
  const std::string file_or = "A file, - for standard input (the default), or ";

  command("queens", "Solve N queens", queens_command)
      .positional("n", "The number of queens", true)
      .settings(queens::problem(), "backtracking")
      .option("position", "POSITION", "Start from these queens, in any form that check reads")
      .watchable();
  command("sudoku", "Solve Sudoku puzzles", sudoku_command)
      .positional("input", file_or + "the puzzle itself")
      .settings(sudoku::problem(), "fast, which gives only the verdict; mrv for a trace")
      .option("size", "4|9|16|25", "The size of the grids, if it cannot be worked out")
      .option("alphabet", "SYMBOLS", "digits, hex, letters, numbers, or ranges such as 1-9A-G")
      .option("threads", "NUMBER", "How many puzzles to solve at once (default 1)")
      .watchable();
  command("model", "Solve any constraint problem, or colour a graph", model_command)
      .files("Files to read as one, - for standard input (the default), or " + built_in_models())
      .settings(csp::problem(), csp::problem().usual_algorithm)
      .colours()
      .option("assign", "WA=red,Q=green", "Give these variables their values before the first step")
      .option("queue", "'SA>V,V>SA'", "The arcs that AC-3 starts with (default: all of them)")
      .toggle("list", "List the built-in models instead; with --json, their text too")
      .watchable();
  command("generate", "Make Sudoku puzzles that have one solution", generate_command)
      .option("size", "4|9|16", "The size of the grids (default 9)")
      .option("level", "easy|medium|hard",
              "Needs naked singles; hidden singles or locked candidates; a guess (default medium)")
      .option("seed", "NUMBER", "The seed of the random numbers")
      .option("count", "NUMBER", "How many to make (default 1)");
  command("check", "Check a position of queens", check_command)
      .positional("input", file_or + "the position itself")
      .option("n", "NUMBER", "The size of the board")
      .option("by", "rows|columns", "Whether a list has an entry for each row or each column")
      .option("from", "0|1", "The number of the first row and column");
  command("count", "Count the solutions of N queens, in parallel", count_command)
      .positional("n", "The number of queens", true)
      .option("threads", "NUMBER", threads_help)
      .option("shard", "I/K", "Do only the Ith of K even shares")
      .option("journal", "FILE", "Record finished tasks here, and resume from it")
      .toggle("list", "Print every solution instead, one a line")
      .option("task-queens", "1-5", "The queens fixed in each task (default 4, and 5 from N = 23)")
      .option("stealing", "0|1", "Whether an idle thread takes another's tasks (default 1)")
      .option("kernel", "best|portable", "The inner loop (default best)");
  command("merge", "Add up the shards of a count", merge_command)
      .files("Journals or --json results; - for standard input", true);
  command("experiment",
          "Run solvers on queens or a model; each setting may be a list: 8,12 or 4..10",
          experiment_command)
      .settings(queens::problem(),
                "annealing, in the 27 usual settings; --model has the algorithms of stepback "
                "model, and by default each systematic search in each order")
      .option("n", "NUMBER", "The number of queens (default 8)")
      .model("For a model, the order in which variables are assigned")
      .option("requeue", "others|all", std::string(parameter(Key::requeue).help))
      .option("runs", "NUMBER", "Runs of each setting, with seeds rising from --seed (default 200)")
      .option("threads", "NUMBER", threads_help)
      .toggle("each", "Print a row for each run, not for each setting")
      .toggle("csv", "Print CSV");
  command("textbook", "Measure the published figures afresh", textbook_command)
      .option("threads", "NUMBER", threads_help);
  command("grade", "Check the trace that your own solver printed", grade_command)
      .files("Files, or - for standard input (the default)")
      .option("n", "NUMBER", "The number of queens")
      .option("position", "POSITION", "The queens given at the start, in any form that check reads")
      .option("puzzle", "PUZZLE", "The Sudoku, or a file that holds it")
      .option("algorithm", "NAME", "auto, to be told which; or " + gradable_names(false))
      .model("Demand this order of a model's variables")
      .option("values", "rising|least-constraining", "Demand this order of values")
      .toggle("first", "Demand that it stops at its first solution")
      .toggle("strict",
              "Demand the very steps of our solver: rising order, unless --values is given")
      .option("max-steps", "NUMBER", "The limit at which the solver may stop unsolved");
  const std::string assignment_help = assignment_names() + ", or the path of an assignment file";
  const std::string seed_help = "The seed of the random numbers (default 1)";
  command("run", "Watch your own Python solver, or run an assignment's checks on it", run_command)
      .files("The file to run and any others, or a folder", true)
      .option("assignment", "NAME", assignment_help)
      .option("algorithm", "NAME", "auto (the default), " + gradable_names(true))
      .option("n", "NUMBER", "The number of queens, if it cannot be worked out")
      .option("puzzle", "PUZZLE", "The Sudoku or a file that holds it, if it cannot be worked out")
      .option("call", "EXPRESSION", "Watch this call; with --assignment, the solver of this name")
      .option("watch", "VARIABLE", "The variable that holds the board")
      .option("seed", "NUMBER", seed_help)
      .option("timeout", "SECONDS", "The time for the run, or for each check (default 10)");
  command("starter", "Write an assignment's statement and starter files", starter_command)
      .positional("assignment", assignment_help, true)
      .positional("folder", "Where to write them (default: here)")
      .toggle("lecturer", "Write the assignment file itself instead, to edit");
  command("mark", "Run an assignment's checks on the code of a whole class", mark_command)
      .files("Folders of submissions, as course systems export them, or single files", true)
      .option("assignment", "NAME", assignment_help)
      .toggle("each", "Each folder given is one submission, and not a class")
      .option("timeout", "SECONDS", "The time for each check (default 10)")
      .option("threads", "NUMBER", threads_help)
      .option("seed", "NUMBER", seed_help)
      .toggle("csv", "Print CSV")
      .option("gradescope", "FILE",
              "Mark one submission, and write Gradescope's results.json here");
  command("lesson", "Play a lesson file, and check its numbers against the solvers", lesson_command)
      .positional("input", "The file", true);
  const std::string link_help = "A whole address, its fragment, or - for standard input";
  command("replay", "Run a link from the app", replay_command)
      .positional("link", link_help, true)
      .watchable();
  command("figure", "Draw what a link shows, as SVG", figure_command)
      .positional("link", link_help, true)
      .option("show", "board|graph|tree|charts|table|queue|code",
              "Which figure (default: the link's first)")
      .option("theme", "light|dark|print", "Its colours (default light)")
      .toggle("caption", "Put the step's sentence under it")
      .option("output", "FILE", "Write it here, and not to standard output");
  command("worksheet", "Set a quiz on paper, as HTML", worksheet_command)
      .positional("link", link_help, true)
      .option("variants", "NUMBER", "How many different sheets (default 1)")
      .toggle("answers", "Write the key instead")
      .option("output", "FILE", "Write it here, and not to standard output");

  try {
    program.parse(count, words);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) refuse(error.what(), " (see stepback --help)");
    program.exit(error);
    return success;
  }
  if (chosen == nullptr) {
    std::fputs(program.help().c_str(), stderr);
    return bad_input;
  }
  return chosen(arguments);
}

}  // namespace
}  // namespace stepback::cli

int main(int count, char** words) {
  using namespace stepback::cli;
  catch_signals();
  try {
    const ExitStatus status = run(count, words);
    flush();
    return status;
  } catch (const stepback::InputError& error) {
    complain(error.what());
    return bad_input;
  } catch (const ReaderLeft&) {
    return success;
  } catch (const Interrupted&) {
    return interrupted;
  } catch (const std::bad_alloc&) {
    complain("there is not enough memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return system_failure;
}
