// The app on a touch screen, with a finger that can scroll to a control.
#pragma once

#include "ui/board_reading.hpp"

namespace stepback::ui {

inline constexpr Point phone_window{390, 664};
inline constexpr Point laptop_window{1280, 800};

struct Phone {
  Driver driver;
  Stage stage;

  explicit Phone(const std::string& link, Point window = phone_window, double text_size = 1)
      : driver(link), stage(driver, window) {
    driver.send({Verb::set_text_size, 0, text_size});
    stage.environment.touch_screen = true;
    stage.show();
  }

  bool shows(std::string_view name) const {
    return lies_in(stage.widget(name).rect, stage.widget(name).visible);
  }

  Point on(std::string_view name, float across) const {
    const Rect rect = stage.widget(name).rect;
    return {rect.x + 8 + (rect.w - 16) * across, rect.bottom() - 12};
  }
  Point thumb(std::string_view name) const { return on(name, stage.widget(name).fraction); }

  void scroll_to(std::string_view name) {
    for (int swipes = 0; !shows(name); ++swipes) {
      REQUIRE(swipes < 200);
      const Widget& wanted = stage.widget(name);
      const bool above = wanted.rect.bottom() < area().bottom();
      stage.scroll({area().right() - 1, area().bottom() - 1}, above ? -12 : 12);
    }
  }

  void reach_and_tap(std::string_view name) {
    scroll_to(name);
    stage.tap(name);
  }

 private:
  Rect area() const {
    const auto scrolls = [](const Zone& zone) { return zone.scrolls_up || zone.scrolls_down; };
    const auto last = std::find_if(stage.ui.zones.rbegin(), stage.ui.zones.rend(), scrolls);
    REQUIRE(last != stage.ui.zones.rend());
    return last->rect;
  }
};

}  // namespace stepback::ui
