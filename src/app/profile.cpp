#include "app/profile.hpp"

#include <algorithm>

namespace stepback {

bool Profile::handle(const Command& command) {
  if (command.verb == Verb::set_theme) {
    if (command.index >= 0 && command.index <= static_cast<int>(ThemeChoice::dark))
      preferences.theme = static_cast<ThemeChoice>(command.index);
  } else if (command.verb == Verb::set_text_size) {
    preferences.text_size = std::clamp(command.number, 1.0, Preferences::largest_text);
  } else {
    return false;
  }
  save();
  return true;
}

void Profile::save() {
  outbox_.effects.push_back({Effect::Kind::save_preferences, preferences.text()});
}

}  // namespace stepback
