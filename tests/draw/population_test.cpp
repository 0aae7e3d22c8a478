#include "draw/board/figure.hpp"
#include "draw/charts/history.hpp"
#include "draw/recording_canvas.hpp"
#include "queens/population/beam.hpp"
#include "support.hpp"

namespace stepback::draw {
namespace {

struct Crowd {
  static constexpr Rect room{0, 0, 600, 600};

  RunSpec spec;
  std::unique_ptr<Machine> machine;
  RecordingCanvas canvas;

  explicit Crowd(const std::string& link) : spec(spec_of(link)), machine(run_link(link)) {
    draw_figure(canvas, room, spec, *machine);
  }

  std::vector<Rect> frames() const {
    std::vector<Rect> found;
    for (const auto& ground : canvas.all(RecordingCanvas::Kind::fill, light_theme.light_square))
      found.push_back(ground.bounds);
    return found;
  }

  // Read back from where the queens are drawn.
  Board board_in(Rect frame) const {
    Board board(spec.n(), none);
    const float side = frame.w / static_cast<float>(spec.n());
    for (const auto& stroke : canvas.strokes) {
      const Point at = stroke.bounds.centre();
      const bool is_queen =
          stroke.kind != RecordingCanvas::Kind::text && stroke.bounds.w <= side &&
          (stroke.colour.rgb == ink::queen.rgb || stroke.colour.rgb == ink::attacked.rgb);
      if (is_queen && frame.contains(at))
        board[static_cast<int>((at.y - frame.y) / side)] =
            static_cast<int>((at.x - frame.x) / side);
    }
    return board;
  }
};

TEST_CASE("picture: a beam's boards stand under their parents, each joined to its own") {
  for (const int size : {4, 300}) {
    const Crowd crowd(concat("#queens?n=9&algorithm=beam&step=2&population=", size));
    const auto& beam = *crowd.machine->as<queens::Beam>();
    const std::vector<Rect> frames = crowd.frames();
    const auto board_at = [&](Point point) {
      return crowd.board_in(*std::ranges::find_if(
          frames, [&](Rect frame) { return frame.inset(-3).contains(point); }));
    };
    int joined = 0;
    for (const auto& line : crowd.canvas.strokes) {
      if (line.kind != RecordingCanvas::Kind::line) continue;
      const Rect span = line.bounds;
      bool is_true = false;
      // Its bounds do not say which way it leans.
      for (const auto& [top, bottom] : {std::pair{span.x, span.right()}, {span.right(), span.x}}) {
        const auto is_over = [](float x, float y) {
          return [=](Rect frame) { return frame.inset(-3).contains({x, y}); };
        };
        if (std::ranges::none_of(frames, is_over(top, span.y)) ||
            std::ranges::none_of(frames, is_over(bottom, span.bottom())))
          continue;
        for (int index = 0; index < size; ++index) {
          is_true =
              is_true ||
              (beam.population().board(index) == board_at({bottom, span.bottom()}) &&
               beam.parents().board(beam.population()[index].parent) == board_at({top, span.y}));
        }
      }
      CHECK(is_true);
      ++joined;
    }
    CHECK(joined == std::min(size, 8));
    CHECK(text(crowd.canvas.text_in(Crowd::room)) ==
          Contains(size == 4 ? "Generation 2" : "the best 8 of 300 boards"));
  }
}

TEST_CASE("picture: the parents and their child are shown as boards and as strings") {
  const Crowd crowd("#queens?algorithm=genetic&founders=textbook&population=4&seed=35&step=2");
  const std::vector<Rect> frames = crowd.frames();
  REQUIRE(frames.size() == 3 + 4);
  const std::array<std::string_view, 3> strings{"32752411", "24748552", "32748552"};
  for (std::size_t side = 0; side < 3; ++side) {
    std::string drawn;
    for (const int column : crowd.board_in(frames[side])) drawn += concat(column + 1);
    CHECK(drawn == strings[side]);
    CHECK(crowd.canvas.text_in({frames[side].x, frames[side].bottom(), frames[side].w, 48}) ==
          concat(drawn, "fitness ", side == 1 ? 24 : 23));
    const Rect cut = crowd.canvas.all(RecordingCanvas::Kind::line, ink::current).at(side).bounds;
    CHECK(cut.centre().y == doctest::Approx(frames[side].y + frames[side].h * 3 / 8));
  }
  CHECK(text(crowd.canvas.text_in(Crowd::room)) == Contains("32543213fitness 11 (14%)"));
}

TEST_CASE("picture: a swap points out both of its queens") {
  const Crowd crowd("#queens?algorithm=annealing&neighbours=swap&step=1");
  const Event& swap = crowd.machine->state().last;
  const Rect frame = crowd.frames().at(0);
  std::vector<std::pair<int, int>> weighed;
  for (const auto& square : crowd.canvas.all(RecordingCanvas::Kind::fill, ink::weighed_square)) {
    const Point at = (square.bounds.centre() - Point{frame.x, frame.y}) * (8 / frame.w);
    weighed.emplace_back(static_cast<int>(at.y), static_cast<int>(at.x));
  }
  CHECK(weighed ==
        std::vector<std::pair<int, int>>{{swap.variable, swap.value}, {swap.partner, swap.other}});
}

TEST_CASE("picture: a population's charts give its best, its mean and its diversity") {
  const RunSpec spec =
      spec_of("#queens?algorithm=genetic&founders=textbook&population=4&mutation=0");
  Timeline timeline(spec.start(), {}, 1 << 20);
  while (!timeline.pursue({})) {
  }
  const std::vector<Chart> charts = charts_of(light_theme, spec, timeline.series());
  REQUIRE(charts.size() == 2);
  CHECK((charts[0].samples[0].value == 24 && charts[0].second[0].value == 19.5));
  CHECK(charts[0].samples.back().value == charts[0].second.back().value);
  CHECK((charts[1].samples[0].value > 85 && charts[1].samples.back().value == 0));
}

}  // namespace
}  // namespace stepback::draw
