// Giving variables values by hand.
#include "draw/csp/value_chip.hpp"
#include "problems/csp/words.hpp"
#include "ui/csp/panels.hpp"

namespace stepback::ui {
namespace {

// The struck value whose reason is shown, until something else is pressed.
struct ValueAsked {
  Assignment value;
};

std::span<const Assignment> made_by_hand(const Context& ui) {
  return model_desk(ui).brought().start->assigned;
}

// The first few, and how many more there are.
std::string hand_made_words(const Context& ui, std::size_t most) {
  const std::span<const Assignment> made = made_by_hand(ui);
  std::string words;
  for (const Assignment each : made.first(std::min(made.size(), most)))
    words += concat(words.empty() ? "" : ", ", assignment_words(model_desk(ui).model(), each));
  return made.size() > most ? concat(words, " and ", grouped(made.size() - most), " more") : words;
}

void invite_to_assign(Context& ui, Rect& flow) {
  const std::string verb = ui.for_fingers ? "Tap" : "Click";
  const std::size_t count = made_by_hand(ui).size();
  std::vector<std::string> forms{
      verb + " a variable to assign it yourself, or a crossed value to see why it went.",
      verb + " a variable to assign it yourself.", verb + " to assign."};
  if (count > 0) {
    forms = {"By hand: " + hand_made_words(ui, 6), "By hand: " + hand_made_words(ui, 2),
             grouped(count) + " by hand"};
  }
  const TextStyle style{small_size, count > 0 ? ui.theme.text : ui.theme.dim};
  Rect line = flow.cut_top(hint_height);
  const bool clears = count > 0 && !ui.for_fingers;
  const float clear_width = clears ? tight_width(ui, "Clear") : 0;
  const std::string& words = first_fitting(ui, forms, style, line.w - clear_width - 6);
  line.w = std::min(line.w, ui.paint.width_of(words, style) + clear_width + 6);
  line.cut_left(2);
  const Rect clear = line.cut_right(clear_width);
  ui.paint.text(line, words, style);
  expose(ui, line, "by-hand", forms[0]);
  if (clears) {
    button(ui, clear.inset(0, 1), {"by-hand:clear", "Clear", {}, {}, true, "Clear the assignments"},
           {Verb::assign_value, none, none});
  }
}

// What a variable lost after it was given a value may follow from that value, and bars no other.
Mask barred_values(const csp::Variable& subject, const Insight& insight, int variable) {
  const auto own = std::ranges::find(insight.assigned, variable, &Assignment::variable);
  Mask barred = ~subject.allowed;
  for (const Loss& loss : insight.losses) {
    if (loss.variable == variable && loss.assigned <= own - insight.assigned.begin())
      barred |= loss.values;
  }
  return barred;
}

void value_button(Context& ui, Rect rect, const Run& run, const Insight& insight, Assignment value,
                  bool struck) {
  const csp::Model& model = csp::model_of(run.spec);
  const csp::Variable& variable = model.variables[value.variable];
  const bool chosen = run.machine().state().board[value.variable] == value.value;
  const std::string reason = struck ? insight.explain_loss(value).text() : "";
  const std::string& text = variable.value(value.value).text;
  const Interaction state =
      ui.interact({.name = concat("value:", value.value),
                   .role = Role::toggle,
                   .label = struck ? concat(text, ", struck. ", reason)
                                   : "Assign " + assignment_words(model, value),
                   .rect = rect,
                   .selected = chosen});
  const std::optional<Colour> colour = colour_of(model, value);
  const Colour ground =
      struck ? ui.theme.card : colour.value_or(chosen ? ui.theme.accent : ui.theme.accent_wash);
  const Colour ink = struck   ? ui.theme.dim
                     : colour ? ink_on(*colour)
                     : chosen ? ui.theme.on_accent
                              : ui.theme.text;
  ui.paint.fill(rect, ground.mixed(ink, state.held ? 0.2F : state.hovered ? 0.1F : 0), 7);
  ui.paint.outline(rect, chosen ? ui.theme.text : ui.theme.dim.faded(0.5F), 7, chosen ? 3 : 1);
  draw_words(ui.paint, rect.inset(4, 0), text,
             {body_size, ink, struck ? Face::regular : Face::bold}, Align::centre);
  if (!struck) {
    if (state.activated)
      ui.send({Verb::assign_value, value.variable, static_cast<double>(value.value)});
    return;
  }
  const Rect slash = rect.inset(7);
  ui.paint.line({slash.x, slash.bottom()}, {slash.right(), slash.y}, ui.theme.bad, 1.5F);
  Assignment& asked = ui.memory.of<ValueAsked>().value;
  if (state.activated) asked = value;
  if (state.hovered || state.focused ||
      (asked.variable == value.variable && asked.value == value.value))
    ui.show_tooltip(rect, reason);
}

}  // namespace

void value_panel(Context& ui, Rect& flow) {
  constexpr float gap = 4;
  const Workbench& bench = ui.app.workbench();
  const int selected = bench.selected_variable();
  if (selected == none) return invite_to_assign(ui, flow);
  if (ui.pointer.pressed || !ui.keys.empty()) ui.memory.of<ValueAsked>() = {};

  const Run& run = bench.selected_run();
  const Insight insight = inspect(run.spec, run.machine());
  const csp::Variable& variable = csp::model_of(run.spec).variables[selected];
  const float height = std::max(ui.control_height, 36.0F);
  const Rect top = flow;
  flow.cut_top(gap);
  Rect line{};
  const auto place = [&](std::string_view label, float width) {
    width = std::min(std::max(width, height), flow.w);
    const float needed = std::max(height, button_height(ui, label, width));
    if (width > line.w || needed > line.h) line = flow.cut_top(needed, gap);
    return line.cut_left(width, gap);
  };
  const std::string title = variable_words(csp::model_of(run.spec), selected) + " =";
  const Rect name = place(title, tight_width(ui, title));
  draw_words(ui.paint, name, title, {body_size, ui.theme.text, Face::bold}, Align::centre);
  expose(ui, name, "selected", concat(variable.name, " is selected. Choose a value for it."));
  const Mask barred = barred_values(variable, insight, selected);
  for (int value = 0; value < variable.size(); ++value) {
    const std::string& text = variable.value(value).text;
    value_button(ui, place(text, tight_width(ui, text)), run, insight, {selected, value},
                 has(barred, value));
  }
  if (std::ranges::count(made_by_hand(ui), selected, &Assignment::variable) > 0) {
    button(ui, place("Unassign", tight_width(ui, "Unassign")), {"unassign", "Unassign"},
           {Verb::assign_value, selected, none});
  }
  const bool spelled = line.w >= tight_width(ui, "Close");
  const Rect close = place("×", spelled ? tight_width(ui, "Close") : 0);
  button(ui, {flow.right() - close.w, close.y, close.w, close.h},
         {"deselect", spelled ? "Close" : "×", {}, {}, true, "Close"}, {Verb::select_cell, none});
  if (ui.changed("selected", concat(ui.scene, selected)))
    ui.reveal({top.x, top.y, top.w, flow.y - top.y - gap});
}

void assignments_by_hand(Context& ui, Rect& flow) {
  heading(ui, flow, "Assigned by hand");
  const bool any = !made_by_hand(ui).empty();
  if (any) {
    paragraph(ui, flow, "assigned", say(hand_made_words(ui, 12)), 14);
  } else {
    remark(ui, flow, "assigned",
           say("None. Pick a variable in the picture, then a value; the algorithm goes on from "
               "there."));
  }
  std::vector<Action> buttons{{{"assign:type", "Type them", {}, {}, true, "Type assignments"},
                               ask_for(csp::ModelDesk::assign_field)}};
  if (any)
    buttons.push_back({{"assign:clear", "Clear", {}, {}, true, "Clear the assignments"},
                       {Verb::assign_value, none, none}});
  button_row(ui, flow, buttons);
}

}  // namespace stepback::ui
