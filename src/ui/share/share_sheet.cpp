#include "ui/share/share_sheet.hpp"

#include "ui/share/parts.hpp"

namespace stepback::ui {

void share_sheet(Context& ui, Rect& flow) {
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
  }
  contents[static_cast<std::size_t>(open)](ui, flow);
  // The sheet is centred, so its tabs stay under the pointer only if its parts are of one height.
  const float steady = std::min(flow.w < two_columns ? 570.0F : 450,
                                ui.screen.h - 2 * ui.margin - ui.control_height - 40);
  if (parts.size() > 1) flow.cut_top(std::max(0.0F, steady - (flow.y - top)));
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
