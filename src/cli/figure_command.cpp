#include <nlohmann/json.hpp>

#include "cli/opened_link.hpp"
#include "core/input_error.hpp"
#include "press/svg.hpp"

namespace stepback::cli {
namespace {

// Its place among `names`.
std::size_t chosen_name(const Arguments& arguments, std::string_view flag,
                        std::span<const std::string_view> names) {
  const std::string given = arguments.text(flag, names[0]);
  const auto found = std::ranges::find(names, given);
  if (found == names.end())
    refuse("--", flag, " must be ", listed({names.begin(), names.end()}, "or"), ", not ",
           quote(given));
  return found - names.begin();
}

std::string name_of_show(press::Show show) {
  return std::string(press::show_names[static_cast<std::size_t>(show)]);
}

press::Show offered_figure(const ScreenState& screen, std::optional<press::Show> wanted) {
  const std::vector<press::Show> offered = screen.figures();
  const std::string cause = concat(screen.figure_lack().empty() ? "" : ": ", screen.figure_lack());
  if (offered.empty()) refuse("that link has no figure", cause);
  if (!wanted || std::ranges::count(offered, *wanted) > 0) return wanted.value_or(offered[0]);
  std::vector<std::string> names;
  names.reserve(offered.size());
  for (const press::Show show : offered) names.push_back(name_of_show(show));
  refuse("that link has no ", name_of_show(*wanted), cause, "; --show may be ",
         listed(names, "or"));
}

}  // namespace

ExitStatus figure_command(const Arguments& arguments) {
  const press::Look look{
      static_cast<press::Palette>(chosen_name(arguments, "theme", press::palette_names)),
      arguments.has("caption")};
  std::optional<press::Show> wanted;
  if (arguments.has("show"))
    wanted = static_cast<press::Show>(chosen_name(arguments, "show", press::show_names));
  refuse_other_formats(arguments, "figure writes SVG",
                       "a program such as rsvg-convert turns it into others");

  const std::unique_ptr<App> app = open_in_app(link_argument(arguments));
  const press::Show show = offered_figure(app->shown(), wanted);
  tick_until(*app,
             [&](const OutOfTime& out_of_time) { return app->prepare_figure(show, out_of_time); });
  const press::Figure figure = app->shown().figure(show);
  const std::string svg = press::svg_file(figure, look);

  const bool to_file = arguments.text("output", "-") != "-";
  if (to_file || !arguments.has("json")) write_output(arguments, svg);
  if (!arguments.has("json")) return success;
  Json report{{"show", name_of_show(show)},
              {"name", figure.name},
              {"title", figure.title},
              {"description", figure.description},
              {"caption", figure.caption.text()},
              {"link", figure.link}};
  if (!to_file) report["svg"] = svg;
  print_line(dumped(report));
  return success;
}

}  // namespace stepback::cli
