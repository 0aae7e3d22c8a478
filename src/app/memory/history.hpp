// Where Back and Forward lead. A visit is a stay on one screen, link or lesson card, and holds the
// state in which it was left. A browser keeps the order itself, and knows a visit by its id.
#pragma once

#include "app/memory/records.hpp"

namespace stepback {

class History {
 public:
  // Browsers keep 50 or 100.
  static constexpr std::size_t longest = 100;

  History(Records& records, std::uint32_t sitting) : records_(records), sitting_(sitting) {}

  // Empty before the first.
  const std::string& id() const { return id_; }
  // Null if it is unknown.
  const Json* find(const std::string& id) const;
  // The one before or after; empty if there is none.
  std::string beside(int direction) const;

  // Whatever lay ahead is dropped.
  void begin_visit();
  void return_to(const std::string& id) { id_ = id; }
  void update(Json visit);

 private:
  Records& records_;
  std::uint32_t sitting_;
  std::uint64_t visits_ = 0;
  std::vector<std::string> order_;
  std::string id_;
};

}  // namespace stepback
