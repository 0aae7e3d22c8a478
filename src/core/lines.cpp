#include "core/lines.hpp"

#include <algorithm>
#include <utility>

namespace stepback {
namespace {

constexpr std::size_t usual_part = std::size_t{32} << 10U;

bool among(char32_t code, std::u32string_view set) { return set.find(code) != set.npos; }

// Looking for one byte is far quicker than for either of two. A stretch at a time, since a file may
// have none of one of them.
std::size_t first_line_length(std::string_view text) {
  constexpr std::size_t stretch = 256;
  for (std::size_t at = 0; at < text.size(); at += stretch) {
    const std::string_view part = text.substr(at, stretch);
    const std::size_t newline = part.find('\n');
    if (const std::size_t end = std::min(newline, part.substr(0, newline).find('\r'));
        end != part.npos)
      return at + end;
  }
  return text.size();
}

// Empty where the character has no ASCII stand-in.
std::string_view ascii_for(char32_t code) {
  if (among(code, U"\u00A0\u202F\u205F\u3000") || (code >= 0x2000 && code <= 0x200A)) return " ";
  if (among(code, U"·•∙⋅◦□■▢☐○●⬜⬛")) return ".";
  if (among(code, U"‐‑‒–—―−")) return "-";
  if (among(code, U"─━═┄┅┈┉╌╍")) return "=";
  if (among(code, U"│┃║┆┇┊┋╎╏¦")) return "|";
  if (code >= 0x2500 && code <= 0x257F) return "+";
  if (among(code, U"‘’")) return "'";
  if (among(code, U"“”„")) return "\"";
  if (code == U'…') return "...";
  return code == U'×' ? "x" : "";
}

}  // namespace

std::string plain_text(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80 && c != 0x1B; }))
    return std::string(text);
  std::string plain;
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {  // a terminal's colour code
      text.remove_prefix(std::min(text.find_first_not_of("0123456789;:?", 2), text.size() - 1) + 1);
      continue;
    }
    if (text.starts_with("\x1b(B")) {  // how tput ends a colour
      text.remove_prefix(3);
      continue;
    }
    char32_t code = take_character(text);
    if (among(code, U"\uFEFF\u200B\u200E\u200F\uFE0F")) continue;
    if (code >= 0xFF01 && code <= 0xFF5E) code -= 0xFEE0;
    if (const std::string_view ascii = ascii_for(code); !ascii.empty()) {
      plain += ascii;
    } else {
      append_utf8(plain, code);
    }
  }
  return plain;
}

void LineSplitter::feed(std::string_view bytes, const Sink& sink) {
  take_utf8(decoder_.decode(bytes), sink);
}

void LineSplitter::finish(const Sink& sink) {
  take_utf8(decoder_.finish(), sink);
  if (!line_.empty()) end_line(sink);
}

void LineSplitter::take_utf8(std::string_view text, const Sink& sink) {
  while (!text.empty()) {
    if (std::exchange(after_return_, false) && text[0] == '\n') {
      text.remove_prefix(1);
      continue;
    }
    std::size_t length = first_line_length(text);
    while (cuts_lists_ && !too_long_ && line_.size() + length > usual_part) {
      const std::size_t lacking = usual_part - std::min(usual_part, line_.size());
      const std::size_t cut = text.substr(0, length).find_first_of(",]", lacking);
      if (cut == text.npos || line_.size() + cut >= longest_) break;
      line_ += text.substr(0, cut + 1);
      text.remove_prefix(cut + 1);
      length -= cut + 1;
      end_line(sink, true);
    }
    const std::size_t room = longest_ - line_.size();
    too_long_ = too_long_ || length > room;
    line_ += text.substr(0, std::min(length, room));
    if (length == text.size()) return;
    after_return_ = text[length] == '\r';
    text.remove_prefix(length + 1);
    end_line(sink);
  }
}

void LineSplitter::end_line(const Sink& sink, bool goes_on) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (lines_ == 0 && line_.starts_with(byte_order_mark)) line_.erase(0, byte_order_mark.size());
  sink({lines_ + 1, line_, std::exchange(too_long_, false), goes_on});
  if (!goes_on) ++lines_;
  line_.clear();
}

std::string as_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  const LineSplitter::Sink join = [&](const Line& line) {
    if (line.number > 1) text += '\n';
    text += line.text;
  };
  LineSplitter splitter(text.max_size());
  // In pieces, since the splitter copies what it is first given.
  constexpr std::size_t piece = std::size_t{64} << 10U;
  for (std::size_t at = 0; at < bytes.size(); at += piece)
    splitter.feed(bytes.substr(at, piece), join);
  splitter.finish(join);
  return text;
}

}  // namespace stepback
