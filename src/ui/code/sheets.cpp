// The assignments, files and setup of Run code.
#include "core/letters.hpp"
#include "ui/code/panels.hpp"
#include "ui/grade/grade_settings.hpp"

namespace stepback::ui {
namespace {

void field_item(Context& ui, Rect& flow, std::string_view field, std::string_view value,
                std::string label, bool chosen) {
  const std::string name = concat(field, ':', value.empty() ? "none" : value);
  if (list_item(ui, flow, {name, std::move(label), Look::item, chosen}) && !chosen)
    ui.send(field_command(field, value));
}

void typed_options(Context& ui, Rect& flow, const Homework::Check* solver) {
  const CodeSettings& settings = code_of(ui).desk().settings();
  for (int index = -1; const CodeSettings::Typed& typed : CodeSettings::typed()) {
    ++index;
    const bool is_size = typed.name == "n";
    if (solver != nullptr && (typed.for_whole_program || (is_size && solver->usual_n == 0)))
      continue;
    const std::string value = settings[typed.name];
    const std::string shown = !value.empty()                 ? printable(first_letters(value, 40))
                              : solver != nullptr && is_size ? concat(solver->usual_n)
                                                             : std::string(typed.if_empty);
    button_row(ui, flow,
               {{{concat("option:", typed.name), concat(typed.label, ": ", shown)},
                 command(Verb::ask, Question::code_setting, index)}});
  }
}

}  // namespace

void assignment_sheet(Context& ui, Rect& flow) {
  const CodeDesk& desk = code_of(ui).desk();
  const Homework* chosen = desk.homework();
  const ClosingChoices closing(ui);
  field_item(ui, flow, "assignment", "", "None: any solver of queens or Sudoku", chosen == nullptr);
  for (const Homework& homework : usual_homework()) {
    field_item(ui, flow, "assignment", homework.name,
               concat(homework.title, " (", homework.name, ')'),
               chosen != nullptr && !desk.homework_is_own() && chosen->name == homework.name);
  }
  if (desk.homework_is_own())
    list_item(ui, flow, {"own-assignment", chosen->title + " (your file)", Look::item, true});
  flow.cut_top(8);
  remark(ui, flow, "assignment:help",
         say("Each keeps its own code. Your lecturer may have given you an assignment as a file."));
  button_row(ui, flow, {{{"open-assignment", "Open an assignment file"}, {Verb::pick_file}}});
}

void files_sheet(Context& ui, Rect& flow) {
  const CodeDesk& desk = code_of(ui).desk();
  const SourceFiles& files = desk.files();
  const std::size_t shown = desk.workspace().shown();
  const bool several = files.size() > 1;
  for (std::size_t i = 0; several && i < files.size(); ++i) {
    const std::string label = files[i].name + (i == 0 ? " (Run starts here)" : "");
    if (list_item(ui, flow, {concat("file:", i), label, Look::item, i == shown}))
      ui.send(command(Verb::show_source, i));
  }
  if (several) {
    flow.cut_top(8);
    button_row(ui, flow,
               {{{"lead", "Start here", {}, {}, shown > 0 && files[shown].is_python()},
                 {Verb::lead_with_source}},
                {{"remove-file", "Remove"}, {Verb::remove_source}},
                {{"download-all", "Save all files"}, {Verb::save_source, 1}}});
  }
  const ClosingChoices closing(ui);
  button_row(ui, flow,
             {{{"open", "Open files"}, {Verb::pick_file}},
              {{"download", "Save file"}, {Verb::save_source}}});
  if (code_of(ui).home() == PythonHome::in_the_page)
    button_row(ui, flow, {{{"new-file", "Add a file"}, command(Verb::ask, Question::file_name)}});
  button_row(
      ui, flow,
      {{{"start-over", desk.homework() != nullptr ? "Begin from the starter" : "Begin afresh"},
        {Verb::start_code_over}}});
  remark(ui, flow, "files:help",
         say("Your code is kept on this device as you go, and Save file gives a copy to hand in. "
             "What you replace stays under Saved."));
}

void run_options_sheet(Context& ui, Rect& flow) {
  const CodeDesk& desk = code_of(ui).desk();
  const Homework* homework = desk.homework();
  const Homework::Check* solver = desk.settings().solver_of(homework);
  if (homework != nullptr) {
    heading(ui, flow, "What Run plays");
    for (const Homework::Check& check : homework->checks) {
      if (check.plays) field_item(ui, flow, "solver", check.name, check.name, &check == solver);
    }
    field_item(ui, flow, "solver", CodeSettings::whole_program, "The whole program",
               solver == nullptr);
    flow.cut_top(8);
  }
  typed_options(ui, flow, solver);
  if (solver != nullptr) return;
  heading(ui, flow, "How it should search");
  const std::string named = desk.settings()["algorithm"];
  for (const auto& [name, title] : CodeSettings::algorithms()) {
    field_item(ui, flow, "algorithm", name, std::string(title),
               name == (named.empty() ? GradeSpec::any_algorithm : named));
  }
  flow.cut_top(8);
}

}  // namespace stepback::ui
