#include "platform/desktop/file_store.hpp"

#include <unistd.h>

#include <fstream>
#include <sstream>

#include "core/text.hpp"
#include "platform/desktop/system.hpp"

namespace stepback::desktop {

std::filesystem::path FileStore::path_of(Drawer drawer, const std::string& key) const {
  if (drawer == Drawer::first_settings) return folder_ / "settings.json";
  return folder_ / (drawer == Drawer::texts ? "texts" : "records") / key;
}

std::vector<std::string> FileStore::keys(Drawer drawer) const {
  std::vector<std::string> all;
  if (drawer == Drawer::tab) return all;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(path_of(drawer, ""), ignored)) {
    std::string name = entry.path().filename().string();
    if (name.find('.') == name.npos) all.push_back(std::move(name));
  }
  return all;
}

std::optional<std::string> FileStore::read(Drawer drawer, const std::string& key) const {
  const std::ifstream file(path_of(drawer, key), std::ios::binary);
  if (drawer == Drawer::tab || !file) return {};
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

void FileStore::write(Drawer drawer, const std::string& key, std::string_view bytes) {
  if (drawer == Drawer::tab) return;
  const std::filesystem::path path = path_of(drawer, key);
  // Renaming is atomic, so neither a crash nor another window can leave half of a record.
  const std::filesystem::path draft = concat(path.string(), '.', getpid());
  try {
    std::filesystem::create_directories(path.parent_path());
    write_file(draft, bytes);
    std::filesystem::rename(draft, path);
  } catch (const std::runtime_error&) {
    throw std::runtime_error(concat(folder_.string(), " is full, or cannot be written to"));
  }
}

void FileStore::erase(Drawer drawer, const std::string& key) {
  std::error_code ignored;
  if (drawer != Drawer::tab) std::filesystem::remove(path_of(drawer, key), ignored);
}

}  // namespace stepback::desktop
