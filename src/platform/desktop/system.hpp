// What the desktop app needs from the operating system, beyond a window.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "widgets/surface.hpp"

namespace stepback::desktop {

// Dark mode and reduced motion, as far as the desktop says.
ui::Environment read_environment();

// ~/.config/stepback, or where XDG_CONFIG_HOME says.
std::filesystem::path settings_folder();
// These throw std::runtime_error, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view contents);
// Reads one byte past the paste limit at most, so that the app can refuse a larger file.
std::string read_file(const std::string& path);
// Never replaces a file. Returns the path that it chose.
std::string save_download(const std::string& name, const std::string& contents);

// Blocks until the system's own tool has put it on the clipboard, since SDL's holds only text.
// Throws std::runtime_error, naming what is missing. Call it on a thread of its own.
void copy_png(std::string_view png);

// Blocks until the system's file dialog closes. Empty if it was cancelled.
// Throws std::runtime_error if there is no such dialog.
std::vector<std::string> pick_files();

}  // namespace stepback::desktop
