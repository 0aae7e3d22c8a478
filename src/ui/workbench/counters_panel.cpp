#include "ui/workbench/panels.hpp"

namespace stepback::ui {
namespace {

std::string outcome_of(const Run& run) {
  std::string status(name_of(run.machine().state().status));
  std::ranges::replace(status, '-', ' ');
  return status;
}

}  // namespace

void counters_panel(Context& ui, Rect rect, const Run& run) {
  figures(ui, rect, "counters", counters_for(run.spec, run.machine()));
}

void comparison_table(Context& ui, Rect& flow) {
  struct Line {
    std::string_view name;
    std::array<std::string, 2> values;
  };
  std::vector<Line> lines{{"", {"A", "B"}}, {"status", {}}, {"steps", {}}};
  const auto& runs = ui.app.workbench().player().runs();
  for (std::size_t side = 0; side < 2; ++side) {
    lines[1].values[side] = outcome_of(runs[side]);
    lines[2].values[side] = grouped(runs[side].timeline.step());
    for (const auto& [name, value, matters_at_end] :
         counters_for(runs[side].spec, runs[side].machine())) {
      if (std::ranges::find(lines, name, &Line::name) == lines.end())
        lines.push_back({name, {"–", "–"}});
      std::ranges::find(lines, name, &Line::name)->values[side] = value;
    }
  }

  // Across the page where there is room, else down it.
  const auto count = static_cast<int>(lines.size());
  const bool across = flow.w > 80 * static_cast<float>(count);
  const Rect table = flow.cut_top(24 * static_cast<float>(across ? 3 : count), 8);
  std::string spoken;
  for (int i = 0; i < count; ++i) {
    for (int part = 0; part < 3; ++part) {
      Rect cell = across ? table.column(i, count) : table.column(part, 3);
      cell = {cell.x, cell.y + 24 * static_cast<float>(across ? part : i), cell.w, 24};
      const TextStyle style =
          part == 0 ? TextStyle{small_size, ui.theme.dim}
                    : TextStyle{body_size, i == 0 ? ui.theme.accent : ui.theme.text, Face::bold};
      const bool is_name = across ? i == 0 : part == 0;
      ui.paint.text(cell, part == 0 ? lines[i].name : lines[i].values[part - 1], style,
                    is_name ? Align::left : Align::right);
    }
    if (i > 0)
      spoken += concat(lines[i].name, ": A ", lines[i].values[0], ", B ", lines[i].values[1], ". ");
  }
  expose(ui, table, "counters", spoken);
}

}  // namespace stepback::ui
