#include "app/profile.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace stepback {
namespace {

constexpr std::array<std::string_view, 3> theme_names{"system", "light", "dark"};

std::string setting_key(const char* name) {
  std::string key = concat("setting-", name);
  std::ranges::replace(key, '_', '-');
  return key;
}

}  // namespace

bool Profile::handle(const Command& command) {
  if (command.verb == Verb::set_theme) {
    if (command.index >= 0 && command.index < std::ssize(theme_names))
      set("theme", theme_names[command.index]);
  } else if (command.verb == Verb::set_text_size) {
    set("text_size", std::clamp(command.number, 1.0, largest_text));
  } else {
    return false;
  }
  return true;
}

ThemeChoice Profile::theme() const {
  for (std::size_t i = 0; i < theme_names.size(); ++i) {
    if (setting("theme") == theme_names[i]) return static_cast<ThemeChoice>(i);
  }
  return ThemeChoice::system;
}

double Profile::text_size() const {
  const Json& size = setting("text_size");
  return size.is_number() ? std::clamp(size.get<double>(), 1.0, largest_text) : 1;
}

void Profile::take_from(const Profile& other, Intake& intake) {
  for (const char* name : {"theme", "text_size", "sharing"}) {
    const Json& value = other.setting(name);
    if (value.is_null() || value == setting(name)) continue;
    const bool chosen = !setting(name).is_null();
    if (!chosen) set(name, value);
    ++(chosen ? intake.overruled : intake.taken).settings;
  }
  if (other.welcomed() && !welcomed()) note_welcomed();
}

const Json& Profile::setting(const char* name) const {
  const Json* record = records_.find(setting_key(name));
  return record != nullptr ? member_of(*record, "value") : member_of(first_.document, name);
}

void Profile::set(const char* name, Json value) {
  Json record = Json::object();
  record["value"] = std::move(value);
  records_.put(setting_key(name), std::move(record));
}

}  // namespace stepback
