// The English in which programs tell of their steps. A list has a space before and after each word.
#pragma once

#include "runs/traces/step_reader.hpp"

namespace stepback::csp {

bool is_on_list(std::string_view word, std::string_view list);

struct StepVerb {
  std::string_view forms;
  Deed deed;
  // Otherwise it may be talk, or tell of a value that is only being looked at.
  bool sure = true;
};

// Null if it is none. A function may be named after its verb, as assign_value is.
const StepVerb* verb_of(std::string_view word);

inline constexpr std::string_view going_back = " BACKTRACK BACKTRACKS BACKTRACKED BACKTRACKING ";
inline constexpr std::string_view revising_words = " REVISE REVISED REVISING ";
inline constexpr std::string_view variable_labels = " VARIABLE VAR NODE VERTEX REGION STATE ";
inline constexpr std::string_view value_labels = " VALUE VAL COLOR COLOUR ";
inline constexpr std::string_view filler_words =
    " THE TO WITH AS AT ON OF FOR FROM NP.INT64 NP.INT32 NP.STR_ ";
inline constexpr std::string_view denials = " CANNOT CAN'T COULDN'T NOT NEVER WON'T UNABLE FAILED ";
inline constexpr std::string_view regrets = " FAILED FAILS FAIL REJECTED LED LEADS DID DIDN'T ";
inline constexpr std::string_view colour_words =
    " RED GREEN BLUE YELLOW ORANGE PURPLE VIOLET INDIGO PINK BROWN BLACK WHITE GREY GRAY CYAN "
    "MAGENTA LIME TEAL NAVY MAROON OLIVE GOLD SILVER TURQUOISE ";

}  // namespace stepback::csp
