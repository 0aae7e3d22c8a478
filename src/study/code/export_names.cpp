#include "study/code/export_names.hpp"

#include <regex>

namespace stepback {

std::optional<ExportName> read_export_name(const std::string& name, bool is_folder) {
  using enum ExportName::System;
  static const std::regex of_moodle(R"((.*_\d+)_assignsubmission_[a-z]+(?:_(.*))?)");
  static const std::regex of_gradescope(R"(submission_\d+)");
  static const std::regex of_blackboard(R"((.+_attempt_\d{4}(?:-\d\d){5})(?:_(.+)|\.txt))");
  static const std::regex of_canvas(R"((.+?_\d+)_(?:(\d+)_(.+)|(?:text|link)\.html))");

  std::smatch parts;
  const auto own_name = [&](int part) {
    return is_folder ? "" : parts.length(part) > 0 ? parts.str(part) : name;
  };
  if (std::regex_match(name, parts, of_moodle)) return {{moodle, parts[1], own_name(2)}};
  if (is_folder) {
    if (std::regex_match(name, of_gradescope)) return {{gradescope, name}};
    return {};
  }
  if (std::regex_match(name, parts, of_blackboard)) return {{blackboard, parts[1], own_name(2)}};
  if (std::regex_match(name, parts, of_canvas))
    return {{canvas, parts[1], own_name(3), std::stod('0' + parts.str(2))}};
  return {};
}

std::string without_upload_suffix(const std::string& name) {
  static const std::regex suffixed(R"((.+?)(?:-\d+| ?\(\d+\))+(\.\w+))");
  std::smatch parts;
  return std::regex_match(name, parts, suffixed) ? parts.str(1) + parts.str(2) : name;
}

}  // namespace stepback
