#include "study/trace_reader.hpp"

#include <algorithm>
#include <charconv>
#include "core/input_error.hpp"
#include "problems/table.hpp"

namespace stepback {
namespace {

bool same_letters(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, {}, upper, upper);
}

void skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

std::string_view take_word(std::string_view& text) {
  const auto end = std::ranges::find_if(text, [](char c) { return !is_letter(c) && c != '_'; });
  const std::string_view word(text.begin(), end);
  text.remove_prefix(word.size());
  return word;
}

// Any problem's, so that a trace of the wrong problem is refused for its numbers, not skipped.
bool names_a_piece(std::string_view noun) {
  const auto is_piece = [&](const Problem* problem) {
    return same_letters(noun, problem->trace.piece);
  };
  return same_letters(noun, "digit") || same_letters(noun, "number") ||
         std::ranges::any_of(problems(), is_piece);
}

// "place", or a function named after it, such as place_queen or placeValue.
std::optional<Deed> deed_of(std::string_view word) {
  for (std::size_t i = 0; i < deed_names.size(); ++i) {
    if (!same_letters(word.substr(0, deed_names[i].size()), deed_names[i])) continue;
    std::string_view noun = word.substr(deed_names[i].size());
    skip(noun, "_");
    if (noun.empty() || names_a_piece(noun)) return static_cast<Deed>(i);
  }
  return {};
}

// Stops at the first word that is neither a number nor a label such as "row=".
int take_numbers(std::string_view text, bool has_value, std::array<int, 4>& numbers) {
  int count = 0;
  for (skip(text, " \t(["); count < 4 && !text.empty(); skip(text, " \t,)]")) {
    std::string_view word = take_word(text);
    if (has_value && count == 2 && word.size() == 1 && is_letter(word[0]) &&
        !text.starts_with('=')) {
      numbers[count++] = upper(word[0]) - 'A' + 10;
      continue;
    }
    if (!word.empty() && (!text.starts_with('=') || count >= (has_value ? 3 : 2))) break;
    if (!word.empty()) text.remove_prefix(1);
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), numbers[count]);
    if (end == text.data()) break;
    if (error != std::errc() || numbers[count] < -1'000'000'000) numbers[count] = 2'000'000'000;
    text.remove_prefix(end - text.data());
    ++count;
  }
  return count;
}

std::optional<TraceStep> step_at_start(std::string_view text, std::uint64_t line,
                                       const TraceForm& form) {
  skip(text, " \t|.->*+");
  const std::optional<Deed> deed = deed_of(take_word(text));
  if (!deed) return {};
  if (deed == Deed::restart)
    return trimmed(text).empty() ? std::optional(TraceStep{*deed, line}) : std::nullopt;
  std::array<int, 4> numbers{};
  const int count = take_numbers(text, form.has_value, numbers);
  if (count < 2) return {};
  if (count != (form.has_value ? 3 : 2) && (count != 2 || deed != Deed::remove)) {
    refuse("line ", line, " has ", count > 3 ? "over 3" : std::to_string(count),
           " numbers after \"", name_of(*deed), "\", where ", form.rule);
  }
  // Writing 0 is how many programs clear a cell.
  const bool clears = form.has_value && deed == Deed::place && numbers[2] == 0;
  return TraceStep{clears ? Deed::remove : *deed, line, numbers[0], numbers[1], numbers[2]};
}

}  // namespace

std::optional<TraceStep> read_trace_line(const Line& line, const TraceForm& form) {
  // A logger's prefix ends in one of these.
  for (std::string_view rest = line.text.substr(0, 400);;) {
    if (const auto step = step_at_start(rest, line.number, form)) return step;
    const auto end = rest.find_first_of(":]");
    if (end == rest.npos) return {};
    rest.remove_prefix(end + 1);
  }
}

}  // namespace stepback
