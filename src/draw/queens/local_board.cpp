#include "draw/queens/local_board.hpp"

#include "draw/queens/chessboard.hpp"
#include "problems/queens/instance.hpp"

namespace stepback::draw {
namespace {

constexpr int most_queens_with_lines = 100;
constexpr int most_rings = 150;

class LocalBoard {
 public:
  LocalBoard(Painter& paint, const BoardLayout& board, const Moment& moment)
      : paint_(paint),
        board_(board),
        moment_(moment),
        spec_(moment.spec),
        insight_(moment.insight),
        search_(moment.machine.state()),
        event_(moment.last()),
        first_(queens::assignment_at(spec_, board.first())),
        end_(queens::assignment_at(spec_, board.end())) {}

  void draw() {
    draw_chessboard(paint_, board_);
    const bool weighing = event_.action == Action::move || event_.action == Action::decline;
    if (insight_.is_best && !moment_.asking()) draw_best_moves();
    if (insight_.was_refused) draw_refusals();
    if (weighing) for_each_shift([&](Shift shift) { draw_weighed_square(shift); });
    if (board_.size() <= most_queens_with_lines) draw_attacks();
    if (weighing) for_each_shift([&](Shift shift) { draw_shift(shift); });
    end_.variable - first_.variable <= most_queens_drawn ? draw_queens() : draw_density();
    if (size() < 8 && insight_.conflicted) draw_rings();
    if (insight_.cost_after) {
      draw_neighbour_costs();
    } else if (spec_.is_on(Key::neighbours)) {
      // A row's counts would be those of moving one queen alone, which a swap never does.
      return;
    } else if (weighing) {
      draw_conflict_counts(event_.variable);
    } else if (moment_.quiz && moment_.quiz->answered) {
      draw_conflict_counts(moment_.quiz->question->event.variable);
    }
  }

 private:
  // One queen's part in a move or a swap.
  struct Shift {
    int row;
    int from;
    int to;
  };

  template <class Visit>
  void for_each_shift(Visit visit) const {
    visit(Shift{event_.variable, event_.other, event_.value});
    if (event_.partner != none) visit(Shift{event_.partner, event_.value, event_.other});
  }

  float size() const { return board_.square_size(); }
  float stroke() const { return std::clamp(size() * 0.045F, 1.2F, 4.0F); }
  Rect place(int row, int column) const { return board_.rect_of(spec_.square(row, column)); }
  bool conflicted(int row) const { return insight_.conflicts({row, search_.board[row]}) > 0; }

  Point queen_at(int row) const {
    const Point at = place(row, search_.board[row]).centre();
    if (event_.action != Action::move || (row != event_.variable && row != event_.partner))
      return at;
    const int from = row == event_.variable ? event_.other : event_.value;
    return at + (place(row, from).centre() - at) * (1 - moment_.progress);
  }

  void draw_weighed_square(Shift shift) {
    paint_.fill(place(shift.row, shift.to), paint_.theme.wash(ink::weighed_square));
  }

  void draw_attacks() {
    for (int row = 0; row < board_.size(); ++row) {
      // The nearest attacker on each of three lines is enough to join them all.
      for (const int slope : {-1, 0, 1}) {
        for (int other = row + 1; other < board_.size(); ++other) {
          if (search_.board[other] != search_.board[row] + slope * (other - row)) continue;
          paint_.line(queen_at(row), queen_at(other), ink::attack_line.faded(0.75F), stroke());
          break;
        }
      }
    }
  }

  void draw_shift(Shift shift) {
    if (shift.to == shift.from) return;
    const Point from = place(shift.row, shift.from).centre();
    const Point to = place(shift.row, shift.to).centre();
    const Point margin = (to - from) * (0.4F * size() / std::max((to - from).length(), 1.0F));
    const bool made = event_.action == Action::move;
    paint_.queen(made ? from : to, size(), ink::queen.faded(0.25F));
    if (made) {
      paint_.arrow(from + margin, to - margin, ink::arrow, stroke());
    } else {
      paint_.dashed_line(from + margin, to - margin, ink::arrow, stroke());
      paint_.cross(to, std::max(3.0F, size() * 0.2F), ink::arrow, stroke());
    }
  }

  void draw_queens() {
    const float drawn = std::max(size(), 3.6F);
    for (int row = first_.variable; row < end_.variable; ++row) {
      if (search_.board[row] == none) continue;
      const Point at = queen_at(row);
      if (!board_.frame().inset(-size()).contains(at)) continue;
      const bool solved = search_.status == Status::solved;
      const bool attacked = !solved && conflicted(row);
      const Colour colour = solved ? ink::solved : attacked ? ink::attacked : ink::queen;
      if (attacked && size() < 8 && board_.size() > most_queens_with_lines) {
        // No line joins it to its attacker, and a dot would differ by colour alone.
        paint_.cross(at, drawn * 0.5F, colour, std::max(1.0F, drawn * 0.2F));
      } else if (size() < 4) {
        paint_.fill(Rect::around(at, drawn * 0.7F, drawn * 0.7F), colour);
      } else {
        paint_.queen(at, drawn, colour);
      }
    }
  }

  // Too many queens to draw: each patch is darker for holding more of them.
  void draw_density() {
    constexpr int patches = 32;
    constexpr int most_sampled = 60'000;
    std::vector<int> queens(patches * patches);
    const Rect frame = board_.frame();
    const int stride = (end_.variable - first_.variable) / most_sampled + 1;
    for (int row = first_.variable; row < end_.variable; row += stride) {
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
        paint_.fill({frame.x + side * static_cast<float>(column),
                     frame.y + side * static_cast<float>(row), side, side},
                    colour.faded(0.03F + 0.3F * count / most));
      }
    }
  }

  // Dots are too small for their colour to tell, so the last conflicts are circled.
  void draw_rings() {
    if (search_.counters.cost > most_rings) return;
    for (const int row : *insight_.conflicted) paint_.ring(queen_at(row), 7, ink::attack_line, 2);
  }

  template <class Visit>
  void for_each_move(Visit visit) const {
    if (search_.status == Status::solved || size() < 13) return;
    board_.for_each_square([&](Square shown) {
      const auto [row, column] = queens::assignment_at(spec_, shown);
      if (column != search_.board[row]) visit(row, column);
    });
  }

  void draw_refusals() {
    for_each_move([&](int row, int column) {
      if (insight_.was_refused({row, column}))
        paint_.cross(place(row, column).centre(), size() * 0.09F + 1, ink::arrow.faded(0.7F),
                     stroke() * 0.6F);
    });
  }

  void draw_best_moves() {
    for_each_move([&](int row, int column) {
      if (insight_.stuck || !insight_.is_best({row, column})) return;
      paint_.fill(place(row, column), paint_.theme.wash(ink::best_square));
      paint_.outline(place(row, column).inset(size() * 0.14F), ink::solved, 2, stroke() * 0.6F);
    });
  }

  void draw_neighbour_costs() {
    for_each_move([&](int row, int column) {
      const Face face =
          insight_.is_best({row, column}) && !moment_.asking() ? Face::bold : Face::regular;
      const int cost = insight_.cost_after({row, column});
      paint_.text(place(row, column), std::to_string(cost),
                  {std::max(9.0F, size() * 0.3F), ink::queen, face}, Align::centre);
    });
  }

  void draw_conflict_counts(int row) {
    if (size() < 13) return;
    const float side = std::clamp(size() * 0.3F, 12.0F, 22.0F);
    for (int column = first_.value; column < end_.value; ++column) {
      // On a small square it would hide the queen.
      if (size() < 32 && column == search_.board[row] && !moment_.quiz) continue;
      const Rect square = place(row, column);
      const Rect badge{square.x + 1, square.y + 1, side, side};
      const int count = insight_.conflicts({row, column});
      paint_.fill(badge, count == 0 ? ink::best_square : Colour{0xFFFFFF, 0.85F}, side * 0.25F);
      paint_.text(badge, std::to_string(count), {side * 0.72F, ink::queen, Face::bold},
                  Align::centre);
    }
  }

  Painter& paint_;
  const BoardLayout& board_;
  const Moment& moment_;
  const RunSpec& spec_;
  const Insight& insight_;
  const SolverState& search_;
  Event event_;
  // The rows and columns in view, as the solver numbers them.
  Assignment first_;
  Assignment end_;
};

}  // namespace

BoardShape local_board_shape(const Moment& moment) {
  return {.size = moment.spec.n(),
          .legible_square = moment.insight.cost_after ? 13.0F : 9,
          .right = 10};
}

void draw_local_board(Painter& paint, const BoardLayout& board, const Moment& moment) {
  LocalBoard(paint, board, moment).draw();
}

}  // namespace stepback::draw
