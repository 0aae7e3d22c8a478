#include "ui/share/parts.hpp"

namespace stepback::ui {
namespace {

constexpr float preview_pitch = 24;

// Its top left corner, as far as whole columns fit.
void table_preview(Context& ui, Rect room, const press::Table& table, Count all_rows) {
  ui.paint.fill(room, ui.theme.page, 7);
  if (table.rows.empty()) return;
  std::vector<std::string> headings;
  for (const press::Table::Cell& heading : table.rows[0]) {
    if (headings.size() < 20) headings.push_back(heading.text);
  }
  expose(ui, room, "share:columns", "Its columns begin with " + listed(headings, "and"));
  Rect rest = room.inset(10, 6);
  const auto rows =
      std::span(table.rows)
          .first(std::min(table.rows.size(), static_cast<std::size_t>(rest.h / preview_pitch) - 1));
  ui.paint.fill({rest.x, rest.y + preview_pitch, rest.w, 1}, ui.theme.dim);
  Rect foot = rest.cut_bottom(preview_pitch);
  const auto style_of = [&](std::size_t row, std::size_t column) {
    const bool bold = row == 0 || rows[row][column].kind == press::Table::Cell::Kind::strong;
    return TextStyle{small_size, ui.theme.text, bold ? Face::bold : Face::regular};
  };
  std::size_t column = 0;
  for (; column < rows[0].size(); ++column) {
    float width = 0;
    for (std::size_t row = 0; row < rows.size(); ++row)
      width = std::max(width, ui.paint.width_of(rows[row][column].text, style_of(row, column)) + 1);
    if (width > rest.w) break;
    Rect cells = rest.cut_left(width, 12);
    for (std::size_t row = 0; row < rows.size(); ++row)
      ui.paint.text(cells.cut_top(preview_pitch), rows[row][column].text, style_of(row, column));
  }
  std::vector<std::string> more;
  if (rows.size() <= all_rows) more.emplace_back("more rows");
  if (column < rows[0].size()) more.push_back(plural(rows[0].size() - column, "more column"));
  if (!more.empty())
    ui.paint.text(foot, "… with " + listed(more, "and"), {small_size, ui.theme.dim});
}

}  // namespace

void table_part(Context& ui, Rect& flow) {
  const Sharing& sharing = ui.app.sharing();
  const ScreenState& shown = ui.app.shown();
  const TableOrder order = sharing.table(shown);
  const TableOffer offer = sharing.tables().offer(order);
  const auto controls = [&](Rect& side) {
    if (sharing.has_domains(shown)) {
      share_choice(ui, side, "table", "", {{{"steps", "Steps"}, 0}, {{"domains", "Domains"}, 1}},
                   ShareSetting::table, static_cast<int>(order.kind));
    }
    if (shown.played()->comparing()) {
      const int selected = &order.run == &shown.played()->first() ? 0 : 1;
      if (const auto run = choice(ui, side, "table-run", "Run", {{"a", "A"}, {"b", "B"}}, selected))
        ui.send({Verb::select_run, *run});
    }
    if (order.kind == press::TableKind::steps) {
      share_switch(ui, side, "table-counters", "Counters", ShareSetting::counters);
      share_switch(ui, side, "table-sentences", "Sentences", ShareSetting::sentences);
      step_range_controls(ui, side, SharePart::table);
    }
    const auto& [rows, words, unsaved, uncopied] = offer;
    const std::string& why = unsaved.empty() ? uncopied : unsaved;
    const bool still = !waits_for_seek(ui, side);
    if (still)
      remark(ui, side, "share:about",
             say(words, why.empty() ? say() : warn(' ', capitalised(why), '.')));
    button_row(ui, side,
               {{{"save-table", "Save CSV", Look::primary, {}, still && unsaved.empty()},
                 {Verb::save_table}}});
    const bool copies = still && uncopied.empty();
    button_row(ui, side,
               {{{"copy-markdown", "Copy Markdown", {}, {}, copies},
                 command(Verb::copy_table, press::TableFormat::markdown)},
                {{"copy-latex", "Copy LaTeX", {}, {}, copies},
                 command(Verb::copy_table, press::TableFormat::latex)}});
  };
  preview_and_controls(
      ui, flow, 0,
      [&](Rect& room) { table_preview(ui, room, sharing.tables().made(order), offer.rows); },
      controls);
}

}  // namespace stepback::ui
