// A file for each key. A window's own drawer is left empty, since a window is never reloaded.
#pragma once

#include <filesystem>

#include "app/memory/store.hpp"

namespace stepback::desktop {

class FileStore : public Store {
 public:
  explicit FileStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::vector<std::string> keys(Drawer drawer) const override;
  std::optional<std::string> read(Drawer drawer, const std::string& key) const override;
  void write(Drawer drawer, const std::string& key, std::string_view bytes) override;
  void erase(Drawer drawer, const std::string& key) override;

 private:
  std::filesystem::path path_of(Drawer drawer, const std::string& key) const;

  std::filesystem::path folder_;
};

}  // namespace stepback::desktop
