// Pictures and sheets that come back to the app. None may reach a reader, which could take the
// numbers in one for a puzzle.
#pragma once

#include <string>
#include <string_view>

namespace stepback {

// An SVG, a picture of another kind, a PDF or a saved worksheet.
bool is_picture(std::string_view bytes);
// The link that made one of those. Throws InputError if it holds none.
std::string link_in_picture(std::string_view bytes);

}  // namespace stepback
