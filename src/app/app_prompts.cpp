// Asking for a value or a text, and taking the answer.

#include <algorithm>
#include "app/app.hpp"
#include "core/input_error.hpp"

namespace stepback {
namespace {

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

}  // namespace stepback
