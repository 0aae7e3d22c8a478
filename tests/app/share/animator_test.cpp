#include "app/share/animator.hpp"

#include "app/code/stand_in.hpp"
#include "app/driver.hpp"
#include "draw/recording_canvas.hpp"
#include "press/frame_reducer.hpp"

namespace stepback {
namespace {

AnimationPlan steps_between(Count from, Count to, press::Show show = press::Show::board) {
  return {show, {press::Palette::light, true}, from, to, 4};
}

// Takes an animation's frames as a platform would.
struct Projectionist {
  struct Seen {
    Count step;
    std::string caption;
    press::PixelSize size;
    int hundredths;
    std::string file_name;
    draw::RecordingCanvas canvas;
  };

  Outbox outbox;
  Animator animator{outbox};
  std::vector<Seen> seen;
  int ticks = 0;

  void tick(int slices = 50) {
    ++ticks;
    animator.tick([&] { return --slices <= 0; });
  }

  void take_frame(bool draws = false) {
    while (!animator.waits()) tick();
    REQUIRE(animator.frame() != nullptr);
    const AnimationFrame& frame = *animator.frame();
    seen.push_back(
        {frame.step, frame.figure.caption.text(), frame.size, frame.hundredths, frame.file_name});
    if (draws)
      press::draw_frame(seen.back().canvas, frame.size, frame.sheet, frame.figure, frame.look);
    animator.move_on();
  }

  void take_the_rest(bool draws = false) {
    do {
      take_frame(draws);
    } while (seen.back().file_name.empty());
  }

  void film(const Driver& driver, const AnimationPlan& plan, bool draws = false) {
    animator.start(driver.app.shown(), plan);
    take_the_rest(draws);
  }
};

std::string sentence_at(Driver& driver, Count step) {
  driver.send({Verb::seek, 0, static_cast<double>(step)});
  return driver.app.narration().text();
}

draw::RecordingCanvas still_of(const Driver& driver, press::Show show) {
  draw::RecordingCanvas canvas;
  press::draw_fitted(canvas, {0, 0, 1600, 900}, driver.app.shown().figure(show), {});
  return canvas;
}

std::vector<draw::Rect> node_boxes(const draw::RecordingCanvas& canvas) {
  std::vector<draw::Rect> boxes;
  for (const draw::Colour edge : {draw::light_theme.accent, draw::light_theme.dim}) {
    for (const auto& box : canvas.all(draw::RecordingCanvas::Kind::outline, edge)) {
      // The key has a box too, with nothing in it.
      if (!canvas.text_in(box.bounds).empty()) boxes.push_back(box.bounds);
    }
  }
  return boxes;
}

// How many strokes go to a tree's current path, solutions, dead ends and jumps.
std::array<std::size_t, 4> marks_on(const draw::RecordingCanvas& canvas) {
  using Kind = draw::RecordingCanvas::Kind;
  const draw::Theme& theme = draw::light_theme;
  return {canvas.all(Kind::outline, theme.accent).size(), canvas.all(Kind::line, theme.good).size(),
          canvas.all(Kind::line, theme.bad).size(), canvas.all(Kind::polygon, theme.warn).size()};
}

}  // namespace

TEST_CASE("a storyboard keeps to 600 frames with a round stride, and ends on the last step") {
  CHECK(Storyboard(7, 7).frames() == 1);
  CHECK(Storyboard(1, 600).frames() == 600);
  CHECK(Storyboard(1, 600).thinning().empty());
  CHECK(Storyboard(0, 600).stride() == 2);
  CHECK(Storyboard(0, 100'000'000).stride() == 200'000);
  for (const Count to : {Count{604}, Count{1201}, Count{2999}, Count{59'904}, Count{1} << 53U}) {
    const Storyboard board(3, to);
    CHECK(board.frames() <= 600);
    CHECK(board.frames() > 239);
    CHECK(board.step_of(0) == 3);
    CHECK(board.step_of(board.frames() - 2) < to);
    CHECK(board.step_of(board.frames() - 1) == to);
  }
}

TEST_CASE("each frame has its step's sentence, for one run or two, with their dial changes") {
  for (const char* link : {"#queens?n=6", "#queens?n=5&vs.algorithm=forward-checking",
                           "#queens?algorithm=annealing&changes=4:decay:0.5",
                           "#model?name=australia&algorithm=backtracking&all=1"}) {
    CAPTURE(text(link));
    Driver driver(link);
    REQUIRE(driver.notice() == "");
    Projectionist show;
    show.film(driver, steps_between(2, 8));
    REQUIRE(show.seen.size() == 7);
    for (Count step = 2; step <= 8; ++step) {
      const Projectionist::Seen& frame = show.seen[step - 2];
      CHECK(frame.step == step);
      CHECK(text(frame.caption) == text(sentence_at(driver, step)));
      CHECK(frame.hundredths == (step < 8 ? 25 : 225));
    }
    CHECK(text(show.seen.back().file_name) == doctest::Contains("-steps-2-8-"));
  }
}

TEST_CASE("in every figure's animation the size and the step's line stay put, and nothing is cut") {
  for (const char* link : {"#queens?n=4", "#model?name=australia&algorithm=forward-checking"}) {
    const Driver driver(link);
    for (const press::Show figure : driver.app.shown().figures()) {
      CAPTURE(text(link));
      CAPTURE(figure);
      Projectionist show;
      show.film(driver, steps_between(0, 7, figure), true);
      std::vector<draw::Rect> lines;
      for (const Projectionist::Seen& frame : show.seen) {
        CHECK(frame.size == show.seen[0].size);
        const auto& strokes = frame.canvas.strokes;
        const auto line =
            std::ranges::find(strokes.rbegin(), strokes.rend(), concat("Step ", frame.step),
                              &draw::RecordingCanvas::Stroke::text);
        REQUIRE(line != strokes.rend());
        lines.push_back(line->bounds);
        CHECK(lines.back().x == doctest::Approx(lines[0].x));
        CHECK(lines.back().y == doctest::Approx(lines[0].y));
        std::string under;
        for (auto word = line.base(); word != strokes.end(); ++word) {
          under += word->text;
          CHECK(word->bounds.bottom() <= static_cast<float>(frame.size.height));
          CHECK(word->bounds.right() <= static_cast<float>(frame.size.width));
        }
        std::string caption = frame.caption;
        std::erase(caption, ' ');
        std::erase(under, ' ');
        CHECK(text(under) == text(caption));
      }
    }
  }
}

TEST_CASE("an animated tree gains a node with each placement, and none of them moves") {
  // One that is cut into bands, one with jumps, one whose rows mix variables, and two side by side.
  const std::vector<std::pair<std::string, Count>> ranges{
      {"#queens?n=5&all=1", 120},
      {"#sudoku?algorithm=mrv&puzzle=" + classic_puzzle, 60},
      {"#model?name=backjump&algorithm=backjumping", 99},
      {"#queens?n=6&algorithm=mrv", 99},
      {"#queens?n=4&vs.algorithm=forward-checking", 99}};
  for (const auto& [link, to] : ranges) {
    CAPTURE(text(link));
    Driver driver(link);
    Projectionist show;
    show.film(driver, steps_between(0, to, press::Show::tree), true);
    const std::vector<draw::Rect> last = node_boxes(show.seen.back().canvas);
    for (const Projectionist::Seen& frame : show.seen) {
      CAPTURE(frame.step);
      driver.send({Verb::seek, 0, static_cast<double>(frame.step)});
      Count nodes = 0;
      for (const Player::Run& run : driver.player().runs())
        nodes += run.machine().counts().placements + 1;
      const std::vector<draw::Rect> boxes = node_boxes(frame.canvas);
      CHECK(boxes.size() == nodes);
      const auto stays = [&](const draw::Rect& box) {
        return std::ranges::count(last, box.centre(), &draw::Rect::centre) == 1;
      };
      CHECK(std::ranges::all_of(boxes, stays));
      CHECK(marks_on(frame.canvas) == marks_on(still_of(driver, press::Show::tree)));
    }
  }
}

TEST_CASE("an animated tree names a row only once the search has chosen its variable") {
  const Driver driver("#sudoku?algorithm=mrv&puzzle=" + classic_puzzle);
  Projectionist show;
  show.film(driver, steps_between(0, 40, press::Show::tree), true);
  for (const Projectionist::Seen& frame : show.seen) {
    const auto names_a_cell = [](const draw::RecordingCanvas::Stroke& stroke) {
      return stroke.face == draw::Face::bold && stroke.text.size() == 4 && stroke.text[2] == 'c';
    };
    // This puzzle needs no step back.
    CHECK(std::ranges::count_if(frame.canvas.strokes, names_a_cell) == frame.step);
  }
}

TEST_CASE("an animated tree that will outgrow its slide is whole for as long as it can be") {
  const Driver driver("#queens?n=8&all=1");
  Projectionist show;
  show.animator.start(driver.app.shown(), steps_between(40, 9000, press::Show::tree));
  show.take_frame(true);
  CHECK(node_boxes(show.seen[0].canvas).size() ==
        Driver("#queens?n=8&step=40").machine().counts().placements + 1);
}

TEST_CASE("an animated chart has the axes of its last frame from the first") {
  for (const char* link : {"#queens?n=6", "#queens?n=12&algorithm=min-conflicts&seed=1",
                           "#queens?n=6&vs.algorithm=forward-checking"}) {
    CAPTURE(text(link));
    Driver driver(link);
    Projectionist show;
    show.film(driver, steps_between(0, 30, press::Show::charts), true);
    // The chart's own words come before the step's line.
    const auto axes_of = [](const draw::RecordingCanvas& canvas) {
      std::string words;
      for (const draw::RecordingCanvas::Stroke& stroke : canvas.strokes) {
        if (stroke.text.starts_with("Step ")) break;
        if (!stroke.text.empty()) words += stroke.text + ' ';
      }
      return text(words);
    };
    driver.send({Verb::seek, 0, 30});
    const doctest::String axes = axes_of(still_of(driver, press::Show::charts));
    for (const Projectionist::Seen& frame : show.seen) CHECK(axes_of(frame.canvas) == axes);
  }
}

TEST_CASE("a range stops at the run's end, even where that was not known") {
  Driver driver("#queens?n=20");
  REQUIRE_FALSE(driver.player().end_known());
  const AnimationPlan plan = steps_between(0, 1'000'000'000);
  CHECK(Animator::forecast(driver.app.shown(), plan).ends_with("It stops sooner if the run does."));
  Projectionist show;
  show.animator.start(driver.app.shown(), plan);
  show.take_frame(true);
  show.take_the_rest();
  CHECK_FALSE(driver.player().end_known());

  driver.send({Verb::finish});
  const Storyboard board(0, driver.player().step());
  CHECK(show.seen.back().step == driver.player().step());
  CHECK(show.seen.size() == board.frames());
  CHECK(show.seen[1].step == board.stride());
  const std::string note = concat("1 step in ", grouped(board.stride()), " is shown");
  CHECK(show.seen[0].canvas.text_in({0, 0, 4000, 4000}).find(note) != std::string::npos);
  const std::string forecast = Animator::forecast(driver.app.shown(), plan);
  CHECK(forecast.starts_with(concat(board.frames(), " frames")));
  CHECK(forecast.find(note) != std::string::npos);
}

TEST_CASE("a range deep in a run starts from a checkpoint") {
  const auto ticks_to_first_frame = [](const std::string& link) {
    const Driver driver(link);
    Projectionist show;
    show.animator.start(driver.app.shown(), steps_between(3'000'000, 3'000'002));
    while (show.animator.frame() == nullptr) show.tick(1);
    return show.ticks;
  };
  CHECK(5 * ticks_to_first_frame("#queens?n=30&step=3200000") <
        ticks_to_first_frame("#queens?n=30"));
}

TEST_CASE("an animation and the player leave each other alone") {
  Driver driver("#queens?n=6&step=20");
  const std::string address = driver.app.address();
  Projectionist alone;
  alone.film(driver, steps_between(0, 30));
  CHECK(driver.address() == text(address));

  Projectionist disturbed;
  disturbed.animator.start(driver.app.shown(), steps_between(0, 30));
  disturbed.take_frame();
  driver.open("#queens?n=9&algorithm=annealing&step=50");
  driver.open("#sudoku");
  disturbed.take_the_rest(true);
  REQUIRE(disturbed.seen.size() == alone.seen.size());
  for (std::size_t i = 0; i < alone.seen.size(); ++i)
    CHECK(text(disturbed.seen[i].caption) == text(alone.seen[i].caption));
}

TEST_CASE("a student's run is animated with its own sentences, though its code is run again") {
  Services services = Services::without_workers();
  services.python = PythonHome::in_the_page;
  App app(services);
  app.send(text_command(Verb::open_link, "#code"));
  app.send(typing(app, "print(1)\n"));
  app.send({Verb::run_code});
  finish_job(app, {wrong_run()});
  app.send({Verb::seek, 0, 2});
  app.tick(0, [] { return false; });
  const std::string second = app.narration().text();

  Projectionist show;
  show.animator.start(app.shown(), steps_between(0, 50));
  app.send({Verb::run_code});
  finish_job(app, {check_result("is_valid", true)});
  show.take_the_rest(true);
  REQUIRE(show.seen.size() == 5);
  CHECK(text(show.seen[2].caption) == text(second));

  app.send({Verb::run_code});
  finish_job(app, {wrong_run()});
  Projectionist tree;
  tree.animator.start(app.shown(), steps_between(1, 50, press::Show::tree));
  tree.take_the_rest(true);
  const std::vector<draw::Rect> first = node_boxes(tree.seen[0].canvas);
  const std::vector<draw::Rect> last = node_boxes(tree.seen.back().canvas);
  REQUIRE(first.size() == 2);
  CHECK(last.size() > 2);
  for (const draw::Rect& box : first)
    CHECK(std::ranges::count(last, box.centre(), &draw::Rect::centre) == 1);
}

TEST_CASE("an animation waits for its encoder, shows progress, and can be cancelled") {
  const Driver driver("#queens");
  Projectionist show;
  Animator& animator = show.animator;
  animator.start(driver.app.shown(), steps_between(0, 9));
  const int first = animator.serial();
  show.take_frame();
  const double early = animator.share_done();
  for (int i = 0; i < 5; ++i) show.tick();
  CHECK(animator.frame()->step == 1);
  show.take_frame();
  CHECK(text(animator.progress()) == "Frame 3 of 10");
  CHECK(animator.share_done() > early);

  CHECK_THROWS_WITH(animator.start(driver.app.shown(), steps_between(0, 1)),
                    doctest::Contains("another animation"));
  CHECK(animator.serial() == first);
  animator.cancel();
  CHECK_FALSE(animator.running());
  CHECK(animator.serial() == 0);
  CHECK(animator.frame() == nullptr);
  CHECK(show.outbox.effects.empty());
  animator.start(driver.app.shown(), steps_between(0, 1));
  CHECK(animator.serial() > first);
}

TEST_CASE("an animation that cannot be made is refused with the cause") {
  Projectionist show;
  const auto refuses = [&](const char* link, const AnimationPlan& plan, const char* cause) {
    const Driver driver(link);
    CHECK_THROWS_WITH(show.film(driver, plan), doctest::Contains(cause));
    CHECK_FALSE(show.animator.running());
  };
  refuses("#queens?quiz=5", steps_between(0, 5), "answers");
  refuses("#count", steps_between(0, 5), "no steps");
  refuses("#queens", steps_between(6, 5), "after its last");
  REQUIRE_FALSE(Driver("#queens?n=20").player().end_known());
  refuses("#queens?n=4", steps_between(500, 600), "the run ends at step");
  refuses("#queens?n=20", steps_between(90'000'000, 90'000'001), "the run ends at step");
}

TEST_CASE("reduced frames keep flat colours exact and soft edges close, and hold only changes") {
  constexpr int side = 192;
  using Rgb = std::array<int, 3>;
  // Two flat colours a level apart, and a patch in which every pixel has a colour of its own.
  const auto colour_at = [](int x, int y, int patch_rows) -> Rgb {
    if (y >= 4 && y < 4 + patch_rows) return {x, y, (x + y) / 2};
    return x < side / 2 ? Rgb{244, 242, 237} : Rgb{245, 242, 237};
  };
  press::FrameReducer reducer;
  std::vector<Rgb> shown(side * side);
  int rows_before = -1;
  for (const int patch_rows : {40, 180, 2, 2}) {
    std::vector<std::uint8_t> rgba;
    for (int at = 0; at < side * side; ++at) {
      for (const int channel : colour_at(at % side, at / side, patch_rows)) rgba.push_back(channel);
      rgba.push_back(255);
    }
    const press::ReducedFrame frame = reducer.reduce(rgba, side);
    REQUIRE(frame.palette.size() <= 3 * 256);
    int misjudged = 0;
    int worst_flat = 0;
    int worst = 0;
    for (int at = 0; at < side * side; ++at) {
      const Rgb wanted = colour_at(at % side, at / side, patch_rows);
      const bool same = rows_before >= 0 && wanted == colour_at(at % side, at / side, rows_before);
      const int index = frame.indices[at];
      if (same != (index == press::ReducedFrame::unchanged)) ++misjudged;
      for (int channel = 0; channel < 3; ++channel) {
        if (!same) shown[at][channel] = frame.palette[3 * index + channel];
        int& record = wanted[0] > side ? worst_flat : worst;
        record = std::max(record, std::abs(shown[at][channel] - wanted[channel]));
      }
    }
    CHECK(misjudged == 0);
    CHECK(worst_flat == 0);
    CHECK(worst <= 28);
    rows_before = patch_rows;
  }
}

}  // namespace stepback
