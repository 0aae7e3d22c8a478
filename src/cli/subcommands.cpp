#include "cli/subcommands.hpp"

#include "cli/model_input.hpp"
#include "problems/csp/problem.hpp"
#include "problems/queens/problem.hpp"
#include "problems/sudoku/problem.hpp"
#include "study/checker/grade_spec.hpp"
#include "study/code/homework.hpp"

namespace stepback::cli {
namespace {

constexpr const char* threads_help = "How many threads to use (default: every processor)";
constexpr const char* seed_help = "The seed of the random numbers (default 1)";
constexpr const char* link_help = "A whole address, its fragment, or - for standard input";

std::string input_help(std::string_view thing) {
  return concat("A file, - for standard input (the default), or the ", thing, " itself");
}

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

std::string assignment_help() {
  std::string names;
  for (const BuiltInHomework& homework : built_in_homework())
    names += concat(names.empty() ? "" : ", ", homework.name);
  return names + ", or the path of an assignment file";
}

constexpr Subcommand all_subcommands[] = {
    {"queens", "Solve N queens", queens_command,
     [](Flags flags) {
       flags.positional("n", "The number of queens", true)
           .settings(queens::problem(), "backtracking")
           .option("position", "POSITION", "Start from these queens, in any form that check reads")
           .watchable();
     }},
    {"sudoku", "Solve Sudoku puzzles", sudoku_command,
     [](Flags flags) {
       flags.positional("input", input_help("puzzle"))
           .settings(sudoku::problem(), "fast, which gives only the verdict; mrv for a trace")
           .option("size", "4|9|16|25", "The size of the grids, if it cannot be worked out")
           .option("alphabet", "SYMBOLS", "digits, hex, letters, numbers, or ranges such as 1-9A-G")
           .option("threads", "NUMBER", "How many puzzles to solve at once (default 1)")
           .watchable();
     }},
    {"model", "Solve any constraint problem, or colour a graph", model_command,
     [](Flags flags) {
       flags
           .files("Files to read as one, - for standard input (the default), or " +
                  built_in_models())
           .settings(csp::problem(), csp::problem().usual_algorithm)
           .colours()
           .option("assign", "WA=red,Q=green",
                   "Give these variables their values before the first step")
           .option("queue", "'SA>V,V>SA'", "The arcs that AC-3 starts with (default: all of them)")
           .toggle("list", "List the built-in models instead; with --json, their text too")
           .watchable();
     }},
    {"generate", "Make Sudoku puzzles that have one solution", generate_command,
     [](Flags flags) {
       flags.option("size", "4|9|16", "The size of the grids (default 9)")
           .option(
               "level", "easy|medium|hard",
               "Needs naked singles; hidden singles or locked candidates; a guess (default medium)")
           .option("seed", "NUMBER", "The seed of the random numbers")
           .option("count", "NUMBER", "How many to make (default 1)");
     }},
    {"check", "Check a position of queens", check_command,
     [](Flags flags) {
       flags.positional("input", input_help("position"))
           .option("n", "NUMBER", "The size of the board")
           .option("by", "rows|columns", "Whether a list has an entry for each row or each column")
           .option("from", "0|1", "The number of the first row and column");
     }},
    {"count", "Count the solutions of N queens, in parallel", count_command,
     [](Flags flags) {
       flags.positional("n", "The number of queens", true)
           .option("threads", "NUMBER", threads_help)
           .option("shard", "I/K", "Do only the Ith of K even shares")
           .option("journal", "FILE", "Record finished tasks here, and resume from it")
           .toggle("list", "Print every solution instead, one a line")
           .option("task-queens", "1-5",
                   "The queens fixed in each task (default 4, and 5 from N = 23)")
           .option("stealing", "0|1", "Whether an idle thread takes another's tasks (default 1)")
           .option("kernel", "best|portable", "The inner loop (default best)");
     }},
    {"merge", "Add up the shards of a count", merge_command,
     [](Flags flags) { flags.files("Journals or --json results; - for standard input", true); }},
    {"experiment", "Run solvers on queens or a model; each setting may be a list: 8,12 or 4..10",
     experiment_command,
     [](Flags flags) {
       flags
           .settings(queens::problem(),
                     "annealing, in the 27 usual settings; --model has the algorithms of stepback "
                     "model, and by default each systematic search in each order")
           .option("n", "NUMBER", "The number of queens (default 8)")
           .model("For a model, the order in which variables are assigned")
           .option("requeue", "others|all", std::string(parameter(Key::requeue).help))
           .option("runs", "NUMBER",
                   "Runs of each setting, with seeds rising from --seed (default 200)")
           .option("threads", "NUMBER", threads_help)
           .toggle("each", "Print a row for each run, not for each setting")
           .toggle("csv", "Print CSV");
     }},
    {"textbook", "Measure the published figures afresh", textbook_command,
     [](Flags flags) { flags.option("threads", "NUMBER", threads_help); }},
    {"grade", "Check the trace that your own solver printed", grade_command,
     [](Flags flags) {
       flags.files("Files, or - for standard input (the default)")
           .option("n", "NUMBER", "The number of queens")
           .option("position", "POSITION",
                   "The queens given at the start, in any form that check reads")
           .option("puzzle", "PUZZLE", "The Sudoku, or a file that holds it")
           .option("algorithm", "NAME", "auto, to be told which; or " + gradable_names(false))
           .model("Demand this order of a model's variables")
           .option("values", "rising|least-constraining", "Demand this order of values")
           .toggle("first", "Demand that it stops at its first solution")
           .toggle("strict",
                   "Demand the very steps of our solver: rising order, unless --values is given")
           .option("max-steps", "NUMBER", "The limit at which the solver may stop unsolved");
     }},
    {"run", "Watch your own Python solver, or run an assignment's checks on it", run_command,
     [](Flags flags) {
       flags.files("The file to run and any others, or a folder", true)
           .option("assignment", "NAME", assignment_help())
           .option("algorithm", "NAME", "auto (the default), " + gradable_names(true))
           .option("n", "NUMBER", "The number of queens, if it cannot be worked out")
           .option("puzzle", "PUZZLE",
                   "The Sudoku or a file that holds it, if it cannot be worked out")
           .option("call", "EXPRESSION",
                   "Watch this call; with --assignment, the solver of this name")
           .option("watch", "VARIABLE", "The variable that holds the board")
           .option("seed", "NUMBER", seed_help)
           .option("timeout", "SECONDS", "The time for the run, or for each check (default 10)");
     }},
    {"starter", "Write an assignment's statement and starter files", starter_command,
     [](Flags flags) {
       flags.positional("assignment", assignment_help(), true)
           .positional("folder", "Where to write them (default: here)")
           .toggle("lecturer", "Write the assignment file itself instead, to edit");
     }},
    {"mark", "Run an assignment's checks on the code of a whole class", mark_command,
     [](Flags flags) {
       flags.files("Folders of submissions, as course systems export them, or single files", true)
           .option("assignment", "NAME", assignment_help())
           .toggle("each", "Each folder given is one submission, and not a class")
           .option("timeout", "SECONDS", "The time for each check (default 10)")
           .option("threads", "NUMBER", threads_help)
           .option("seed", "NUMBER", seed_help)
           .toggle("csv", "Print CSV")
           .option("gradescope", "FILE",
                   "Mark one submission, and write Gradescope's results.json here");
     }},
    {"lesson", "Play a lesson file, and check its numbers against the solvers", lesson_command,
     [](Flags flags) { flags.positional("input", "The file", true); }},
    {"replay", "Run a link from the app", replay_command,
     [](Flags flags) { flags.positional("link", link_help, true).watchable(); }},
    {"figure", "Draw what a link shows, as SVG", figure_command,
     [](Flags flags) {
       flags.positional("link", link_help, true)
           .option("show", "board|graph|tree|charts|table|queue|code",
                   "Which figure (default: the link's first)")
           .option("theme", "light|dark|print", "Its colours (default light)")
           .toggle("caption", "Put the step's sentence under it")
           .option("output", "FILE", "Write it here, and not to standard output");
     }},
    {"worksheet", "Set a quiz on paper, as HTML", worksheet_command,
     [](Flags flags) {
       flags.positional("link", link_help, true)
           .option("variants", "NUMBER", "How many different sheets (default 1)")
           .toggle("answers", "Write the key instead")
           .option("output", "FILE", "Write it here, and not to standard output");
     }},
};

}  // namespace

std::span<const Subcommand> subcommands() { return all_subcommands; }

}  // namespace stepback::cli
