// The browser's storage, which shell/store.js reaches for us.
#pragma once

#include "app/memory/store.hpp"

namespace stepback {

class WebStore : public Store {
 public:
  std::vector<std::string> keys(Drawer drawer) const override;
  std::optional<std::string> read(Drawer drawer, const std::string& key) const override;
  void write(Drawer drawer, const std::string& key, std::string_view bytes) override;
  void erase(Drawer drawer, const std::string& key) override;
};

}  // namespace stepback
