// The sheet through which a screen leaves the app: as a link, a figure, an animation, a table or a
// worksheet.
#pragma once

#include "ui/context.hpp"

namespace stepback::ui {

inline constexpr std::string_view share_sheet_name = "share";

void share_sheet(Context& ui, Rect& flow);
// Tells the app when the sheet has been opened or closed, by whatever means.
void report_share_sheet(Context& ui);
// The sheet has the progress and Cancel of an animation in view.
bool shows_animation_progress(const Context& ui);

}  // namespace stepback::ui
