#include "app/preferences.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "runs/report.hpp"

namespace stepback {
namespace {

constexpr std::array<std::string_view, 3> theme_names{"system", "light", "dark"};

}  // namespace

Preferences Preferences::parse(std::string_view json) {
  Preferences preferences;
  Json saved = Json::parse(json, nullptr, false);
  if (!saved.is_object()) return preferences;
  for (std::size_t i = 0; i < theme_names.size(); ++i) {
    if (saved["theme"] == theme_names[i]) preferences.theme = static_cast<ThemeChoice>(i);
  }
  if (saved["text_size"].is_number()) {
    preferences.text_size = std::clamp(saved["text_size"].get<double>(), 1.0, largest_text);
  }
  preferences.welcomed = saved["welcomed"] == true;
  for (const auto& lesson : saved["cards_passed"].items()) {
    if (lesson.value().is_number_unsigned())
      preferences.cards_passed[lesson.key()] =
          static_cast<int>(std::min(lesson.value().get<double>(), 1000.0));
  }
  for (const Json& file : saved["lesson_files"]) {
    if (file.is_string()) preferences.lesson_files.push_back(file.get<std::string>());
  }
  return preferences;
}

std::string Preferences::text() const {
  return dumped({{"version", 1},
                 {"theme", theme_names[static_cast<std::size_t>(theme)]},
                 {"text_size", text_size},
                 {"welcomed", welcomed},
                 {"cards_passed", cards_passed},
                 {"lesson_files", lesson_files}});
}

}  // namespace stepback
