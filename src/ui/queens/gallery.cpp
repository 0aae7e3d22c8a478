#include "ui/queens/gallery.hpp"

#include "draw/queens/chessboard.hpp"
#include "problems/queens/instance.hpp"
#include "queens/symmetry.hpp"

namespace stepback::ui {
namespace {

void thumbnail(Context& ui, Rect rect, const Run& run, int index) {
  const Board& solution = run.timeline.solutions()[index];
  const bool current = solution == run.machine().state().board;
  const std::string label = concat("Solution ", index + 1);
  const Interaction state = ui.interact(
      {.name = concat("solution:", index + 1), .label = label, .rect = rect, .in_picture = true});
  draw_thumbnail(ui.paint, rect, queens::shown(run.spec, solution));
  if (current || state.hovered) ui.paint.outline(rect.inset(-2), ui.theme.accent, 3, 2);
  if (state.hovered) ui.show_tooltip(rect, label);
  if (state.activated) ui.send({Verb::seek_solution, 0, static_cast<double>(index + 1)});
}

}  // namespace

void gallery_panel(Context& ui, Rect& flow, const Run& run) {
  const Findings findings = run.findings();
  const std::span<const Board> solutions = findings.kept;
  if (solutions.empty()) {
    remark(ui, flow, "gallery", say("Each solution appears here as it is found."));
    return;
  }
  const bool grouping = ui.view_choices["group"] == "1";
  button_row(ui, flow,
             {{{"group", grouping ? "✓ Group by symmetry" : "Group by symmetry", {}, grouping},
               text_command(Verb::choose_view, grouping ? "group=0" : "group=1")},
              {{"export-solutions", "Save solutions"}, {Verb::export_solutions}}});

  // A symmetry class has at most eight members, so each fits on one line.
  const int columns = grouping ? 8 : flow.w < 260 ? 3 : 5;
  std::vector<std::vector<int>> lines;
  if (grouping) {
    lines = queens::group_by_symmetry(solutions);
  } else {
    for (int i = 0; i < std::ssize(solutions); ++i) {
      if (i % columns == 0) lines.emplace_back();
      lines.back().push_back(i);
    }
  }
  std::string caption = describe_findings(findings);
  if (grouping) {
    caption +=
        concat(", in ", plural(lines.size(), "group"), ". Each line is one, rotated and reflected",
               findings.complete() ? "" : "; groups may be incomplete, and there may be more");
  }
  remark(ui, flow, "gallery", say(caption, '.'));

  const float gap = grouping ? 4 : 8;
  const float side = flow.column(0, columns, gap).w;
  long_list(ui, flow, concat("gallery:", columns), lines.size(), side + 8,
            [&](std::size_t line, Rect rect) {
              rect.h = side;
              for (int i = 0; i < std::ssize(lines[line]); ++i)
                thumbnail(ui, rect.column(i, columns, gap), run, lines[line][i]);
              return side;
            });
}

}  // namespace stepback::ui
