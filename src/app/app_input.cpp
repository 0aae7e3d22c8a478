// Pastes and files: what they hold, and where that goes.
#include <algorithm>
#include <utility>

#include "app/app.hpp"
#include "core/input_error.hpp"
#include "queens/position_reader.hpp"

namespace stepback {
namespace {

bool is_link(std::string_view text) {
  text = trimmed(text.substr(0, longest_link + 1));
  const auto hash = text.find('#');
  const bool address = hash == 0 || text.starts_with("http") || text.starts_with("file:");
  return address && hash != text.npos && text.find_first_of(" \n") == text.npos &&
         (text.find('?', hash) != text.npos ||
          std::all_of(text.begin() + hash + 1, text.end(), is_letter));
}

// A drawn board of queens can look like a Sudoku of ones, but never like one with three values.
bool is_sudoku(std::string_view bytes) {
  if (bytes.size() > App::longest_pasted_position) return true;
  const sudoku::Reading first = sudoku::read_all(bytes)[0];
  if (!first.grid)
    return first.error.find("where 81 are needed") != std::string::npos && bytes.size() > 70 &&
           bytes.find_first_of(" ,") == bytes.npos;
  Mask values = 0;
  for (const int value : first.grid->cells) values |= value == none ? 0 : bit(value);
  return first.grid->size() >= 9 && size_of(values) > 2;
}

}  // namespace

void App::paste(const std::string& bytes) {
  if (prompt_ && prompt_->multiline) {
    answer(bytes);
  } else if (is_link(bytes)) {
    open_link(bytes);
  } else if (Lesson::looks_like_one(bytes)) {
    add_lesson(bytes);
  } else if (screen_ == Screen::grade) {
    checker_.take_trace(bytes);
  } else if (screen_ == Screen::queens && !is_sudoku(bytes)) {
    paste_position(bytes);
  } else {
    read_puzzles(bytes);
  }
}

void App::paste_position(std::string_view bytes) {
  if (bytes.size() > longest_pasted_position)
    refuse("that text is longer than a position's limit of 32 KiB");
  const int usual_n =
      std::min(static_cast<int>(queens_.shown(Key::n)), Workbench::largest_edited_board);
  const auto [position, reading] =
      queens::read_position(bytes, {.by_columns = queens_.spec().by_columns(), .usual_n = usual_n});
  queens_.set_position(position);
  show(Screen::queens);
  outbox_.tell(concat("Read as ", reading, '.'));
}

void App::read_puzzles(std::string bytes) {
  if (bytes.size() > longest_paste) refuse("that text is longer than the limit of 16 MiB");
  last_text_ = std::make_shared<std::string>(std::move(bytes));
  read_as({});
}

void App::read_as(const sudoku::ReadOptions& options) {
  constexpr std::array sizes{0, 4, 9, 16, 25};
  if (!last_text_ || std::ranges::count(sizes, options.size) == 0) return;
  incoming_ = std::make_unique<PuzzleFile>(last_text_, options);
  read_options_ = options;
}

void App::offer_other_readings() {
  if (!outbox_.notice) return;
  outbox_.notice->remedy_label = "Read as…";
  outbox_.notice->remedy_sheet = "reading";
}

void App::finish_reading() {
  std::unique_ptr<PuzzleFile> file = std::move(incoming_);
  const auto& entries = file->entries();
  auto usable =
      std::ranges::find_if(entries, [](const auto& entry) { return entry.error.empty(); });
  if (usable == entries.end()) {
    usable = std::ranges::find_if(entries, [](const auto& entry) { return !entry.cells.empty(); });
  }
  if (usable == entries.end()) {
    fail(entries[0].error);
    if (!prompt_) offer_other_readings();
    return;
  }
  const auto broken =
      std::ranges::count_if(entries, [](const auto& entry) { return !entry.error.empty(); });
  puzzle_file_ = std::move(file);
  prompt_.reset();
  pick_puzzle(static_cast<int>(usable - entries.begin()));
  if (entries.size() > 1 && broken > 0) {
    const auto first =
        std::ranges::find_if(entries, [](const auto& entry) { return !entry.error.empty(); });
    refuse(grouped(broken), " of ", plural(entries.size(), "puzzle"),
           " could not be used. The first: ", first->error);
  }
  if (entries.size() > 1) {
    outbox_.tell(concat("Read ", plural(entries.size(), "puzzle"),
                        usable->alphabet.empty() ? "" : ", with the alphabet " + usable->alphabet,
                        '.'));
    outbox_.notice->remedy_label = "Pick one";
    outbox_.notice->remedy_sheet = "puzzles";
  }
}

void App::pick_puzzle(int index) {
  if (!puzzle_file_ || index < 0 || index >= std::ssize(puzzle_file_->entries())) return;
  const PuzzleFile::Entry& entry = puzzle_file_->entries()[index];
  if (entry.cells.empty()) throw InputError(entry.error);
  show(Screen::sudoku);
  picked_puzzle_ = index;
  if (!entry.error.empty()) {
    sudoku_.edit_puzzle(entry.grid());
    throw InputError(entry.error);
  }
  sudoku_.set_puzzle(entry.grid());
  outbox_.clear_error();
  if (entry.alphabet.empty()) return;
  outbox_.tell(concat("Read with the alphabet ", entry.alphabet, '.'));
  offer_other_readings();
}

}  // namespace stepback
