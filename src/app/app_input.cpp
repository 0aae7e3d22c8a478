// Text that comes in: prompts, pastes and files.
#include <algorithm>
#include <utility>

#include "app/app.hpp"
#include "core/input_error.hpp"
#include "queens/position_reader.hpp"

namespace stepback {
namespace {

// More than this on the Queens screen can only be a file of puzzles.
constexpr std::size_t longest_pasted_position = std::size_t{32} << 10U;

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
  if (bytes.size() > longest_pasted_position) return true;
  const sudoku::Reading first = sudoku::read_all(bytes)[0];
  if (!first.grid)
    return first.error.find("where 81 are needed") != std::string::npos && bytes.size() > 70 &&
           bytes.find_first_of(" ,") == bytes.npos;
  Mask values = 0;
  for (const int value : first.grid->cells) values |= value == none ? 0 : bit(value);
  return first.grid->size() >= 9 && size_of(values) > 2;
}

Prompt list_prompt(const ExperimentSpec& spec, const Parameter& setting) {
  const auto subject = static_cast<int>(setting.key);
  if (setting.key == Key::seed) {
    return {Question::list, subject, "First seed",
            "The runs of each setting take seeds that rise from this one.",
            std::to_string(spec.first_seed)};
  }
  std::vector<std::string> names;
  names.reserve(setting.choices.size());
  for (const auto& choice : setting.choices) names.emplace_back(choice.name);
  const std::string form =
      !names.empty() ? concat("List ", listed(names, "or"), ", or both with a comma between")
      : setting.kind == Parameter::Kind::whole
          ? "List values with commas between, such as 10,100,1000, or a range such as 4..12"
          : "List values with commas between";
  return {Question::list, subject, std::string(setting.label),
          concat(setting.help, ". ", form, ". Leave it empty for the default."),
          spec.list_text(setting.key)};
}

std::string range_of(const RunSpec& spec, const Parameter& setting) {
  if (setting.key == Key::n)
    return concat("A whole number from 1 to ",
                  grouped(std::min(spec.algorithm->largest_n, Player::largest_n)), '.');
  if (setting.key == Key::decay) return concat(setting.help, ". Above 0, and at most 0.999999.");
  return concat(setting.help, '.');
}

}  // namespace

void App::ask(Question question, int subject) {
  if (question == Question::position) {
    prompt_ = {question,
               0,
               "Paste a position",
               "A list such as [1, 3, 0, 2], a dictionary, (row, column) pairs, a drawn board, "
               "FEN, or a1 b3.",
               "",
               true};
  } else if (question == Question::alphabet) {
    prompt_ = {question, 0, "Alphabet", "The symbols in order, with ranges: 1-9A-G, 0-15, or WXYZ.",
               read_options_.alphabet};
  } else if (question == Question::quiz_seed) {
    prompt_ = {question, 0, "Your own quiz",
               "Each whole number gives its own questions. A student number will do."};
  } else if (question == Question::trace) {
    if (screen_ == Screen::grade)
      prompt_ = {question,
                 0,
                 "Paste your solver's output",
                 "Lines such as “place 0 1” and “remove 0 1”. Other output may stay in.",
                 "",
                 true};
  } else if (question == Question::puzzle) {
    prompt_ = {
        question,
        0,
        "Paste a Sudoku",
        "One line or rows, with a dot or 0 for each blank. Borders, commas and titles are fine.",
        "",
        true};
  } else if (subject < 0 || subject >= static_cast<int>(key_count)) {
    return;
  } else if (question == Question::list && screen_ == Screen::experiment) {
    prompt_ = list_prompt(experiments_.experiment().spec(), parameter(static_cast<Key>(subject)));
  } else if (question == Question::value && screen_ == Screen::grade) {
    const Parameter& setting = parameter(static_cast<Key>(subject));
    prompt_ = {question, subject, std::string(setting.label),
               setting.key == Key::n
                   ? "The number of queens that your solver places."
                   : "The limit at which your solver gives up. Leave it empty for the default."};
  } else if (question == Question::value && on_workbench()) {
    const Parameter& setting = parameter(static_cast<Key>(subject));
    const double value = workbench().shown(setting.key);
    prompt_ = {question, subject, std::string(setting.label), range_of(workbench().spec(), setting),
               value == largest_whole ? "" : setting.format(value)};
  }
}

void App::answer(const std::string& text) {
  if (!prompt_) return;
  prompt_->error.clear();
  if (prompt_->question == Question::trace) {
    checker_.take_trace(text);
    prompt_->pending = true;
    return;
  }
  if (prompt_->question == Question::puzzle && screen_ != Screen::grade) {
    read_puzzles(text);  // closes the prompt when a puzzle has been read
    return;
  }
  if (prompt_->question == Question::puzzle) {
    if (text.size() > longest_pasted_position) refuse("paste one puzzle here, not a whole file");
    checker_.handle(
        text_command(Verb::set_field, "puzzle=" + sudoku::to_line(sudoku::read_one(text).cells)));
  } else if (prompt_->question == Question::quiz_seed) {
    bench().handle(
        {Verb::set_quiz_seed, 0, parse_whole("the seed", trimmed(text), 0, largest_whole)});
  } else if (prompt_->question == Question::alphabet) {
    read_as({read_options_.size, std::string(trimmed(text))});
  } else if (prompt_->question == Question::list) {
    experiments_.handle({Verb::set_list, prompt_->subject, 0, text});
  } else if (prompt_->question == Question::position) {
    paste_position(text);
  } else {
    answer_value(static_cast<Key>(prompt_->subject), std::string(trimmed(text)));
  }
  prompt_.reset();
}

void App::answer_value(Key key, std::string number) {
  // The controls show 1,000, so that is how people type it.
  const auto groups = split(number, ',');
  const bool thousands =
      std::all_of(groups.begin() + 1, groups.end(), [](auto group) { return group.size() == 3; });
  if (thousands && parameter(key).kind == Parameter::Kind::whole) std::erase(number, ',');
  if (screen_ == Screen::grade) {
    checker_.handle(text_command(Verb::set_field, concat(parameter(key).name, '=', number)));
    return;
  }
  RunSpec spec = workbench().spec();
  spec.set(key, key == Key::max_steps && number.empty() ? exact_number(largest_whole) : number);
  bench().handle(command(Verb::set_value, key, *spec[key]));
}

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
