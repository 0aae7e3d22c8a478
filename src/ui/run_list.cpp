// From a mark on a picture to the runs behind it, and from a run to the player.

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "jobs/words.hpp"
#include "runs/link.hpp"
#include "study/experiment_report.hpp"
#include "ui/experiment_views.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace stepback::ui {

std::string describe_setting(const Experiment& experiment, const Experiment::Setting& setting) {
  const Summary& summary = setting.summary;
  return concat(
      experiment.label_of(setting.spec), ": ", grouped(summary.solved), " of ",
      plural(summary.runs, "run"), " solved, ", describe_rate(summary), ". Median steps ",
      describe_median(summary, &Counters::steps), '.',
      summary.cut_off > 0 ? concat(' ', grouped(summary.cut_off), " reached the step limit.") : "");
}

void leads_to_runs(Context& ui, Rect mark, const std::string& name, const std::string& words,
                   int setting, Count fewest, Count most) {
  const Interaction state = ui.interact({.name = name, .label = words, .rect = mark});
  if (state.hovered || state.focused) {
    ui.paint.outline(mark, ui.theme.text, 4, 1.5F);
    ui.show_tooltip(mark, words + " Click for the runs.");
  }
  if (!state.activated) return;
  ui.memory.number("lengths:setting") = static_cast<float>(setting);
  ui.memory.text("runs:steps") = concat(fewest, ' ', most);
  ui.memory.text("sheet") = "runs";
}

void run_list(Context& ui, Rect& flow) {
  const Experiment& experiment = ui.app.screens().experiments.experiment();
  const Experiment::Setting& setting = experiment.settings()[charted_setting(ui)];
  Words range(ui.memory.text("runs:steps"));
  const Count fewest = range.number();
  const Count most = range.number();
  std::vector<Count> shown;
  for (Count run = 0; run < setting.results.size(); ++run) {
    const RunResult& result = setting.results[run];
    if (result.status != Status::running && result.counters.steps >= fewest &&
        result.counters.steps <= most)
      shown.push_back(run);
  }
  paragraph(ui, flow, "runs:setting", say(describe_setting(experiment, setting)), 14);
  remark(ui, flow, "runs:help",
         say(most == unlimited
                 ? ""
                 : concat("These took ", grouped(fewest), " to ", plural(most, "step"), ". "),
             "Pick a run to watch it."));
  long_list(ui, flow, shown.size(), ui.control_height, [&](std::size_t row, Rect rect) {
    const RunSpec spec = experiment.spec().run(setting.spec, shown[row]);
    const auto& [status, cut_off, counters] = setting.results[shown[row]];
    const std::string_view ending = cut_off                     ? "cut off"
                                    : status == Status::gave_up ? "gave up"
                                    : status == Status::solved  ? "solved"
                                                                : "no solution";
    const std::string label = concat(
        spec.algorithm->takes(Key::seed) ? concat("Seed ", spec.whole(Key::seed)) : "The only run",
        ": ", ending, " after ", plural(counters.steps, "step"),
        counters.cost > 0 ? concat(", cost ", grouped(counters.cost)) : "");
    if (!button(ui, rect, {concat("run:", row), label, Look::item})) return;
    ui.send(text_command(Verb::open_link, link_to(spec, {})));
    ui.memory.text("sheet").clear();
  });
}

}  // namespace stepback::ui
