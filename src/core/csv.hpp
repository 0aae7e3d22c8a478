// Text as cells of CSV, so that a spreadsheet runs none of it.
#pragma once

#include <string>
#include <string_view>

namespace stepback {

// A spreadsheet would take it for a formula, or change it as a number, a date or a time.
bool needs_apostrophe(std::string_view text);

std::string in_quotation_marks(std::string_view text);
// The same, only if it holds anything that could end a cell or a line.
std::string csv_quoted(std::string_view text);
// What a spreadsheet would run is written after an apostrophe, and anything else as it is.
std::string spreadsheet_cell(std::string_view text);
// Excel reads UTF-8 only after a byte-order mark. A file of plain ASCII is given none.
void mark_as_utf8(std::string& csv);

}  // namespace stepback
