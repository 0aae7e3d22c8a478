// Any text, as plain pdflatex will set it.
#pragma once

#include <string>
#include <string_view>

namespace stepback::press {

// The longest that a word may be before it is given places to break.
inline constexpr int longest_latex_word = 16;

std::string latex_text(std::string_view text);
// What must come before text that latex_text() made. Most needs nothing.
std::string_view latex_definitions_for(std::string_view latex);

}  // namespace stepback::press
