// The list of things that the person has made, in any tab, each with a snapshot that shows it.
#pragma once

#include "app/memory/storage.hpp"

namespace stepback {

class SavedWork {
 public:
  // Past any of these the oldest go. A browser gives a site about 5 MB for records.
  static constexpr std::size_t most_items = 200;
  static constexpr double most_record_bytes = 1 << 20U;
  static constexpr double most_text_bytes = 64 << 20U;

  struct Item {
    std::string key;
    std::string screen;
    std::string title;
    double time;
  };

  explicit SavedWork(Storage& storage) : storage_(storage) {}

  static std::string key_of(std::string_view screen, const Handiwork& made);
  // Newest first.
  std::vector<Item> items() const;
  bool has(const std::string& key) const { return storage_.device.find(key) != nullptr; }
  // Of an item that it has.
  std::string title_of(const std::string& key) const;
  // Packed; null if there is no such item.
  const Json& snapshot_of(const std::string& key) const;

  // Adds it, or brings it up to date. `origin` is the link of the embedded app it was made in.
  void file(std::string_view screen, const Handiwork& made, const Json& packed,
            const std::string& origin);
  // It was taken off the list by hand, and should not return for being still on a screen.
  bool was_removed(const std::string& key) const { return removed_.contains(key) && !has(key); }
  // The newest that was made in an embedded app of this link, or that has this link; or empty.
  std::string key_for_link(const std::string& link) const;
  std::optional<Snapshot> newest_at(const LinkTest& wanted) const;
  // Returns what puts it back.
  std::function<void()> remove(const std::string& key);
  // Drops an earlier form of something, unless another tab or an import has listed it too.
  void drop_draft(const std::string& key);
  // The newest of another device's items, as many as there is room for. It drops none of these.
  void take_from(const Records& other, Intake& intake);
  // The long texts of a course page's links are stored for a reload, and never filed. This keeps
  // them from filling the device.
  void limit_texts();

 private:
  bool filed_only_here(const std::string& key);
  void discard(const std::string& key);
  void drop_oldest();
  void drop_unnamed_texts();

  Storage& storage_;
  std::set<std::string> removed_;
  // The items that only this tab has filed, each with the time that it last gave them.
  std::map<std::string, double> own_times_;
};

}  // namespace stepback
