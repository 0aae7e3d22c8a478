#include "ui/share/parts.hpp"

namespace stepback::ui {

void share_choice(Context& ui, Rect& flow, const std::string& name, std::string_view label,
                  const std::vector<Offered>& offered, ShareSetting setting, int current) {
  std::vector<Option> options;
  options.reserve(offered.size());
  for (const Offered& each : offered) options.push_back(each.option);
  const auto index = std::ranges::find(offered, current, &Offered::value) - offered.begin();
  if (const auto picked = choice(ui, flow, name, label, options, static_cast<int>(index)))
    ui.send(setting_to(setting, offered[*picked].value));
}

void share_switch(Context& ui, Rect& flow, const std::string& name, std::string_view label,
                  ShareSetting setting) {
  share_choice(ui, flow, name, label, {{{"off", "Off"}, 0}, {{"on", "On"}, 1}}, setting,
               ui.app.sharing().setting(setting));
}

void step_range_controls(Context& ui, Rect& flow, SharePart part) {
  const Player& runs = *ui.app.shown().played();
  const auto [first, last] = ui.app.sharing().steps(ui.app.shown(), part);
  const auto typed = [](const char* name, const char* label, Count step, ShareSetting setting) {
    const std::string words = concat(label, " step ", grouped(step));
    return Action{Button{name, words, {}, {}, true, words + ". Type another"},
                  command(Verb::ask, Question::share_setting, static_cast<int>(setting))};
  };
  std::vector<Option> spans;
  std::vector<Count> ends;
  if (runs.step() > 0 && !runs.at_end()) {
    spans.push_back({"so-far", "Up to here"});
    ends.push_back(runs.step());
  }
  if (runs.end_known()) {
    spans.push_back({"whole", "Whole run"});
    ends.push_back(runs.horizon());
  }
  const auto current = first == 0 ? std::ranges::find(ends, last) - ends.begin() : -1;
  if (const auto picked =
          spans.empty() ? std::nullopt
                        : choice(ui, flow, "steps", "Steps", spans, static_cast<int>(current))) {
    const Count end = ends[*picked];
    ui.send(setting_to(ShareSetting::first_step, 0));
    ui.send(setting_to(ShareSetting::last_step,
                       end == runs.step() && !runs.at_end() ? -1 : static_cast<double>(end)));
  }
  button_row(ui, flow,
             {typed("first-step", "From", first, ShareSetting::first_step),
              typed("last-step", "To", last, ShareSetting::last_step)});
}

void preview_and_controls(Context& ui, Rect& flow, float stacked_height, const Contents& preview,
                          const Contents& controls) {
  if (flow.w < two_columns) {
    if (stacked_height > 0) {
      Rect room = flow.cut_top(std::min(stacked_height, ui.screen.h * 0.4F), 10);
      preview(room);
    }
    return controls(flow);
  }
  Rect side = flow;
  Rect room =
      side.cut_left(flow.w - 330, 20).cut_top(std::clamp(ui.screen.h - 226, 170.0F, 350.0F));
  const float bottom = room.bottom() + 8;
  preview(room);
  controls(side);
  flow.cut_top(std::max(bottom, side.y) - flow.y);
}

bool waits_for_seek(Context& ui, Rect& flow) {
  if (ui.app.seeking()) remark(ui, flow, "share:seeking", say("The run is on its way to a step…"));
  return ui.app.seeking();
}

}  // namespace stepback::ui
