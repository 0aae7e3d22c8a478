// Buttons and choices in the app's own look. Their words wrap, and their rows too.
#pragma once

#include "widgets/text.hpp"

namespace stepback::ui {

enum class Look { outlined, primary, tab, item, link };

struct Button {
  std::string name;
  std::string label;
  Look look = Look::outlined;
  std::optional<bool> selected;  // for one that is on or off
  bool enabled = true;
  std::string spoken;    // where the label is a symbol
  bool repeats = false;  // both halves of a double tap count
  std::string detail{};  // a smaller line under the label, for one of a list
};

// A button that sends its command, or with none opens the sheet that has its name.
struct Action {
  explicit Action(Button shown) : button(std::move(shown)) {}
  Action(Button shown, Command sent) : button(std::move(shown)), command(std::move(sent)) {}

  Button button;
  std::optional<Command> command;
};

// At ease, and at the least.
float button_width(Surface& ui, std::string_view label);
float tight_width(Surface& ui, std::string_view label);
float button_height(Surface& ui, std::string_view label, float width);
// Cuts a place for one button, across a flow.
Rect line_for(Surface& ui, Rect& flow, std::string_view label);
// Cuts places for buttons side by side, on as many lines as they need.
std::vector<Rect> places_for(Surface& ui, Rect& flow, std::span<const std::string> labels,
                             float height, float gap);
// A label, with controls of this width beside it, or else below.
void labelled(Surface& ui, Rect& flow, std::string_view label, float width,
              const std::function<void(Rect& flow)>& controls);

bool button(Surface& ui, Rect rect, const Button& button);
// The same, sending a command when pressed.
void button(Surface& ui, Rect rect, const Button& what, Command command);
// The same, opening the sheet that has its name.
void sheet_button(Surface& ui, Rect rect, const Button& what);
// A sheet_button that names what is chosen there, beside a chevron. Its label needs this much more
// room than another button's.
inline constexpr float chevron_room = 18;
void drop_down(Surface& ui, Rect rect, Button what);
void action_button(Surface& ui, Rect rect, const Action& action);
// A drop_down across a flow.
void chooser(Surface& ui, Rect& flow, std::string_view sheet, std::string_view chosen);
// One of a list, across a flow.
bool list_item(Surface& ui, Rect& flow, const Button& what);
// Buttons side by side in a flow. With no height, they have that of a control.
void sheet_buttons(Surface& ui, Rect& flow, const std::vector<Button>& buttons);
void button_row(Surface& ui, Rect& flow, const std::vector<Action>& actions, float height = 0);

struct Option {
  std::string name;
  std::string label;
};
// A label, and its options at the right. Each option is named "name:option". Returns the one
// picked.
std::optional<int> choice(Surface& ui, Rect& flow, const std::string& name, std::string_view label,
                          const std::vector<Option>& options, int current);
// Tabs that remember which is open, and return its name.
std::string tabs(Surface& ui, Rect& flow, const std::string& name,
                 const std::vector<Option>& options);

void open_tab(Surface& ui, const std::string& name, std::string_view option);

// An index below `count` that the arrow keys move, in a grid of this many columns.
int arrow_cursor(Surface& ui, const std::string& name, int count, int columns);

void card(Surface& ui, Rect rect);
void progress_bar(Surface& ui, Rect rect, double share);

}  // namespace stepback::ui
