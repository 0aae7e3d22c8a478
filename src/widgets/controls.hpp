// Buttons, choices and sliders in the app's own look.
#pragma once

#include "widgets/text.hpp"

namespace stepback::ui {

enum class Look { outlined, primary, tab, item };

struct Button {
  std::string name;
  std::string label;
  Look look = Look::outlined;
  std::optional<bool> selected;  // for one that is on or off
  bool enabled = true;
  std::string spoken;  // where the label is a symbol
};

float button_width(Surface& ui, std::string_view label);
bool button(Surface& ui, Rect rect, const Button& button);
// The same, sending a command when pressed.
void button(Surface& ui, Rect rect, const Button& what, Command command);
// The same, opening the sheet that has its name.
void sheet_button(Surface& ui, Rect rect, const Button& what);
// Equal buttons side by side, as one line of a flow.
void button_row(Surface& ui, Rect& flow, const std::vector<std::pair<Button, Command>>& buttons);

struct Option {
  std::string name;
  std::string label;
};
// A label, and its options at the right. Each option is named "name:option". Returns the one
// picked.
std::optional<int> choice(Surface& ui, Rect& flow, const std::string& name, std::string_view label,
                          const std::vector<Option>& options, int current);
// Tabs that remember which is open, and return its name.
std::string tabs(Surface& ui, Rect bar, const std::string& name,
                 const std::vector<Option>& options);

void open_tab(Surface& ui, const std::string& name, std::string_view option);

struct Slider {
  std::string name;
  std::string label;
  std::string shown;
  // It stops only at these, in rising order, evenly spaced along the track.
  std::span<const double> stops;
  double value;
  // Stops that are marked on the track and that pull the thumb towards them.
  std::vector<double> detents;
};
struct SliderResult {
  std::optional<double> value;
  bool dragging = false;
  bool released = false;
};
SliderResult slider_track(Surface& ui, Rect track, const Slider& slider);
// With its label and value above. If `on_value` is given, the value is a button that sends it.
SliderResult slider(Surface& ui, Rect& flow, const Slider& what,
                    std::optional<Command> on_value = {});

// An index below `count` that the arrow keys move, in a grid of this many columns.
int arrow_cursor(Surface& ui, const std::string& name, int count, int columns);

void card(Surface& ui, Rect rect);
void progress_bar(Surface& ui, Rect rect, double share);

}  // namespace stepback::ui
