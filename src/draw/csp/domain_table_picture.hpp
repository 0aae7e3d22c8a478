// The table of domains after each assignment: a line for each, and a column for each variable.
// A table that is too large for its place shows some whole lines and columns of itself.
#pragma once

#include "draw/painter.hpp"
#include "problems/csp/domain_table.hpp"

namespace stepback::draw {

// How a model's table is set at one width. It is the same at every step.
class TableForm {
 public:
  static constexpr float head_height = 24;
  // Where variables are left out, and there is width to spare, the corner is at least this wide.
  static constexpr float roomy_corner = 130;

  TableForm(const Painter& paint, const RunSpec& spec, float width);
  // The width at which every variable has a column of one line, or else `most`.
  static float natural_width(const Painter& paint, const RunSpec& spec, float most);

  float label_width() const { return labels_above_ ? 0 : label_width_; }
  float label_height() const { return labels_above_ ? 16 : 0; }
  float row_height() const { return label_height() + cell_height(); }
  float cell_height() const { return static_cast<float>(lines_) * (chip_ + gap) + 4; }
  // Of whole lines: at least one, and no more than the table is likely to have.
  float height_within(float most) const;
  bool shows_every_variable() const { return fitting(0, 1) == model_.size(); }

  float column_width(int variable) const;
  // How many columns fit, from this one rightwards (+1) or leftwards (-1). At least one does.
  int fitting(int variable, int direction) const;
  // Otherwise its values take too much room, and are counted.
  bool lists_values(int variable) const { return block_width(variable) <= room() - padding; }
  // Each value keeps its place down the column.
  Rect place_of(Rect cell, Assignment value) const;
  Rect wide_place(Rect cell) const;

 private:
  static constexpr float gap = 1;
  static constexpr float padding = 5;

  float room() const { return width_ - label_width(); }
  int across(int variable) const;
  float slot_width(int variable) const;
  float block_width(int variable) const;

  const Painter& paint_;
  const csp::Model& model_;
  float width_;
  float label_width_ = 0;
  int most_rows_ = 0;
  bool labels_above_ = false;
  float chip_ = 0;
  int lines_ = 1;
  // Variables that were declared together share their values, and so this.
  mutable struct {
    const void* values = nullptr;
    float chip = 0;
    float width = 0;
  } last_slot_;
};

// The first line and column to show. Both are brought within the table.
struct TableWindow {
  static constexpr int latest = std::numeric_limits<int>::max();

  int row = latest;
  int variable = 0;

  bool operator==(const TableWindow&) const = default;
};

class DomainTablePicture {
 public:
  // The spec must outlive it.
  DomainTablePicture(const TableForm& form, Rect rect, const RunSpec& spec, const Insight& insight,
                     TableWindow wanted = {});

  // Unless it is `titled`, the corner is left empty.
  void draw(Painter& paint, int selected = none, bool titled = true) const;

  TableWindow window() const { return window_; }
  int row_count() const { return row_count_; }
  // Those that are shown, from the window's first.
  const std::vector<csp::DomainRow>& rows() const { return rows_; }
  int columns() const { return static_cast<int>(edges_.size()) - 1; }

  // A `row` or a `column` counts from the window's first.
  Rect head_of(int column) const;
  Rect line_of(int row) const;
  Rect cell_of(int row, int column) const;

 private:
  void draw_cell(Painter& paint, int row, int column) const;

  const TableForm& form_;
  const csp::Model& model_;
  Rect rect_;
  int row_count_;
  TableWindow window_;
  std::vector<csp::DomainRow> rows_;
  std::vector<float> edges_;
};

// "NT: green or blue, having lost red"
std::string describe_cell(const csp::Model& model, const csp::DomainRow& row, int variable);

}  // namespace stepback::draw
