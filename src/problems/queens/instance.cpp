#include "problems/queens/instance.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "problems/queens/convention.hpp"
#include "problems/queens/words.hpp"
#include "queens/symmetry.hpp"

namespace stepback::queens {
namespace {

std::vector<Square> parse_position(std::string_view text) {
  Position position;
  if (text.empty()) return {};
  for (const std::string_view item : split(text, ',')) {
    const auto parts = split(item, ':');
    if (parts.size() != 2) refuse("each queen in position must be ROW:COLUMN, not ", quote(item));
    const auto index = [](std::string_view number) {
      return static_cast<int>(
          parse_whole("a queen's row or column", number, 0, largest_position - 1));
    };
    const Square square{index(parts[0]), index(parts[1])};
    if (position.has_queen(square)) refuse("position has the queen ", quote(item), " twice");
    position.toggle(square);
  }
  return position.queens;
}

std::string position_text(const std::vector<Square>& queens) {
  std::string text;
  for (const auto [row, column] : queens) text += concat(text.empty() ? "" : ",", row, ':', column);
  return text;
}

// "one queen in each row, but row 2 has two"; empty if none has.
std::string name_twins(const Position& position, bool in_columns) {
  const auto queens = (in_columns ? position.transposed() : position).queens;
  const auto twin = std::ranges::adjacent_find(queens, {}, &Square::row);
  if (twin == queens.end()) return "";
  const std::string_view line = in_columns ? "column" : "row";
  return concat("one queen in each ", line, ", but ", line, ' ', twin->row, " has two");
}

void validate_position(const RunSpec& spec, const Position& position) {
  const Algorithm& algorithm = *spec.algorithm;
  if (!algorithm.traits.starts_from_position)
    refuse(algorithm.name, " cannot start from hand-placed queens; choose another algorithm");
  for (const Square queen : position.queens) {
    if (std::max(queen.row, queen.column) >= position.n)
      refuse("the queen at ", name_of(queen), " is off a board of size ", position.n);
  }
  if (!algorithm.is_local()) {
    if (const Analysis analysis(position); !analysis.valid())
      refuse(algorithm.name, " needs a start with no attacks, but ", analysis.describe_attack());
    return;
  }
  if (const std::string twins = name_twins(position, spec.by_columns()); !twins.empty())
    refuse(algorithm.name, " keeps ", twins);
}

class HandPlaced final : public Instance {
 public:
  explicit HandPlaced(std::vector<Square> placed)
      : Instance(position_text(placed)), queens(std::move(placed)) {}

  const std::vector<Square> queens;  // sorted

  std::string own_title(const RunSpec& spec) const override {
    if (queens.empty()) return "";
    return concat(plural(queens.size(), "queen"), " on a board of ", spec.n());
  }

  int size(const RunSpec& spec) const override { return spec.n(); }
  int variables(const RunSpec& spec) const override { return spec.n(); }

  Board givens(const RunSpec& spec) const override {
    Board board(spec.n(), none);
    for (const Square queen : queens) {
      const auto [variable, value] = assignment_at(spec, queen);
      board[variable] = value;
    }
    return board;
  }

  Square square(const RunSpec& spec, Assignment made) const override {
    const Square by_rows{made.variable, made.value};
    return spec.by_columns() ? by_rows.transposed() : by_rows;
  }

  std::string describe(const RunSpec& spec, Assignment made) const override {
    return name_of(square(spec, made));
  }

  void validate(const RunSpec& spec) const override {
    const Algorithm& algorithm = *spec.algorithm;
    parse_whole(concat("N for ", algorithm.name), std::to_string(spec.n()), 1, algorithm.largest_n);
    if (spec.n() > largest_random_start && algorithm.takes(Key::start) && !spec.is_on(Key::start)) {
      refuse("a random start takes at most ", grouped(largest_random_start),
             " queens, because it needs quadratic time; choose the greedy start");
    }
    if (!queens.empty()) validate_position(spec, {spec.n(), queens});
    for (const Key key : algorithm.keys) {
      if (const std::string reason = objection(spec, key); !reason.empty()) refuse(reason);
    }
  }

  std::string objection(const RunSpec& spec, Key key) const override {
    if (key == Key::founders && spec.is_on(key) && spec.n() != textbook_n)
      return concat("the textbook's boards have ", textbook_n, " queens, not ", spec.n());
    if (key != Key::neighbours || !spec.is_on(key)) return "";
    const std::string twins = name_twins({spec.n(), queens}, !spec.by_columns());
    return twins.empty() ? "" : "swaps need " + twins;
  }

  void follow_change(RunSpec& spec, Key changed) const override {
    if (changed != Key::n) return;
    if (spec.n() > largest_random_start) spec[Key::start].reset();
    spec.instance = std::make_shared<HandPlaced>(Position{0, queens}.resized(spec.n()).queens);
  }

  std::unique_ptr<Convention> convention(const RunSpec& spec, Dialect dialect) const override {
    return make_convention(spec, dialect);
  }

  std::string field_value(const RunSpec& spec) const override { return std::to_string(spec.n()); }

  void add_closing_fields(Fragment& link) const override {
    if (!queens.empty()) link.add("position", text());
  }

  void report(const RunSpec& spec, Status /*status*/, Json& json) const override {
    json["n"] = spec.n();
  }

  Json solution_json(const RunSpec& spec, const Board& solution) const override {
    return as_listed(spec, solution);
  }

  // Ten million columns make 80 MB of text.
  void print_solution_json(const RunSpec& spec, const Board& solution,
                           const Print& print) const override {
    constexpr std::size_t piece = 4096;
    const Board all = as_listed(spec, solution);
    for (std::size_t first = 0; first < all.size(); first += piece) {
      print((first == 0 ? '[' : ',') +
            joined(std::span(all).subspan(first, std::min(piece, all.size() - first)), ','));
    }
    print("]");
  }

  // Columns by row, whichever way the board was filled.
  Board as_listed(const RunSpec& spec, const Board& solution) const override {
    return spec.by_columns() ? transposed(solution) : solution;
  }

  std::vector<std::vector<int>> group_alike(std::span<const Board> solutions) const override {
    return group_by_symmetry(solutions);
  }

  std::string sketch(const RunSpec& spec, const Board& board) const override {
    if (spec.n() > widest_sketch) return "";
    const Analysis analysis(Position::of(board));
    return sketch_position(shown(spec, board), [&](Square square) {
      const auto [row, column] = assignment_at(spec, square);
      return analysis.forbidden({row, column});
    });
  }

  std::string sketch_ending(const RunSpec& spec, const Board& board, Status status) const override {
    if (status == Status::no_solution || spec.n() > largest_position) return "";
    std::string picture = sketch_position(shown(spec, board));
    if (status != Status::solved) return picture;
    return concat(picture, "Columns by row: ", joined(as_listed(spec, board), ' '), '\n');
  }
};

}  // namespace

std::shared_ptr<const Instance> take_hand_placed(Fragment& link) {
  return std::make_shared<HandPlaced>(parse_position(link.take("position").value_or("")));
}

Position position_of(const RunSpec& spec) {
  return {spec.n(), spec.instance_as<HandPlaced>().queens};
}

RunSpec with_position(RunSpec spec, const Position& position) {
  spec[Key::n] = position.n;
  spec.instance = std::make_shared<HandPlaced>(position.queens);
  return spec;
}

Position shown(const RunSpec& spec, const Board& board) {
  const Position by_rows = Position::of(board);
  return spec.by_columns() ? by_rows.transposed() : by_rows;
}

Assignment assignment_at(const RunSpec& spec, Square shown) {
  const auto [variable, value] = spec.by_columns() ? shown.transposed() : shown;
  return {variable, value};
}

}  // namespace stepback::queens
