// The problem, the algorithm to run on it, and its parameters.

#include "ui/workbench/problem_view.hpp"
#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {

void setup_panel(Context& ui, Rect& flow) {
  const Workbench& bench = ui.app.workbench();
  if (is_dial(ui, Key::decay)) describe_schedule(ui, flow);
  instance_row(ui, flow);
  optional_panel(problem_view(ui).instance, ui, flow);
  if (bench.comparing()) {
    const int current = static_cast<int>(bench.selected());
    if (const auto run =
            choice(ui, flow, "run", "Settings of", {{"a", "Run A"}, {"b", "Run B"}}, current)) {
      ui.send({Verb::select_run, *run});
    }
  }
  algorithm_picker(ui, flow);
  for (const Key key :
       keys_between({Key::n, Key::all, Key::variables, Key::temperature, Key::threshold, Key::decay,
                     Key::neighbours, Key::population, Key::mutation, Key::crossover},
                    {Key::seed, Key::max_steps, Key::by})) {
    if (bench.applies(key) && !is_dial(ui, key)) parameter_control(ui, flow, key);
  }
  flow.cut_top(4);
  optional_panel(problem_view(ui).below_settings, ui, flow);
  takeaway_button(ui, flow);
}

}  // namespace stepback::ui
