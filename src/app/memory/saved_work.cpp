#include "app/memory/saved_work.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "runs/report.hpp"

namespace stepback {
namespace {

constexpr std::string_view work_prefix = "work-";

// Each limit takes only what weighs on it, so that long traces do not push out a typed puzzle.
// A record within its even share of the bytes is limited by the count alone.
class WorkRoom {
 public:
  // Counts an item in, if it fits.
  bool admit(const Json& record) {
    const Json& packed = member_of(record, "snapshot");
    const std::string text = text_in(packed, "text");
    const double bytes = number_in(record, "bytes");
    const double own_bytes =
        bytes > SavedWork::most_record_bytes / SavedWork::most_items ? bytes : 0;
    const double own_text = texts_.contains(text) ? 0 : number_in(packed, "text_bytes");
    if (items_ == SavedWork::most_items ||
        record_bytes_ + own_bytes > SavedWork::most_record_bytes ||
        text_bytes_ + own_text > SavedWork::most_text_bytes)
      return false;
    ++items_;
    record_bytes_ += own_bytes;
    text_bytes_ += own_text;
    texts_.insert(text);
    return true;
  }

 private:
  std::size_t items_ = 0;
  double record_bytes_ = 0;
  double text_bytes_ = 0;
  std::set<std::string> texts_;
};

}  // namespace

std::string SavedWork::key_of(std::string_view screen, const Handiwork& made) {
  return concat(work_prefix, screen, '-', digest_of(made.identity));
}

std::vector<SavedWork::Item> SavedWork::items() const {
  std::vector<Item> all;
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    const Json& record = *storage_.device.find(key);
    all.push_back({key, text_in(record, "screen"), title_of(key), number_in(record, "time")});
  }
  return all;
}

std::string SavedWork::title_of(const std::string& key) const {
  return printable(text_in(*storage_.device.find(key), "title"));
}

const Json& SavedWork::snapshot_of(const std::string& key) const {
  static const Json absent;
  return has(key) ? member_of(*storage_.device.find(key), "snapshot") : absent;
}

void SavedWork::file(std::string_view screen, const Handiwork& made, const Json& packed,
                     const std::string& origin) {
  const std::string key = key_of(screen, made);
  const bool own = filed_only_here(key);
  const bool is_new = !has(key);
  const auto progress = static_cast<double>(made.progress);
  if (!is_new && number_in(*storage_.device.find(key), "progress") > progress) return;
  const bool has_new_text = text_in(snapshot_of(key), "text") != text_in(packed, "text");
  Json record = roomy_object();
  record["progress"] = made.progress;
  record["screen"] = screen;
  record["title"] = made.title;
  record["origin"] = origin;
  record["bytes"] = dumped(packed).size();
  record["snapshot"] = packed;
  storage_.device.put(key, std::move(record));
  if (own || is_new) own_times_[key] = number_in(*storage_.device.find(key), "time");
  if (is_new) drop_oldest();
  if (has_new_text) drop_unnamed_texts();
}

std::string SavedWork::key_for_link(const std::string& link) const {
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    if (text_in(*storage_.device.find(key), "origin") == link ||
        text_in(snapshot_of(key), "link") == link)
      return key;
  }
  return "";
}

std::optional<Snapshot> SavedWork::newest_at(const LinkTest& wanted) const {
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    if (wanted(text_in(snapshot_of(key), "link"))) return storage_.unpack(snapshot_of(key));
  }
  return {};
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

bool SavedWork::filed_only_here(const std::string& key) {
  // Word of another tab's write may not have come yet.
  storage_.device.refresh(key);
  const auto own = own_times_.find(key);
  return own != own_times_.end() && has(key) &&
         own->second == number_in(*storage_.device.find(key), "time");
}

void SavedWork::drop_draft(const std::string& key) {
  if (filed_only_here(key)) discard(key);
}

void SavedWork::discard(const std::string& key) {
  own_times_.erase(key);
  const std::string text = text_in(snapshot_of(key), "text");
  storage_.device.erase(key);
  const auto uses_text = [&](const std::string& other) {
    return text_in(snapshot_of(other), "text") == text;
  };
  if (!text.empty() && std::ranges::none_of(storage_.device.newest_first(""), uses_text))
    storage_.erase_text(text);
}

void SavedWork::limit_texts() {
  if (storage_.stored_texts().size() > 2 * most_items) drop_unnamed_texts();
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

void SavedWork::drop_oldest() {
  WorkRoom room;
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    if (!room.admit(*storage_.device.find(key))) discard(key);
  }
}

void SavedWork::take_from(const Records& other, Intake& intake) {
  // One quiz may have gone on differently on two devices, and then its titles differ.
  const auto copy_key = [](const std::string& key, const Json& record) {
    return concat(original_name(key), copy_suffix, '-', digest_of(text_in(record, "title")));
  };
  WorkRoom room;
  std::set<std::string> here;
  for (const std::string& key : storage_.device.newest_first(work_prefix)) {
    room.admit(*storage_.device.find(key));
    here.insert(copy_key(key, *storage_.device.find(key)));
  }
  // The other clock may be ahead, and its work must not outrank what is made here from now on.
  double time = time_now();
  for (const std::string& key : other.newest_first(work_prefix)) {
    const Json& record = *other.find(key);
    const std::string beside = copy_key(key, record);
    const std::string& place = has(key) ? beside : key;
    own_times_.erase(key);
    if (here.contains(beside) || has(place)) continue;
    if (!room.admit(record)) {
      ++intake.without_room.items;
      continue;
    }
    time = std::min(time - 1, number_in(record, "time"));
    storage_.device.put_dated(place, record, time);
    ++intake.taken.items;
  }
}

}  // namespace stepback
