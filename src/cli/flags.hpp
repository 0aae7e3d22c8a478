// Declares one subcommand's flags, and collects every value as text. The catalogue checks it, so
// flags and links give the same messages.
#pragma once

#include "cli/commands.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
class Option;
}  // namespace CLI

namespace stepback::cli {

class Flags {
 public:
  // Every subcommand takes --json.
  Flags(CLI::App& command, Arguments& arguments);

  Flags& positional(const std::string& name, const std::string& help, bool required = false);
  Flags& files(const std::string& help, bool required = false);
  Flags& option(const std::string& name, const std::string& value, const std::string& help);
  Flags& toggle(const std::string& name, const std::string& help);

  Flags& settings(const Problem& problem, std::string_view default_algorithm);
  Flags& colours();
  // For the commands that take a model as one of several problems.
  Flags& model(const std::string& variables_help);
  Flags& watchable();

 private:
  CLI::Option* add(const std::string& flag, const std::string& name, const std::string& help);
  void declare(const Parameter& setting);

  CLI::App& command_;
  Arguments& arguments_;
};

}  // namespace stepback::cli
