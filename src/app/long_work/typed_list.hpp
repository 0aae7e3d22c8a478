// A list as a person types it. In a link or a flag every comma parts two values, but a typed one
// may also mark thousands, as in 1,000, or a fraction, as in 0,99.
#pragma once

#include "runs/parameters.hpp"

namespace stepback {

// A semicolon, or a comma beside a space, always parts values. Other commas are read in the one way
// that makes sense. If there are two, it throws InputError, which says how to type each.
std::vector<double> read_typed_list(Key key, std::string_view text);

}  // namespace stepback
