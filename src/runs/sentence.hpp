// Text with emphasis, which the app draws in colour and a terminal prints plain.
#pragma once

#include <string>
#include <vector>

#include "core/text.hpp"

namespace stepback {

enum class Tone { plain, strong, bad, warn, good };

struct Sentence {
  struct Span {
    std::string text;
    Tone tone;
  };

  std::vector<Span> spans;

  void add(const Sentence& more) {
    spans.insert(spans.end(), more.spans.begin(), more.spans.end());
  }
  void add(const auto& part) { spans.push_back({concat(part), Tone::plain}); }

  std::string text() const {
    std::string joined;
    for (const Span& span : spans) joined += span.text;
    return joined;
  }
};

template <class... Parts>
[[gnu::noinline]] Sentence say_passed(Parts... parts) {
  Sentence sentence;
  (sentence.add(parts), ...);
  return sentence;
}

// say("The queen at ", strong(square), " is ", bad("attacked"), ".")
template <class... Parts>
[[gnu::always_inline]] inline Sentence say(const Parts&... parts) {
  return say_passed<Passed<Parts>...>(parts...);
}

template <class... Parts>
[[gnu::noinline]] Sentence in_tone(Tone tone, Parts... parts) {
  Sentence sentence;
  sentence.spans.push_back({concat(parts...), tone});
  return sentence;
}

template <class... Parts>
[[gnu::always_inline]] inline Sentence strong(const Parts&... parts) {
  return in_tone<Passed<Parts>...>(Tone::strong, parts...);
}
template <class... Parts>
[[gnu::always_inline]] inline Sentence bad(const Parts&... parts) {
  return in_tone<Passed<Parts>...>(Tone::bad, parts...);
}
template <class... Parts>
[[gnu::always_inline]] inline Sentence warn(const Parts&... parts) {
  return in_tone<Passed<Parts>...>(Tone::warn, parts...);
}
template <class... Parts>
[[gnu::always_inline]] inline Sentence good(const Parts&... parts) {
  return in_tone<Passed<Parts>...>(Tone::good, parts...);
}

}  // namespace stepback
