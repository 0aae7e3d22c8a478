// What is remembered between visits, as one small versioned JSON document.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace stepback {

enum class ThemeChoice { system, light, dark };

struct Preferences {
  static constexpr double largest_text = 2;

  ThemeChoice theme = ThemeChoice::system;
  double text_size = 1;
  bool welcomed = false;                    // the first lesson has been offered and answered
  std::map<std::string, int> cards_passed;  // by lesson
  std::vector<std::string> lesson_files;    // the learner's own

  // Whatever cannot be understood keeps its default: settings must never stop the app.
  static Preferences parse(std::string_view json);
  std::string text() const;
};

}  // namespace stepback
