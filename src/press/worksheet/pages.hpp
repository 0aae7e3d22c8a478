// A worksheet's HTML, in pieces. A sheet and its key are laid out alike, to be read side by side.
#pragma once

#include "press/worksheet/setter.hpp"

namespace stepback::press {

std::string document_opening(const RunSpec& spec, bool answers);
inline constexpr std::string_view document_closing = "</body>\n</html>\n";

// `notes` are for the lecturer, and only a key has them.
std::string variant_opening(const RunSpec& spec, const Variant& variant, bool answers,
                            const std::vector<std::string>& notes);
inline constexpr std::string_view variant_closing = "</article>\n";

std::string item_html(const Variant& variant, std::size_t index, bool answers);

}  // namespace stepback::press
