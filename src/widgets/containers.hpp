// Cards, whose contents decide their height. Each hands `contents` a flow to cut from.
#pragma once

#include "widgets/controls.hpp"
#include "widgets/scrolling.hpp"

namespace stepback::ui {

// A card of a fixed size whose contents scroll.
void scrolling_card(Surface& ui, const std::string& name, Rect rect, const Contents& contents);
// A card that takes as much of a flow as it needs.
void flowing_card(Surface& ui, const std::string& name, Rect& flow, const Contents& contents);
// A card over everything else. True when it is asked to close.
bool sheet(Surface& ui, const std::string& name, std::string_view title, float width,
           const Contents& contents);

// Closes the open sheet if any control that is drawn in its lifetime sends a command.
class ClosingChoices {
 public:
  explicit ClosingChoices(Surface& ui) : ui_(ui), commands_before_(ui.commands.size()) {}
  ClosingChoices(const ClosingChoices&) = delete;
  ClosingChoices& operator=(const ClosingChoices&) = delete;
  ~ClosingChoices() {
    if (ui_.commands.size() > commands_before_) ui_.sheet.clear();
  }

 private:
  Surface& ui_;
  std::size_t commands_before_;
};

}  // namespace stepback::ui
