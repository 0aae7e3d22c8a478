// Requests and reports are mostly whole numbers between spaces.
#pragma once

#include <charconv>
#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "core/text.hpp"

namespace stepback {

class Words {
 public:
  explicit Words(std::string_view text) : rest_(trimmed(text)) {}

  bool empty() const { return rest_.empty(); }

  std::string_view word() {
    const std::string_view first = rest_.substr(0, rest_.find_first_of(" \n"));
    rest_ = trimmed(rest_.substr(first.size()));
    return first;
  }

  // Throws std::runtime_error if the next word is no number.
  std::uint64_t number() {
    const std::string_view text = word();
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) {
      throw std::runtime_error("expected a number, not " + quote(text));
    }
    return value;
  }

  int small_number() { return static_cast<int>(number() & 0x7FFFFFFFU); }

 private:
  std::string_view rest_;
};

}  // namespace stepback
