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

// say("The queen at ", strong(square), " is ", bad("attacked"), ".")
Sentence say(const auto&... parts) {
  Sentence sentence;
  (sentence.add(parts), ...);
  return sentence;
}

Sentence strong(const auto&... parts) { return {{{concat(parts...), Tone::strong}}}; }
Sentence bad(const auto&... parts) { return {{{concat(parts...), Tone::bad}}}; }
Sentence warn(const auto&... parts) { return {{{concat(parts...), Tone::warn}}}; }
Sentence good(const auto&... parts) { return {{{concat(parts...), Tone::good}}}; }

}  // namespace stepback
