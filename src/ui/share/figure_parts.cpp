// A figure, and an animation of one.
#include "ui/share/parts.hpp"

namespace stepback::ui {
namespace {

// Only a figure knows what it is called, and some are not quick to make.
struct FigureKinds {
  std::string made_for;
  std::vector<Offered> offered;
};

void figure_choice(Context& ui, Rect& flow, const std::vector<press::Show>& shows,
                   press::Show current) {
  if (shows.size() < 2) return;
  std::string key = ui.scene + ui.app.link().brief();
  for (const press::Show show : shows) key += concat(static_cast<int>(show));
  auto& [made_for, offered] = ui.memory.of<FigureKinds>();
  if (key != made_for) {
    made_for = std::move(key);
    offered.clear();
    for (const press::Show show : shows) {
      offered.push_back({{std::string(press::show_names[static_cast<std::size_t>(show)]),
                          ui.app.shown().figure(show).kind},
                         static_cast<int>(show)});
    }
  }
  Rect bar = flow;
  bar.w = std::min(flow.w, 104 * static_cast<float>(offered.size()));
  share_choice(ui, bar, "figure", "", offered, ShareSetting::figure, static_cast<int>(current));
  flow.cut_top(bar.y - flow.y, 2);
}

void colour_choice(Context& ui, Rect& flow) {
  std::vector<Offered> offered;
  offered.reserve(press::palette_names.size());
  for (const std::string_view name : press::palette_names) {
    offered.push_back(
        {{std::string(name), capitalised(std::string(name))}, static_cast<int>(offered.size())});
  }
  share_choice(ui, flow, "colours", "Colours", offered, ShareSetting::colours,
               ui.app.sharing().setting(ShareSetting::colours));
}

void figure_preview(Context& ui, Rect room, press::Show show, press::Look look) {
  const press::Figure figure = ui.app.shown().figure(show);
  const press::Extent extent = press::extent_of(figure, look);
  ui.paint.fill(room, ui.theme.page, 7);
  const float scale = std::min((room.w - 12) / extent.width, (room.h - 12) / extent.height);
  const Rect paper = Rect::around(room.centre(), extent.width * scale, extent.height * scale);
  if (!paper.clipped_to(ui.paint.clip()).empty()) {
    ui.paint.push_clip(paper);
    press::draw_fitted(ui.canvas, paper, figure, look);
    ui.paint.pop_clip();
  }
  ui.paint.outline(paper, ui.theme.line);
  expose(ui, room, "share:preview", concat("Preview: ", figure.title, ". ", figure.description));
}

void animation_progress(Context& ui, Rect& flow) {
  const Animator& animator = ui.app.sharing().animator();
  progress_bar(ui, flow.cut_top(6, 6), animator.share_done());
  remark(ui, flow, "gif-progress", say(animator.progress()));
  button_row(ui, flow, {{{"cancel-gif", "Cancel"}, {Verb::cancel_animation}}});
}

}  // namespace

void figure_part(Context& ui, Rect& flow) {
  const Sharing& sharing = ui.app.sharing();
  const press::Show show = sharing.show(ui.app.shown());
  figure_choice(ui, flow, ui.app.shown().figures(), show);
  const auto controls = [&](Rect& side) {
    colour_choice(ui, side);
    share_switch(ui, side, "caption", "Caption", ShareSetting::caption);
    const bool still = !waits_for_seek(ui, side);
    button_row(
        ui, side,
        {{{"save-svg", "Save SVG", Look::primary, {}, still},
          command(Verb::save_figure, FigureFormat::svg)},
         {{"save-png", "Save PNG", {}, {}, still}, command(Verb::save_figure, FigureFormat::png)}});
    std::vector<Action> others{
        {{"copy-figure", "Copy", {}, {}, still, "Copy the figure"}, {Verb::copy_figure}}};
    if (ui.app.can_print())
      others.push_back({{"print", "Print…", {}, {}, still}, {Verb::print_figure}});
    button_row(ui, side, others);
    remark(ui, side, "share:about",
           say("SVG stays sharp at any size. PNG and Copy suit slides, mail and chat."));
  };
  preview_and_controls(
      ui, flow, 160, [&](Rect& room) { figure_preview(ui, room, show, sharing.look()); }, controls);
}

void animation_part(Context& ui, Rect& flow) {
  const Sharing& sharing = ui.app.sharing();
  const AnimationPlan plan = sharing.animation(ui.app.shown());
  figure_choice(ui, flow, sharing.moving_figures(ui.app.shown()), plan.show);
  const auto controls = [&](Rect& side) {
    colour_choice(ui, side);
    share_switch(ui, side, "caption", "Caption", ShareSetting::animation_caption);
    share_choice(ui, side, "pace", "Frames a second",
                 {{{"1", "1"}, 1}, {{"2", "2"}, 2}, {{"4", "4"}, 4}, {{"10", "10"}, 10}},
                 ShareSetting::pace, sharing.setting(ShareSetting::pace));
    step_range_controls(ui, side, SharePart::animation);
    if (sharing.animator().running()) return animation_progress(ui, side);
    const auto [words, possible] = sharing.forecast(ui.app.shown());
    remark(ui, side, "share:about", possible ? say(words) : warn(words));
    button_row(ui, side,
               {{{"save-gif", "Save GIF", Look::primary, {}, possible}, {Verb::save_animation}}});
  };
  // It shows only the present step, so it gives way on a phone.
  preview_and_controls(
      ui, flow, 0, [&](Rect& room) { figure_preview(ui, room, plan.show, plan.look); }, controls);
}

}  // namespace stepback::ui
