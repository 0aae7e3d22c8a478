// Saves and copies the table that is chosen. A browser lets only a press write to the clipboard, so
// the text is made beforehand, while the sheet offers it.
#pragma once

#include "app/workbench/player.hpp"
#include "press/tables/run_tables.hpp"

namespace stepback {

// It points to the run, and so lasts only until that changes.
struct TableOrder {
  press::TableKind kind;
  const Player::Run& run;
  press::StepsWanted steps;
  // Equal for two orders that give the same table.
  std::string identity;
};

// What an order would give, or why it cannot be met.
struct TableOffer {
  Count rows;
  std::string words;
  std::string why_not_saved;
  std::string why_not_copied;
};

class TableExport {
 public:
  explicit TableExport(Outbox& outbox) : outbox_(outbox) {}

  TableOffer offer(const TableOrder& order) const;
  // Its table, or the start of one that is too large to copy. It has no rows until it is ready.
  const press::Table& made(const TableOrder& order) const;
  // Both throw InputError. A copy that is not ready is finished by tick().
  void save(const TableOrder& order);
  void copy(const TableOrder& order, press::TableFormat format);

  // Starts on the text for a copy, unless it has that already or another is awaited.
  void get_ready(const TableOrder& order);
  // Drops what no one has asked for.
  void stand_down();
  void tick(const OutOfTime& out_of_time);
  bool busy() const { return source_ != nullptr; }
  bool awaited() const { return awaited_.has_value(); }

 private:
  void deliver();

  Outbox& outbox_;
  std::string identity_;
  // Null once the table is whole, or has failed.
  std::unique_ptr<press::TableSource> source_;
  press::Table table_;
  std::size_t bytes_ = 0;
  bool only_its_start_ = false;
  std::string failure_;
  std::optional<press::TableFormat> awaited_;
};

}  // namespace stepback
