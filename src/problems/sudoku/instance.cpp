#include "problems/sudoku/instance.hpp"

#include <nlohmann/json.hpp>

#include "core/input_error.hpp"
#include "problems/sudoku/convention.hpp"
#include "problems/sudoku/words.hpp"
#include "sudoku/examples.hpp"
#include "sudoku/reader.hpp"
#include "sudoku/writer.hpp"

namespace stepback::sudoku {
namespace {

Grid parse_puzzle(const std::string& text, std::string alphabet) {
  if (text.starts_with(alphabet_comment)) {
    alphabet.clear();
  } else if (alphabet.empty() && text.find('0') == text.npos) {
    // Our own links name any alphabet but the usual one, which has no 0.
    alphabet = "digits";
  }
  const auto readings = read_all(text, {.alphabet = alphabet});
  if (!readings[0].grid) refuse("the link's puzzle cannot be read: ", readings[0].error);
  return *readings[0].grid;
}

class Puzzle final : public Instance {
 public:
  explicit Puzzle(Grid given)
      : Instance(given.alphabet.empty() ? to_line(given.cells)
                                        : labelled_text(given, Layout::line)),
        grid(std::move(given)) {}

  const Grid grid;

  std::string own_title(const RunSpec&) const override {
    const auto givens = std::ssize(grid.cells) - std::ranges::count(grid.cells, none);
    if (givens == 0 || std::ranges::count(examples(), grid, &Example::grid) > 0) return "";
    return concat(grid.size(), "×", grid.size(), " Sudoku with ", plural(givens, "given"));
  }

  int size(const RunSpec&) const override { return grid.size(); }
  int variables(const RunSpec&) const override { return grid.size() * grid.size(); }
  Board givens(const RunSpec&) const override { return grid.cells; }

  Square square(const RunSpec&, Assignment made) const override {
    return {grid.row_of(made.variable), grid.column_of(made.variable)};
  }

  std::string describe(const RunSpec&, Assignment made) const override {
    return concat(grid.symbol(made.value), " in ", name_of(grid, made.variable));
  }

  std::string variable_text(int variable) const override { return name_of(grid, variable); }
  std::string value_text(Assignment made) const override { return grid.symbol(made.value); }

  void validate(const RunSpec&) const override {
    if (const auto clash = describe_clash(grid)) throw InputError(*clash);
  }

  std::unique_ptr<Convention> convention(const RunSpec& spec, Dialect dialect) const override {
    return make_convention(spec, dialect);
  }

  std::string field_value(const RunSpec&) const override { return cells_text(grid, Layout::line); }

  void add_closing_fields(Fragment& link) const override {
    if (!grid.alphabet.empty()) link.add("alphabet", grid.alphabet_name());
  }

  // A search that stops at its first solution learns nothing of a second.
  void report(const RunSpec&, Status status, Json& json) const override {
    json["puzzle"] = to_line(grid.cells);
    json["unique"] = status == Status::no_solution ? Json(false) : Json(nullptr);
  }

  Json solution_json(const RunSpec&, const Board& solution) const override {
    return to_line(solution);
  }

  void print_solution_json(const RunSpec&, const Board& solution,
                           const Print& print) const override {
    print(concat('"', to_line(solution), '"'));
  }

  std::string sketch(const RunSpec&, const Board& board) const override {
    return sketch_grid(grid.holding(board));
  }

  std::string sketch_ending(const RunSpec& spec, const Board& board, Status) const override {
    return sketch(spec, board);
  }
};

}  // namespace

std::shared_ptr<const Instance> take_puzzle(Fragment& link) {
  const auto text = link.take("puzzle");
  const auto alphabet = link.take("alphabet");
  Grid grid = text ? parse_puzzle(*text, alphabet.value_or("")) : examples()[0].grid;
  if (!text && alphabet) grid.set_alphabet(named_alphabet(*alphabet, grid.size()));
  return std::make_shared<Puzzle>(std::move(grid));
}

const Grid& puzzle_of(const RunSpec& spec) { return spec.instance_as<Puzzle>().grid; }

RunSpec with_puzzle(RunSpec spec, Grid puzzle) {
  spec.instance = std::make_shared<Puzzle>(std::move(puzzle));
  return spec;
}

}  // namespace stepback::sudoku
