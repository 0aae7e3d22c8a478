// The figures of the screens that have no workbench, and figures that come back to the app.
#include "app/code/stand_in.hpp"
#include "app/driver.hpp"
#include "app/long_work/rig.hpp"
#include "app/share/illustrator.hpp"
#include "draw/recording_canvas.hpp"
#include "press/ruler.hpp"
#include "press/svg.hpp"
#include "press/worksheet/worksheet.hpp"

using namespace stepback;
using press::Show;

namespace {

// All of which must lie within it.
doctest::String words_drawn_in(const press::Figure& figure) {
  const press::Ruler ruler;
  draw::RecordingCanvas canvas;
  canvas.ruler = &ruler;
  draw::Painter paint(canvas, {-1e4F, -1e4F, 1e5F, 1e5F}, draw::light_theme);
  figure.paint(paint);
  std::string words;
  bool within = true;
  for (const auto& stroke : canvas.strokes) {
    if (stroke.text.empty()) continue;
    within =
        within && draw::Rect{0, 0, figure.width, figure.height}.contains(stroke.bounds.centre());
    words += stroke.text + ' ';
  }
  CHECK(within);
  return text(words);
}

std::string saved_svg(const std::string& link) {
  return press::svg_file(Driver(link).app.shown().figure(Show::board), {});
}

}  // namespace

TEST_CASE("screen figures: each chart of an experiment has its settings, legend and shortfall") {
  for (const auto& [view, legend] :
       {std::pair("heat", "95% intervals"), std::pair("work", "A triangle"),
        std::pair("lengths", "Striped")}) {
    Rig<ExperimentScreen> rig(
        concat("#experiment?algorithm=min-conflicts&n=4,5&runs=30&seed=7&view=", view));
    CHECK(rig.screen.figures().empty());
    while (rig.screen.figures().empty()) rig.wait(1);
    CHECK(words_drawn_in(rig.screen.figure(Show::charts)) == Contains("Part results"));
    rig.finish();
    const press::Figure figure = rig.screen.figure(Show::charts);
    CHECK(words_drawn_in(figure) != Contains("Part results"));
    CHECK(words_drawn_in(figure) ==
          Contains("min-conflicts, 30 runs of each setting, from seed 7"));
    CHECK(words_drawn_in(figure) == Contains(legend));
    CHECK(figure.link == rig.screen.address().text());
    rig.send({Verb::export_picture});
    CHECK(rig.outbox.effects.back().file_name == concat("experiment-", view, ".png"));
  }
}

TEST_CASE("screen figures: a heat map speaks of intervals only where it gives them") {
  Rig<ExperimentScreen> rig("#experiment?algorithm=min-conflicts&n=4,5&runs=1&view=heat");
  rig.finish();
  CHECK(words_drawn_in(rig.screen.figure(Show::charts)) != Contains("intervals"));
}

TEST_CASE("screen figures: a tall chart is whole") {
  Rig<ExperimentScreen> rig(
      "#experiment?algorithm=hill-climbing&n=4&sideways=1..60&restarts=0,1&runs=1");
  rig.finish();
  const press::Figure figure = rig.screen.figure(Show::charts);
  CHECK(figure.height > 2000);
  CHECK(words_drawn_in(figure) == Contains(" 60 "));
}

TEST_CASE("screen figures: a count says how far it has got, and has lanes once it is timed") {
  Rig<CountScreen> rig("#count?n=9&task-queens=2");
  CHECK(rig.screen.figures() == std::vector{Show::board});
  CHECK(words_drawn_in(rig.screen.figure(Show::board)) == Contains("Not started."));
  CHECK(text(rig.screen.figure(Show::board).link) == Contains("threads=2"));
  rig.send({Verb::toggle_play});
  while (rig.screen.figures().size() < 2) rig.wait(1);
  CHECK(words_drawn_in(rig.screen.figure(Show::charts)) == Contains("Unfinished"));
  rig.finish();
  CHECK(words_drawn_in(rig.screen.figure(Show::charts)) == Contains("Done in"));
  CHECK(words_drawn_in(rig.screen.figure(Show::charts)) == Contains("Worker 2"));
  CHECK(Rig<CountScreen>("#count?n=3").screen.figures().empty());
}

TEST_CASE("screen figures: the checker's board or graph marks the mistake, and has no link") {
  for (const auto& [link, trace] :
       {std::pair("#grade?n=4&algorithm=backtracking", "place 0 0\nplace 1 1\n"),
        std::pair("#grade?name=australia", "place WA red\nplace NT red\n")}) {
    Driver driver(link);
    CHECK(driver.app.shown().figures().empty());
    driver.paste(trace);
    while (driver.app.busy()) driver.frame();
    const press::Figure figure = driver.app.shown().figure(Show::board);
    CHECK(words_drawn_in(figure) == Contains("× is what the code did."));
    CHECK(figure.caption.text() == driver.app.narration().text());
    CHECK(figure.link.empty());
  }
}

TEST_CASE(
    "screen figures: a student's run has a board, a tree and a chart, with none of the code") {
  Driver driver("#code");
  driver.send(typing(driver.app, "secret_name = 1\n"));
  const ScreenState& screen = driver.app.shown();
  CHECK(screen.figures().empty());
  CodeResult result = wrong_run();
  result.exhibit->dialect.first = 1;
  result.headline = say("secret_name is wrong");
  driver.app.send({Verb::run_code});
  finish_job(driver.app, {result});
  driver.send({Verb::finish});
  REQUIRE(screen.figures() == std::vector{Show::board, Show::tree, Show::charts});
  for (const Show show : screen.figures()) {
    CHECK(screen.figure(show).link.empty());
    CHECK(text(press::svg_file(screen.figure(show), {.captioned = true})) != Contains("secret"));
  }
  CHECK(words_drawn_in(screen.figure(Show::board)) == Contains("× is what the code did."));
  // This student counts from 1.
  CHECK(words_drawn_in(screen.figure(Show::tree)) == Contains("row 1 row 2 start 1 3 4 "));
  CHECK(words_drawn_in(screen.figure(Show::charts)) == Contains("Depth of the search"));

  // An animation goes on after the screen has forgotten the run.
  const std::shared_ptr<Illustrator> illustrator = screen.illustrator(Show::board);
  Player copy = *screen.played();
  driver.open("#code");
  copy.seek(Goal::step(1));
  copy.tick(0, [] { return false; });
  CHECK(illustrator->figure(copy).caption.text() == "Line 7 places a queen at row 1, column 1.");
  CHECK(words_drawn_in(illustrator->figure(copy)) != Contains("×"));
}

TEST_CASE("dropped figure: its SVG opens its link, on any screen and over a prompt") {
  const std::string link = "#model?text=A%2C%20B%3A%201..3%0AA%20%3C%20B&algorithm=ac-3&step=1";
  const std::string svg = saved_svg(link);
  const doctest::String address = Driver(link).address();
  for (const char* screen : {"#queens", "#sudoku", "#model", "#grade", "#code", "#count"}) {
    Driver driver(screen);
    driver.send(dropping({{"figure.svg", svg}}));
    CHECK(driver.address() == address);
  }
  for (const std::string& pasted : {svg, "\xEF\xBB\xBF\r\n" + svg, "```svg\n" + svg + "```\n"}) {
    Driver driver("#grade");
    driver.send(command(Verb::ask, Question::trace));
    driver.send(text_command(Verb::answer, pasted));
    CHECK(driver.address() == address);
    CHECK_FALSE(driver.app.prompt());
  }
}

TEST_CASE("dropped figure: any other picture or sheet is refused by name, and changes nothing") {
  std::string sheet;
  const Preparation::Extend extend = press::worksheet_html(read_run_link("#queens?n=4"), 1, false);
  while (!extend(sheet, [] { return false; })) {
  }
  const std::vector<std::pair<std::string, const char*>> causes{
      {"<svg xmlns=\"http://www.w3.org/2000/svg\"><text>" + classic_puzzle + "</text></svg>",
       "holds no link"},
      {sheet, "worksheet"},
      {"\x89PNG\r\n\x1A\n" + classic_puzzle, "PNG"},
      {"GIF89a 1 3 0 2", "GIF"}};
  for (const char* screen : {"#queens?n=5&step=3", "#sudoku", "#model", "#grade", "#code"}) {
    Driver driver(screen);
    const auto work = [&] {
      const Snapshot now = driver.app.shown().snapshot();
      return concat(now.link, dumped(now.work), now.text.digest);
    };
    const std::string before = work();
    for (const auto& [bytes, cause] : causes) {
      for (const Command& given : {text_command(Verb::paste, bytes), dropping({{"file", bytes}})}) {
        driver.send({Verb::dismiss_notice});
        driver.send(given);
        CHECK(driver.notice() == Contains(cause));
        CHECK(work() == before);
      }
    }
  }
}

TEST_CASE("dropped figure: other XML and programs still read, with or without a picture beside") {
  const std::string xml = "<?xml version=\"1.0\"?>\n<opensudoku>\n<game data=\"" + classic_puzzle +
                          "\"/>\n</opensudoku>\n";
  Driver driver("#sudoku");
  driver.send(dropping({{"board.svg", saved_svg("#queens")}, {"puzzles.xml", xml}}));
  CHECK(driver.address() == Contains(classic_puzzle.c_str()));
  CHECK(driver.notice() == Contains("passed over"));

  const std::string program = "def draw(board):\n    print('<svg width=\"9\"></svg>')\n";
  driver.open("#code");
  driver.paste(program);
  CHECK(driver.app.screens().code.desk().files()[0].text == program);
}
