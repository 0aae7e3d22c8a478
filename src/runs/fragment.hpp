// The syntax that every link shares: #screen?v=1&name=value&...
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stepback {

// Covers the format, the random stream, and what counts as a step.
inline constexpr int link_version = 1;
inline constexpr std::size_t longest_link = std::size_t{64} << 10U;

class Fragment {
 public:
  explicit Fragment(std::string_view screen) : screen_(screen) {}
  // Takes a whole address or only its fragment. Throws InputError.
  static Fragment parse(std::string_view link);

  const std::string& screen() const { return screen_; }
  void add(std::string_view name, std::string_view value);
  bool has(std::string_view name) const;
  // Removes the field, so that what no one took can be reported.
  std::optional<std::string> take(std::string_view name);
  bool take_flag(std::string_view name);
  // A misspelt name would otherwise give a different run in silence.
  void refuse_leftovers() const;

  std::string text() const;
  // The fields that no one has taken.
  std::map<std::string, std::string, std::less<>> rest() const;

 private:
  struct Field {
    std::string name;
    std::string value;
  };

  std::string screen_;
  std::vector<Field> fields_;
};

// Takes the fields that concern only the page around a screen: embed, lesson and card.
void drop_page_fields(Fragment& fragment);

}  // namespace stepback
