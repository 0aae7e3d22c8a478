// What came of a run or of the checks, in words.
#include "core/letters.hpp"
#include "study/lesson.hpp"
#include "ui/chrome/chrome.hpp"
#include "ui/code/panels.hpp"
#include "ui/grade/grade_settings.hpp"
#include "widgets/listing.hpp"

namespace stepback::ui {
namespace {

using Verdict = CodeResult::Verdict;

void labelled_code(Context& ui, Rect& flow, const std::string& name, std::string_view text) {
  if (text.empty()) return;
  const bool beside = flow.w >= 260 && text.find('\n') == text.npos;
  Rect code = flow;
  const Rect label = beside ? code.cut_left(68).cut_top(20) : code.cut_top(20);
  ui.paint.text(label, capitalised(name), {small_size, ui.theme.dim});
  expose(ui, label, name + ":label", capitalised(name));
  listing(ui, code, {name, text});
  flow.cut_top(code.y - flow.y - 4);
}

void board_choices(Context& ui, Rect& flow, const CodeResult& result) {
  constexpr std::size_t most_offered = 8;
  std::vector<Action> choices;
  for (const std::string& name : result.candidates) {
    if (choices.size() == most_offered) break;
    choices.push_back({{concat("candidate:", choices.size()), printable(first_letters(name, 40))},
                       text_command(Verb::name_board, name)});
  }
  button_row(ui, flow, choices);
}

void result_details(Context& ui, Rect& flow, const CodeResult& result) {
  const CodeScreen& screen = code_of(ui);
  // A wrong step is better told in words, and on the board.
  if (!result.exhibit || !result.exhibit->mistake) {
    labelled_code(ui, flow, "input", result.input);
    labelled_code(ui, flow, "expected", result.expected);
    labelled_code(ui, flow, "got", result.got);
  }
  const std::optional<Trouble>& trouble = result.trouble;
  if (trouble && result.headline.text().find(trouble->words) == std::string::npos)
    paragraph(ui, flow, "trouble", say(trouble->words), 14);
  if (trouble && trouble->kind != Trouble::Kind::input)
    labelled_code(ui, flow, "traceback", trouble->detail);
  flow.cut_top(4);
  if (screen.run()->question() != nullptr && !screen.run_is_stale())
    button_row(
        ui, flow,
        {{{"answer", "Answer it", Look::primary}, command(Verb::ask, Question::program_input)}});
  if (result.asks_for_board && !result.candidates.empty() && !screen.run()->checks())
    board_choices(ui, flow, result);
  if (result.at.line > 0 && !screen.run_is_stale()) {
    button_row(ui, flow,
               {{{"show-line", concat("Go to line ", result.at.line)}, {Verb::show_marked_line}}});
  }
  for (std::size_t i = 0; i < result.remarks.size(); ++i)
    remark(ui, flow, concat("remark:", i), say(result.remarks[i]));
}

void check_item(Context& ui, Rect& flow, std::size_t index) {
  const CodeResult& result = code_of(ui).run()->results[index];
  const bool chosen = &result == code_of(ui).result();
  const bool passed = result.verdict == Verdict::right;
  const std::string points = points_in_words(result.points, result.out_of);
  const std::string spoken =
      concat(result.check, passed ? " passes: " : " does not pass: ", points);
  const TextStyle style{body_size, ui.theme.text, Face::bold};
  const float points_width = ui.paint.width_of(points, style) + 12;
  const float name_width = flow.w - points_width - 26;
  Rect row = flow.cut_top(
      std::max(ui.row_height, words_height(ui.paint, result.check, style, name_width) + 6));
  button(ui, row, {"check:" + result.check, "", Look::item, chosen, true, spoken},
         command(Verb::pick_output, index));
  ui.paint.text(row.cut_left(26), passed ? "✓" : "×",
                {body_size, passed ? ui.theme.good : ui.theme.bad, Face::bold}, Align::centre);
  ui.paint.text(row.cut_right(points_width), points, {body_size, ui.theme.dim}, Align::centre);
  draw_words(ui.paint, row, result.check, {body_size, chosen ? ui.theme.accent : ui.theme.text});
  if (!chosen) return;
  flow.cut_top(6);
  paragraph(ui, flow, "reason", result.headline, 14);
  result_details(ui, flow, result);
}

void invitation(Context& ui, Rect& flow) {
  const CodeDesk& desk = code_of(ui).desk();
  if (const Homework::Check* solver = desk.settings().solver_of(desk.homework()))
    remark(ui, flow, "solver", say("Run plays ", solver->name, ". Setup has the rest."));
  if (!desk.workspace().is_blank()) return;
  button_row(ui, flow,
             {{{"open", "Open files"}, {Verb::pick_file}},
              {{"example", "Try an example"}, field_command("example", "queens")}});
  button_row(ui, flow,
             {{{"other-language", "Not Python? Check its output"},
               show_command(ui.app, ui.app.screens().checker)}});
}

}  // namespace

void verdict_words(Context& ui, Rect& flow) {
  const CodeScreen& screen = code_of(ui);
  const CodeRun* run = screen.run();
  if (screen.run_is_stale())
    paragraph(ui, flow, "stale", say(warn("You have changed the code"), " since this run."), 14);
  paragraph(ui, flow, "verdict", screen.headline(), 16);
  if (run == nullptr) return invitation(ui, flow);
  if (run->running() && run->loading) progress_bar(ui, flow.cut_top(6, 10), *run->loading);
  if (run->stage == CodeRun::Stage::needs_consent) {
    button_row(ui, flow,
               {{{"allow", "Run it", Look::primary}, {Verb::allow_code}},
                {{"decline", "Not now"}, {Verb::stop_code}}});
  }
  if (const std::string& likely = run->likely_homework; !likely.empty()) {
    button_row(ui, flow,
               {{{"likely", concat("Is it for the assignment “", likely, "”?")},
                 field_command("assignment", likely)}});
  }
  if (run->checks()) {
    for (std::size_t i = 0; i < run->results.size(); ++i) check_item(ui, flow, i);
    flow.cut_top(8);
  } else if (screen.result() != nullptr) {
    result_details(ui, flow, *screen.result());
  }
}

void marked_line(Context& ui, Rect& flow) {
  const auto [at, wrong] = code_of(ui).mark();
  const SourceFiles& files = code_of(ui).run()->job.files;
  const auto file = std::ranges::find(files, at.file, &SourceFile::name);
  const auto lines = split(file == files.end() ? std::string_view() : file->text, '\n');
  Rect room = flow;
  if (at.line > 0 && at.line <= std::ssize(lines) && file != files.end())
    listing(
        ui, room,
        {"source-line", first_letters(trimmed(lines[at.line - 1]), 120), at.line, at.line, wrong});
  flow.cut_top(steady_height(ui, "source-line", flow.w, room.y - flow.y));
}

void output_panel(Context& ui, Rect& flow) {
  const CodeRun* run = code_of(ui).run();
  if (run == nullptr || run->output.empty()) {
    remark(ui, flow, "output:help",
           say(run == nullptr || run->stage != CodeRun::Stage::finished
                   ? "What your program prints will be here."
                   : "It printed nothing."));
    return;
  }
  button_row(ui, flow, {{{"copy-output", "Copy output"}, {Verb::copy_output}}});
  listing(ui, flow, {"output", run->output});
}

void statement_panel(Context& ui, Rect& flow) {
  const Homework& homework = *code_of(ui).desk().homework();
  paragraph(ui, flow, "assignment:title", strong(homework.title), 16);
  for (std::size_t i = 0; i < homework.statement.size(); ++i)
    paragraph(ui, flow, concat("statement:", i), LessonText::parse(homework.statement[i]).sentence,
              14);
}

}  // namespace stepback::ui
