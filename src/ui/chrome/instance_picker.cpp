#include "ui/chrome/instance_picker.hpp"

#include "core/letters.hpp"
#include "study/subject.hpp"

namespace stepback::ui {
namespace {

// Without the text, which may be long.
std::string instance_field(const RunSpec& run, std::string_view name) {
  Fragment fields("");
  add_instance_fields(fields, run);
  return fields.take(name).value_or("");
}

// A built-in instance's title, or else the one that the saved work gives.
std::string instance_title(const RunSpec& run) {
  const Problem::Library& library = run.problem().library;
  const auto built_in = std::ranges::find(library.choices, instance_field(run, library.field),
                                          &Parameter::Choice::name);
  return built_in != library.choices.end() ? std::string(built_in->label)
                                           : capitalised(run.instance->own_title(run));
}

// The same settings, for the instance that is on the problem's own screen.
void offer_bench_instance(Context& ui, Rect& flow, const Problem& problem) {
  for (const auto& bench : ui.app.screens().workbenches) {
    if (&bench->problem() != &problem || bench->player().runs().empty()) continue;
    const std::string label =
        concat("From the ", problem.title, " screen: ", instance_title(bench->spec()));
    if (!list_item(ui, flow, {"library:shown", label})) continue;
    Fragment link = ui.app.shown().address();
    take_instance_fields(problem, link);
    add_instance_fields(link, bench->spec());
    ui.send(text_command(Verb::open_link, link.text()));
    ui.sheet.clear();
  }
  flow.cut_top(8);
}

}  // namespace

Command field_command(std::string_view name, std::string_view value) {
  return text_command(Verb::set_field, concat(name, '=', value));
}

void instance_picker(Context& ui, Rect& flow, const RunSpec& run) {
  const Problem& problem = run.problem();
  chooser(ui, flow, library_sheet, instance_title(run));
  button_row(ui, flow,
             {{{std::string(problem.pasting.field), std::string(problem.pasting.button)},
               command(Verb::ask, Question::puzzle)}});
  for (std::size_t i = 0; i < problem.details.size(); ++i) {
    const Problem::Detail& detail = problem.details[i];
    if (!detail.applies(run)) continue;
    constexpr std::size_t longest_shown = 40;
    const std::string value = instance_field(run, detail.field);
    const std::string_view shown = first_letters(value, longest_shown);
    button_row(
        ui, flow,
        {{{std::string(detail.field), concat(detail.label, ": ", value.empty() ? "none" : shown,
                                             shown.size() < value.size() ? "…" : "")},
          command(Verb::ask, Question::model_field, static_cast<double>(i))}});
  }
}

void take_elsewhere(Context& ui, Rect& flow, const RunSpec& run) {
  const Screens& screens = ui.app.screens();
  const auto offer = [&](const ScreenState& screen, const char* label) {
    if (!button(ui, line_for(ui, flow, label), {concat("open-in:", screen.name()), label})) return;
    Fragment link(screen.name());
    add_instance_fields(link, run);
    ui.send(text_command(Verb::open_link, link.text()));
  };
  heading(ui, flow, "With this one");
  offer(screens.experiments, "Compare algorithms and orderings");
  offer(screens.checker, "Check my program's output");
}

void library_list(Context& ui, Rect& flow, const RunSpec& run) {
  const Problem::Library& library = run.problem().library;
  offer_bench_instance(ui, flow, run.problem());
  const std::string current = instance_field(run, library.field);
  for (const auto& [name, title] : library.choices) {
    if (!list_item(ui, flow,
                   {concat("library:", name), std::string(title), Look::item, name == current}))
      continue;
    ui.send(field_command(library.field, name));
    ui.sheet.clear();
  }
}

}  // namespace stepback::ui
