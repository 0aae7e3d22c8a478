// Where a Sudoku comes from: the examples, a paste, a file, the editor or the generator.

#include "problems/sudoku/words.hpp"
#include "sudoku/examples.hpp"
#include "ui/sudoku/panels.hpp"
#include "widgets/layout.hpp"

namespace stepback::ui {
namespace {

using sudoku::PuzzleFile;
using sudoku::Shelf;

struct PuzzlePage {
  std::size_t index = 0;
};

struct GeneratedSize {
  int box = 3;
};

void built_in_puzzles(Context& ui, Rect& flow) {
  int index = 0;
  for (const sudoku::Example& example : sudoku::examples()) {
    const Button item{concat("example:", example.name), std::string(example.title), Look::item,
                      example.grid == sudoku_desk(ui.app).puzzle()};
    if (list_item(ui, flow, item)) ui.send({Verb::load_example, index});
    ++index;
  }
  flow.cut_top(8);
}

}  // namespace

void puzzle_picker(Context& ui, Rect& flow) {
  const auto& examples = sudoku::examples();
  const auto shown =
      std::ranges::find(examples, sudoku_desk(ui.app).puzzle(), &sudoku::Example::grid);
  // Beside the board they stay in view, where scripts look for them by name.
  const bool in_view = form_of(ui.screen) == Form::wide;
  if (!in_view)
    chooser(ui, flow, examples_sheet, shown != examples.end() ? shown->title : "Your own");
  if (const sudoku::FastSolver* verdict = sudoku_desk(ui.app).verdict())
    paragraph(ui, flow, "verdict:text", explain_verdict(*verdict), 14);
  verdict_actions(ui, flow);
  if (const PuzzleFile* file = sudoku_desk(ui.app).shelf().file();
      file != nullptr && file->entries().size() > 1) {
    sheet_buttons(ui, flow,
                  {{std::string(Shelf::list_sheet),
                    concat("Pick from your ", plural(file->entries().size(), "puzzle"))}});
  }
  if (in_view) built_in_puzzles(ui, flow);
  if (sudoku_desk(ui.app).generating()) {
    cancel_generator(ui, flow);
    return;
  }
  std::vector<Button> makers{{"generate", "Make a puzzle"}};
  if (sudoku_desk(ui.app).shelf().options() != nullptr)
    makers.push_back({std::string(Shelf::reading_sheet), "Read as…"});
  sheet_buttons(ui, flow, makers);
}

void example_puzzles(Context& ui, Rect& flow) {
  const ClosingChoices closing(ui);
  heading(ui, flow, "Built in");
  built_in_puzzles(ui, flow);
  heading(ui, flow, "Your own");
  own_instance_row(ui, flow, ui.app.workbench());
}

void cancel_generator(Context& ui, Rect& flow) {
  button_row(ui, flow,
             {{{"generate:cancel", "Stop making a puzzle"}, {Verb::generate_puzzle, none}}});
}

void puzzle_list(Context& ui, Rect& flow) {
  // A float cannot address every pixel of 200,000 rows, so a long file is shown a page at a time.
  constexpr std::size_t page_size = 1000;
  const PuzzleFile* file = sudoku_desk(ui.app).shelf().file();
  // Undo may take it away.
  if (file == nullptr) return;
  const auto& entries = file->entries();
  const std::size_t pages = (entries.size() + page_size - 1) / page_size;
  std::size_t& page = ui.memory.of<PuzzlePage>().index;
  page = std::min(page, pages - 1);
  const std::size_t first = page * page_size;
  const std::size_t shown = std::min(page_size, entries.size() - first);
  if (pages > 1) {
    std::vector<double> stops(pages);
    for (std::size_t i = 0; i < pages; ++i) stops[i] = static_cast<double>(i);
    const Slider pager{"puzzles:page", "Puzzles",
                       concat(grouped(first + 1), " to ", grouped(first + shown)), stops,
                       static_cast<double>(page)};
    if (const auto turned = slider(ui, flow, pager).value) page = static_cast<std::size_t>(*turned);
  }
  long_list(ui, flow, "puzzles", shown, ui.control_height, [&](std::size_t row, Rect rect) {
    const int index = static_cast<int>(first + row);
    const PuzzleFile::Entry& entry = entries[index];
    const auto givens = std::ranges::count_if(entry.cells, [](char c) { return c != '.'; });
    const std::string what =
        entry.error.empty() ? concat(plural(givens, "given"), ", line ", entry.line) : entry.error;
    const std::string label = concat(
        grouped(index + 1), ".  ", entry.title.empty() ? "" : printable(entry.title) + ": ", what);
    if (button(ui, rect,
               {concat("puzzle:", index + 1), label, Look::item,
                index == sudoku_desk(ui.app).shelf().picked()})) {
      ui.send({Verb::pick_puzzle, index});
      ui.sheet.clear();
    }
    return button_height(ui, label, rect.w);
  });
}

void reading_choices(Context& ui, Rect& flow) {
  if (sudoku_desk(ui.app).shelf().options() == nullptr) return;
  const sudoku::ReadOptions& options = *sudoku_desk(ui.app).shelf().options();
  remark(ui, flow, "reading:help",
         say("The last text that you pasted or opened is read again, as you choose."));
  if (const PuzzleFile* file = sudoku_desk(ui.app).shelf().file()) {
    std::size_t shown = 0;
    for (const std::string& notice : file->notices())
      remark(ui, flow, concat("reading:notice:", ++shown),
             say(capitalised(printable(notice)), '.'));
    if (const std::size_t more = file->notice_count() - shown; more > 0)
      remark(ui, flow, "reading:more", say("And ", grouped(more), " more."));
  }
  const auto& sizes = Shelf::sizes;
  const auto size = static_cast<int>(std::ranges::find(sizes, options.size) - sizes.begin());
  if (const auto picked =
          choice(ui, flow, "read-size", "Size",
                 {{"auto", "Auto"}, {"4", "4"}, {"9", "9"}, {"16", "16"}, {"25", "25"}}, size)) {
    ui.send({Verb::read_as, sizes[*picked], 0, options.alphabet});
  }
  heading(ui, flow, "Alphabet");
  const std::vector<Option> alphabets{{"", "Work it out"},
                                      {"digits", "1 to 9, then A, B, C…"},
                                      {"hex", "0 to 9, then A, B, C…"},
                                      {"letters", "Letters, from A"},
                                      {"numbers", "Numbers, from 1"}};
  for (const auto& [name, label] : alphabets) {
    if (list_item(ui, flow,
                  {"alphabet:" + (name.empty() ? "auto" : name), label, Look::item,
                   name == options.alphabet}))
      ui.send({Verb::read_as, options.size, 0, name});
  }
  flow.cut_top(6);
  button_row(ui, flow,
             {{{"alphabet:type", "Type another"}, command(Verb::ask, Question::alphabet)}});
}

void generator_choices(Context& ui, Rect& flow) {
  int& box = ui.memory.of<GeneratedSize>().box;
  if (const auto picked = choice(ui, flow, "generate-size", "Size",
                                 {{"4", "4"}, {"9", "9"}, {"16", "16"}}, box - 2)) {
    box = *picked + 2;
  }
  constexpr std::array labels{"Easy: naked singles are enough",
                              "Medium: hidden singles, locked candidates",
                              "Hard: it needs a guess"};
  for (int level = 0; level < (box == 2 ? 1 : 3); ++level) {
    if (!button(ui, line_for(ui, flow, labels[level]),
                {concat("level:", sudoku::level_names[level]), labels[level]}))
      continue;
    ui.send({Verb::generate_puzzle, level, static_cast<double>(box * box)});
    ui.sheet.clear();
  }
  remark(ui, flow, "generate:help", say("Each has exactly one solution."));
}

}  // namespace stepback::ui
