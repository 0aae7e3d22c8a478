// The Sudoku grid: givens, guesses, candidates, and the reason for the last step.
#include "sudoku/search.hpp"
#include "ui/board_view.hpp"
#include "ui/panels.hpp"

namespace stepback::ui {
namespace {

class SudokuBoard {
 public:
  // With no search, it shows the editor's draft.
  SudokuBoard(Context& ui, const BoardView& view, const sudoku::Grid& givens,
              const sudoku::Search* search)
      : ui_(ui),
        theme_(ui.theme),
        view_(view),
        givens_(givens),
        search_(search),
        grid_{givens.box, search != nullptr ? search->board : givens.cells},
        event_(search != nullptr ? search->last : Event{}) {
    sudoku::Grid before = grid_;
    if (event_.action == Action::place) before.cells[event_.variable] = none;
    seen_before_ = values_seen(before);
  }

  void draw(int selected) {
    ui_.paint.fill(view_.frame(), theme_.card);
    for_each_cell([&](int cell) { draw_ground(cell); });
    draw_lines();
    for_each_cell(
        [&](int cell) { grid_.cells[cell] == none ? draw_candidates(cell) : draw_value(cell); });
    if (event_.variable != none)
      ui_.paint.outline(place(event_.variable),
                        event_.action == Action::place ? theme_.accent : theme_.warn, 0, 2.5F);
    if (emptied() != none) ui_.paint.outline(place(emptied()), theme_.bad, 0, 3);
    if (selected != none)
      ui_.paint.outline(place(selected), search_ != nullptr ? theme_.text : theme_.accent, 0, 3);
  }

 private:
  float size() const { return view_.square_size(); }
  Rect place(int cell) const { return view_.rect_of({grid_.row_of(cell), grid_.column_of(cell)}); }
  bool clashes(int cell) const {
    return search_ == nullptr && grid_.cells[cell] != none &&
           has(seen_before_[cell], grid_.cells[cell]);
  }

  int emptied() const {
    const bool dead_end = event_.outcome == Outcome::dead_end && event_.action != Action::take_back;
    return dead_end ? search_->frames[search_->depth].variable : none;
  }

  template <class Visit>
  void for_each_cell(Visit visit) {
    view_.for_each_square([&](Square square) { visit(square.row * grid_.size() + square.column); });
  }

  void draw_ground(int cell) {
    const bool in_play =
        event_.variable != none && !shared_unit(grid_, cell, event_.variable).empty();
    Colour colour = in_play ? theme_.accent_wash : theme_.card;
    if (givens_.cells[cell] != none) colour = colour.mixed(theme_.text, 0.07F);
    if (cell == event_.variable && event_.action != Action::place) colour = theme_.warn_wash;
    if (cell == emptied() || clashes(cell)) colour = theme_.bad_wash;
    if (colour.rgb != theme_.card.rgb) ui_.paint.fill(place(cell), colour);
  }

  void draw_lines() {
    const Rect frame = view_.frame();
    for (const bool thick : {false, true}) {
      for (int i = 1; i < grid_.size(); ++i) {
        if ((i % grid_.box == 0) != thick) continue;
        const Rect corner = view_.rect_of({i, i});
        const float width = thick ? 2 : 1;
        const Colour colour = thick ? theme_.dim : theme_.line.mixed(theme_.dim, 0.2F);
        ui_.paint.fill({corner.x - width / 2, frame.y, width, frame.h}, colour);
        ui_.paint.fill({frame.x, corner.y - width / 2, frame.w, width}, colour);
      }
    }
    ui_.paint.outline(frame, theme_.dim, 0, 2);
  }

  void draw_symbol(Rect rect, int value, TextStyle style) {
    ui_.paint.text(rect, std::string(1, sudoku::symbol_of(value)), style, Align::centre);
  }

  // Givens are bold on a grey ground; the solver's values are light, in blue.
  void draw_value(int cell) {
    const bool given = givens_.cells[cell] != none;
    const bool solved = search_ != nullptr && search_->status == Status::solved;
    const Colour colour = clashes(cell) ? theme_.bad
                          : given       ? theme_.text
                          : solved      ? theme_.good
                                        : theme_.accent;
    draw_symbol(
        place(cell), grid_.cells[cell],
        {size() * (size() < 26 ? 0.74F : 0.58F), colour, given ? Face::bold : Face::regular});
    if (clashes(cell)) ui_.paint.outline(place(cell), theme_.bad, 0, 2);
  }

  void draw_candidates(int cell) {
    const Rect inner = place(cell).inset(size() * 0.05F);
    if (cell == event_.variable && event_.value != none) {
      draw_symbol(inner, event_.value, {size() * 0.58F, theme_.warn});
      ui_.paint.line({inner.x + inner.w * 0.2F, inner.bottom() - inner.h * 0.2F},
                     {inner.right() - inner.w * 0.2F, inner.y + inner.h * 0.2F}, theme_.warn, 2);
      return;
    }
    if (search_ == nullptr) return;
    const Mask now = search_->candidates(cell);
    const bool struck_here = event_.action == Action::place &&
                             !has(seen_before_[cell], event_.value) && !has(now, event_.value);
    const Mask struck = struck_here ? bit(event_.value) : 0;
    const float pitch = inner.w / static_cast<float>(grid_.box);
    for (const int value : members(now | struck)) {
      const int row = value / grid_.box;
      const Rect spot{inner.x + pitch * static_cast<float>(value % grid_.box),
                      inner.y + pitch * static_cast<float>(row), pitch, pitch};
      const bool gone = has(struck, value);
      if (pitch < 7) {
        ui_.paint.fill(spot.inset(pitch * (gone ? 0.05F : 0.3F)), gone ? theme_.bad : theme_.dim);
        continue;
      }
      draw_symbol(spot, value,
                  {std::min(pitch * 0.9F, 6 + pitch * 0.42F), gone ? theme_.bad : theme_.dim,
                   gone ? Face::bold : Face::regular});
      if (gone)
        ui_.paint.line({spot.x + 2, spot.bottom() - 2}, {spot.right() - 2, spot.y + 2}, theme_.bad,
                       1.3F);
    }
  }

  Context& ui_;
  const Theme& theme_;
  const BoardView& view_;
  const sudoku::Grid& givens_;
  const sudoku::Search* search_;
  sudoku::Grid grid_;
  Event event_;
  std::vector<Mask> seen_before_;
};

}  // namespace

void sudoku_board(Context& ui, Rect rect, const std::string& name, const Run* run) {
  const Workbench& bench = ui.app.workbench();
  const sudoku::Grid& givens = bench.puzzle();
  const int selected = bench.selected_cell();
  std::optional<Square> cursor;
  if (run == nullptr && selected != none)
    cursor = {givens.row_of(selected), givens.column_of(selected)};
  const BoardView view(
      ui, rect,
      {.name = name,
       .label = "The grid. Arrow keys choose a cell.",
       .size = givens.size(),
       .legible_square = givens.box > 3 ? 7.8F * static_cast<float>(givens.box) : 14,
       .right = 10,
       .cursor = cursor});
  if (const auto square = view.moved_to() ? view.moved_to() : view.chosen()) {
    const int cell = square->row * givens.size() + square->column;
    ui.send({Verb::select_cell, run != nullptr && cell == selected ? none : cell});
  }
  ui.paint.push_clip(view.frame());
  SudokuBoard(ui, view, givens, run != nullptr ? run->machine().as<sudoku::Search>() : nullptr)
      .draw(selected);
  ui.paint.pop_clip();
}

}  // namespace stepback::ui
