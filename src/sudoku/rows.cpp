#include "sudoku/rows.hpp"

#include <algorithm>
#include <map>

#include "core/input_error.hpp"

namespace stepback::sudoku {
namespace {

using Kind = Mark::Kind;

struct Candidate : Row {
  bool filler;
};
using Candidates = std::vector<Candidate>;

bool is_size(std::size_t width) { return width == 4 || width == 9 || width == 16 || width == 25; }

// 1 2 3..., 0 1 2... or A B C..., which may start again for each grid.
bool counts_up(const Marks& marks, std::size_t period) {
  if (marks.size() < 4 || marks[0].is_blank() || (marks[0].code > 1 && marks[0].code != 'A')) {
    return false;
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (marks[i] != Mark{marks[0].kind, static_cast<char32_t>(marks[0].code + i % period)})
      return false;
  }
  return true;
}

Candidates pick_readings(std::span<const RowLine> lines, std::size_t width) {
  Candidates rows;
  for (const RowLine& line : lines) {
    const auto fitting = std::ranges::find(line.readings, width, &Marks::size);
    const Marks& cells = fitting == line.readings.end() ? line.readings.back() : *fitting;
    rows.push_back({{line.number, cells}, line.filler});
  }
  return rows;
}

// Column headings look like a row, so they go only when there is one row too many.
void drop_heading(Candidates& rows, std::size_t size, Candidates::iterator row) {
  Marks labels = row->cells;
  std::erase(labels, Mark{Kind::gap});
  std::erase(labels, Mark{Kind::space});
  const auto firm = static_cast<std::size_t>(std::ranges::count(rows, false, &Candidate::filler));
  const bool spare = firm % size == 1 || rows.size() % size == 1 || firm == size + 2;
  if (labels.size() == size && counts_up(labels, size) && spare && rows.size() > size)
    rows.erase(row);
}

// Row labels, and the empty columns that a spreadsheet or a last comma leaves.
void drop_extra_columns(Candidates& rows, std::size_t size, std::size_t width) {
  if (width <= size) return;
  const auto column = [&](std::size_t index) {
    Marks marks;
    for (const Candidate& row : rows) {
      if (!row.filler && row.cells.size() == width) marks.push_back(row.cells[index]);
    }
    return marks;
  };
  const auto is_empty = [&](std::size_t index) {
    return std::ranges::all_of(column(index), [](Mark mark) { return mark.kind == Kind::gap; });
  };
  const std::size_t extra = width - size;
  const std::size_t left_label = counts_up(column(0), size) ? 1 : 0;
  const std::size_t right_label = extra > left_label && counts_up(column(width - 1), size) ? 1 : 0;
  std::size_t left = left_label;
  std::size_t right = right_label;
  while (left_label == 0 && left < extra && is_empty(left)) ++left;
  while (right_label == 0 && right < extra - left_label && is_empty(width - 1 - right)) ++right;
  if (left + right < extra) return;
  if (left + right > extra) {
    refuse("line ", rows[0].line, " has ", width,
           " fields, and the columns at both ends are empty, ",
           "so the grid could start in either; remove the spare ones");
  }
  for (Candidate& row : rows) {
    if (row.cells.size() != width) continue;
    row.cells.resize(width - right);
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(left));
  }
}

// A date or a number above or below whole grids is a title.
void drop_misfits_at_ends(Candidates& rows, std::size_t size) {
  const auto fits = [&](const Candidate& row) { return row.cells.size() == size; };
  const auto fitting = static_cast<std::size_t>(std::ranges::count_if(rows, fits));
  if (fitting == 0 || fitting % size != 0) return;
  while (!fits(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if(rows, fits));
}

void settle_fillers(Candidates& rows, std::size_t size, bool more_follow) {
  const auto drop_all = [&] {
    std::erase_if(rows, [](const Candidate& row) { return row.filler; });
  };
  const auto firm = static_cast<std::size_t>(std::ranges::count(rows, false, &Candidate::filler));
  if (firm == rows.size()) return;
  if (more_follow) {
    // No count can tell yet. They are rows if the other rows use the same blank.
    const Mark blank = std::ranges::find(rows, true, &Candidate::filler)->cells[0];
    const bool used = std::ranges::any_of(rows, [&](const Candidate& row) {
      return !row.filler && std::ranges::count(row.cells, blank) > 0;
    });
    if (!used) drop_all();
    return;
  }
  if (firm % size == 0) {
    drop_all();
    return;
  }
  if (rows.size() % size == 0 || rows.size() < size || firm > size) return;

  const std::size_t spare = rows.size() - size;
  std::size_t above = 0;
  std::size_t below = 0;
  while (above < spare && rows[above].filler) ++above;
  while (below < spare && rows[rows.size() - 1 - below].filler) ++below;
  if (above + below != spare) {
    refuse("line ", std::ranges::find(rows, true, &Candidate::filler)->line,
           " could be an empty row or a divider, and so could others; write empty rows with dots");
  }
  rows.resize(rows.size() - below);
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(above));
}

// A row with a cell missing would otherwise pass as one with a space for a blank.
void refuse_mixed_blanks(const Candidates& rows) {
  const auto first_with = [&](auto matches) {
    return std::ranges::find_if(
        rows, [&](const Row& row) { return std::ranges::any_of(row.cells, matches); });
  };
  const auto spaced = first_with([](Mark mark) { return mark.kind == Kind::space; });
  const auto marked = first_with([](Mark mark) { return mark.kind == Kind::blank; });
  if (spaced == rows.end() || marked == rows.end()) return;
  refuse("line ", spaced->line, " leaves a cell empty where line ", marked->line,
         " marks its blanks, so a cell seems to be missing");
}

}  // namespace

std::size_t usual_width(std::span<const RowLine> lines) {
  std::map<std::size_t, std::size_t> votes;
  for (const RowLine& line : lines) {
    if (line.filler) continue;
    for (std::size_t i = 0; i < line.readings.size(); ++i) {
      const std::size_t width = line.readings[i].size();
      if (i == 0 || width != line.readings[i - 1].size()) votes[width] += is_size(width) ? 3 : 2;
    }
  }
  std::size_t usual = 0;
  std::size_t most = 0;
  for (const auto& [width, count] : votes) {
    if (count < most) continue;
    most = count;
    usual = width;
  }
  return usual;
}

int size_for_width(std::size_t width) {
  return width < 8 ? 4 : width < 15 ? 9 : width < 24 ? 16 : 25;
}

std::vector<Row> choose_rows(std::span<const RowLine> lines, int size, bool more_follow) {
  const auto side = static_cast<std::size_t>(size);
  const std::size_t width = usual_width(lines);
  Candidates rows = pick_readings(lines, width);
  std::erase_if(rows, [&](const Candidate& row) {
    return row.filler && row.cells.size() != width && row.cells.size() != side;
  });
  if (!more_follow) {
    drop_heading(rows, side, std::ranges::find(rows, false, &Candidate::filler));
    if (!rows.empty()) drop_heading(rows, side, rows.end() - 1);
  }
  drop_extra_columns(rows, side, width);
  for (Candidate& row : rows) {
    if (width == side && row.cells.size() == side + 1 && row.cells.back().kind == Kind::gap) {
      row.cells.pop_back();
    }
  }
  if (!more_follow) drop_misfits_at_ends(rows, side);
  settle_fillers(rows, side, more_follow);

  for (const Candidate& row : rows) {
    if (row.cells.size() != side) {
      refuse("line ", row.line, " has ", plural(row.cells.size(), "cell"), " where ", size,
             " are needed");
    }
  }
  if (rows.empty() || (rows.size() % side != 0 && !more_follow)) {
    refuse("line ", lines[0].number, " starts a grid with ", plural(rows.size(), "row"), " where ",
           size, " are needed");
  }
  refuse_mixed_blanks(rows);
  return {rows.begin(), rows.end()};
}

}  // namespace stepback::sudoku
