// What a player adds to the playback bar: its timeline, its speed and its jumps.

#include "ui/chrome/playback_bar.hpp"
#include "ui/workbench/panels.hpp"
#include "ui/workbench/timeline_control.hpp"

namespace stepback::ui {
namespace {

Playback playback_of(const Player& player) {
  return {player.step() == 0 && !player.seeking(), player.at_end(), player.playing(),
          player.seeking() && !player.starting()};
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

void roomy_bar(Context& ui, Rect bar, const Player& player, bool roomier) {
  const Rect speed = bar.cut_right(roomier ? 210 : 110, 10);
  Rect words = bar.cut_right(roomier ? 140 : 120, roomier ? 20 : 10);
  timeline(ui, bar, player);
  const auto [step, extent] = position_text(player);
  ui.paint.text(words.cut_top(20), step, {14, ui.theme.text, Face::bold});
  ui.paint.text(words, extent, {small_size, ui.theme.dim});
  speed_control(ui, speed, player);
}

}  // namespace

void player_bar(Context& ui, Rect& screen, const Player& player) {
  const Rect room = playback_bar(ui, screen, playback_of(player));
  if (playback_bar_is_roomy(ui)) {
    roomy_bar(ui, room, player, bar_width(ui, screen) > 1000);
  } else if (!room.empty()) {
    timeline_and_speed(ui, room, player);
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
  if (!playback_overflow(ui, flow, playback_of(player))) return;
  captioned_timeline(ui, flow.cut_top(captioned_height(ui), 4), player);
  speed_control(ui, flow.cut_top(captioned_height(ui), 4), player);
}

}  // namespace stepback::ui
