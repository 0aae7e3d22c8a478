#include "app/memory/storage.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "runs/report.hpp"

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
  Json packed = roomy_object();
  packed["link"] = snapshot.link;
  packed["work"] = snapshot.work;
  packed["place"] = snapshot.place;
  if (!snapshot.text) return packed;
  const auto& [digest, bytes] = snapshot.text;
  packed["text"] = digest;
  packed["text_bytes"] = bytes->size();
  if (std::ranges::count(stored_texts(), digest) == 0) unwritten_texts_[digest] = bytes;
  return packed;
}

std::string Storage::write_texts() {
  try {
    for (auto text = unwritten_texts_.begin(); text != unwritten_texts_.end();) {
      store_->write(Drawer::texts, text->first, *text->second);
      text = unwritten_texts_.erase(text);
    }
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

KeptText Storage::text_named(const std::string& digest) const {
  if (const auto held = unwritten_texts_.find(digest); held != unwritten_texts_.end())
    return {digest, held->second};
  auto bytes = is_digest(digest) ? store_->read(Drawer::texts, digest) : std::nullopt;
  if (!bytes) return {};
  // A text that was cut short would be graded as a wrong one.
  KeptText text = KeptText::of(std::move(*bytes));
  return text.digest == digest ? text : KeptText{};
}

Snapshot Storage::unpack(const Json& packed) const {
  return {text_in(packed, "link"), member_of(packed, "work"), member_of(packed, "place"),
          text_named(text_in(packed, "text"))};
}

bool Storage::copy_to(Store& copy) const {
  bool whole = !device.has_damaged();
  std::set<std::string> digests;
  for (const std::string& key : device.newest_first("")) {
    if (!is_store_key(key)) continue;
    copy.write(Drawer::device, key, dumped(*device.find(key)));
    digests.insert(text_in(member_of(*device.find(key), "snapshot"), "text"));
  }
  for (const std::string& digest : digests) {
    const KeptText text = text_named(digest);
    if (text) copy.write(Drawer::texts, digest, *text.bytes);
    whole = whole && (text || digest.empty());
  }
  return whole;
}

void Storage::take_text(const Storage& other, const Json& packed, Intake& intake) {
  const std::string digest = text_in(packed, "text");
  if (digest.empty() || unwritten_texts_.contains(digest)) return;
  // A browser still gives out a text that it has failed to store.
  const bool readable = static_cast<bool>(text_named(digest));
  if (readable && std::ranges::count(stored_texts(), digest) > 0) return;
  if (const KeptText text = other.text_named(digest)) {
    unwritten_texts_[digest] = text.bytes;
    ++intake.taken.texts;
  } else if (!readable) {
    intake.missing_texts.insert(digest);
  }
}

void Storage::erase_text(const std::string& digest) {
  unwritten_texts_.erase(digest);
  if (is_digest(digest)) store_->erase(Drawer::texts, digest);
}

std::string Storage::flush() {
  const std::string for_texts = write_texts();
  const std::string for_records = device.flush();
  // The device's records and the address stand in for a tab's, so that failing is no news.
  tab.flush();
  failure_.clear();
  if (!for_texts.empty()) report_failure(for_texts);
  if (!for_records.empty()) report_failure(for_records);
  return for_records.empty() ? for_texts : for_records;
}

void Storage::report_failure(const std::string& cause) {
  failure_ = concat("Your work is not being saved: ", printable(cause),
                    ". A reload or closing may lose it, so copy its link and keep your own files.");
  if (told_.insert(cause).second) news_ = failure_;
}

std::string Storage::take_news() {
  if (!news_.empty()) return std::exchange(news_, {});
  return device.take_damage()
             ? "Some of what was saved on this device could not be read. Nothing has been erased."
             : "";
}

}  // namespace stepback
