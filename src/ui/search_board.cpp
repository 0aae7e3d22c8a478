// The board of a systematic queens search, with the reason for its last step.
#include "core/hash.hpp"
#include "queens/arc_consistency.hpp"
#include "queens/bitmask.hpp"
#include "runs/narration.hpp"
#include "ui/board_view.hpp"
#include "ui/panels.hpp"
#include "ui/quiz_panels.hpp"

namespace stepback::ui {
namespace {

constexpr float count_margin = 26;
constexpr float word_height = 22;

float mask_thickness(const RunSpec& spec, Rect rect) {
  return spec.by_columns() ? std::min(36.0F, rect.w / 12) : std::clamp(rect.h / 20, 14.0F, 22.0F);
}

class SearchBoard {
 public:
  SearchBoard(Context& ui, const BoardView& view, const Run& run, float progress)
      : ui_(ui),
        view_(view),
        run_(run),
        search_(*run.machine().as<DepthFirst>()),
        event_(search_.last),
        n_(run.spec.n()),
        progress_(progress),
        free_(n_, first_bits(n_)),
        free_before_(free_) {
    const auto* arcs = run.machine().as<queens::ArcConsistency>();
    for (int row = 0; row < n_; ++row) {
      for (int queen = 0; queen < n_; ++queen) {
        if (search_.board[queen] == none) continue;
        const Mask attacked = queens::attacked_from(search_.board[queen], std::abs(row - queen));
        free_[row] &= ~attacked;
        if (event_.action != Action::place || queen != event_.variable)
          free_before_[row] &= ~attacked;
      }
      if (arcs == nullptr) continue;
      free_[row] = arcs->domain(row);
      free_before_[row] = free_[row] | (row == event_.variable ? event_.removed : 0);
    }
  }

  void draw() {
    ui_.paint.push_clip(view_.frame());
    draw_chessboard(ui_, view_);
    draw_squares();
    draw_queens();
    draw_reason();
    quiz_marks(ui_, view_);
    explain_inspected(ui_, view_, queens::shown(run_.spec, search_.board));
    ui_.paint.pop_clip();
    draw_free_counts();
  }

  // The three masks and what they leave free, each bit beside its column of the board.
  void draw_masks(const queens::Bitmask& solver, float thickness) {
    const auto [taken, up, down] = solver.masks();
    const std::array masks{taken, up, down, solver.free_columns()};
    const std::array<std::string_view, 4> names{"taken", "up", "down", "free"};
    const bool shifting = event_.action == Action::place;
    for (int i = 0; i < 4; ++i) {
      const float distance = 8 + thickness * static_cast<float>(i);
      const Rect strip = beside({0, 0}, distance, thickness - 2, n_);
      const Rect label = run_.spec.by_columns() ? Rect{strip.x - 2, strip.y - 20, strip.w + 4, 20}
                                                : Rect{strip.x - 44, strip.y, 39, strip.h};
      ui_.paint.text(label, names[i], {12, ui_.theme.dim, Face::code},
                     run_.spec.by_columns() ? Align::centre : Align::right);
      ui_.paint.push_clip(strip.clipped_to(view_.frame().inset(
          run_.spec.by_columns() ? -1000 : 0, run_.spec.by_columns() ? 0 : -1000)));
      ui_.paint.fill(strip, ui_.theme.card);
      const float slide =
          shifting && (i == 1 || i == 2) ? (1 - progress_) * size() * (i == 1 ? -1.0F : 1.0F) : 0;
      for (int column = 0; column < n_; ++column) {
        Rect cell = beside({0, column}, distance, thickness - 2, 1);
        (run_.spec.by_columns() ? cell.y : cell.x) += slide;
        const bool set = has(masks[i], column);
        if (set) ui_.paint.fill(cell.inset(1), i == 3 ? ui_.theme.good : ui_.theme.bad, 3);
        ui_.paint.text(cell, set ? "1" : "0",
                       {std::min(13.0F, size()), set ? ui_.theme.card : ui_.theme.dim, Face::code},
                       Align::centre);
      }
      ui_.paint.pop_clip();
    }
  }

 private:
  float size() const { return view_.square_size(); }
  Square square(int variable, int value) const { return run_.spec.square(variable, value); }
  Rect place(int variable, int value) const { return view_.rect_of(square(variable, value)); }

  Rect whole_line(int variable) const {
    const Rect start = place(variable, 0);
    const float length = size() * static_cast<float>(n_);
    return run_.spec.by_columns() ? Rect{start.x, start.y, size(), length}
                                  : Rect{start.x, start.y, length, size()};
  }

  // Beyond the board's last row, level with `squares` columns from that of `from`.
  Rect beside(Square from, float distance, float thickness, int squares) const {
    const Rect start = place(from.row, from.column);
    const float length = size() * static_cast<float>(squares);
    return run_.spec.by_columns()
               ? Rect{view_.frame().right() + distance, start.y, thickness, length}
               : Rect{start.x, view_.frame().bottom() + distance, length, thickness};
  }

  void draw_squares() {
    view_.for_each_square([&](Square shown) {
      const auto [row, column] = square(shown.row, shown.column);
      if (search_.board[row] != none || has(free_[row], column)) return;
      draw_forbidden(ui_, view_, shown, has(free_before_[row], column));
    });
    if (event_.action == Action::place) {
      const bool solves = event_.outcome == Outcome::solution;
      ui_.paint.fill(place(event_.variable, event_.value),
                     solves ? ink::best_square : ink::current_square);
    } else if (event_.action == Action::take_back || event_.action == Action::reject) {
      ui_.paint.fill(place(event_.variable, event_.value), ink::weighed_square);
    }
  }

  // A queen comes along its row: from the square before, or from the edge.
  Point gliding(int variable, int value) const {
    const bool tries_each = run_.spec.algorithm->name == "backtracking";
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
        ui_.paint.outline(place(row, column).inset(size() * 0.05F), ink::queen, size() * 0.1F,
                          1.5F);
      ui_.paint.queen(latest ? gliding(row, column) : place(row, column).centre(), size(),
                      solved   ? ink::solved
                      : latest ? ink::current
                               : ink::queen);
    }
  }

  void draw_reason() {
    const float stroke = std::clamp(size() * 0.05F, 1.5F, 4.0F);
    if (event_.action == Action::reject) {
      const Square rejected = square(event_.variable, event_.value);
      const Square attacker = queens::shown(run_.spec, search_.board).attackers_of(rejected)[0];
      ui_.paint.line(view_.centre_of(attacker), view_.centre_of(rejected),
                     ink::attack_line.faded(0.85F * progress_), stroke);
      ui_.paint.queen(gliding(event_.variable, event_.value), size(), ink::attacked);
    } else if (event_.action == Action::take_back) {
      const Rect left = place(event_.variable, event_.value);
      ui_.paint.queen(left.centre(), size() * (1 - 0.25F * progress_),
                      ink::arrow.faded(1 - 0.6F * progress_));
    } else if (event_.action == Action::revise) {
      ui_.paint.outline(whole_line(event_.other), ink::current, 2, stroke);
      ui_.paint.outline(whole_line(event_.variable), ink::arrow, 2, stroke);
      const int column = lowest(event_.removed);
      const auto* arcs = run_.machine().as<queens::ArcConsistency>();
      for (const int support : members(arcs->domain(event_.other))) {
        const Point from = place(event_.other, support).centre();
        const Point to = place(event_.variable, column).centre();
        ui_.paint.arrow(from, to - (to - from) * (0.2F * size() / (to - from).length()),
                        ink::current.faded(0.85F), stroke * 0.8F);
      }
    }
    if (event_.outcome == Outcome::dead_end && event_.action != Action::take_back) {
      ui_.paint.outline(whole_line(search_.frames[search_.depth].variable), ink::cross, 2,
                        stroke + 0.5F);
    }
  }

  void draw_free_counts() {
    if (size() < 9) return;
    for (int row = 0; row < n_; ++row) {
      const Rect line = whole_line(row);
      if (search_.board[row] != none ||
          !view_.frame().contains(run_.spec.by_columns() ? Point{line.centre().x, view_.frame().y}
                                                         : Point{view_.frame().x, line.centre().y}))
        continue;
      const Rect margin = run_.spec.by_columns()
                              ? Rect{line.x, view_.frame().bottom() + 2, line.w, 18}
                              : Rect{view_.frame().right() + 2, line.y, count_margin - 4, line.h};
      const int count = size_of(free_[row]);
      ui_.paint.text(
          margin, std::to_string(count),
          {std::min(14.0F, size()), count == 0 ? ui_.theme.bad : ui_.theme.dim, Face::bold},
          Align::centre);
      if (ui_.hovering(margin)) {
        ui_.show_tooltip(margin, concat(capitalised(oriented(run_.spec, "row ")), row, " has ",
                                        plural(count, "free square"), '.'));
      }
    }
  }

  Context& ui_;
  const BoardView& view_;
  const Run& run_;
  const DepthFirst& search_;
  const Event& event_;
  int n_;
  float progress_;
  std::vector<Mask> free_;
  std::vector<Mask> free_before_;
};

}  // namespace

void search_board(Context& ui, Rect rect, const std::string& name, const Run& run) {
  const auto* masks = run.machine().as<queens::Bitmask>();
  const float thickness = mask_thickness(run.spec, rect);
  const float strips = masks != nullptr ? 4 * thickness + 8 : 0;
  if (masks != nullptr) {
    const Rect line = rect.cut_bottom(word_height);
    const std::string word = concat("word = 0x", Hasher::hex_of(masks->word()),
                                    rect.w > 520 ? " = down << 42 | up << 21 | taken" : "");
    ui.paint.text(line, word, {small_size, ui.theme.text, Face::code}, Align::centre);
    expose(ui, line, name + ":word", word);
  }
  const bool by_columns = run.spec.by_columns();
  const BoardView view(ui, rect,
                       {.name = name,
                        .label = "The board. Arrow keys ask who attacks each square.",
                        .size = run.spec.n(),
                        .right = by_columns ? strips + 8 : count_margin,
                        .bottom = by_columns ? 20 : strips,
                        .left = masks != nullptr && !by_columns ? 44.0F : 0});
  SearchBoard board(ui, view, run, glide(ui, name, run.timeline.step()));
  board.draw();
  if (masks != nullptr) board.draw_masks(*masks, thickness);
}

}  // namespace stepback::ui
