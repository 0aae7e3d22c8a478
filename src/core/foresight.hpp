#pragma once

namespace stepback {

// How far a solver looks after each placement.
enum class Foresight {
  next_variable,  // only at the variable that it fills next
  all_variables,  // at every open variable, for one with no value left
  fewest_first,   // the same, and it fills the one with the fewest values next
};

}  // namespace stepback
