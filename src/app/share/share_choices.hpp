// What has been chosen in the Share sheet. None of it is in a link, or is a step of Undo.
#pragma once

#include <optional>

#include "app/profile.hpp"
#include "core/solver.hpp"

namespace stepback {

class Player;

enum class ShareSetting {
  // These hold for every screen, and are kept with the person's preferences.
  colours,  // press::Palette
  caption,
  animation_caption,
  pace,  // frames a second
  counters,
  sentences,
  variants,
  questions,
  // Each screen keeps its own.
  part,    // SharePart
  figure,  // press::Show
  table,   // press::TableKind
  // These last as long as the runs do. A negative step takes the choice back.
  first_step,
  last_step,
  // Whether the sheet is shown.
  open
};

struct LastingChoice {
  const char* name;
  int least;
  int most;
  int usual;
};

// In the order of ShareSetting.
std::span<const LastingChoice> lasting_choices();
int chosen(const Profile& profile, ShareSetting setting);
void choose(Profile& profile, ShareSetting setting, double value);

struct StepRange {
  Count first;
  Count last;
};

// The steps that an animation or a table covers. An end that was not chosen follows the present.
class ChosenSteps {
 public:
  // `usual_length` is for when it has no better guide.
  StepRange of(const Player& runs, Count usual_length) const;
  void set(const Player& runs, bool first, std::optional<Count> step);

 private:
  std::string runs_;
  std::optional<Count> first_;
  std::optional<Count> last_;
};

}  // namespace stepback
