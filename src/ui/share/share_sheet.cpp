#include "ui/share/share_sheet.hpp"

#include "ui/share/parts.hpp"

namespace stepback::ui {
namespace {

// The sheet is centred, so its controls stay under the pointer only if it keeps one height.
void keep_sheet_steady(Context& ui, Rect& flow, float top) {
  const float steady = std::min(flow.w < two_columns ? 570.0F : 450,
                                ui.screen.h - 2 * ui.margin - ui.control_height - 40);
  flow.cut_top(std::max(0.0F, steady - (flow.y - top)));
}

void link_alone(Context& ui, Rect& flow) {
  const float top = flow.y;
  if (ui.app.sharing().code() == Sharing::Code::failed) {
    remark(
        ui, flow, "share:loading",
        warn("Figures, animations, tables and worksheets could not be downloaded. They need the "
             "network the first time. Check your connection and try again, or reload the page."));
    button_row(ui, flow, {{{"share:retry", "Try again"}, setting_to(ShareSetting::open, 1)}});
  } else {
    Rect line = flow.cut_top(ui.control_height, 8);
    remark(ui, line, "share:loading", say("Loading the rest…"));
  }
  ui.paint.fill(flow.cut_top(1, 12), ui.theme.line);
  link_part(ui, flow);
  if (!ui.app.shown().figures().empty()) keep_sheet_steady(ui, flow, top);
}

STEPBACK_ON_DEMAND void all_parts(Context& ui, Rect& flow) {
  static constexpr std::array contents{link_part, figure_part, animation_part, table_part,
                                       worksheet_part};
  const Sharing& sharing = ui.app.sharing();
  const std::vector<SharePart> parts = sharing.parts(ui.app.shown());
  const SharePart open = sharing.part(ui.app.shown());
  const float top = flow.y;
  if (parts.size() > 1) {
    std::vector<Offered> options;
    options.reserve(parts.size());
    for (const SharePart part : parts) {
      const std::string name(share_part_names[static_cast<std::size_t>(part)]);
      // The shorter word keeps a phone's tabs on one line.
      const bool brief = part == SharePart::animation && flow.w < 400;
      options.push_back({{name, brief ? "GIF" : capitalised(name)}, static_cast<int>(part)});
    }
    share_choice(ui, flow, "share-part", "", options, ShareSetting::part, static_cast<int>(open));
    ui.paint.fill(flow.cut_top(1, 12), ui.theme.line);
  } else if (const std::string_view lack = ui.app.shown().figure_lack(); !lack.empty()) {
    remark(ui, flow, "share:no-figure", say("There is no figure: ", lack, '.'));
  }
  contents[static_cast<std::size_t>(open)](ui, flow);
  if (parts.size() > 1) keep_sheet_steady(ui, flow, top);
}

}  // namespace

void share_sheet(Context& ui, Rect& flow) {
  ui.app.sharing().has_code() ? all_parts(ui, flow) : link_alone(ui, flow);
}

void report_share_sheet(Context& ui) {
  const bool open = ui.sheet == share_sheet_name;
  if (open != ui.app.sharing().open()) ui.send(setting_to(ShareSetting::open, open ? 1 : 0));
}

bool shows_animation_progress(const Context& ui) {
  return ui.sheet == share_sheet_name &&
         ui.app.sharing().part(ui.app.shown()) == SharePart::animation;
}

}  // namespace stepback::ui
