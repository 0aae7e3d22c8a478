// All that the page around an embedded app may do to it and learn of it; shell/course-page.js
// carries the messages. That page is a stranger, and the app may share its storage with the user's
// own tabs. So nothing here gives out any text but fixed words and what the page itself sent, or
// sends a command that edits, answers, runs code or asks anything of the platform.
#pragma once

#include <string>

#include "runs/report.hpp"

namespace stepback {

class App;

namespace remote {

enum class Move { step, back, seek, play, pause };

// Returns why it would not open, and then nothing has changed; or else nothing.
std::string open(App& app, std::string_view link);
// False if the screen has no run for the page to move. Only `seek` reads `step`.
bool make(App& app, Move move, double step);
// `progress` may be sent as it is. `attempt` tells one taking of a quiz from another, and may not.
Json report(const App& app);

// Whether the screen, with no control in focus, has any use for a key that steps this way.
bool uses_step_key(const App& app, bool forward, bool is_arrow);

}  // namespace remote
}  // namespace stepback
