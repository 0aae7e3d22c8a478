// What a screen has in hand, so that the platform knows when to draw and when to rest.
#pragma once

#include <string>

namespace stepback {

struct Activity {
  // Work of its own that goes on only while it is shown, and work that goes on regardless.
  bool in_view = false;
  bool unseen = false;
  bool on_workers = false;
  bool seeking = false;
  // Its sentence changes so quickly that a screen reader should wait.
  bool too_fast_to_read = false;
  // Shown in place of a notice while the work goes on.
  std::string words;
};

}  // namespace stepback
