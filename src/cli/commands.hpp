// The subcommands, apart from the parsing of flags. Each throws InputError for bad input.
#pragma once

#include <map>

#include "cli/run.hpp"
#include "counting/count_job.hpp"
#include "jobs/crew.hpp"
#include "runs/fragment.hpp"

namespace stepback {
class ThreadRunner;
}

namespace stepback::cli {

// What was typed, by flag name without its dashes. A switch that is on has the value "1".
class Arguments {
 public:
  std::map<std::string, std::string, std::less<>> given;
  std::vector<std::string> files;

  bool has(std::string_view name) const { return given.contains(name); }
  std::string text(std::string_view name, std::string_view fallback = "") const;
  Count whole(std::string_view name, Count fallback, double least, double most) const;
  // The seed given, or a fresh one.
  Count seed() const;
  // The number given, or one for each processor.
  int threads() const;
  // The flags as a link's fields, since both are read by the same code.
  Fragment fields() const;

  Presentation presentation() const;
  // Refuses a flag that the algorithm does not take.
  RunSpec spec(const Problem& problem) const;
};

ExitStatus queens_command(const Arguments& arguments);
ExitStatus replay_command(const Arguments& arguments);
ExitStatus figure_command(const Arguments& arguments);
ExitStatus worksheet_command(const Arguments& arguments);
ExitStatus sudoku_command(const Arguments& arguments);
ExitStatus model_command(const Arguments& arguments);
ExitStatus generate_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);
ExitStatus count_command(const Arguments& arguments);
ExitStatus merge_command(const Arguments& arguments);
ExitStatus experiment_command(const Arguments& arguments);
ExitStatus textbook_command(const Arguments& arguments);
ExitStatus grade_command(const Arguments& arguments);
ExitStatus lesson_command(const Arguments& arguments);
ExitStatus run_command(const Arguments& arguments);
ExitStatus starter_command(const Arguments& arguments);
ExitStatus mark_command(const Arguments& arguments);

// The flags as a link's fields, with the model that --model gives in its place.
Fragment fields_with_model(const Arguments& arguments);

void print_count(int n, counting::Tally tally);
void work_until_finished(Crew& crew, ThreadRunner& runner,
                         const std::function<std::string()>& status);

}  // namespace stepback::cli
