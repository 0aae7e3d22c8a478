// The bar along the bottom: the buttons, the timeline and the speed.

#include "ui/workbench/problem_view.hpp"
#include "ui/workbench/timeline_control.hpp"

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

float captioned_height(const Context& ui) { return std::max(ui.control_height, 38.0F); }

std::pair<Button, Command> restart_button() { return {{"restart", "Restart"}, {Verb::restart}}; }

std::pair<Button, Command> finish_button(const Player& player) {
  return {{"finish", "Finish", {}, {}, !player.at_end()}, {Verb::finish}};
}

void buttons(Context& ui, Rect rect, const Player& player, bool all_five) {
  const bool at_start = player.step() == 0 && !player.seeking();
  const bool at_end = player.at_end();
  const float gap = rect.w > 330 ? 6 : 4;
  const float unit = all_five ? (rect.w - 4 * gap) / 5.3F : (rect.w - 2 * gap) / 3.06F;
  const char* action = player.seeking() && !player.starting() ? "Cancel"
                       : player.playing()                     ? "Pause"
                       : at_end && !at_start                  ? "Replay"
                                                              : "Play";
  const auto place = [&](float units) { return rect.cut_left(unit * units, gap); };
  if (all_five) button(ui, place(1.16F), restart_button().first, restart_button().second);
  button(ui, place(0.9F), {"back", "Back", {}, {}, !at_start, "", true}, {Verb::back});
  button(ui, place(all_five ? 1.34F : 1.26F), {"play", action, Look::primary}, {Verb::toggle_play});
  button(ui, place(0.9F), {"step", "Step", {}, {}, !at_end, "", true}, {Verb::step});
  if (all_five) button(ui, rect, finish_button(player).first, finish_button(player).second);
}

void speed_control(Context& ui, Rect rect, const Player& player) {
  const bool top = player.speed() == Player::top_speed;
  const auto speed = static_cast<Count>(player.speed());
  const std::string words =
      top ? "as fast as it can"
          : plural(speed, player.counts_moves() ? "move" : "step") + " a second";
  const std::string brief = top ? "Top speed" : abbreviated(speed) + " a second";
  ui.paint.text({rect.x, rect.y, rect.w, caption_height}, rect.w >= 200 ? "Speed: " + words : brief,
                {small_size, ui.theme.dim});
  if (const auto value =
          slider_track(ui, rect, {"speed", "Speed", words, Player::speeds, player.speed()},
                       caption_height)
              .value) {
    ui.send({Verb::set_speed, 0, *value});
  }
}

void timeline_and_speed(Context& ui, Rect row, const Player& player) {
  const Rect speed = row.cut_right(std::max(96.0F, row.w * 0.22F), 14);
  captioned_timeline(ui, row, player);
  speed_control(ui, speed, player);
}

void roomy_bar(Context& ui, Rect bar, const Player& player) {
  const bool roomier = bar.w > 1000;
  buttons(ui, bar.cut_left(roomier ? 380 : 320, roomier ? 20 : 12).with_height(36), player, true);
  const Rect speed = bar.cut_right(roomier ? 210 : 110, 10);
  Rect words = bar.cut_right(roomier ? 140 : 120, roomier ? 20 : 10);
  timeline(ui, bar, player);
  const auto [step, extent] = position_text(player);
  ui.paint.text(words.cut_top(20), step, {14, ui.theme.text, Face::bold});
  ui.paint.text(words, extent, {small_size, ui.theme.dim});
  speed_control(ui, speed, player);
}

void editing_bar(Context& ui, Rect& screen) {
  const std::string_view finish = problem_view(ui).editing.finish_label;
  const float width = std::min(bar_width(ui, screen), 380.0F);
  const float cancel = std::max(tight_width(ui, "Cancel"), width * 0.36F);
  const float height = std::max(ui.control_height, button_height(ui, finish, width - cancel - 6));
  Rect bar = Rect::around(bottom_bar(ui, screen, height).centre(), width, height);
  button(ui, bar.cut_left(cancel, 6), {"cancel-edit", "Cancel"}, {Verb::cancel_edit});
  button(ui, bar, {"solve", std::string(finish), Look::primary}, {Verb::finish_edit});
}

}  // namespace

void transport(Context& ui, Rect& screen) {
  const Workbench& bench = ui.app.workbench();
  if (bench.draft() || bench.quiz()) {
    (bench.draft() ? editing_bar : quiz_bar)(ui, screen);
  } else {
    player_bar(ui, screen, bench.player());
  }
}

void player_bar(Context& ui, Rect& screen, const Player& player) {
  const BarForm form = ui.memory.of<ShownBar>().form = bar_form(ui, bar_width(ui, screen));
  const float sliders = captioned_height(ui);
  if (form == BarForm::roomy) {
    roomy_bar(ui, bottom_bar(ui, screen, 40), player);
  } else if (form == BarForm::one_row) {
    Rect bar = bottom_bar(ui, screen, sliders);
    buttons(ui,
            bar.cut_left(std::max(five_buttons_width, bar.w * 0.36F), 12)
                .with_height(ui.control_height),
            player, true);
    timeline_and_speed(ui, bar, player);
  } else if (form == BarForm::two_rows) {
    Rect bar = bottom_bar(ui, screen, sliders + ui.control_height + 2);
    bar.y -= 2;
    buttons(ui, bar.cut_bottom(ui.control_height, 2), player, true);
    timeline_and_speed(ui, bar, player);
  } else if (form == BarForm::buttons_in_two_rows) {
    Rect bar = bottom_bar(ui, screen, 2 * ui.control_height + 4);
    buttons(ui, bar.cut_top(ui.control_height, 4), player, false);
    button_row(ui, bar, {restart_button(), finish_button(player)});
  } else {
    buttons(ui, bottom_bar(ui, screen, ui.control_height), player, form == BarForm::five_buttons);
  }
}

void jump_control(Context& ui, Rect rect, const Player& player, const std::string& what, Verb verb,
                  Counter counter) {
  const float side = std::max(32.0F, rect.h);
  button(
      ui, rect.cut_left(side),
      {"previous-" + what, "←", {}, {}, player.can_jump(counter, false), "Previous " + what, true},
      {verb, -1});
  button(ui, rect.cut_right(side),
         {"next-" + what, "→", {}, {}, player.can_jump(counter, true), "Next " + what, true},
         {verb, 1});
  const TextStyle style{small_size, ui.theme.text};
  std::string label = capitalised(what);
  if (counter == &Counters::generations) {
    const std::string number = grouped(player.first().machine().counts().generations);
    label += ' ' + number;
    if (ui.paint.width_of(label, style) > rect.w) label = number;
  }
  ui.paint.text(rect, label, style, Align::centre);
}

void transport_overflow(Context& ui, Rect& flow, const Player& player) {
  const BarForm form = ui.memory.of<ShownBar>().form;
  if (form == BarForm::three_buttons)
    button_row(ui, flow, {restart_button(), finish_button(player)});
  if (form < BarForm::five_buttons) return;
  captioned_timeline(ui, flow.cut_top(captioned_height(ui), 4), player);
  speed_control(ui, flow.cut_top(captioned_height(ui), 4), player);
}

}  // namespace stepback::ui
