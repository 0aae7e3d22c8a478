// The subcommands, apart from the parsing of flags. Each throws InputError for bad input.
#pragma once

#include <map>

#include "cli/run.hpp"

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

  Presentation presentation() const;
  // Refuses a flag that the algorithm does not take.
  RunSpec spec(Problem problem, std::string_view default_algorithm) const;
};

ExitStatus queens_command(const Arguments& arguments);
ExitStatus replay_command(const Arguments& arguments);
ExitStatus sudoku_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);

}  // namespace stepback::cli
