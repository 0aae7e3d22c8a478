// The person's preferences, and the commands that change them.
#pragma once

#include "app/memory/first_settings.hpp"
#include "messages/command.hpp"

namespace stepback {

enum class ThemeChoice { system, light, dark };

class Profile {
 public:
  static constexpr double largest_text = 2;

  Profile(Records& records, const FirstSettings& first) : records_(records), first_(first) {}

  // False for a command that is not about the display.
  bool handle(const Command& command);

  ThemeChoice theme() const;
  double text_size() const;
  // The first lesson has been offered and answered.
  bool welcomed() const { return setting("welcomed") == true; }
  void note_welcomed() { set("welcomed", true); }

  // What the Share sheet remembers; null at first.
  const Json& sharing() const { return setting("sharing"); }
  void set_sharing(Json choices) { set("sharing", std::move(choices)); }

  // The settings that have never been chosen here.
  void take_from(const Profile& other, Intake& intake);

 private:
  const Json& setting(const char* name) const;
  void set(const char* name, Json value);

  Records& records_;
  const FirstSettings& first_;
};

}  // namespace stepback
