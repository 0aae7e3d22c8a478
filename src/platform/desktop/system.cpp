#include "platform/desktop/system.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include "core/lines.hpp"
#include "core/text.hpp"

namespace stepback::desktop {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// Only ever given fixed text.
std::string output_of(const std::string& shell_command) {
  FILE* pipe = popen((shell_command + " 2>/dev/null").c_str(), "r");
  if (pipe == nullptr) return "";
  std::string output;
  for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) output += static_cast<char>(byte);
  pclose(pipe);
  return std::string(trimmed(output));
}

}  // namespace

ui::Environment read_environment() {
  const std::string setting = "gsettings get org.gnome.desktop.interface ";
  const std::string theme = variable("GTK_THEME") + output_of(setting + "color-scheme");
  return {.prefers_dark = theme.find("dark") != theme.npos,
          .reduced_motion = output_of(setting + "enable-animations") == "false"};
}

fs::path settings_folder() {
  const std::string base = variable("XDG_CONFIG_HOME");
  return (base.empty() ? fs::path(variable("HOME")) / ".config" : fs::path(base)) / "stepback";
}

void write_file(const fs::path& path, std::string_view contents) {
  std::ofstream file(path, std::ios::binary);
  file << contents;
  file.close();
  if (file) return;
  const std::string cause = std::strerror(errno);
  std::error_code ignored;
  fs::remove(path, ignored);
  throw std::runtime_error(concat("Cannot write ", path.string(), ": ", cause, '.'));
}

std::string read_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  for (std::string piece(std::size_t{1} << 20U, '\0'); file && bytes.size() <= longest_backup;) {
    file.read(piece.data(), std::ssize(piece));
    bytes.append(piece, 0, file.gcount());
  }
  if (!file.is_open() || file.bad())
    throw std::runtime_error(concat("Cannot read ", path, ": ", std::strerror(errno), '.'));
  return bytes;
}

std::string save_download(const std::string& name, const std::string& contents) {
  const fs::path home = variable("HOME");
  const fs::path folder = fs::is_directory(home / "Downloads") ? home / "Downloads" : home;
  fs::path path = folder / name;
  for (int copy = 2; fs::exists(path); ++copy) {
    path = folder /
           concat(fs::path(name).stem().string(), '-', copy, fs::path(name).extension().string());
  }
  write_file(path, contents);
  return path.string();
}

void copy_png(std::string_view png) {
  const bool wayland = !variable("WAYLAND_DISPLAY").empty();
  const bool wl_copy = wayland && !output_of("command -v wl-copy").empty();
  if (!wl_copy && output_of("command -v xclip").empty()) {
    throw std::runtime_error(concat("Copying a picture needs ",
                                    wayland ? "wl-copy (from wl-clipboard)" : "xclip",
                                    ". You can save it as a PNG instead."));
  }
  // Or a tool that ends early would end the app too.
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
  // Each returns once it has the clipboard, and leaves a process behind to serve it.
  const std::string command =
      concat(output_of("command -v timeout").empty() ? "" : "timeout 10 ",
             wl_copy ? "wl-copy --type" : "xclip -selection clipboard -target",
             " image/png >/dev/null 2>&1");
  FILE* pipe = popen(command.c_str(), "w");
  const bool sent = pipe != nullptr && std::fwrite(png.data(), 1, png.size(), pipe) == png.size();
  const bool taken = pipe != nullptr && pclose(pipe) == 0;
  if (sent && taken) return;
  throw std::runtime_error(concat("The picture was not copied, since ",
                                  wl_copy ? "wl-copy" : "xclip",
                                  " failed. You can save it as a PNG instead."));
}

std::vector<std::string> pick_files() {
  const bool zenity = !output_of("command -v zenity").empty();
  if (!zenity && output_of("command -v kdialog").empty()) {
    throw std::runtime_error(
        "A file dialog needs zenity or kdialog. You can drop the file on this window instead.");
  }
  const std::string lines =
      output_of(zenity ? "zenity --file-selection --multiple --separator='\n'"
                       : "kdialog --getopenfilename . --multiple --separate-output");
  std::vector<std::string> paths;
  for (const std::string_view path : split(lines, '\n')) {
    if (!path.empty()) paths.emplace_back(path);
  }
  return paths;
}

}  // namespace stepback::desktop
