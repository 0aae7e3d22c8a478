#include <nlohmann/json.hpp>

#include "app/lessons/lesson_check.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "runs/report.hpp"

namespace stepback::cli {

ExitStatus lesson_command(const Arguments& arguments) {
  const OutOfTime patience = after(std::chrono::minutes(2));
  const std::vector<std::string> faults = check_lesson(read_input(arguments.text("input")), [&] {
    stop_if_interrupted();
    return patience();
  });
  if (arguments.has("json")) {
    print_line(dumped({{"valid", faults.empty()}, {"faults", faults}}));
  } else {
    for (const std::string& fault : faults) print_line(printable(fault));
    if (faults.empty()) print_line("Every card can be played, and every number is right.");
  }
  return faults.empty() ? success : negative;
}

}  // namespace stepback::cli
