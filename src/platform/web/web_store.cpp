#include "platform/web/web_store.hpp"

#include <stdexcept>

#include "core/text.hpp"
#include "platform/web/protocol.hpp"

// Returns how many bytes the page has ready to be fetched, or -1 for none.
#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
EM_JS(int, ask_store, (int action, int drawer, const char* key, const char* bytes, int size),
      { return Module["askStore"](action, drawer, key, bytes, size); });
#else
extern "C" int ask_store(int action, int drawer, const char* key, const char* bytes, int size);
#endif

namespace stepback {
namespace {

std::optional<std::string> ask_page(page::StoreAction action, Drawer drawer,
                                    const std::string& key = "", std::string_view bytes = "") {
  const int size = ask_store(static_cast<int>(action), static_cast<int>(drawer), key.c_str(),
                             bytes.data(), static_cast<int>(bytes.size()));
  if (size < 0) return {};
  std::string answer(size, '\0');
  ask_store(static_cast<int>(page::StoreAction::fetch), 0, "", answer.data(), size);
  return answer;
}

}  // namespace

std::vector<std::string> WebStore::keys(Drawer drawer) const {
  const std::string lines = ask_page(page::StoreAction::list, drawer).value_or("");
  std::vector<std::string> all;
  for (const std::string_view key : split(lines, '\n')) {
    if (!key.empty()) all.emplace_back(key);
  }
  return all;
}

std::optional<std::string> WebStore::read(Drawer drawer, const std::string& key) const {
  return ask_page(page::StoreAction::read, drawer, key);
}

void WebStore::write(Drawer drawer, const std::string& key, std::string_view bytes) {
  if (const auto cause = ask_page(page::StoreAction::write, drawer, key, bytes))
    throw std::runtime_error(*cause);
}

void WebStore::erase(Drawer drawer, const std::string& key) {
  ask_page(page::StoreAction::erase, drawer, key);
}

}  // namespace stepback
