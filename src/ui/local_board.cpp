// The board of a local search: the attacks, the move being weighed, and its row's conflict counts.
#include "queens/attempt.hpp"
#include "queens/hill_climbing.hpp"
#include "queens/local_search.hpp"
#include "ui/board_view.hpp"
#include "ui/panels.hpp"
#include "ui/quiz_panels.hpp"
#include "ui/widgets.hpp"

namespace stepback::ui {
namespace {

constexpr int most_queens_with_lines = 100;
constexpr int most_queens_drawn = 2000;
constexpr int most_rings = 150;

class LocalBoard {
 public:
  LocalBoard(Context& ui, const BoardView& view, const Run& run, float progress)
      : ui_(ui),
        view_(view),
        spec_(run.spec),
        search_(*run.machine().as<queens::LocalSearch>()),
        climbing_(run.machine().as<queens::HillClimbing>()),
        attempt_(run.machine().as<queens::Attempt>()),
        event_(search_.last),
        progress_(progress),
        first_row_(spec_.square(view.first().row, view.first().column).row),
        end_row_(spec_.square(view.end().row, view.end().column).row) {}

  void draw() {
    draw_chessboard(ui_, view_);
    const bool asking = quiz_is_asking(ui_);
    const bool weighing = !ui_.app.workbench().quiz() &&
                          (event_.action == Action::move || event_.action == Action::decline);
    if (climbing_ != nullptr && !asking) draw_best_moves();
    if (weighing) draw_weighed_row();
    if (search_.size() <= most_queens_with_lines) draw_attacks();
    if (weighing) draw_move();
    end_row_ - first_row_ <= most_queens_drawn ? draw_queens() : draw_density();
    if (size() < 8 && attempt_ != nullptr) draw_rings();
    if (climbing_ != nullptr) {
      draw_neighbour_costs();
    } else if (weighing) {
      draw_conflict_counts(event_.variable);
    } else if (const auto& quiz = ui_.app.workbench().quiz(); quiz && quiz->answered()) {
      draw_conflict_counts(quiz->question()->event.variable);
    }
  }

 private:
  float size() const { return view_.square_size(); }
  float stroke() const { return std::clamp(size() * 0.045F, 1.2F, 4.0F); }
  Rect place(int row, int column) const { return view_.rect_of(spec_.square(row, column)); }
  bool conflicted(int row) const { return search_.conflicts(row, search_.board[row]) > 0; }

  Point queen_at(int row) const {
    const Point at = place(row, search_.board[row]).centre();
    if (event_.action != Action::move || row != event_.variable) return at;
    return at + (place(row, event_.other).centre() - at) * (1 - progress_);
  }

  void draw_weighed_row() {
    ui_.paint.fill(place(event_.variable, event_.value), ink::weighed_square);
  }

  void draw_attacks() {
    for (int row = 0; row < search_.size(); ++row) {
      // The nearest attacker on each of three lines is enough to join them all.
      for (const int slope : {-1, 0, 1}) {
        for (int other = row + 1; other < search_.size(); ++other) {
          if (search_.board[other] != search_.board[row] + slope * (other - row)) continue;
          ui_.paint.line(queen_at(row), queen_at(other), ink::attack_line.faded(0.75F), stroke());
          break;
        }
      }
    }
  }

  void draw_move() {
    if (event_.value == event_.other) return;
    const Point from = place(event_.variable, event_.other).centre();
    const Point to = place(event_.variable, event_.value).centre();
    const Point margin = (to - from) * (0.4F * size() / std::max((to - from).length(), 1.0F));
    const bool made = event_.action == Action::move;
    ui_.paint.queen(made ? from : to, size(), ink::queen.faded(0.25F));
    if (made) {
      ui_.paint.arrow(from + margin, to - margin, ink::arrow, stroke());
    } else {
      ui_.paint.dashed_line(from + margin, to - margin, ink::arrow, stroke());
      ui_.paint.cross(to, std::max(3.0F, size() * 0.2F), ink::arrow, stroke());
    }
  }

  void draw_queens() {
    const float drawn = std::max(size(), 3.6F);
    for (int row = first_row_; row < end_row_; ++row) {
      if (search_.board[row] == none) continue;
      const Point at = queen_at(row);
      if (!view_.frame().inset(-size()).contains(at)) continue;
      const Colour colour = search_.status == Status::solved ? ink::solved
                            : conflicted(row)                ? ink::attacked
                                                             : ink::queen;
      if (size() < 4) {
        ui_.paint.fill(Rect::around(at, drawn * 0.7F, drawn * 0.7F), colour);
      } else {
        ui_.paint.queen(at, drawn, colour);
      }
    }
  }

  // Too many queens to draw: each patch is darker for holding more of them.
  void draw_density() {
    constexpr int patches = 32;
    constexpr int most_sampled = 60'000;
    std::vector<int> queens(patches * patches);
    const Rect frame = view_.frame();
    const int stride = (end_row_ - first_row_) / most_sampled + 1;
    for (int row = first_row_; row < end_row_; row += stride) {
      if (search_.board[row] == none) continue;
      const Point at = place(row, search_.board[row]).centre();
      if (!frame.inset(0.01F).contains(at)) continue;
      ++queens[static_cast<int>((at.y - frame.y) / frame.h * patches) * patches +
               static_cast<int>((at.x - frame.x) / frame.w * patches)];
    }
    const auto most = static_cast<float>(std::max(1, std::ranges::max(queens)));
    const Colour colour = search_.status == Status::solved ? ink::solved : ink::queen;
    const float side = frame.w / patches;
    for (int row = 0; row < patches; ++row) {
      for (int column = 0; column < patches; ++column) {
        const auto count = static_cast<float>(queens[row * patches + column]);
        if (count == 0) continue;
        ui_.paint.fill({frame.x + side * static_cast<float>(column),
                        frame.y + side * static_cast<float>(row), side, side},
                       colour.faded(0.03F + 0.3F * count / most));
      }
    }
  }

  // Dots are too small for their colour to tell, so the last conflicts are circled.
  void draw_rings() {
    if (search_.counters.cost > most_rings) return;
    for (const int row : attempt_->conflicted_rows())
      ui_.paint.ring(queen_at(row), 7, ink::attack_line, 2);
  }

  template <class Visit>
  void for_each_move(Visit visit) const {
    if (search_.status == Status::solved || size() < 13) return;
    view_.for_each_square([&](Square shown) {
      const auto [row, column] = spec_.square(shown.row, shown.column);
      if (column != search_.board[row]) visit(row, column);
    });
  }

  void draw_best_moves() {
    for_each_move([&](int row, int column) {
      if (!climbing_->stuck() && climbing_->is_best(row, column))
        ui_.paint.fill(place(row, column), ink::best_square);
    });
  }

  void draw_neighbour_costs() {
    for_each_move([&](int row, int column) {
      const Face face =
          climbing_->is_best(row, column) && !quiz_is_asking(ui_) ? Face::bold : Face::regular;
      const auto cost = static_cast<int>(search_.counters.cost) + climbing_->rise_of(row, column);
      ui_.paint.text(place(row, column), std::to_string(cost),
                     {std::max(9.0F, size() * 0.3F), ink::queen, face}, Align::centre);
    });
  }

  void draw_conflict_counts(int row) {
    if (size() < 13) return;
    const int first = spec_.square(view_.first().row, view_.first().column).column;
    const int end = spec_.square(view_.end().row, view_.end().column).column;
    const float side = std::clamp(size() * 0.3F, 12.0F, 22.0F);
    for (int column = first; column < end; ++column) {
      const Rect square = place(row, column);
      const Rect badge{square.x + 1, square.y + 1, side, side};
      const int count = search_.conflicts(row, column);
      ui_.paint.fill(badge, count == 0 ? ink::best_square : Colour{0xFFFFFF, 0.85F}, side * 0.25F);
      ui_.paint.text(badge, std::to_string(count), {side * 0.72F, ink::queen, Face::bold},
                     Align::centre);
    }
  }

  Context& ui_;
  const BoardView& view_;
  const RunSpec& spec_;
  const queens::LocalSearch& search_;
  const queens::HillClimbing* climbing_;
  const queens::Attempt* attempt_;
  const Event& event_;
  float progress_;
  int first_row_;
  int end_row_;
};

// Only these can matter to a square, and there may be a million others.
queens::Position queens_in_line(const Run& run, Square shown) {
  const Board& board = run.machine().state().board;
  const auto [row, column] = run.spec.square(shown.row, shown.column);
  queens::Position position{run.spec.n(), {}};
  for (int other = 0; other < position.n; ++other) {
    const int across = std::abs(board[other] - column);
    if (board[other] != none && (across == 0 || other == row || across == std::abs(other - row)))
      position.toggle(run.spec.square(other, board[other]));
  }
  return position;
}

void conflict_finder(Context& ui, const BoardView& view, const std::string& name,
                     const RunSpec& spec, const queens::Attempt& attempt) {
  const std::span<const int> rows = attempt.conflicted_rows();
  if (!button(ui, view.spare_room(),
              {name + ":conflict", "Find a conflict", {}, {}, !rows.empty()}))
    return;
  const int row =
      rows[static_cast<std::size_t>(ui.memory.number(name + ":conflict")++) % rows.size()];
  BoardView::look_at(ui, name, spec.n(), spec.square(row, attempt.board[row]));
}

}  // namespace

void local_board(Context& ui, Rect rect, const std::string& name, const Run& run) {
  const BoardView view(ui, rect,
                       {.name = name,
                        .label = "The board. Arrow keys ask who attacks each square.",
                        .size = run.spec.n(),
                        .legible_square = run.spec.algorithm->takes(Key::sideways) ? 13.0F : 9,
                        .right = 10,
                        .spare_room = run.spec.algorithm->takes(Key::start) ? 124.0F : 0});
  ui.paint.push_clip(view.frame());
  LocalBoard(ui, view, run, glide(ui, name, run.timeline.step())).draw();
  quiz_marks(ui, view);
  if (view.inspected() && view.square_size() >= 3)
    explain_inspected(ui, view, queens_in_line(run, *view.inspected()));
  ui.paint.pop_clip();
  if (const auto* attempt = run.machine().as<queens::Attempt>();
      attempt != nullptr && !view.spare_room().empty())
    conflict_finder(ui, view, name, run.spec, *attempt);
}

}  // namespace stepback::ui
