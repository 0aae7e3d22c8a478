// One step of a trace, as it was printed, before anyone knows how the program counts.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace stepback {

enum class Deed : std::uint8_t { place, remove, move, reject, restart };
inline constexpr std::array<std::string_view, 5> deed_names{"place", "remove", "move", "reject",
                                                            "restart"};

inline std::string_view name_of(Deed deed) { return deed_names[static_cast<std::size_t>(deed)]; }

struct TraceStep {
  Deed deed;
  std::uint64_t line;
  int row = 0;
  int column = 0;
  int value = 0;  // from 1; 0 if the step gives none
};

// What the steps of one problem hold, and its words for them.
struct TraceForm {
  bool has_value;  // after the row and the column
  std::string_view rule;
  std::string_view piece;     // what is placed
  std::string_view choice;    // what is tried
  std::string_view variable;  // what is filled
};

}  // namespace stepback
