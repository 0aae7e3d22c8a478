// What a screen is drawn with: the surface, the app's state to read, and the view of each screen.
// A function that takes `Rect& flow` cuts the height that it needs; one that takes `Rect` fills it.
#pragma once

#include "app/app.hpp"
#include "widgets/layout.hpp"

namespace stepback::ui {

struct Context;

// It is opened by a sheet_button, or a notice's remedy, that has its name.
struct Sheet {
  std::string_view name;
  std::string_view title;
  float width;
  void (*contents)(Context& ui, Rect& flow);
  // Otherwise it closes when its screen is left.
  bool opens_anywhere = false;
  // Otherwise it opens at its top.
  bool keeps_its_place = false;
};

// What a screen is for. The header and the menu group the screens by it.
enum class Purpose { watching, own_code, measuring };

struct ScreenView {
  const ScreenState* state;
  Purpose purpose;
  std::string_view title;
  void (*draw)(Context& ui, Rect rect);
  // Takes the keys that no focused control took.
  void (*keys)(Context& ui);
  std::vector<Sheet> sheets;
  // The screen whose tab it shares, if it has none of its own.
  const ScreenState* under = nullptr;
};

// In the order of the tabs.
std::vector<ScreenView> screen_views(const Screens& screens);

struct Context : Surface {
  Context(Canvas& target, const App& shown)
      : Surface(target), canvas(target), app(shown), views(screen_views(shown.screens())) {}

  const ScreenView& view_of(const ScreenState& state) const {
    return *std::ranges::find(views, &state, &ScreenView::state);
  }

  // For a figure, which brings its own painter.
  Canvas& canvas;
  const App& app;
  const std::vector<ScreenView> views;
  // There is no room to pin these, so page() draws them.
  bool header_scrolls = false;
  bool lesson_scrolls = false;
  Rect notice_room;
};

}  // namespace stepback::ui
