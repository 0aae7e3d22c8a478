// The toolbar and the student's files.
#include "core/letters.hpp"
#include "ui/code/panels.hpp"
#include "widgets/listing.hpp"

namespace stepback::ui {
namespace {

// A few have tabs, and more are picked in the sheet.
void file_tabs(Context& ui, Rect& rect) {
  const Workspace& workspace = code_of(ui).desk().workspace();
  const SourceFiles& files = workspace.files();
  float needed = 0;
  for (const SourceFile& file : files) needed += button_width(ui, file.name);
  if (files.size() == 1 && form_of(ui.screen) != Form::wide) return;
  Rect row = rect.cut_top(ui.row_height, 4);
  if (needed > row.w) {
    const std::string name = concat(first_letters(workspace.shown_file().name, 14));
    const std::string place = concat(workspace.shown() + 1, " of ", files.size());
    const bool named = tight_width(ui, concat(name, " (", place, ')')) <= row.w;
    if (button(ui, row, {"source", named ? concat(name, " (", place, ')') : "File " + place}))
      ui.sheet = "files";
    return;
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    button(ui, row.cut_left(button_width(ui, files[i].name)),
           {concat("source:", i), files[i].name, Look::tab, i == workspace.shown()},
           command(Verb::show_source, i));
  }
}

void source_listing(Context& ui, Rect rect) {
  const CodeScreen& screen = code_of(ui);
  const CodeScreen::Mark mark = screen.mark_in_editor();
  scroll_area(ui, "listing", rect, 8, [&](Rect& flow) {
    const Rect line = listing(
        ui, flow,
        {"listing", screen.desk().workspace().shown_file().text, 1, mark.at.line, mark.wrong});
    if (ui.changed("listing", concat(mark.at.line)) && mark.at.line > 0) ui.reveal(line);
  });
}

}  // namespace

void code_toolbar(Context& ui, Rect& flow) {
  const CodeScreen& screen = code_of(ui);
  const Homework* homework = screen.desk().homework();
  const std::string assignment =
      homework != nullptr ? concat(first_letters(homework->name, 14)) : "Assignment";
  std::vector<std::string> labels{assignment, "Files", "Setup", "Stop"};
  if (homework != nullptr) labels.insert(labels.end() - 1, "Check");
  const std::vector<Rect> places = places_for(ui, flow, labels, ui.control_height, 6);
  sheet_button(ui, places[0],
               {.name = "assignment",
                .label = assignment,
                .spoken = "Assignment: " + (homework != nullptr ? homework->title : "none")});
  sheet_button(ui, places[1], {"files", labels[1]});
  sheet_button(ui, places[2], {"run-options", labels[2]});
  if (homework != nullptr)
    button(ui, places[3], {"check", "Check", Look::primary}, {Verb::run_code, 1});
  button(ui, places.back(),
         {"run", screen.running() ? "Stop" : "Run",
          screen.running() || homework != nullptr ? Look::outlined : Look::primary},
         {screen.running() ? Verb::stop_code : Verb::run_code});
}

void source_panel(Context& ui, Rect rect) {
  file_tabs(ui, rect);
  card(ui, rect);
  // The page's editor would lie over a sheet, so it goes while one is open.
  if (code_of(ui).home() != PythonHome::in_the_page || ui.inert()) {
    source_listing(ui, rect.inset(1));
  } else {
    ui.interact({.name = "editor", .role = Role::editor, .label = "Code", .rect = rect.inset(4)});
  }
}

}  // namespace stepback::ui
