#include "runs/snapshot.hpp"

#include <cstring>

#include "core/hash.hpp"
#include "core/input_error.hpp"

namespace stepback {
namespace {

double within(const Json& number, double least, double most) {
  const auto value = number.get<double>();
  if (value < least || value > most) refuse("that was damaged in storage, and cannot be opened");
  return value;
}

}  // namespace

KeptText KeptText::of(std::string bytes) {
  std::string digest = digest_of(bytes);
  return {std::move(digest), std::make_shared<std::string>(std::move(bytes))};
}

Count count_of(const Json& number) {
  // The largest counts of solutions have more digits than a double.
  return number.is_number_unsigned() ? number.get<Count>()
                                     : static_cast<Count>(within(number, 0, 0x1p63));
}

int int_of(const Json& number) { return static_cast<int>(within(number, -1e9, 1e9)); }

std::string digest_of(std::string_view bytes) {
  Hasher hasher;
  hasher.add(bytes.size());
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + at, std::min(sizeof word, bytes.size() - at));
    hasher.add(word);
  }
  return hasher.hex();
}

}  // namespace stepback
