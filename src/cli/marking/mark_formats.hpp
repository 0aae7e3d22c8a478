// One submission's marks as a row of a table, of CSV or of JSON, or as Gradescope reads them.
#pragma once

#include "cli/marking/marker.hpp"

namespace stepback::cli {

std::size_t name_column_width(const std::vector<Submission>& submissions);
std::string table_heading(std::size_t name_width);
std::string table_row(const Marks& marks, std::size_t name_width);

std::string marks_csv_heading(const Homework& homework);
std::string marks_csv_row(const Marks& marks);

Json marks_json(const Marks& marks);
Json gradescope_json(const Marks& marks);

}  // namespace stepback::cli
