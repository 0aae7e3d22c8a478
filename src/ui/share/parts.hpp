// The parts of the Share sheet, and the controls that they have in common.
#pragma once

#include "core/on_demand.hpp"
#include "ui/context.hpp"

namespace stepback::ui {

// From this width, what will be made is shown beside the controls.
inline constexpr float two_columns = 600;

void link_part(Context& ui, Rect& flow);
STEPBACK_ON_DEMAND void figure_part(Context& ui, Rect& flow);
STEPBACK_ON_DEMAND void animation_part(Context& ui, Rect& flow);
STEPBACK_ON_DEMAND void table_part(Context& ui, Rect& flow);
STEPBACK_ON_DEMAND void worksheet_part(Context& ui, Rect& flow);

inline Command setting_to(ShareSetting setting, double value) {
  return command(Verb::set_sharing, setting, value);
}

struct Offered {
  Option option;
  int value;
};
void share_choice(Context& ui, Rect& flow, const std::string& name, std::string_view label,
                  const std::vector<Offered>& offered, ShareSetting setting, int current);
// Off or On, for a setting that holds for every screen.
void share_switch(Context& ui, Rect& flow, const std::string& name, std::string_view label,
                  ShareSetting setting);
void step_range_controls(Context& ui, Rect& flow, SharePart part);
// Beside the controls, or else over them. With no height there, it is left out.
void preview_and_controls(Context& ui, Rect& flow, float stacked_height, const Contents& preview,
                          const Contents& controls);
// True, having said so, while the run is on its way to a step.
bool waits_for_seek(Context& ui, Rect& flow);

}  // namespace stepback::ui
