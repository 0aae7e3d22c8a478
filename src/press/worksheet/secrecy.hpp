// On paper every question is seen at once, so none may show another's answer. Each says what it
// shows and what it must keep hidden, in terms that any problem has, and this compares the two.
#pragma once

#include "runs/run_spec.hpp"

namespace stepback::press {

// A state that is printed, or that an exam form has the student work out.
struct Sight {
  Board board;
  // What each variable is seen to have left. Every bit is set where no loss is shown.
  std::vector<Mask> domains;
  // The variable that is said to be next.
  int next = none;
};

struct Secret {
  enum class Kind {
    value,        // that the variable gets this value
    variable,     // that it is the next
    consequence,  // what giving it this value rules out
    loss,         // that of the values it `had`, it keeps those `kept`
  };

  Kind kind;
  Assignment about;
  Mask had = 0;
  Mask kept = 0;
};

struct Exposure {
  RunSpec run;
  Board givens;
  // The one that is asked about.
  Board board;
  // The first is printed: that board, with whatever the prompt says of its next step.
  std::vector<Sight> sights;
  std::vector<Secret> secrets;
};

Sight sight_of(const RunSpec& spec, const Machine& machine);
// Of a machine that has taken no step, before any secret is added.
Exposure exposure_at_start(const RunSpec& spec, const Machine& start);
Exposure exposure_of(const RunSpec& spec, const Machine& now, const Prediction& question);

// Whether either tells anything of the other's answer. `common` are the givens of the lecturer's
// link, which do not make two boards alike. Where starts are `disguised`, a variable of one is not
// that of another.
bool clash(const Exposure& one, const Exposure& other, const Board& common, bool disguised);

}  // namespace stepback::press
