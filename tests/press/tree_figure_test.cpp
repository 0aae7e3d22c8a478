// The search tree as it leaves the app.
#include "app/driver.hpp"
#include "draw/board/figure.hpp"
#include "draw/recording_canvas.hpp"
#include "draw/tree/tree_spread.hpp"
#include "press/ruler.hpp"
#include "press/svg.hpp"

using namespace stepback;

namespace {

press::Figure tree_shown(const Driver& driver) {
  return driver.app.shown().figure(press::Show::tree);
}

struct PrintedTree {
  using Kind = draw::RecordingCanvas::Kind;
  using Stroke = draw::RecordingCanvas::Stroke;

  Driver driver;
  press::Figure figure = tree_shown(driver);
  draw::RecordingCanvas canvas;
  std::vector<Stroke> texts;

  explicit PrintedTree(const std::string& link) : driver(link) {
    const press::Ruler ruler;
    canvas.ruler = &ruler;
    draw::Painter paint(canvas, {0, 0, figure.width, figure.height}, draw::light_theme);
    figure.paint(paint);
    canvas.ruler = nullptr;
    for (const Stroke& stroke : canvas.strokes) {
      if (stroke.kind == Kind::text) texts.push_back(stroke);
    }
  }

  // The labels in the boxes that have an edge of this colour, in the order of the search.
  std::vector<std::string> labels(draw::Colour edge) const {
    std::vector<std::string> found;
    for (const Stroke& box : canvas.all(Kind::outline, edge)) {
      if (std::string label = canvas.text_in(box.bounds); !label.empty())
        found.push_back(std::move(label));
    }
    return found;
  }

  doctest::String path() const { return text(listed(labels(draw::light_theme.accent), "then")); }

  doctest::String words() const {
    std::string all;
    for (const Stroke& stroke : texts) all += stroke.text + ' ';
    return text(all);
  }

  // The first that is outside the figure, or over another.
  std::string misplaced_text() const {
    for (const Stroke& one : texts) {
      const draw::Rect at = one.bounds;
      if (at.x < -1 || at.y < -1 || at.right() > figure.width + 1 ||
          at.bottom() > figure.height + 1)
        return one.text;
      for (const Stroke& other : texts) {
        if (&one != &other && !at.inset(0.5F).clipped_to(other.bounds).empty()) return one.text;
      }
    }
    return "";
  }
};

}  // namespace

TEST_CASE("tree figure: a small tree is whole, with every label clear of the others") {
  const std::vector<std::pair<std::string, float>> least_type{
      {"#queens?n=4&all=1", 20},
      {"#queens?n=5&all=1&algorithm=forward-checking", 20},
      {"#queens?n=6", 20},
      {"#queens?n=6&algorithm=mrv", 20},
      {"#queens?n=6&all=1", 9},
      {"#model?name=australia&algorithm=forward-checking&variables=mrv", 20},
      {"#model?name=backjump&algorithm=backjumping", 20},
      {"#model?name=zebra&algorithm=backjumping", 9},
      {"#model?name=two-two-four&variables=mrv", 10},
      {"#sudoku?algorithm=mrv&puzzle=" + classic_puzzle, 14}};
  for (const auto& [link, size] : least_type) {
    INFO(link);
    const PrintedTree tree(link + "&step=9999");
    const std::size_t boxes =
        tree.labels(draw::light_theme.accent).size() + tree.labels(draw::light_theme.dim).size();
    CHECK(boxes == tree.driver.machine().counts().placements + 1);
    CHECK(tree.misplaced_text() == "");
    CHECK(std::ranges::find(tree.texts, "start", &PrintedTree::Stroke::text)->bounds.h >= size);
    CHECK(tree.words() != Contains("summary"));
    CHECK(tree.figure.width / tree.figure.height == doctest::Approx(16.0 / 9).epsilon(0.05));
  }
}

TEST_CASE("tree figure: labels count and turn as the sentence does") {
  const PrintedTree turned("#queens?n=4&by=columns&step=4");
  CHECK(text(turned.figure.caption.text()) == Contains("row 2, column 1"));
  CHECK(turned.path() == "start, 0 then 2");
  CHECK(turned.words() == Contains("column 0 column 1 "));
  CHECK(turned.words() == Contains("A number in a box is a row."));

  // The branches of the fifth level are for different rows.
  const PrintedTree mixed("#queens?n=6&algorithm=mrv&step=48");
  CHECK(mixed.driver.machine().state().board == Board{1, 3, 5, 0, 2, 4});
  CHECK(mixed.path() == "start, 1, 3, 5, 0, r5c4 then 2");

  const PrintedTree cell("#sudoku?algorithm=forward-next-cell&step=1&puzzle=" + classic_puzzle);
  CHECK(cell.path() == "start then 1");
  CHECK(cell.words() == Contains("r0c2 "));
}

TEST_CASE("tree figure: dead ends, solutions and jumps each have a shape, and a line in the key") {
  const PrintedTree jumps("#model?name=backjump&algorithm=backjumping&step=99");
  CHECK(jumps.words() == Contains("current path dead end solution jump jumped over "));
  CHECK(jumps.labels(draw::light_theme.warn) == std::vector<std::string>{"red", "green", "red"});
  // The head of the arrow, and that in the key.
  CHECK(jumps.canvas.all(PrintedTree::Kind::polygon, draw::light_theme.warn).size() == 2);

  const PrintedTree all("#queens?n=4&all=1&step=99");
  CHECK(all.canvas.all(PrintedTree::Kind::line, draw::light_theme.good).size() == 2 + 1);
  CHECK(all.words() != Contains("jump"));
}

TEST_CASE("tree figure: a folded tree says so, and accounts for every node and solution") {
  for (const std::string& link :
       std::vector<std::string>{"#queens?n=8&all=1&step=9000", "#queens?n=30&step=300000",
                                "#model?name=two-two-four&algorithm=backjumping&step=20000",
                                "#sudoku?algorithm=backtracking&step=3000"}) {
    INFO(link);
    const PrintedTree tree(link);
    const Machine& machine = tree.driver.machine();
    CHECK(tree.misplaced_text() == "");
    CHECK(tree.words() == Contains("summary"));
    CHECK(tree.words() == Contains(plural(machine.counts().placements, "placement").c_str()));
    const auto spread = spread_out(press::measuring_painter(), {0, 0, 800, 380}, *machine.tree(),
                                   draw::tree_labels(tree.driver.bench().spec()));
    REQUIRE(spread);
    Count nodes = 0;
    Count solutions = 0;
    for (std::size_t i = 0; i < spread->shapes.size(); ++i) {
      const draw::TreeShape& shape = spread->shapes[i];
      if (spread->boxes[i].is_link) continue;
      nodes += shape.folded ? shape.node.size : 1;
      solutions += is_leaf(spread->shapes, i) ? shape.node.solutions : 0;
    }
    CHECK(nodes == machine.counts().placements + 1);
    CHECK(solutions == machine.counts().solutions);
  }
}

TEST_CASE("tree figure: a path of thousands of levels makes a small file") {
  std::string model = "#model?algorithm=forward-checking&step=99999&text=";
  for (int variable = 0; variable < 3000; ++variable) model += concat('v', variable, "%3A1..2%0A");
  const Driver driver(model);
  REQUIRE(driver.machine().counts().placements == 3000);
  const press::Figure figure = tree_shown(driver);
  CHECK(text(figure.description) == Contains("summary, of one level in "));
  CHECK(press::svg_file(figure, {}).size() < 150'000);
}

TEST_CASE("tree figure: it is the same however its step was reached") {
  const std::string link = "#queens?n=8&all=1&algorithm=mrv";
  Driver wanderer(link + "&step=2700");
  for (const double step : {40.0, 1900.0, 900.0}) wanderer.send({Verb::seek, 0, step});
  CHECK(press::svg_file(tree_shown(wanderer), {}) ==
        press::svg_file(tree_shown(Driver(link + "&step=900")), {}));
}

TEST_CASE("tree figure: two runs give two trees, and a quiz or a local search none") {
  const PrintedTree both("#queens?n=6&vs.algorithm=mrv&step=999");
  CHECK(both.words() == Contains("A: Backtracking"));
  CHECK(both.words() == Contains("B: Fewest choices first"));
  CHECK(std::ranges::count(both.texts, "start", &PrintedTree::Stroke::text) == 2);
  CHECK(both.misplaced_text() == "");
  for (const char* link : {"#queens?algorithm=annealing", "#queens?n=6&quiz=1"})
    CHECK(std::ranges::count(Driver(link).app.shown().figures(), press::Show::tree) == 0);
}
