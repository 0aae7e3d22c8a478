#include "press/tables/table.hpp"

#include <algorithm>

#include "core/csv.hpp"
#include "core/input_error.hpp"

namespace stepback::press {

bool Table::is_numeric(std::size_t column) const {
  return std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
    return row[column].text.empty() || parse_number(row[column].text);
  });
}

Preparation::Extend csv_table(std::shared_ptr<TableSource> source) {
  return [source = std::move(source)](std::string& csv, const OutOfTime& out_of_time) {
    constexpr std::size_t most_bytes = std::size_t{32} << 20U;
    for (bool done = false; !done;) {
      Table part;
      done = source->add_rows(part);
      for (const Table::Row& row : part.rows) {
        for (const auto& [text, kind] : row)
          csv += (kind == Table::Cell::Kind::count ? text : spreadsheet_cell(text)) + ',';
        csv.back() = '\n';
      }
      if (csv.size() > most_bytes)
        refuse(
            "this table is longer than the limit of 32 MiB; stepback replay LINK --trace prints "
            "any number of steps");
      if (!done && out_of_time()) return false;
    }
    mark_as_utf8(csv);
    return true;
  };
}

}  // namespace stepback::press
