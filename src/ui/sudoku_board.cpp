// The Sudoku grid: givens, guesses, candidates, and the reason for the last step.
#include "runs/narration.hpp"
#include "sudoku/propagation.hpp"
#include "ui/board_view.hpp"
#include "ui/panels.hpp"
#include "ui/quiz_panels.hpp"

namespace stepback::ui {
namespace {

class SudokuBoard {
 public:
  // With no machine, it shows `cells` as they are.
  SudokuBoard(Context& ui, const BoardView& view, const sudoku::Grid& givens, const Board& cells,
              const Machine* machine)
      : ui_(ui),
        theme_(ui.theme),
        view_(view),
        givens_(givens),
        search_(machine != nullptr ? machine->as<sudoku::Search>() : nullptr),
        grid_{givens_.box, cells},
        event_(search_ != nullptr ? search_->last : Event{}),
        seen_(values_seen(grid_)),
        struck_(cells.size()) {
    if (event_.action == Action::place) note_struck_peers();
    if (const auto* propagation = machine != nullptr ? machine->as<sudoku::Propagation>() : nullptr)
      note_deduction(*propagation);
  }

  // Two solutions. Where they differ, an empty cell shows both values.
  void compare(const Board& first, const Board& second) { rivals_ = {&first, &second}; }

  void draw(int selected) {
    ui_.paint.fill(view_.frame(), theme_.card);
    for_each_cell([&](int cell) { draw_ground(cell); });
    draw_lines();
    for_each_cell(
        [&](int cell) { grid_.cells[cell] == none ? draw_candidates(cell) : draw_value(cell); });
    if (deduction_.unit != none)
      ui_.paint.outline(unit_place(deduction_.unit), theme_.good, 0, 2.5F);
    if (homeless_.unit != none) ui_.paint.outline(unit_place(homeless_.unit), theme_.bad, 0, 3);
    if (event_.variable != none)
      ui_.paint.outline(place(event_.variable),
                        event_.action == Action::place ? theme_.accent : theme_.warn, 0, 2.5F);
    if (event_.action == Action::reject) draw_rejection();
    if (emptied() != none) ui_.paint.outline(place(emptied()), theme_.bad, 0, 3);
    if (selected != none)
      ui_.paint.outline(place(selected), search_ != nullptr ? theme_.text : theme_.accent, 0, 3);
  }

 private:
  void note_struck_peers() {
    sudoku::Grid before = grid_;
    before.cells[event_.variable] = none;
    const std::vector<Mask> seen_before = values_seen(before);
    for (std::size_t cell = 0; cell < struck_.size(); ++cell)
      struck_[cell] = seen_[cell] & ~seen_before[cell];
  }

  void note_deduction(const sudoku::Propagation& propagation) {
    if (event_.action == Action::take_back) return;
    deduction_ = propagation.reason();
    homeless_ = propagation.homeless();
    for (const auto& strike : propagation.strikes()) {
      const Mask value = bit(strike.cause.value);
      struck_[strike.cell] =
          strike.step == propagation.counters.steps ? value : struck_[strike.cell] & ~value;
    }
  }

  float size() const { return view_.square_size(); }
  Rect place(int cell) const { return view_.rect_of({grid_.row_of(cell), grid_.column_of(cell)}); }
  Rect unit_place(int unit) const {
    const Rect first = place(grid_.cell_in(unit, 0));
    const Rect last = place(grid_.cell_in(unit, grid_.size() - 1));
    return {first.x, first.y, last.right() - first.x, last.bottom() - first.y};
  }
  bool differs(int cell) const {
    return rivals_[0] != nullptr && (*rivals_[0])[cell] != (*rivals_[1])[cell];
  }
  bool clashes(int cell) const {
    return search_ == nullptr && grid_.cells[cell] != none && has(seen_[cell], grid_.cells[cell]);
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
    const bool in_play = event_.variable != none
                             ? !shared_unit(grid_, cell, event_.variable).empty()
                             : std::ranges::count(grid_.units_of(cell), deduction_.crossing) > 0;
    Colour colour = in_play ? theme_.accent_wash : theme_.card;
    if (givens_.cells[cell] != none) colour = colour.mixed(theme_.text, 0.07F);
    if ((cell == event_.variable && event_.action != Action::place) || differs(cell))
      colour = theme_.warn_wash;
    if (cell == emptied() || clashes(cell)) colour = theme_.bad_wash;
    if (colour.rgb != theme_.card.rgb) ui_.paint.fill(place(cell), colour);
  }

  void draw_rejection() {
    for (const int holder : holders_of(grid_, event_.variable, event_.value)) {
      const Point from = place(event_.variable).centre();
      const Point to = place(holder).centre();
      const Point margin = (to - from) * (0.42F * size() / (to - from).length());
      ui_.paint.line(from + margin, to - margin, theme_.bad.faded(0.7F), 2);
      ui_.paint.ring(to, 0.42F * size(), theme_.bad, 2);
    }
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
    const Colour colour = clashes(cell)   ? theme_.bad
                          : given         ? theme_.text
                          : differs(cell) ? theme_.warn
                          : solved        ? theme_.good
                                          : theme_.accent;
    draw_symbol(
        place(cell), grid_.cells[cell],
        {size() * (size() < 26 ? 0.74F : 0.58F), colour, given ? Face::bold : Face::regular});
    if (clashes(cell)) ui_.paint.outline(place(cell), theme_.bad, 0, 2);
    if (differs(cell)) ui_.paint.outline(place(cell).inset(2), theme_.warn, 4, 1.5F);
  }

  void draw_candidates(int cell) {
    const Rect inner = place(cell).inset(size() * 0.05F);
    if (cell == event_.variable && event_.value != none) {
      draw_symbol(inner, event_.value, {size() * 0.58F, theme_.warn});
      ui_.paint.line({inner.x + inner.w * 0.2F, inner.bottom() - inner.h * 0.2F},
                     {inner.right() - inner.w * 0.2F, inner.y + inner.h * 0.2F}, theme_.warn, 2);
      return;
    }
    if (differs(cell) && size() >= 22) {
      ui_.paint.text(inner,
                     concat(sudoku::symbol_of((*rivals_[0])[cell]), '/',
                            sudoku::symbol_of((*rivals_[1])[cell])),
                     {std::max(11.0F, size() * 0.3F), theme_.warn}, Align::centre);
    }
    if (search_ == nullptr) return;
    const Mask now = search_->candidates(cell);
    const Mask struck = struck_[cell];
    const float pitch = inner.w / static_cast<float>(grid_.box);
    for (const int value : members(now | struck)) {
      const int row = value / grid_.box;
      const Rect spot{inner.x + pitch * static_cast<float>(value % grid_.box),
                      inner.y + pitch * static_cast<float>(row), pitch, pitch};
      const bool gone = has(struck, value);
      const bool locked = deduction_.crossing != none && value == deduction_.value &&
                          std::ranges::count(grid_.units_of(cell), deduction_.unit) > 0;
      if (locked) ui_.paint.ring(spot.centre(), std::max(3.0F, pitch * 0.5F), theme_.good, 1.5F);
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
  std::vector<Mask> seen_;
  std::vector<Mask> struck_;  // by the last step
  sudoku::Deduction deduction_;
  sudoku::Deduction homeless_;
  std::array<const Board*, 2> rivals_{};
};

BoardView::Options grid_options(const std::string& name, std::string label,
                                const sudoku::Grid& grid) {
  return {.name = name,
          .label = std::move(label),
          .size = grid.size(),
          .legible_square = grid.box > 3 ? 7.8F * static_cast<float>(grid.box) : 14,
          .right = 10};
}

}  // namespace

void sudoku_board(Context& ui, Rect rect, const std::string& name, const Run* run) {
  const Workbench& bench = ui.app.workbench();
  const sudoku::Grid& givens = sudoku_desk(ui.app).puzzle();
  const int selected = bench.selected_variable();
  BoardView::Options options = grid_options(name, "The grid. Arrow keys choose a cell.", givens);
  if (run == nullptr && selected != none)
    options.cursor = {givens.row_of(selected), givens.column_of(selected)};
  const BoardView view(ui, rect, options);
  if (const auto square = view.moved_to() ? view.moved_to() : view.chosen()) {
    const int cell = square->row * givens.size() + square->column;
    ui.send({Verb::select_cell, run != nullptr && cell == selected ? none : cell});
  }
  ui.paint.push_clip(view.frame());
  const Machine* machine = run != nullptr ? &run->machine() : nullptr;
  SudokuBoard board(ui, view, givens, machine != nullptr ? machine->state().board : givens.cells,
                    machine);
  const sudoku::FastSolver* verdict = sudoku_desk(ui.app).verdict();
  if (run == nullptr && verdict != nullptr && verdict->solutions().size() == 2 &&
      givens != sudoku::Grid::blank(givens.box)) {
    board.compare(verdict->solutions()[0], verdict->solutions()[1]);
  }
  board.draw(selected);
  quiz_marks(ui, view);
  ui.paint.pop_clip();

  const bool answers =
      run == &bench.player().runs()[bench.selected()] && selected != none && !ui.inert();
  if (const Square square{givens.row_of(selected), givens.column_of(selected)};
      answers && view.shows(square)) {
    ui.show_tooltip(view.rect_of(square), inspect(run->spec, *machine).explain(selected).text());
  }
}

void solution_board(Context& ui, Rect rect, const std::string& name, const Board& solution,
                    const Board& other) {
  const BoardView view(ui, rect,
                       grid_options(name, "A solution, row by row: " + sudoku::to_line(solution),
                                    sudoku_desk(ui.app).puzzle()));
  ui.paint.push_clip(view.frame());
  SudokuBoard board(ui, view, sudoku_desk(ui.app).puzzle(), solution, nullptr);
  board.compare(solution, other);
  board.draw(none);
  ui.paint.pop_clip();
}

void plain_sudoku(Context& ui, const BoardView& view, const sudoku::Grid& givens,
                  const Board& cells) {
  SudokuBoard(ui, view, givens, cells, nullptr).draw(none);
}

}  // namespace stepback::ui
