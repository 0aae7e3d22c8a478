#include "app/memory/saved_work.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "runs/report.hpp"

namespace stepback {
namespace {

constexpr std::string_view work_prefix = "work-";

}  // namespace

std::string SavedWork::key_of(std::string_view screen, const Handiwork& made) {
  return concat(work_prefix, screen, '-', digest_of(made.identity));
}

std::vector<SavedWork::Item> SavedWork::items() const {
  std::vector<Item> all;
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    const Json& record = *storage_.device.find(key);
    all.push_back({key, text_in(record, "screen"), printable(text_in(record, "title")),
                   number_in(record, "time")});
  }
  return all;
}

const Json& SavedWork::snapshot_of(const std::string& key) const {
  static const Json absent;
  return has(key) ? member_of(*storage_.device.find(key), "snapshot") : absent;
}

void SavedWork::file(std::string_view screen, const Handiwork& made, const Json& packed,
                     const std::string& origin) {
  const std::string key = key_of(screen, made);
  const bool is_new = !has(key);
  const auto progress = static_cast<double>(made.progress);
  if (!is_new && number_in(*storage_.device.find(key), "progress") > progress) return;
  Json record = Json::object();
  record["progress"] = made.progress;
  record["screen"] = screen;
  record["title"] = made.title;
  record["origin"] = origin;
  record["bytes"] = dumped(packed).size();
  record["snapshot"] = packed;
  storage_.device.put(key, std::move(record));
  if (!is_new) return;
  drop_oldest();
  if (packed.contains("text")) drop_unnamed_texts();
}

std::string SavedWork::key_for_link(const std::string& link) const {
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    if (text_in(*storage_.device.find(key), "origin") == link ||
        text_in(snapshot_of(key), "link") == link)
      return key;
  }
  return "";
}

std::function<void()> SavedWork::remove(const std::string& key) {
  auto put_back = [this, key, record = *storage_.device.find(key),
                   with_text = storage_.unpack(snapshot_of(key))] {
    storage_.pack(with_text);
    storage_.device.put(key, record);
  };
  discard(key);
  removed_.insert(key);
  return put_back;
}

void SavedWork::discard(const std::string& key) {
  const std::string text = text_in(snapshot_of(key), "text");
  storage_.device.erase(key);
  const auto uses_text = [&](const std::string& other) {
    return text_in(snapshot_of(other), "text") == text;
  };
  if (!text.empty() && std::ranges::none_of(storage_.device.newest_first(""), uses_text))
    storage_.erase_text(text);
}

// Such as a pasted example, which is nobody's work. A damaged record may name any of them.
void SavedWork::drop_unnamed_texts() {
  if (storage_.device.has_damaged()) return;
  std::set<std::string> named;
  for (const std::string& key : storage_.device.newest_first(""))
    named.insert(text_in(snapshot_of(key), "text"));
  for (const std::string& digest : storage_.stored_texts()) {
    if (!named.contains(digest)) storage_.erase_text(digest);
  }
}

// Each limit takes only what weighs on it, so that long traces do not push out a typed puzzle.
void SavedWork::drop_oldest() {
  std::size_t items = 0;
  double record_bytes = 0;
  double text_bytes = 0;
  std::set<std::string> texts;
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    const std::string text = text_in(snapshot_of(key), "text");
    const double own_bytes = number_in(*storage_.device.find(key), "bytes");
    const double own_text = texts.contains(text) ? 0 : number_in(snapshot_of(key), "text_bytes");
    if (items == most_items || record_bytes + own_bytes > most_record_bytes ||
        text_bytes + own_text > most_text_bytes) {
      discard(key);
      continue;
    }
    ++items;
    record_bytes += own_bytes;
    text_bytes += own_text;
    texts.insert(text);
  }
}

}  // namespace stepback
