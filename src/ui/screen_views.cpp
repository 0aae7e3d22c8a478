#include "ui/chrome/chrome.hpp"
#include "ui/chrome/instance_picker.hpp"
#include "ui/code/code_screen.hpp"
#include "ui/context.hpp"
#include "ui/count/count_screen.hpp"
#include "ui/experiment/experiment_screen.hpp"
#include "ui/grade/grade_screen.hpp"
#include "ui/textbook/textbook_screen.hpp"
#include "ui/workbench/workbench_screen.hpp"

namespace stepback::ui {

std::vector<ScreenView> screen_views(const Screens& screens) {
  std::vector<ScreenView> views;
  views.reserve(screens.all.size());
  for (const auto& bench : screens.workbenches) views.push_back(workbench_view(*bench));
  views.push_back(code_view(screens.code));
  views.push_back({&screens.checker,
                   Purpose::own_code,
                   "Check output",
                   grade_screen,
                   playback_keys,
                   {{library_sheet, "Choose a model", 440, [](Context& ui, Rect& flow) {
                       library_list(ui, flow, ui.app.screens().checker.spec().run);
                     }}}});
  views.push_back({&screens.count, Purpose::measuring, "Count", count_screen, play_key});
  views.push_back({&screens.experiments,
                   Purpose::measuring,
                   "Experiments",
                   experiment_screen,
                   play_key,
                   {{"runs", "Runs", 480, run_list},
                    {library_sheet, "Choose a model", 440, [](Context& ui, Rect& flow) {
                       library_list(ui, flow,
                                    ui.app.screens().experiments.experiment().spec().subject());
                     }}}});
  views.push_back({&screens.textbook,
                   Purpose::measuring,
                   "Textbook",
                   textbook_screen,
                   play_key,
                   {},
                   &screens.experiments});
  return views;
}

}  // namespace stepback::ui
