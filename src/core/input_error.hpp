#pragma once

#include <stdexcept>

#include "core/text.hpp"

namespace stepback {

// Input that the user can correct. The message names the cause, and is shown as it is.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
  throw InputError(concat(parts...));
}

}  // namespace stepback
