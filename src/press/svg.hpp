// A figure as SVG. It is the same on every platform.
#pragma once

#include "press/figure.hpp"

namespace stepback::press {

// A whole file, with the figure's title, description and link.
std::string svg_file(const Figure& figure, Look look);
// An element for a page, with no style attribute. Its ids start with `id`, which must be unique
// there. It holds no link.
std::string svg_element(const Figure& figure, Look look, std::string_view id);

// The link that svg_file put in a file, if `text` is such a file.
std::optional<std::string> link_in_svg(std::string_view text);

// Text as it may stand in XML or HTML, between tags or in a quoted attribute. A control character
// becomes U+FFFD.
std::string escaped(std::string_view text);

}  // namespace stepback::press
