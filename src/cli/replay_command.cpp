#include <algorithm>

#include "cli/commands.hpp"
#include "cli/opened_link.hpp"
#include "problems/table.hpp"
#include "study/count_spec.hpp"
#include "study/experiment_spec.hpp"

namespace stepback::cli {
namespace {

// A link's fields are its command's flags. `Spec` says which of them the link may have.
template <class Spec>
Arguments as_flags(Fragment link, const Arguments& replay) {
  Arguments arguments{link.rest()};
  Spec::take(link);
  link.refuse_leftovers();
  if (replay.has("json")) arguments.given["json"] = "1";
  return arguments;
}

}  // namespace

ExitStatus replay_command(const Arguments& arguments) {
  const std::string address = link_argument(arguments);
  Fragment fragment = Fragment::parse(address);
  drop_page_fields(fragment);
  if (fragment.screen() == "count") return count_command(as_flags<CountSpec>(fragment, arguments));

  if (fragment.screen() == "textbook") return textbook_command(arguments);
  if (fragment.screen() == "experiment") {
    fragment.take("view");
    fragment.take("setting");
    fragment.take("measure");
    if (!fragment.has("seed")) fragment.add("seed", "1");
    return experiment_command(as_flags<ExperimentSpec>(fragment, arguments));
  }
  const RunLink link = read_run_link(address);
  ExitStatus worst = success;
  for (const RunSpec& spec : link.runs) {
    worst = std::max(worst,
                     run_and_print(spec, link.step.value_or(unlimited), arguments.presentation()));
  }
  return worst;
}

}  // namespace stepback::cli
