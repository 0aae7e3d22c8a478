#include "app/memory/first_settings.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "runs/report.hpp"

namespace stepback {

FirstSettings::FirstSettings(Storage& storage) {
  const std::optional<std::string> text = storage.first_settings();
  if (!text) return;
  try {
    document = parse_json("it", *text);
    if (!document.is_object()) refuse("it is no object");
  } catch (const InputError&) {
    storage.device.keep_damaged("first-settings", *text);
  }
  for (const auto& lesson : member_of(document, "cards_passed").items()) {
    if (lesson.value().is_number_unsigned())
      cards_passed[lesson.key()] = static_cast<int>(std::min(lesson.value().get<double>(), 1000.0));
  }
  for (const Json& file : member_of(document, "lesson_files")) {
    if (file.is_string()) lesson_files.push_back(file.get<std::string>());
  }
}

}  // namespace stepback
