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
  const auto words = [&](Rect& rest) {
    paragraph(ui, rest, "share:about",
              say(in_quiz ? "This quiz" : "A quiz about this run", ", on paper, from ",
                  strong(from == 0 ? "the start" : "step " + grouped(from)),
                  ". It has figures and room to answer, and each variant starts a page."));
    paragraph(ui, rest, "share:key",
              say("The key is a separate file, with reasons. Save both with the same choices, so "
                  "that they match."));
  };
  const auto controls = [&](Rect& side) {
    if (flow.w < two_columns) words(side);
    if (!in_quiz) number_setting(ui, side, ShareSetting::questions);
    number_setting(ui, side, ShareSetting::variants);
    button_row(ui, side,
               {{{"save-worksheet", "Save worksheet", Look::primary}, {Verb::save_worksheet, 0}},
                {{"save-key", "Save key"}, {Verb::save_worksheet, 1}}});
    remark(ui, side, "share:printing",
           say("Each is one HTML file. Open it in a browser to print it, or to make a PDF."));
  };
  preview_and_controls(ui, flow, 0, words, controls);
}

}  // namespace stepback::ui
