#include "ui/csp/text_field.hpp"

#include "widgets/listing.hpp"

namespace stepback::ui {

// The platform lays its own field over the place that this leaves.
void model_text_field(Context& ui, Rect rect) {
  const std::optional<TypedText> typed = ui.app.workbench().desk().typed_text();
  if (!typed) return;
  card(ui, rect);
  const std::string name(typed->control);
  // That field would lie over a sheet, so it goes while one is open.
  if (ui.inert()) {
    scroll_area(ui, name, rect.inset(1), 8,
                [&](Rect& flow) { listing(ui, flow, {name, typed->text, 1, typed->line, true}); });
    return;
  }
  if (ui.focus == name && ui.take_key("Ctrl+s")) ui.send({Verb::save_board});
  const Interaction use = ui.interact(
      {.name = name, .role = Role::editor, .label = "The model", .rect = rect.inset(4)});
  // A phone's keyboard would cover the picture before anyone had seen it.
  const bool to_type = !ui.for_fingers && (ui.just_used("edit") || ui.just_used("clear"));
  const bool sought = ui.changed(name, typed->lines_sought == 0 ? "" : concat(typed->lines_sought));
  if (use.pressed || to_type || sought) ui.focus = name;
  if (sought) ui.reveal(rect);
}

}  // namespace stepback::ui
