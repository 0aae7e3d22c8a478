// A table of text, and its three written forms. docs/figures.md describes them.
#pragma once

#include <memory>

#include "core/solver.hpp"
#include "messages/outbox.hpp"

namespace stepback::press {

enum class TableKind { steps, domains };
enum class TableFormat { markdown, latex };

struct Table {
  struct Cell {
    // A count is one of our own numbers. All else may be a user's words.
    enum class Kind { words, count, strong };

    std::string text;
    Kind kind = Kind::words;
  };
  using Row = std::vector<Cell>;

  // The first holds the headings, and the first cell of each names it.
  std::vector<Row> rows;
  // The last column holds sentences.
  bool ends_in_prose = false;

  bool is_numeric(std::size_t column) const;
};

// Makes a table from its own copy of a run.
class TableSource {
 public:
  virtual ~TableSource() = default;

  // Adds the next rows, if any are ready, in much less than a frame. True once there are no more.
  // Throws InputError.
  virtual bool add_rows(Table& table) = 0;
};

// Its slices throw InputError if the file grows past its limit.
Preparation::Extend csv_table(std::shared_ptr<TableSource> source);
std::string markdown_table(const Table& table);
// It needs no package.
std::string latex_table(const Table& table);

}  // namespace stepback::press
