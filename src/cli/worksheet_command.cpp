#include <nlohmann/json.hpp>

#include "cli/opened_link.hpp"
#include "core/input_error.hpp"
#include "press/worksheet/worksheet.hpp"
#include "problems/table.hpp"
#include "runs/report.hpp"

namespace stepback::cli {
namespace {

// Only the app knows which run a lesson's card opens.
RunLink run_behind(const std::string& address) {
  if (Fragment::parse(address).screen() != "lesson") return read_run_link(address);
  return read_run_link(open_in_app(address)->shown().address().text());
}

}  // namespace

ExitStatus worksheet_command(const Arguments& arguments) {
  const auto variants = static_cast<int>(arguments.whole("variants", 1, 1, press::most_variants));
  const bool answers = arguments.has("answers");
  refuse_other_formats(arguments, "worksheet writes HTML", "a browser prints it to PDF");
  const RunLink link = run_behind(link_argument(arguments));
  std::string caution;
  const Preparation::Extend extend = press::worksheet_html(
      link, variants, answers, [&](const std::string& words) { caution = words; });
  std::string html;
  for (Progress progress; !extend(html, after(std::chrono::milliseconds(20)));) {
    stop_if_interrupted();
    progress.update([] { return "setting the questions"; });
  }

  const bool to_file = arguments.text("output", "-") != "-";
  if (to_file || !arguments.has("json")) write_output(arguments, html);
  if (!caution.empty()) complain(caution);
  if (!arguments.has("json")) return success;
  Json report{{"name", press::worksheet_file_name(link, answers)},
              {"variants", variants},
              {"answers", answers},
              {"caution", caution.empty() ? Json() : Json(caution)}};
  if (!to_file) report["html"] = html;
  print_line(dumped(report));
  return success;
}

}  // namespace stepback::cli
