// The sheets that open over a screen: those of every screen, and its own.
#include "ui/chrome/chrome.hpp"
#include "ui/share/share_sheet.hpp"

namespace stepback::ui {
namespace {

constexpr std::array common_sheets{Sheet{"menu", "Menu", 400, menu},
                                   Sheet{bring_sheet, "Bring a problem", 420, ways_to_bring},
                                   Sheet{"display", "Display", 400, display_settings},
                                   Sheet{"help", "Keys", 480, key_list},
                                   Sheet{"lessons", "Lessons", 480, lesson_list},
                                   Sheet{"saved", "Saved work", 560, saved_work_list},
                                   Sheet{share_sheet_name, "Share", 840, share_sheet}};

const Sheet* find_open_sheet(const Context& ui) {
  for (const Sheet& common : common_sheets) {
    if (common.name == ui.sheet) return &common;
  }
  for (const ScreenView& view : ui.views) {
    for (const Sheet& own : view.sheets) {
      if (own.name == ui.sheet && (own.opens_anywhere || ui.app.shows(*view.state))) return &own;
    }
  }
  return nullptr;
}

}  // namespace

void open_sheet(Context& ui) {
  const Sheet* open = find_open_sheet(ui);
  if (open != nullptr && open->keeps_its_place) ui.scene.clear();
  if (open == nullptr || sheet(ui, concat("sheet:", open->name), open->title, open->width,
                               [&](Rect& flow) { open->contents(ui, flow); })) {
    ui.sheet.clear();
    ui.wants_frame = true;
  }
}

}  // namespace stepback::ui
