#include "draw/csp/domain_table_picture.hpp"

#include "draw/csp/value_chip.hpp"
#include "problems/csp/words.hpp"

namespace stepback::draw {
namespace {

// Only so many variables are measured, since a model may have thousands.
constexpr int table_sample = 40;
constexpr float widest_table_name = 120;
constexpr float table_text_size = 13;
constexpr TextStyle table_name_style{table_text_size, {}, Face::bold};

// The labels are not known until their steps are taken, so this measures their likes.
float widest_row_label(const Painter& paint, const RunSpec& spec) {
  const csp::Model& model = csp::model_of(spec);
  float widest = paint.width_of("Initial domains", table_name_style);
  const auto measure = [&](const std::string& what) {
    widest = std::max(widest, paint.width_of("After " + what, table_name_style));
  };
  for (int index = 0; index < std::min(model.size(), table_sample); ++index) {
    const csp::Variable& variable = model.variables[index];
    const auto length = [](const csp::Value& value) { return value.text.size(); };
    const auto longest = std::ranges::max_element(*variable.values, {}, length);
    measure(assignment_words(model, {index, static_cast<int>(longest - variable.values->begin())}));
    if (spec.traits().family != Family::inference) continue;
    for (const int constraint : std::span(variable.constraints)
                                    .first(std::min<std::size_t>(variable.constraints.size(), 4)))
      measure(arc_words(model, {index, constraint}));
  }
  return widest;
}

int longest_table(const RunSpec& spec) {
  constexpr int plenty = 16;
  const csp::Model& model = csp::model_of(spec);
  if (spec.traits().family != Family::inference)
    return std::min(model.size() + (spec.traits().keeps_arcs_consistent ? 2 : 1), plenty);
  int rows = 2;
  for (int variable = 0; variable < model.size() && rows < plenty; ++variable)
    rows += model.variables[variable].size() - 1;
  return std::min(rows, plenty);
}

std::string values_in_words(const csp::Variable& variable, Mask values,
                            std::string_view conjunction) {
  std::vector<std::string> texts;
  for (const int value : members(values)) texts.push_back(variable.value(value).text);
  return listed(texts, conjunction);
}

void draw_table_value(Painter& paint, Rect place, const csp::Model& model, Assignment value,
                      bool left) {
  const std::string_view label = short_label(model, value);
  if (left || place.w >= place.h)
    return draw_chip(paint, place, label, colour_of(model, value),
                     left ? Standing::left : Standing::just_struck);
  // In so narrow a chip, a frame and a heavy stroke would hide the value.
  paint.fill(place, paint.theme.bad_wash, 3);
  paint.text(place, label, {place.h * 0.72F, paint.theme.bad, Face::bold}, Align::centre);
  const Rect stroke = place.inset(0, place.h * 0.3F);
  paint.line({stroke.x, stroke.bottom()}, {stroke.right(), stroke.y}, paint.theme.bad);
}

}  // namespace

TableForm::TableForm(const Painter& paint, const RunSpec& spec, float width)
    : paint_(paint),
      model_(csp::model_of(spec)),
      width_(width),
      label_width_(widest_row_label(paint, spec) + 12),
      most_rows_(longest_table(spec)) {
  struct Setting {
    bool labels_above;
    float chip;
    int lines;
  };
  // The best first.
  constexpr auto settings = std::to_array<Setting>({{false, 22, 1},
                                                    {false, 18, 1},
                                                    {false, 16, 1},
                                                    {true, 16, 1},
                                                    {false, 16, 2},
                                                    {true, 14, 1},
                                                    {true, 16, 2},
                                                    {false, 16, 3},
                                                    {true, 16, 3},
                                                    {true, 16, 4}});
  const auto shows = [&](Setting setting, int wanted) {
    labels_above_ = setting.labels_above;
    chip_ = setting.chip;
    lines_ = setting.lines;
    return (labels_above_ || label_width_ < 0.4F * width_) &&
           (model_.size() == 0 || (lists_values(0) && fitting(0, 1) >= wanted));
  };
  // To see every variable is worth lines of twice the height, and no more.
  for (const Setting setting : std::span(settings).first(6)) {
    // Large chips are only for a table that is short too.
    if ((setting.chip < 20 || most_rows_ <= 6) && shows(setting, model_.size())) return;
  }
  if (width > 450) label_width_ = std::max(label_width_, roomy_corner);
  const int enough = std::min(model_.size(), static_cast<int>(width / 150) + 1);
  for (const Setting setting : std::span(settings).subspan(1)) {
    const bool needlessly_above = setting.labels_above && label_width_ < 0.3F * width_;
    if (!needlessly_above && shows(setting, enough)) return;
  }
  if (!shows(settings.back(), 1) && !shows(settings[1], 1))
    labels_above_ = label_width_ >= 0.4F * width_;
}

float TableForm::natural_width(const Painter& paint, const RunSpec& spec, float most) {
  constexpr float air = 8;
  const TableForm form(paint, spec, most);
  if (!form.shows_every_variable() || form.labels_above_ || form.lines_ > 1) return most;
  float width = form.label_width_;
  for (int variable = 0; variable < form.model_.size(); ++variable)
    width += form.column_width(variable) + air;
  // Any narrower, and the labels would go above their lines.
  return std::min(std::ceil(std::max(width, form.label_width_ * 2.6F)), most);
}

float TableForm::height_within(float most) const {
  const int rows = static_cast<int>((most - head_height) / row_height());
  return head_height + static_cast<float>(std::clamp(rows, 1, most_rows_)) * row_height();
}

int TableForm::across(int variable) const {
  return (model_.variables[variable].size() + lines_ - 1) / lines_;
}

float TableForm::slot_width(int variable) const {
  const csp::Variable& own = model_.variables[variable];
  if (last_slot_.values == own.values.get() && last_slot_.chip == chip_) return last_slot_.width;
  float widest = 0;
  for (int value = 0; value < own.size(); ++value) {
    // A table is short of width, so a chip with one character is narrower than in the graph.
    const std::string_view label = short_label(model_, {variable, value});
    widest = std::max(widest, label.size() != 1
                                  ? chip_width(paint_, label, chip_)
                                  : std::round(chip_ * (is_letter(label[0]) ? 0.8F : 0.66F)));
  }
  last_slot_ = {own.values.get(), chip_, widest + gap};
  return last_slot_.width;
}

float TableForm::block_width(int variable) const {
  return static_cast<float>(across(variable)) * slot_width(variable) - gap;
}

float TableForm::column_width(int variable) const {
  const float name = paint_.width_of(model_.variables[variable].name, table_name_style);
  const float values =
      lists_values(variable) ? block_width(variable) : std::max(slot_width(variable), 90.0F);
  return std::min(std::max(std::min(name, widest_table_name), values) + padding, room());
}

int TableForm::fitting(int variable, int direction) const {
  int count = 0;
  for (float used = 0; variable >= 0 && variable < model_.size(); variable += direction, ++count) {
    used += column_width(variable);
    if (count > 0 && used > room()) break;
  }
  return count;
}

Rect TableForm::place_of(Rect cell, Assignment value) const {
  const int columns = across(value.variable);
  const int lines = (model_.variables[value.variable].size() + columns - 1) / columns;
  const int line = value.value / columns;
  const float slot = slot_width(value.variable);
  const Rect block = Rect::around(cell.centre(), static_cast<float>(columns) * slot - gap,
                                  static_cast<float>(lines) * (chip_ + gap) - gap);
  return {block.x + static_cast<float>(value.value % columns) * slot,
          block.y + static_cast<float>(line) * (chip_ + gap), slot - gap, chip_};
}

Rect TableForm::wide_place(Rect cell) const {
  return Rect::around(cell.centre(), cell.w - padding, std::min(20.0F, cell.h - 6));
}

DomainTablePicture::DomainTablePicture(const TableForm& form, Rect rect, const RunSpec& spec,
                                       const Insight& insight, TableWindow wanted)
    : form_(form),
      model_(csp::model_of(spec)),
      rect_(rect),
      row_count_(csp::domain_row_count(spec, insight)) {
  const int room = static_cast<int>((rect.h - TableForm::head_height + 0.5F) / form.row_height());
  const int shown = std::min(std::max(room, 1), row_count_);
  window_ = {std::clamp(wanted.row, 0, row_count_ - shown),
             std::clamp(wanted.variable, 0, model_.size() - form.fitting(model_.size() - 1, -1))};
  rows_ = csp::domain_rows(spec, insight, window_.row, shown);

  const int count = form.fitting(window_.variable, 1);
  edges_.push_back(rect.x + form.label_width());
  for (int column = 0; column < count; ++column)
    edges_.push_back(edges_.back() + form.column_width(window_.variable + column));
  const float spare = (rect.right() - edges_.back()) / static_cast<float>(std::max(count, 1));
  for (int column = 1; column <= count; ++column)
    edges_[column] += spare * static_cast<float>(column);
}

Rect DomainTablePicture::head_of(int column) const {
  return {edges_[column], rect_.y, edges_[column + 1] - edges_[column], TableForm::head_height};
}

Rect DomainTablePicture::line_of(int row) const {
  return {rect_.x, rect_.y + TableForm::head_height + static_cast<float>(row) * form_.row_height(),
          rect_.w, form_.row_height()};
}

Rect DomainTablePicture::cell_of(int row, int column) const {
  const Rect head = head_of(column);
  return {head.x, line_of(row).y + form_.label_height(), head.w, form_.cell_height()};
}

void DomainTablePicture::draw(Painter& paint, int selected, bool titled) const {
  const Theme& theme = paint.theme;
  const int count = static_cast<int>(rows_.size());
  const bool ends = window_.row + count == row_count_;
  if (ends && row_count_ > 1) paint.fill(line_of(count - 1), theme.accent_wash.faded(0.5F), 4);
  if (titled && form_.label_width() > 0) {
    paint.text({rect_.x + 4, rect_.y, form_.label_width() - 4, TableForm::head_height}, "Domains",
               {small_size, theme.dim, Face::bold});
  }
  for (int column = 0; column < columns(); ++column) {
    const int variable = window_.variable + column;
    const bool emptied = ends && count > 0 && rows_.back().domains[variable] == 0;
    paint.text(head_of(column).inset(2, 0), model_.variables[variable].name,
               {table_text_size,
                emptied                ? theme.bad
                : variable == selected ? theme.accent
                                       : theme.text,
                Face::bold},
               Align::centre);
  }
  for (int row = 0; row < count; ++row) {
    Rect line = line_of(row);
    const bool latest = ends && row + 1 == count && row_count_ > 1;
    paint.fill({line.x, line.y, line.w, 1}, row == 0 ? theme.dim : theme.line);
    const Rect label = form_.label_width() > 0 ? line.cut_left(form_.label_width())
                                               : line.cut_top(form_.label_height() + 3);
    paint.text(
        label.inset(4, 0), rows_[row].label,
        {table_text_size, latest ? theme.accent : theme.text, latest ? Face::bold : Face::regular});
  }
  for (int column = form_.label_width() > 0 ? 0 : 1; column < columns(); ++column) {
    for (int row = 0; row < count; ++row) {
      const Rect cell = cell_of(row, column);
      paint.fill({cell.x, cell.y + 2, 1, cell.h - 3}, theme.line);
    }
  }
  for (int column = 0; column < columns(); ++column) {
    for (int row = 0; row < count; ++row) draw_cell(paint, row, column);
  }
}

void DomainTablePicture::draw_cell(Painter& paint, int row, int column) const {
  const Theme& theme = paint.theme;
  const csp::DomainRow& shown = rows_[row];
  const int variable = window_.variable + column;
  const Rect cell = cell_of(row, column);
  const Mask left = shown.domains[variable];
  const Mask struck = shown.struck[variable];
  if (left == 0) {
    paint.fill(cell.inset(1), theme.bad_wash, 4);
    paint.outline(cell.inset(1), theme.bad, 4, 1.5F);
  }
  if (const int value = shown.board[variable]; value != none) {
    // It fills its cell, so that it cannot be taken for a last value that is yet to be assigned.
    const std::string& text = model_.variables[variable].value(value).text;
    const Rect place = form_.wide_place(cell);
    const std::string_view brief = short_label(model_, {variable, value});
    const bool spelled = brief != text && chip_width(paint, text, place.h) <= place.w;
    draw_chip(paint, place, spelled ? text : brief, colour_of(model_, {variable, value}),
              Standing::chosen);
  } else if (form_.lists_values(variable)) {
    for (const int index : members(left | struck))
      draw_table_value(paint, form_.place_of(cell, {variable, index}), model_, {variable, index},
                       has(left, index));
  } else {
    paint.text(
        cell.inset(2, 0),
        concat(size_of(left), " left", struck == 0 ? "" : concat(" (−", size_of(struck), ')')),
        {table_text_size, struck == 0 ? theme.text : theme.bad}, Align::centre);
  }
}

std::string describe_cell(const csp::Model& model, const csp::DomainRow& row, int variable) {
  const csp::Variable& subject = model.variables[variable];
  if (row.board[variable] != none)
    return concat(subject.name, " = ", subject.value(row.board[variable]).text);
  const Mask left = row.domains[variable];
  const Mask struck = row.struck[variable];
  return concat(subject.name, ": ",
                left == 0 ? "no value left" : values_in_words(subject, left, "or"),
                struck == 0 ? "" : ", having lost " + values_in_words(subject, struck, "and"));
}

}  // namespace stepback::draw
