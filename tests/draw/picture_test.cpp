#include "draw/board/figure.hpp"
#include "draw/charts/history.hpp"
#include "draw/pseudocode.hpp"
#include "draw/recording_canvas.hpp"
#include "draw/tree/tree_picture.hpp"
#include "runs/narration.hpp"
#include "study/checker/grader.hpp"
#include "study/examiner.hpp"
#include "support.hpp"

using namespace stepback;
using namespace stepback::draw;

namespace {

using Kind = RecordingCanvas::Kind;
using Squares = std::vector<Square>;

constexpr Rect sheet_of_paper{0, 0, 600, 600};

// The board of a link, with the layout that tells which square a stroke is on.
struct Drawing {
  RecordingCanvas canvas;
  Painter paint{canvas, sheet_of_paper, light_theme};
  RunSpec spec;
  std::unique_ptr<Machine> machine;
  BoardLayout board;

  explicit Drawing(const std::string& link)
      : spec(spec_of(link)),
        machine(run_link(link)),
        board(paint, sheet_of_paper, shape_of({spec, *machine}, sheet_of_paper)) {
    draw_figure(canvas, sheet_of_paper, spec, *machine);
  }

  void redraw(const Moment& moment) {
    canvas.strokes.clear();
    draw_board(paint, board, moment);
  }

  Squares squares_with(Kind kind, Colour colour) const {
    Squares squares;
    for (const auto& stroke : canvas.all(kind, colour))
      squares.push_back(board.square_at(stroke.bounds.centre()));
    std::ranges::sort(squares);
    squares.erase(std::ranges::unique(squares).begin(), squares.end());
    return squares;
  }

  // A queen's crown is the only polygon in her colours.
  Squares queens(Colour colour) const { return squares_with(Kind::polygon, colour); }
  std::string text_on(Square square) const { return canvas.text_in(board.rect_of(square)); }
};

}  // namespace

TEST_CASE("a search's figure shows its queens, and crosses out what they attack") {
  const Drawing drawing("#queens?n=4&algorithm=forward-checking&step=2");
  CHECK(drawing.queens(ink::queen) == Squares{{0, 0}});
  CHECK(drawing.queens(ink::current) == Squares{{1, 2}});
  CHECK(drawing.squares_with(Kind::line, ink::cross) ==
        Squares{{2, 0}, {2, 1}, {2, 2}, {2, 3}, {3, 0}, {3, 2}, {3, 3}});
  const Rect frame = drawing.board.frame();
  CHECK(drawing.canvas.text_in({frame.right(), frame.y, 30, frame.h}) == "01");
}

TEST_CASE("by columns, the figure is the transpose") {
  CHECK(Drawing("#queens?n=4").queens(ink::solved) == Squares{{0, 1}, {1, 3}, {2, 0}, {3, 2}});
  CHECK(Drawing("#queens?n=4&by=columns").queens(ink::solved) ==
        Squares{{0, 2}, {1, 0}, {2, 3}, {3, 1}});
}

TEST_CASE("the masks stand under their columns") {
  const Drawing drawing("#queens?n=4&algorithm=bitmask&step=1");
  const Rect frame = drawing.board.frame();
  CHECK(drawing.canvas.text_in({0, frame.bottom(), sheet_of_paper.w, 100}) ==
        "taken1000up0100down0000free0011");
}

TEST_CASE("hill climbing writes each move's cost, and hides the best while a quiz asks") {
  Drawing drawing("#queens?n=4&algorithm=hill-climbing&position=0:0,1:0,2:0,3:0&step=0");
  CHECK(drawing.text_on({0, 1}) == "4");
  CHECK(drawing.text_on({1, 3}) == "3");
  CHECK(drawing.squares_with(Kind::fill, ink::best_square) == Squares{{1, 3}, {2, 3}});
  const Prediction question = predict(drawing.spec, *drawing.machine, Topic::next);
  drawing.redraw({.spec = drawing.spec, .machine = *drawing.machine, .quiz = {{&question}}});
  CHECK(drawing.canvas.all(Kind::fill, ink::best_square).empty());
  const std::array picks{1};
  drawing.redraw(
      {.spec = drawing.spec, .machine = *drawing.machine, .quiz = {{&question, picks, true}}});
  CHECK(drawing.text_on({0, 1}) == "4×");
  CHECK(drawing.text_on({1, 3}) == "3✓");
}

TEST_CASE("a Sudoku's figure shows givens, candidates, and what the last step struck") {
  const Drawing drawing("#sudoku?algorithm=forward-checking&step=1&puzzle=1..............2");
  CHECK(drawing.text_on({0, 0}) == "1");
  CHECK(drawing.text_on({0, 1}) == "2");
  CHECK(drawing.text_on({2, 2}) == "134");
  CHECK(drawing.squares_with(Kind::text, light_theme.accent) == Squares{{0, 1}});
  CHECK(drawing.squares_with(Kind::text, light_theme.bad) ==
        Squares{{0, 2}, {1, 0}, {1, 1}, {2, 1}});
}

TEST_CASE("a trace's board shows a wrong placement as a queen, and a wrong removal as none") {
  const auto ghosts = [](std::string_view trace) {
    Fragment fields = Fragment::parse("#grade?n=4&algorithm=backtracking");
    Grader grader(GradeSpec::take(fields));
    grader.feed(trace);
    const Grade grade = grader.finish();
    Drawing drawing("#queens?n=4&step=0");
    draw_trace(drawing.paint, drawing.board,
               {drawing.spec, *grade.convention, {0, none, none, none}, &*grade.mistake});
    return drawing.queens(ink::attacked);
  };
  CHECK(ghosts("place 0 0\nplace 1 1\nplace 2 3\n") == Squares{{1, 1}});
  CHECK(ghosts("place 0 0\nremove 2 2\n").empty());
}

TEST_CASE("every step of every algorithm draws, within its room") {
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      CAPTURE(algorithm.name);
      const RunSpec spec = spec_of(
          concat('#', problem->name, "?n=6&max-steps=40&restarts=1&algorithm=", algorithm.name));
      for (const auto machine = spec.start(); !machine->ended(); machine->advance(1)) {
        RecordingCanvas canvas;
        draw_figure(canvas, sheet_of_paper, spec, *machine);
        REQUIRE(canvas.strokes.size() > 30);
        REQUIRE(canvas.open_clips == 0);
        REQUIRE(std::ranges::all_of(canvas.strokes, [](const auto& stroke) {
          return sheet_of_paper.contains(stroke.bounds.centre());
        }));
      }
    }
  }
}

TEST_CASE("the tree has a square for each dead end, and a diamond for each solution") {
  const RunSpec spec = spec_of("#queens?n=4&algorithm=forward-checking&all=1");
  Timeline timeline(spec.start(), {}, 1'000'000);
  while (!timeline.pursue({})) {
  }
  RecordingCanvas canvas;
  Painter paint(canvas, sheet_of_paper, light_theme);
  const TreePicture picture(sheet_of_paper, *timeline.now().tree());
  picture.draw(paint);
  CHECK(canvas.all(Kind::fill, light_theme.bad).size() == 4);
  CHECK(canvas.all(Kind::polygon, light_theme.good).size() == 2);
  CHECK(canvas.text_in(picture.bars().inset(0, -9)) == "14642");
}

TEST_CASE("a chart is solid up to the current step, and pale after it") {
  const RunSpec spec = spec_of("#queens?n=3&algorithm=annealing&max-steps=100");
  Timeline timeline(spec.start(), {}, 1'000'000);
  for (const Goal goal : {Goal{}, Goal::step(25)}) {
    for (timeline.aim(goal); !timeline.pursue(goal);) {
    }
  }
  RecordingCanvas canvas;
  Painter paint(canvas, sheet_of_paper, light_theme);
  const Chart chart = charts_of(light_theme, spec, timeline.series()).at(1);
  const Plot plot = draw_chart(paint, sheet_of_paper, chart, timeline, true);
  const auto solid = canvas.all(Kind::line, chart.colour);
  REQUIRE(solid.size() == 25);
  CHECK(solid.front().bounds.y == doctest::Approx(plot.y(10)));
  CHECK(solid.back().bounds.right() == doctest::Approx(plot.x(25)));
  CHECK(canvas.all(Kind::line, chart.colour.mixed(light_theme.card, 0.65F)).size() == 75);
}

TEST_CASE("the pseudocode lights the line of the last step") {
  const std::string link = "#queens?n=4&by=columns&step=2";
  RecordingCanvas canvas;
  Painter paint(canvas, sheet_of_paper, light_theme);
  Rect flow = sheet_of_paper;
  draw_pseudocode(paint, flow, spec_of(link),
                  current_line(*spec_of(link).algorithm, *run_link(link)));
  const auto lit = canvas.all(Kind::text, light_theme.accent);
  REQUIRE(lit.size() == 1);
  CHECK(lit[0].text == "if a queen attacks it: skip");
  CHECK(lit[0].bounds.x > sheet_of_paper.x + 25);
  CHECK(text(canvas.text_in(sheet_of_paper)) == Contains("search(column + 1)"));
}
