#include "ui/share/parts.hpp"
#include "widgets/stops.hpp"

namespace stepback::ui {
namespace {

void number_setting(Context& ui, Rect& flow, ShareSetting setting) {
  const LastingChoice& choice = lasting_choices()[static_cast<std::size_t>(setting)];
  const int value = ui.app.sharing().setting(setting);
  const std::vector<double> stops = whole_stops(choice.least, 12, choice.most);
  const SliderResult result = slider(
      ui, flow,
      {choice.name, capitalised(choice.name), concat(value), stops, static_cast<double>(value)},
      command(Verb::ask, Question::share_setting, static_cast<int>(setting)));
  if (result.value) ui.send(setting_to(setting, *result.value));
  flow.cut_top(6);
}

}  // namespace

void worksheet_part(Context& ui, Rect& flow) {
  const RunLink link = ui.app.sharing().worksheet(ui.app.shown());
  const bool in_quiz = ui.app.workbench().quiz().has_value();
  const Count from = link.step.value_or(0);
  paragraph(
      ui, flow, "share:about",
      say(in_quiz ? "This quiz" : "A quiz about this run", " on paper, from ",
          strong(from == 0 ? "the start" : "step " + grouped(from)),
          ", with figures and room to answer. The key is a separate file, and gives reasons."));
  if (!in_quiz) number_setting(ui, flow, ShareSetting::questions);
  number_setting(ui, flow, ShareSetting::variants);
  button_row(ui, flow,
             {{{"save-worksheet", "Save worksheet", Look::primary}, {Verb::save_worksheet, 0}},
              {{"save-key", "Save key"}, {Verb::save_worksheet, 1}}});
  remark(ui, flow, "share:printing",
         say("Each is one HTML file. Open it in a browser to print it, or to make a PDF. Save both "
             "with the same choices, so that they match."));
}

}  // namespace stepback::ui
