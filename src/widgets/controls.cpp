#include "widgets/controls.hpp"

#include <utility>

namespace stepback::ui {
namespace {

constexpr float corner = 7;
constexpr float tight_padding = 14;
constexpr TextStyle label_style{body_size, {}, Face::bold};

struct ArrowCursor {
  int index = 0;
};

std::vector<std::string> labels_of(const std::vector<Option>& options) {
  std::vector<std::string> labels;
  labels.reserve(options.size());
  for (const Option& option : options) labels.push_back(option.label);
  return labels;
}

float detail_height(Surface& ui, std::string_view detail, float width) {
  return detail.empty() ? 0 : words_height(ui.paint, detail, {small_size, {}}, width);
}

}  // namespace

float button_width(Surface& ui, std::string_view label) {
  return std::max(ui.paint.width_of(label, label_style) + 24, ui.row_height);
}

float tight_width(Surface& ui, std::string_view label) {
  return std::max(ui.paint.width_of(label, label_style) + tight_padding, ui.row_height);
}

float button_height(Surface& ui, std::string_view label, float width) {
  return words_height(ui.paint, label, label_style, width - tight_padding) + 7;
}

Rect line_for(Surface& ui, Rect& flow, std::string_view label) {
  return flow.cut_top(std::max(ui.control_height, button_height(ui, label, flow.w)), 8);
}

std::vector<Rect> places_for(Surface& ui, Rect& flow, std::span<const std::string> labels,
                             float height, float gap) {
  std::vector<Rect> places;
  for (std::size_t first = 0; first < labels.size(); first = places.size()) {
    float used = 0;
    float widest = 0;
    for (const std::string& label : labels.subspan(first)) {
      const float width = std::min(tight_width(ui, label), flow.w);
      const float gaps = gap * static_cast<float>(places.size() - first);
      if (places.size() > first && used + gaps + width > flow.w + 0.1F) break;
      places.push_back({0, 0, width, 0});
      used += width;
      widest = std::max(widest, width);
    }
    const auto count = static_cast<float>(places.size() - first);
    const float room = flow.w - gap * (count - 1);
    Rect line = flow.cut_top(std::max(height, button_height(ui, labels[first], flow.w)), gap);
    // They are equal if they can be.
    for (Rect& place : std::span(places).subspan(first))
      place = line.cut_left(widest * count <= room ? room / count : place.w + (room - used) / count,
                            gap);
  }
  return places;
}

void labelled(Surface& ui, Rect& flow, std::string_view label, float width,
              const std::function<void(Rect& flow)>& controls) {
  const TextStyle style{body_size, ui.theme.text};
  Rect rest = flow;
  if (label.empty() || ui.paint.width_of(label, style) + 6 + width > flow.w) {
    if (!label.empty()) flow_words(ui.paint, rest, label, style, 24);
  } else {
    const Rect words = rest.cut_left(flow.w - width);
    ui.paint.text({words.x, words.y, words.w, ui.row_height}, label, style);
  }
  controls(rest);
  flow.cut_top(rest.y - flow.y);
}

bool button(Surface& ui, Rect rect, const Button& button) {
  const Theme& theme = ui.theme;
  const bool selected = button.selected.value_or(false);
  const Interaction state =
      ui.interact({.name = button.name,
                   .role = button.selected ? Role::toggle : Role::button,
                   .label = concat(button.spoken.empty() ? button.label : button.spoken,
                                   button.detail.empty() ? "" : ": ", button.detail),
                   .rect = rect,
                   .selected = selected,
                   .enabled = button.enabled,
                   .repeats = button.repeats});
  const float press = state.held ? 0.12F : state.hovered ? 0.06F : 0;
  TextStyle style{body_size, button.look == Look::tab ? theme.dim : theme.text};
  if (button.look == Look::link) style.colour = theme.accent;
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
  const Align align = item ? Align::left : Align::centre;
  rect.cut_left(item ? 6 : 0);
  if (const float height = detail_height(ui, button.detail, rect.w - 8); height > 0) {
    rect = rect.inset(0, 3);
    draw_words(ui.paint, rect.cut_bottom(height).inset(4, 0), button.detail,
               {small_size, selected ? theme.text : theme.dim}, align);
  }
  draw_words(ui.paint, rect.inset(4, 0), button.label, style, align);
  return state.activated;
}

void button(Surface& ui, Rect rect, const Button& what, Command command) {
  if (button(ui, rect, what)) ui.send(std::move(command));
}

bool list_item(Surface& ui, Rect& flow, const Button& what) {
  return button(ui,
                flow.cut_top(std::max(ui.row_height,
                                      button_height(ui, what.label, flow.w) +
                                          detail_height(ui, what.detail, flow.w - tight_padding))),
                what);
}

void drop_down(Surface& ui, Rect rect, Button what) {
  const std::string label = std::exchange(what.label, "");
  sheet_button(ui, rect, what);
  const Point tip = rect.cut_right(chevron_room + 6).centre() + Point{-1, 3};
  rect.cut_left(6);
  draw_words(ui.paint, rect, label, {body_size, ui.theme.text}, Align::centre);
  ui.paint.polyline(std::array{tip + Point{-4, -4}, tip, tip + Point{4, -4}}, ui.theme.dim, 1.5F);
}

void chooser(Surface& ui, Rect& flow, std::string_view sheet, std::string_view chosen) {
  const float height = button_height(ui, chosen, flow.w - chevron_room);
  drop_down(
      ui, flow.cut_top(std::max(ui.control_height, height), 8),
      {std::string(sheet), std::string(chosen), {}, {}, true, concat(chosen, ". Choose another")});
}

void action_button(Surface& ui, Rect rect, const Action& action) {
  action.command ? button(ui, rect, action.button, *action.command)
                 : sheet_button(ui, rect, action.button);
}

void button_row(Surface& ui, Rect& flow, const std::vector<Action>& actions, float height) {
  std::vector<std::string> labels;
  labels.reserve(actions.size());
  for (const Action& each : actions) labels.push_back(each.button.label);
  const std::vector<Rect> places =
      places_for(ui, flow, labels, height > 0 ? height : ui.control_height, 6);
  for (std::size_t i = 0; i < places.size(); ++i) action_button(ui, places[i], actions[i]);
  flow.cut_top(2);
}

void sheet_buttons(Surface& ui, Rect& flow, const std::vector<Button>& buttons) {
  std::vector<Action> actions;
  actions.reserve(buttons.size());
  for (const Button& each : buttons) actions.emplace_back(each);
  button_row(ui, flow, actions);
}

std::optional<int> choice(Surface& ui, Rect& flow, const std::string& name, std::string_view label,
                          const std::vector<Option>& options, int current) {
  float needed = 0;
  for (const Option& option : options) needed += tight_width(ui, option.label) + 2;
  std::optional<int> picked;
  labelled(ui, flow, label, needed, [&](Rect& rest) {
    const std::vector<Rect> places = places_for(ui, rest, labels_of(options), ui.row_height, 0);
    for (int i = 0; i < std::ssize(options); ++i) {
      const Button option{concat(name, ':', options[i].name),
                          options[i].label,
                          Look::tab,
                          i == current,
                          true,
                          label.empty() ? "" : concat(label, ": ", options[i].label)};
      if (button(ui, places[i], option) && i != current) picked = i;
    }
  });
  flow.cut_top(6);
  return picked;
}

std::string tabs(Surface& ui, Rect& flow, const std::string& name,
                 const std::vector<Option>& options) {
  const std::string& remembered = ui.view_choices[name];
  const bool known = std::ranges::find(options, remembered, &Option::name) != options.end();
  std::string open = known ? remembered : options[0].name;
  Rect bar = flow;
  bar.w = std::min(flow.w, 96 * static_cast<float>(options.size()));
  const std::vector<Rect> places = places_for(ui, bar, labels_of(options), ui.row_height, 0);
  flow.cut_top(bar.y - flow.y, 4);
  for (std::size_t i = 0; i < options.size(); ++i) {
    const auto& [option, label] = options[i];
    if (button(ui, places[i], {concat(name, ':', option), label, Look::tab, option == open}))
      open_tab(ui, name, option);
  }
  return open;
}

void open_tab(Surface& ui, const std::string& name, std::string_view option) {
  ui.send(text_command(Verb::choose_view, concat(name, '=', option)));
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
