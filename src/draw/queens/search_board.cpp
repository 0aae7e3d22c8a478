#include "draw/queens/search_board.hpp"

#include "core/depth_first.hpp"
#include "draw/board/word_line.hpp"
#include "draw/queens/chessboard.hpp"
#include "problems/queens/instance.hpp"

namespace stepback::draw {
namespace {

constexpr float count_margin = 26;

float register_thickness(const RunSpec& spec, Rect rect) {
  return spec.by_columns() ? std::clamp(rect.w / 12, 18.0F, 36.0F)
                           : std::clamp(rect.h / 20, 14.0F, 22.0F);
}

class SearchBoard {
 public:
  SearchBoard(Painter& paint, const BoardLayout& board, const Moment& moment)
      : paint_(paint),
        board_(board),
        spec_(moment.spec),
        insight_(moment.insight),
        search_(*moment.machine.depth_first()),
        event_(moment.last()),
        n_(board.size()),
        progress_(moment.progress) {}

  void draw() {
    draw_chessboard(paint_, board_);
    draw_squares();
    draw_queens();
    draw_reason();
  }

  // Each bit stands beside its column of the board.
  void draw_registers(float thickness) {
    const bool shifting = event_.action == Action::place;
    for (int i = 0; i < std::ssize(insight_.registers); ++i) {
      const auto& [name, bits, shift, marks_free] = insight_.registers[i];
      const float distance = 8 + thickness * static_cast<float>(i);
      const Rect strip = beside({0, 0}, distance, thickness - 2, n_);
      // The names of thin strips take turns above and below.
      const bool below = thickness < 36 && i % 2 == 1;
      const Rect label =
          spec_.by_columns()
              ? Rect::around({strip.centre().x, below ? strip.bottom() + 10 : strip.y - 10}, 40, 20)
              : Rect{strip.x - 44, strip.y, 39, strip.h};
      paint_.text(label, name, {12, paint_.theme.dim, Face::code},
                  spec_.by_columns() ? Align::centre : Align::right);
      paint_.push_clip(strip.clipped_to(
          board_.frame().inset(spec_.by_columns() ? -1000 : 0, spec_.by_columns() ? 0 : -1000)));
      paint_.fill(strip, paint_.theme.card);
      const float slide = shifting ? (1 - progress_) * size() * static_cast<float>(-shift) : 0;
      for (int column = 0; column < n_; ++column) {
        Rect cell = beside({0, column}, distance, thickness - 2, 1);
        (spec_.by_columns() ? cell.y : cell.x) += slide;
        const bool set = has(bits, column);
        if (set) paint_.fill(cell.inset(1), marks_free ? paint_.theme.good : paint_.theme.bad, 3);
        paint_.text(
            cell, set ? "1" : "0",
            {std::min(13.0F, size()), set ? paint_.theme.card : paint_.theme.dim, Face::code},
            Align::centre);
      }
      paint_.pop_clip();
    }
  }

 private:
  float size() const { return board_.square_size(); }
  Square square(int variable, int value) const { return spec_.square(variable, value); }
  Rect place(int variable, int value) const { return board_.rect_of(square(variable, value)); }

  Rect whole_line(int variable) const { return line_of(board_, spec_, variable); }

  // Beyond the board's last row, level with `squares` columns from that of `from`.
  Rect beside(Square from, float distance, float thickness, int squares) const {
    const Rect start = place(from.row, from.column);
    const float length = size() * static_cast<float>(squares);
    return spec_.by_columns()
               ? Rect{board_.frame().right() + distance, start.y, thickness, length}
               : Rect{start.x, board_.frame().bottom() + distance, length, thickness};
  }

  void draw_squares() {
    std::vector<Square> earlier;
    std::vector<Square> newly;
    board_.for_each_square([&](Square shown) {
      const auto [row, column] = queens::assignment_at(spec_, shown);
      if (search_.board[row] != none || has(insight_.domains[row], column)) return;
      (has(insight_.struck[row], column) ? newly : earlier).push_back(shown);
    });
    draw_forbidden(paint_, board_, earlier, false);
    draw_forbidden(paint_, board_, newly, true);
    // In grey, the edge tells a queen that stays from one that does not.
    const float edge = std::clamp(size() * 0.04F, 1.0F, 3.0F);
    if (event_.action == Action::place) {
      const bool solves = event_.outcome == Outcome::solution;
      const Rect taken = place(event_.variable, event_.value);
      paint_.fill(taken, paint_.theme.wash(solves ? ink::best_square : ink::current_square));
      paint_.outline(taken, solves ? ink::solved : ink::current, 0, edge);
    } else if (event_.action == Action::take_back || event_.action == Action::reject) {
      const Rect left = place(event_.variable, event_.value);
      paint_.fill(left, paint_.theme.wash(ink::weighed_square));
      draw_dashed_outline(paint_, left.inset(edge / 2), ink::arrow, edge);
    }
  }

  // A queen comes along its row: from the square before, or from the edge.
  Point gliding(int variable, int value) const {
    const bool tries_each = spec_.traits().tries_every_value;
    const Point from = place(variable, tries_each ? value - 1 : -1).centre();
    return from + (place(variable, value).centre() - from) * progress_;
  }

  void draw_queens() {
    const bool solved = std::ranges::count(search_.board, none) == 0;
    for (int row = 0; row < n_; ++row) {
      const int column = search_.board[row];
      if (column == none) continue;
      const bool latest = event_.action == Action::place && row == event_.variable;
      if (!search_.placed_by_search(row))
        paint_.outline(place(row, column).inset(size() * 0.05F), ink::queen, size() * 0.1F, 1.5F);
      paint_.queen(latest ? gliding(row, column) : place(row, column).centre(), size(),
                   solved   ? ink::solved
                   : latest ? ink::current
                            : ink::queen);
    }
  }

  void draw_reason() {
    const float stroke = std::clamp(size() * 0.05F, 1.5F, 4.0F);
    if (event_.action == Action::reject) {
      const Square rejected = square(event_.variable, event_.value);
      const Square attacker = queens::shown(spec_, search_.board).attackers_of(rejected)[0];
      paint_.line(board_.centre_of(attacker), board_.centre_of(rejected),
                  ink::attack_line.faded(0.85F * progress_), stroke);
      paint_.queen(gliding(event_.variable, event_.value), size(), ink::attacked);
    } else if (event_.action == Action::take_back) {
      const Rect left = place(event_.variable, event_.value);
      paint_.queen(left.centre(), size() * (1 - 0.25F * progress_),
                   ink::arrow.faded(1 - 0.6F * progress_));
    } else if (event_.action == Action::revise) {
      paint_.outline(whole_line(event_.other), ink::current, 2, stroke);
      paint_.outline(whole_line(event_.variable), ink::arrow, 2, stroke);
      const int column = lowest(event_.removed);
      for (const int support : members(insight_.domains[event_.other])) {
        const Point from = place(event_.other, support).centre();
        const Point to = place(event_.variable, column).centre();
        paint_.arrow(from, to - (to - from) * (0.2F * size() / (to - from).length()),
                     ink::current.faded(0.85F), stroke * 0.8F);
      }
    }
    if (event_.outcome == Outcome::dead_end && event_.action != Action::take_back) {
      paint_.outline(whole_line(search_.frames[search_.depth].variable), ink::cross, 2,
                     stroke + 0.5F);
    }
  }

  Painter& paint_;
  const BoardLayout& board_;
  const RunSpec& spec_;
  const Insight& insight_;
  const DepthFirst& search_;
  Event event_;
  int n_;
  float progress_;
};

}  // namespace

Rect line_of(const BoardLayout& board, const RunSpec& spec, int variable) {
  Rect line = board.rect_of(spec.square(variable, 0));
  (spec.by_columns() ? line.h : line.w) *= static_cast<float>(board.size());
  return line;
}

BoardShape search_board_shape(const Moment& moment, Rect room) {
  const auto registers = static_cast<float>(moment.insight.registers.size());
  const float strips = registers > 0 ? registers * register_thickness(moment.spec, room) + 8 : 0;
  const bool by_columns = moment.spec.by_columns();
  return {.size = moment.spec.n(),
          .right = by_columns ? strips + 8 : count_margin,
          .bottom = by_columns ? 20 : strips,
          .left = registers > 0 && !by_columns ? 44.0F : 0,
          .footer = registers > 0 ? word_line_height : 0};
}

void draw_search_board(Painter& paint, const BoardLayout& board, const Moment& moment) {
  SearchBoard(paint, board, moment).draw();
}

void draw_search_margins(Painter& paint, const BoardLayout& board, const Moment& moment) {
  if (const auto word = word_line(moment.insight, board.room()))
    paint.text(word->rect, word->text, {small_size, paint.theme.text, Face::code}, Align::centre);
  for (int row = 0; row < board.size(); ++row) {
    const Rect place = free_count_place(board, moment, row);
    if (place.empty()) continue;
    const int count = size_of(moment.insight.domains[row]);
    paint.text(place, std::to_string(count),
               {std::min(14.0F, board.square_size()),
                count == 0 ? paint.theme.bad : paint.theme.dim, Face::bold},
               Align::centre);
  }
  SearchBoard(paint, board, moment).draw_registers(register_thickness(moment.spec, board.room()));
}

Rect free_count_place(const BoardLayout& board, const Moment& moment, int row) {
  const bool by_columns = moment.spec.by_columns();
  const Rect frame = board.frame();
  const Rect line = line_of(board, moment.spec, row);
  const bool in_view = frame.contains(by_columns ? Point{line.centre().x, frame.y}
                                                 : Point{frame.x, line.centre().y});
  if (board.square_size() < 9 || moment.machine.state().board[row] != none || !in_view) return {};
  return by_columns ? Rect{line.x, frame.bottom() + 2, line.w, 18}
                    : Rect{frame.right() + 2, line.y, count_margin - 4, line.h};
}

}  // namespace stepback::draw
