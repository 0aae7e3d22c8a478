#include <CLI/CLI.hpp>
#include <new>

#include "cli/subcommands.hpp"
#include "core/input_error.hpp"

namespace stepback::cli {
namespace {

ExitStatus run(int count, char** words) {
  CLI::App program("Stepback: watch how a computer searches.", "stepback");
  program.set_version_flag("--version", "stepback " STEPBACK_VERSION);
  program.require_subcommand(0, 1);
  Arguments arguments;
  const Subcommand* chosen = nullptr;
  for (const Subcommand& subcommand : subcommands()) {
    CLI::App* const command = program.add_subcommand(subcommand.name, subcommand.help);
    // Declaring the flags of all of them takes as long as a hundred hard Sudokus.
    command->preparse_callback(
        [&, command](std::size_t) { subcommand.declare({*command, arguments}); });
    command->callback([&] { chosen = &subcommand; });
  }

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
  return chosen->action(arguments);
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
