// How course systems name what they export.
#pragma once

#include <optional>
#include <string>

namespace stepback {

struct ExportName {
  enum class System { canvas, moodle, blackboard, gradescope };

  System system;
  // The same for all that one student handed in.
  std::string owner;
  // What the student called the file. Empty for a folder.
  std::string own_name;
  // Canvas alone: higher for a later upload.
  double upload = 0;
};

std::optional<ExportName> read_export_name(const std::string& name, bool is_folder);

// Canvas turns a second upload of solver.py into solver-1.py.
std::string without_upload_suffix(const std::string& name);

}  // namespace stepback
