// Every subcommand, with its flags and their help.
#pragma once

#include <span>

#include "cli/flags.hpp"

namespace stepback::cli {

struct Subcommand {
  const char* name;
  const char* help;
  ExitStatus (*action)(const Arguments&);
  void (*declare)(Flags flags);
};

std::span<const Subcommand> subcommands();

}  // namespace stepback::cli
