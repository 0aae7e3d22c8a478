// Where a model comes from, and how it and its solutions are taken away.
#include "csp/examples.hpp"
#include "problems/csp/words.hpp"
#include "ui/chrome/instance_picker.hpp"
#include "ui/csp/panels.hpp"
#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {
namespace {

std::string solution_words(const csp::Model& model, const Board& solution, int most) {
  std::string words;
  for (int variable = 0; variable < std::min(model.size(), most); ++variable) {
    const csp::Variable& own = model.variables[variable];
    words += concat(variable == 0 ? "" : ", ", own.name, '=', own.value(solution[variable]).text);
  }
  return model.size() > most ? concat(words, " and ", grouped(model.size() - most), " more")
                             : words;
}

}  // namespace

void model_picker(Context& ui, Rect& flow) {
  const csp::ModelDesk& desk = model_desk(ui);
  const csp::Model& model = desk.model();
  const std::string title =
      desk.example() != none ? std::string(csp::examples()[desk.example()].title)
      : model.title.empty()  ? "Your own, with " + plural(model.size(), "variable")
                             : "Yours: " + csp::cut_short(model.title, 40);
  chooser(ui, flow, models_sheet, title);
  colours_control(ui, flow);
}

void model_list(Context& ui, Rect& flow) {
  const ClosingChoices closing(ui);
  heading(ui, flow, "Built in");
  int index = 0;
  for (const csp::Example& example : csp::examples()) {
    const Button item{concat("example:", example.name), std::string(example.title), Look::item,
                      index == model_desk(ui).example()};
    if (list_item(ui, flow, item)) ui.send({Verb::load_example, index});
    ++index;
  }
  flow.cut_top(8);
  heading(ui, flow, "Your own");
  own_instance_row(ui, flow, ui.app.workbench());
  remark(ui, flow, "models:help",
         say("A model, or a graph to colour as DIMACS, edges or lists of neighbours. You can also "
             "drop a file anywhere."));
  take_elsewhere(ui, flow, ui.app.workbench().spec());
}

void colours_control(Context& ui, Rect& flow) {
  if (!model_desk(ui).takes_colours()) return;
  const int colours = model_desk(ui).model().colours;
  const float side = ui.control_height;
  labelled(ui, flow, "Colours", 3 * side + 16, [&](Rect& rest) {
    Rect row = rest.cut_top(side, 8);
    button(ui, row.cut_left(side, 4),
           {"colours:fewer", "−", {}, {}, colours > 1, "One colour fewer", true},
           {Verb::set_colours, 0, colours - 1.0});
    const Rect more = row.cut_right(side, 4);
    button(ui, row,
           {"colours",
            colours > 0 ? concat(colours) : "?",
            {},
            {},
            true,
            colours > 0 ? plural(colours, "colour") + ". Type another number"
                        : "Type the number of colours"},
           ask_for(csp::ModelDesk::colours_field));
    button(ui, more,
           {"colours:more", "+", {}, {}, colours < csp::most_values, "One more colour", true},
           {Verb::set_colours, 0, colours + 1.0});
  });
}

void model_takeaways(Context& ui, Rect& flow) {
  for (const Takeaway& form : model_desk(ui).takeaways()) takeaway_row(ui, flow, form);
  remark(
      ui, flow, "take:help",
      say("To have the model back, paste it or drop the file here. Copy link keeps what you have "
          "done by hand too."));
}

void solution_list(Context& ui, Rect& flow, const Run& run) {
  const Findings findings = run.findings();
  if (findings.kept.empty()) {
    remark(ui, flow, "gallery", say("Each solution appears here as it is found."));
    return;
  }
  button_row(ui, flow, {{{"export-solutions", "Save solutions"}, {Verb::export_solutions}}});
  remark(ui, flow, "gallery", say(describe_findings(findings), '.'));
  const csp::Model& model = csp::model_of(run.spec);
  const TextStyle style{small_size, ui.theme.text};
  const int most = std::max(4, static_cast<int>(flow.w / 24));
  long_list(ui, flow, "solutions", findings.kept.size(), ui.control_height,
            [&](std::size_t index, Rect rect) {
              const Board& solution = findings.kept[index];
              const std::string words = solution_words(model, solution, most);
              button(ui, rect,
                     {concat("solution:", index + 1), "", Look::item,
                      solution == run.machine().state().board, true,
                      concat("Solution ", index + 1, ": ", words)},
                     {Verb::seek_solution, 0, static_cast<double>(index + 1)});
              rect = rect.inset(4, 0);
              ui.paint.text(rect.cut_left(findings.kept.size() > 99 ? 34 : 18, 8),
                            concat(index + 1), {small_size, ui.theme.dim, Face::bold},
                            Align::right);
              draw_words(ui.paint, rect, words, style);
              return words_height(ui.paint, words, style, rect.w) + 8;
            });
}

}  // namespace stepback::ui
