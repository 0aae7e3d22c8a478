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
[[noreturn, gnu::noinline]] void refuse_passed(Parts... parts) {
  throw InputError(concat(parts...));
}

template <class... Parts>
[[noreturn, gnu::always_inline]] inline void refuse(const Parts&... parts) {
  refuse_passed<Passed<Parts>...>(parts...);
}

}  // namespace stepback
