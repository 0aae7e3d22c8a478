#include "ui/csp/model_view.hpp"

#include "ui/csp/graph_panel.hpp"
#include "ui/csp/panels.hpp"
#include "ui/csp/text_field.hpp"
#include "ui/workbench/takeaways.hpp"

namespace stepback::ui {
namespace {

constexpr std::array model_sheets{Sheet{models_sheet, "Choose a model", 440, model_list},
                                  Sheet{takeaway_sheet, "Copy or save", 420, model_takeaways}};

constexpr auto model_wordings = std::to_array<ProblemView::Wording>(
    {{Key::variables,
      "Next variable",
      "The order in which variables are assigned",
      {"In the order written", "Fewest values left (MRV)", "Most neighbours (degree)",
       "MRV, ties by degree"}},
     {Key::values,
      "Next value",
      "The order in which a variable's values are tried",
      {"In the order written", "Least constraining (LCV)"}},
     {Key::requeue,
      "When X loses a value, queue",
      "Which arcs are queued again when a variable loses a value",
      {"Its other arcs (AC-3)", "Every arc into X"}}});

void draft_model_controls(Context& ui, Rect& flow) {
  const std::optional<csp::ReadingFault>& fault = model_desk(ui).brought().fault;
  const bool placed = fault && fault->line > 0;
  button_row(
      ui, flow,
      {{{"fault",
         placed ? concat("Go to the fault, on line ", grouped(fault->line)) : "Go to the fault",
         {},
         {},
         placed},
        {Verb::show_marked_line}}});
  colours_control(ui, flow);
}

}  // namespace

const ProblemView model_view{
    .whole_board = graph_panel,
    .whole_trace = trace_graph,
    .gallery = solution_list,
    .table = {"domains", "Domains", "Domains",
              [](const Traits& traits) { return traits.family != Family::local; },
              domain_table_height, domain_table_panel},
    .agenda = {"queue", "Queue", "Queue of arcs",
               [](const Traits& traits) { return traits.queues_arcs; }, arc_queue_height,
               arc_queue_panel},
    .by_hand = value_panel,
    .instance = model_picker,
    .below_settings = assignments_by_hand,
    .wordings = model_wordings,
    .editing =
        {.noun = "model",
         .invitation =
             "Any variables and constraints: a map to colour, a timetable, a sum in letters.",
         .paste_question = Question::model,
         .board = draft_graph,
         .controls = draft_model_controls,
         .actions = language_crib,
         .text = model_text_field},
    .sheets = model_sheets};

const csp::ModelDesk& model_desk(const Context& ui) {
  return dynamic_cast<const csp::ModelDesk&>(ui.app.workbench().desk());
}

}  // namespace stepback::ui
