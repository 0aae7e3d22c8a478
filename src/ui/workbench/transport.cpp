// The bar along the bottom: the buttons, the timeline and the speed.

#include "draw/charts/history.hpp"
#include "ui/workbench/problem_view.hpp"

namespace stepback::ui {
namespace {

constexpr std::array speeds{
    1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 200.0, 1e3, 1e4, 1e5, 1e6, Player::top_speed};

void buttons(Context& ui, Rect rect, const Player& player) {
  const bool at_start = player.step() == 0 && !player.seeking();
  const bool at_end = player.at_end();
  const float unit = (rect.w - 4 * 6) / 5.3F;
  const char* action = player.seeking() && !player.starting() ? "Cancel"
                       : player.playing()                     ? "Pause"
                       : at_end && !at_start                  ? "Replay"
                                                              : "Play";
  button(ui, rect.cut_left(unit * 1.12F, 6), {"restart", "Restart"}, {Verb::restart});
  button(ui, rect.cut_left(unit * 0.92F, 6), {"back", "Back", {}, {}, !at_start}, {Verb::back});
  button(ui, rect.cut_left(unit * 1.34F, 6), {"play", action, Look::primary}, {Verb::toggle_play});
  button(ui, rect.cut_left(unit * 0.92F, 6), {"step", "Step", {}, {}, !at_end}, {Verb::step});
  button(ui, rect, {"finish", "Finish", {}, {}, !at_end}, {Verb::finish});
}

void timeline(Context& ui, Rect rect, const Player& player) {
  const Count horizon = player.horizon();
  const auto span = static_cast<double>(std::max<Count>(horizon, 1));
  const Count step = std::min(player.destination().value_or(player.step()), horizon);
  const auto share = static_cast<float>(static_cast<double>(step) / span);
  const Interaction state =
      ui.interact({.name = "timeline",
                   .role = Role::slider,
                   .label = "Timeline",
                   .rect = rect,
                   .value = concat("Step ", grouped(step), " of ", grouped(horizon),
                                   player.end_known() ? "" : " so far"),
                   .fraction = share});
  const Rect inner = rect.inset(3, 0);
  const double pointed =
      std::round(span * std::clamp((ui.pointer.at.x - inner.x) / inner.w, 0.0F, 1.0F));
  if ((state.held || state.clicked) && (static_cast<Count>(pointed) != step || player.playing()))
    ui.send({Verb::seek, 0, pointed});
  if (state.hovered && !state.held)
    ui.show_tooltip({ui.pointer.at.x, rect.y, 0, rect.h},
                    "Step " + grouped(static_cast<Count>(pointed)));
  if (state.focused) {
    // The left and right arrows step here as they do everywhere.
    const double stride = std::ceil(span / 20);
    if (ui.take_key("ArrowUp"))
      ui.send({Verb::seek, 0, std::min(span, static_cast<double>(step) + stride)});
    if (ui.take_key("ArrowDown")) ui.send({Verb::seek, 0, static_cast<double>(step) - stride});
  }

  Rect above = inner.inset(0, 3);
  const Rect track = above.cut_bottom(3);
  for (std::size_t i = 0; i < player.runs().size(); ++i) {
    draw_skyline(ui.paint, above, player.runs()[i].timeline, horizon,
                 ui.theme.series[i].faded(0.17F));
  }
  for (std::size_t i = 0; i < player.runs().size(); ++i) {
    for (const Change& change : player.runs()[i].spec.changes) {
      if (change.step > horizon) break;
      const auto across = static_cast<float>(static_cast<double>(change.step) / span);
      // B's stand above A's.
      ui.paint.fill({inner.x + inner.w * across, track.y - 7 - 9 * static_cast<float>(i), 1.5F, 7},
                    player.comparing() ? ui.theme.series[i] : ui.theme.warn);
    }
  }
  ui.paint.fill(track, ui.theme.line);
  ui.paint.fill({track.x, track.y, track.w * share, track.h}, ui.theme.accent);
  ui.paint.fill(Rect::around({inner.x + inner.w * share, rect.centre().y}, 5, rect.h),
                ui.theme.accent, 2.5F);
}

std::pair<std::string, std::string> position_text(const Player& player) {
  if (player.starting())
    return {"Starting",
            concat(static_cast<int>(100 * player.first().machine().share_started()), "% placed")};
  const std::string step = "Step " + grouped(player.step());
  if (!player.seeking())
    return {step, concat("of ", grouped(player.horizon()), player.end_known() ? "" : "+")};
  const auto target = player.destination();
  if (!target) return {step, "searching…"};
  return {step, concat("seeking: ",
                       static_cast<int>(100 * static_cast<double>(player.step()) /
                                        static_cast<double>(*target + 1)),
                       '%')};
}

void speed_control(Context& ui, Rect label, Rect track, const Player& player) {
  const bool top = player.speed() == Player::top_speed;
  const auto speed = static_cast<Count>(player.speed());
  const std::string words =
      top ? "as fast as it can"
          : plural(speed, player.counts_moves() ? "move" : "step") + " a second";
  const std::string brief = top ? "Top speed" : abbreviated(speed) + " a second";
  ui.paint.text(label, label.w > 150 ? "Speed: " + words : brief, {small_size, ui.theme.dim},
                label.y < track.y ? Align::left : Align::right);
  if (const auto value =
          slider_track(ui, track, {"speed", "Speed", words, speeds, player.speed()}).value) {
    ui.send({Verb::set_speed, 0, *value});
  }
}

void editing_bar(Context& ui, Rect rect) {
  rect = Rect::around(rect.centre(), std::min(rect.w, 380.0F), ui.control_height);
  button(ui, rect.cut_left(rect.w * 0.4F, 8), {"cancel-edit", "Cancel"}, {Verb::cancel_edit});
  button(ui, rect, {"solve", std::string(problem_view(ui).editing.finish_label), Look::primary},
         {Verb::finish_edit});
}

}  // namespace

void transport(Context& ui, Rect& screen) {
  const Workbench& bench = ui.app.workbench();
  const Player& player = bench.player();
  const bool stacked = screen.w < 720 && !bench.draft() && !bench.quiz();
  Rect bar = bottom_bar(ui, screen, stacked ? 116 : screen.h < 480 ? 52 : 64);
  if (bench.draft() || bench.quiz()) {
    (bench.draft() ? editing_bar : quiz_bar)(ui, bar);
    return;
  }
  const auto [step, extent] = position_text(player);
  const TextStyle step_style{14, ui.theme.text, Face::bold};
  const TextStyle extent_style{small_size, ui.theme.dim};
  if (stacked) {
    buttons(ui, bar.cut_bottom(40, 4), player);
    timeline(ui, bar.cut_top(32, 2), player);
    const Rect track = bar.cut_right(bar.w * 0.26F, 6);
    speed_control(ui, bar.cut_right(76, 4), track, player);
    ui.paint.text(bar, concat(step, ' ', extent), {small_size, ui.theme.text, Face::bold});
    return;
  }
  const bool roomy = bar.w > 1000;
  bar = bar.with_height(40);
  buttons(ui, bar.cut_left(roomy ? 380 : 320, roomy ? 20 : 12).with_height(36), player);
  Rect speed = bar.cut_right(roomy ? 200 : 110, 10);
  Rect words = bar.cut_right(roomy ? 140 : 104, roomy ? 20 : 10);
  timeline(ui, bar, player);
  ui.paint.text(words.cut_top(20), step, step_style);
  ui.paint.text(words, extent, extent_style);
  const Rect label = speed.cut_top(18);
  speed_control(ui, label, speed, player);
}

}  // namespace stepback::ui
