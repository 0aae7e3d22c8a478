// The person's preferences and progress, and the commands that change them.
#pragma once

#include "app/preferences.hpp"
#include "messages/outbox.hpp"

namespace stepback {

class Profile {
 public:
  Profile(Preferences saved, Outbox& outbox) : preferences(std::move(saved)), outbox_(outbox) {}

  // False for a command that is not about the display.
  bool handle(const Command& command);
  // Asks the platform to keep them.
  void save();

  Preferences preferences;

 private:
  Outbox& outbox_;
};

}  // namespace stepback
