// Where text in any script may be cut or broken, and which way it runs. A letter here is a
// character together with the accents, jamo or joined characters that belong to it.
#pragma once

#include <string>
#include <string_view>

namespace stepback {

// Removes and returns the first letter of a text that is not empty.
std::string_view take_letter(std::string_view& text);
// All of the text, if it has no more letters than `count`.
std::string_view first_letters(std::string_view text, std::size_t count);

// Whether a line may end between two letters with no space, as in Chinese and Japanese.
bool may_break_between(std::string_view before, std::string_view after);
// Each line break or tab becomes a space.
std::string one_line(std::string_view text);

bool has_right_to_left(std::string_view text);
// Decided by the first letter that has a direction: digits and punctuation have none.
bool runs_right_to_left(std::string_view text);

// Unseen characters that give a line its direction.
inline constexpr std::string_view left_to_right_mark = "\u200E";
inline constexpr std::string_view right_to_left_mark = "\u200F";

}  // namespace stepback
