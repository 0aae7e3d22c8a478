#include "widgets/controls.hpp"

namespace stepback::ui {
namespace {

constexpr float corner = 7;
constexpr float thumb_radius = 8;

struct ArrowCursor {
  int index = 0;
};

// Where a value lies among the stops, with a fraction for one that was typed in between.
float stop_index(std::span<const double> stops, double value) {
  const auto above = std::ranges::lower_bound(stops, value);
  if (above == stops.begin()) return 0;
  if (above == stops.end()) return static_cast<float>(stops.size() - 1);
  return static_cast<float>(static_cast<double>(above - stops.begin()) -
                            (*above - value) / (*above - above[-1]));
}

}  // namespace

float button_width(Surface& ui, std::string_view label) {
  return ui.paint.width_of(label, {body_size, {}, Face::bold}) + 24;
}

bool button(Surface& ui, Rect rect, const Button& button) {
  const Theme& theme = ui.theme;
  const bool selected = button.selected.value_or(false);
  const Interaction state =
      ui.interact({.name = button.name,
                   .role = button.selected ? Role::toggle : Role::button,
                   .label = button.spoken.empty() ? button.label : button.spoken,
                   .rect = rect,
                   .selected = selected,
                   .enabled = button.enabled});
  const float press = state.held ? 0.12F : state.hovered ? 0.06F : 0;
  TextStyle style{body_size, button.look == Look::tab ? theme.dim : theme.text};
  if (button.look == Look::primary && button.enabled) {
    ui.paint.fill(rect, theme.accent.mixed(theme.text, 2 * press), corner);
    style = {body_size, theme.on_accent, Face::bold};
  } else if (selected) {
    ui.paint.fill(rect, theme.accent_wash, corner);
    style = {body_size, theme.accent, Face::bold};
  } else {
    const bool framed = button.look == Look::outlined || button.look == Look::primary;
    if (framed) ui.paint.fill(rect, theme.card, corner);
    if (press > 0) ui.paint.fill(rect, theme.text.faded(press), corner);
    if (framed) ui.paint.outline(rect, theme.line.mixed(theme.dim, 0.15F), corner);
  }
  if (!button.enabled) style.colour = theme.dim.faded(0.55F);
  const bool item = button.look == Look::item;
  ui.paint.text(rect.inset(item ? 10 : 4, 0), button.label, style,
                item ? Align::left : Align::centre);
  return state.activated;
}

void button(Surface& ui, Rect rect, const Button& what, Command command) {
  if (button(ui, rect, what)) ui.send(std::move(command));
}

void button_row(Surface& ui, Rect& flow, const std::vector<std::pair<Button, Command>>& buttons) {
  const Rect row = flow.cut_top(ui.control_height, 8);
  const auto count = static_cast<int>(buttons.size());
  for (int i = 0; i < count; ++i)
    button(ui, row.column(i, count, 8), buttons[i].first, buttons[i].second);
}

std::optional<int> choice(Surface& ui, Rect& flow, const std::string& name, std::string_view label,
                          const std::vector<Option>& options, int current) {
  const auto width_of = [&](const Option& option) { return button_width(ui, option.label) - 8; };
  float needed = 0;
  for (const Option& option : options) needed += width_of(option);
  const float room = flow.w - ui.paint.width_of(label, {body_size, {}}) - 6;
  const bool own_line = needed > room || label.empty();
  if (own_line && !label.empty())
    ui.paint.text(flow.cut_top(24), label, {body_size, ui.theme.text});
  Rect row = flow.cut_top(ui.control_height - 4, 6);
  if (!own_line) ui.paint.text(row.cut_left(flow.w - needed), label, {body_size, ui.theme.text});
  const float stretch = row.w / needed;

  std::optional<int> picked;
  for (int i = 0; i < std::ssize(options); ++i) {
    const Button option{concat(name, ':', options[i].name),
                        options[i].label,
                        Look::tab,
                        i == current,
                        true,
                        label.empty() ? "" : concat(label, ": ", options[i].label)};
    if (button(ui, row.cut_left(width_of(options[i]) * stretch), option) && i != current)
      picked = i;
  }
  return picked;
}

std::string tabs(Surface& ui, Rect bar, const std::string& name,
                 const std::vector<Option>& options) {
  const std::string& remembered = ui.view_choices[name];
  const bool known = std::ranges::find(options, remembered, &Option::name) != options.end();
  std::string open = known ? remembered : options[0].name;
  float needed = 0;
  for (const Option& option : options) needed += button_width(ui, option.label);
  const float squeeze = std::min(1.0F, bar.w / needed);
  for (const Option& option : options) {
    const Rect tab = bar.cut_left(button_width(ui, option.label) * squeeze);
    if (button(ui, tab,
               {concat(name, ':', option.name), option.label, Look::tab, option.name == open})) {
      open_tab(ui, name, option.name);
    }
  }
  return open;
}

void open_tab(Surface& ui, const std::string& name, std::string_view option) {
  ui.send(text_command(Verb::choose_view, concat(name, '=', option)));
}

SliderResult slider_track(Surface& ui, Rect track, const Slider& slider) {
  const auto last = static_cast<float>(std::max<std::size_t>(slider.stops.size(), 2) - 1);
  const float index = stop_index(slider.stops, slider.value);
  const Interaction state = ui.interact({.name = slider.name,
                                         .role = Role::slider,
                                         .label = slider.label,
                                         .rect = track,
                                         .value = slider.shown,
                                         .fraction = index / last});
  const Rect rail = track.inset(thumb_radius, 0).with_height(4);
  const auto x_of = [&](float stop) { return rail.x + rail.w * stop / last; };

  std::optional<float> wanted;
  if (state.held || state.clicked) {
    wanted = std::round((ui.pointer.at.x - rail.x) / rail.w * last);
    for (const double detent : slider.detents) {
      const float stop = stop_index(slider.stops, detent);
      if (std::abs(x_of(stop) - ui.pointer.at.x) < 6) wanted = stop;
    }
  }
  if (state.focused) {
    while (ui.take_key("ArrowRight") || ui.take_key("ArrowUp"))
      wanted = std::floor(wanted.value_or(index)) + 1;
    while (ui.take_key("ArrowLeft") || ui.take_key("ArrowDown"))
      wanted = std::ceil(wanted.value_or(index)) - 1;
    if (ui.take_key("Home")) wanted = 0;
    if (ui.take_key("End")) wanted = last;
  }

  const Point thumb{x_of(index), rail.centre().y};
  const Rect whole = track.with_height(4);
  ui.paint.fill(whole, ui.theme.line, 2);
  ui.paint.fill({whole.x, whole.y, thumb.x - whole.x, whole.h}, ui.theme.accent, 2);
  for (const double detent : slider.detents) {
    ui.paint.fill(Rect::around({x_of(stop_index(slider.stops, detent)), thumb.y}, 2, 10),
                  ui.theme.dim);
  }
  if (state.hovered || state.held)
    ui.paint.disc(thumb, thumb_radius + 4, ui.theme.accent.faded(0.2F));
  ui.paint.disc(thumb, thumb_radius, ui.theme.accent);

  SliderResult result{{}, state.held, state.released};
  if (wanted) {
    const auto stop = static_cast<std::size_t>(std::clamp(*wanted, 0.0F, last));
    const double value = slider.stops[std::min(stop, slider.stops.size() - 1)];
    if (value != slider.value) result.value = value;
  }
  return result;
}

SliderResult slider(Surface& ui, Rect& flow, const Slider& what, std::optional<Command> on_value) {
  Rect line = flow.cut_top(ui.control_height - 10);
  const TextStyle style{body_size, ui.theme.text, Face::bold};
  const Rect value = line.cut_right(std::max(28.0F, ui.paint.width_of(what.shown, style) + 8));
  ui.paint.text(line, what.label, {body_size, ui.theme.text});
  ui.paint.text(value, what.shown, style, Align::right);
  const SliderResult result = slider_track(ui, flow.cut_top(ui.control_height - 10, 2), what);
  if (on_value) {
    const Interaction state = ui.interact(
        {.name = what.name + ":type", .label = "Type a value for " + what.label, .rect = value});
    const float y = value.centre().y + 9;
    ui.paint.dashed_line({value.right() - ui.paint.width_of(what.shown, style), y},
                         {value.right(), y},
                         state.hovered ? ui.theme.accent : ui.theme.dim.faded(0.6F), 1);
    if (state.hovered) ui.show_tooltip(value, "Click to type a value");
    if (state.activated) ui.send(std::move(*on_value));
  }
  return result;
}

int arrow_cursor(Surface& ui, const std::string& name, int count, int columns) {
  int& cursor = ui.memory.of<ArrowCursor>(name).index;
  while (ui.take_key("ArrowLeft")) --cursor;
  while (ui.take_key("ArrowRight")) ++cursor;
  while (ui.take_key("ArrowUp")) cursor -= columns;
  while (ui.take_key("ArrowDown")) cursor += columns;
  cursor = std::clamp(cursor, 0, std::max(0, count - 1));
  return cursor;
}

void card(Surface& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.card, 10);
  ui.paint.outline(rect, ui.theme.line, 10);
}

void progress_bar(Surface& ui, Rect rect, double share) {
  ui.paint.fill(rect, ui.theme.line, rect.h / 2);
  rect.w *= static_cast<float>(std::clamp(share, 0.0, 1.0));
  ui.paint.fill(rect, ui.theme.accent, rect.h / 2);
}

void sheet_button(Surface& ui, Rect rect, const Button& what) {
  if (button(ui, rect, what)) ui.sheet = what.name;
}

}  // namespace stepback::ui
