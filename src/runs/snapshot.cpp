#include "runs/snapshot.hpp"

#include <cstring>

#include "core/hash.hpp"

namespace stepback {

KeptText KeptText::of(std::string bytes) {
  std::string digest = digest_of(bytes);
  return {std::move(digest), std::make_shared<std::string>(std::move(bytes))};
}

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
