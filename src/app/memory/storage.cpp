#include "app/memory/storage.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace stepback {
namespace {

// A damaged record must not name a file outside the store.
bool is_digest(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789abcdef") == text.npos;
}

}  // namespace

Storage::Storage(std::shared_ptr<Store> store)
    : store_(store ? std::move(store) : std::make_shared<MemoryStore>()),
      device(*store_, Drawer::device),
      tab(*store_, Drawer::tab) {}

std::optional<std::string> Storage::first_settings() const {
  return store_->read(Drawer::first_settings, "");
}

Json Storage::pack(const Snapshot& snapshot) {
  Json packed = Json::object();
  packed["link"] = snapshot.link;
  packed["work"] = snapshot.work;
  packed["place"] = snapshot.place;
  if (!snapshot.text) return packed;
  const auto& [digest, bytes] = snapshot.text;
  packed["text"] = digest;
  packed["text_bytes"] = bytes->size();
  if (unwritten_texts_.contains(digest) ||
      std::ranges::count(store_->keys(Drawer::texts), digest) > 0)
    return packed;
  try {
    store_->write(Drawer::texts, digest, *bytes);
  } catch (const std::runtime_error& error) {
    unwritten_texts_[digest] = bytes;
    report_failure(error.what());
  }
  return packed;
}

Snapshot Storage::unpack(const Json& packed) const {
  Snapshot snapshot{text_in(packed, "link"), member_of(packed, "work"), member_of(packed, "place")};
  const std::string digest = text_in(packed, "text");
  if (const auto held = unwritten_texts_.find(digest); held != unwritten_texts_.end()) {
    snapshot.text = {digest, held->second};
  } else if (auto bytes = is_digest(digest) ? store_->read(Drawer::texts, digest) : std::nullopt) {
    // A text that was cut short would be graded as a wrong one.
    if (KeptText text = KeptText::of(std::move(*bytes)); text.digest == digest)
      snapshot.text = std::move(text);
  }
  return snapshot;
}

void Storage::erase_text(const std::string& digest) {
  unwritten_texts_.erase(digest);
  if (is_digest(digest)) store_->erase(Drawer::texts, digest);
}

void Storage::flush() {
  // The device's records and the address stand in for a tab's, so that failing is no news.
  tab.flush();
  if (const std::string cause = device.flush(); !cause.empty()) {
    report_failure(cause);
  } else if (unwritten_texts_.empty()) {
    failure_.clear();
  }
}

void Storage::report_failure(const std::string& cause) {
  failure_ = concat("Your work is not being saved: ", printable(cause),
                    ". It lasts until you close Stepback, so copy its link to keep it.");
  if (told_.insert(cause).second) news_ = failure_;
}

std::string Storage::take_news() {
  if (!news_.empty()) return std::exchange(news_, {});
  return device.take_damage()
             ? "Some of what was saved on this device could not be read. Nothing has been erased."
             : "";
}

}  // namespace stepback
