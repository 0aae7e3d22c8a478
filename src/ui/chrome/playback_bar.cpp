#include "ui/chrome/playback_bar.hpp"

namespace stepback::ui {
namespace {

// What the bar holds. Whatever it leaves out is in the page.
enum class BarForm { roomy, one_row, two_rows, five_buttons, buttons_in_two_rows, three_buttons };

constexpr float five_buttons_width = 300;

BarForm bar_form(const Context& ui, float width) {
  if (width >= 720 && !ui.for_fingers) return BarForm::roomy;
  if (width >= 600) return BarForm::one_row;
  // A card may name any of the buttons.
  if (width < five_buttons_width)
    return ui.app.course().lesson() != nullptr ? BarForm::buttons_in_two_rows
                                               : BarForm::three_buttons;
  return ui.screen.h >= 440 ? BarForm::two_rows : BarForm::five_buttons;
}

struct ShownBar {
  BarForm form = BarForm::roomy;
};

Action restart_button() { return {{"restart", "Restart"}, {Verb::restart}}; }

Action finish_button(Playback playback) {
  return {{"finish", "Finish", {}, {}, !playback.at_end}, {Verb::finish}};
}

void playback_buttons(Context& ui, Rect rect, Playback playback, bool all_five) {
  const auto [at_start, at_end, playing, seeking] = playback;
  const float gap = rect.w > 330 ? 6 : 4;
  const float unit = all_five ? (rect.w - 4 * gap) / 5.3F : (rect.w - 2 * gap) / 3.06F;
  const char* action = seeking               ? "Cancel"
                       : playing             ? "Pause"
                       : at_end && !at_start ? "Replay"
                                             : "Play";
  const auto place = [&](float units) { return rect.cut_left(unit * units, gap); };
  if (all_five) action_button(ui, place(1.16F), restart_button());
  button(ui, place(0.9F), {"back", "Back", {}, {}, !at_start, "", true}, {Verb::back});
  button(ui, place(all_five ? 1.34F : 1.26F), {"play", action, Look::primary}, {Verb::toggle_play});
  button(ui, place(0.9F), {"step", "Step", {}, {}, !at_end, "", true}, {Verb::step});
  if (all_five) action_button(ui, rect, finish_button(playback));
}

}  // namespace

Rect playback_bar(Context& ui, Rect& screen, Playback playback) {
  const BarForm form = ui.memory.of<ShownBar>().form = bar_form(ui, bar_width(ui, screen));
  const float button = ui.control_height;
  Rect bar;
  switch (form) {
    case BarForm::roomy: {
      bar = bottom_bar(ui, screen, 40);
      const bool roomier = bar.w > 1000;
      playback_buttons(ui, bar.cut_left(roomier ? 380 : 320, roomier ? 20 : 12).with_height(36),
                       playback, true);
      return bar;
    }
    case BarForm::one_row:
      bar = bottom_bar(ui, screen, captioned_height(ui));
      playback_buttons(
          ui, bar.cut_left(std::max(five_buttons_width, bar.w * 0.36F), 12).with_height(button),
          playback, true);
      return bar;
    case BarForm::two_rows:
      bar = bottom_bar(ui, screen, captioned_height(ui) + button + 2);
      bar.y -= 2;
      playback_buttons(ui, bar.cut_bottom(button, 2), playback, true);
      return bar;
    case BarForm::buttons_in_two_rows:
      bar = bottom_bar(ui, screen, 2 * button + 4);
      playback_buttons(ui, bar.cut_top(button, 4), playback, false);
      button_row(ui, bar, {restart_button(), finish_button(playback)});
      return {};
    default:
      playback_buttons(ui, bottom_bar(ui, screen, button), playback, form == BarForm::five_buttons);
      return {};
  }
}

bool playback_bar_is_roomy(Context& ui) { return ui.memory.of<ShownBar>().form == BarForm::roomy; }

bool playback_overflow(Context& ui, Rect& flow, Playback playback) {
  const BarForm form = ui.memory.of<ShownBar>().form;
  if (form == BarForm::three_buttons)
    button_row(ui, flow, {restart_button(), finish_button(playback)});
  return form >= BarForm::five_buttons;
}

}  // namespace stepback::ui
