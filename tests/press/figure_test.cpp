#include <utility>

#include "app/driver.hpp"
#include "core/encoding.hpp"
#include "draw/recording_canvas.hpp"
#include "press/ruler.hpp"
#include "press/run_figures.hpp"
#include "press/svg.hpp"
#if __has_include(<imgui.h>)
#include "ui/real_fonts.hpp"
#endif

namespace stepback::press {
namespace {

constexpr std::size_t largest_figure_file = 200'000;

Figure prepared_figure(Driver& driver, Show show) {
  while (!driver.app.prepare_figure(show, [] { return true; })) driver.frame();
  return driver.app.shown().figure(show);
}

std::string svg_shown(Driver& driver, Show show, Look look = {}) {
  return svg_file(prepared_figure(driver, show), look);
}

std::string svg_of_link(const std::string& link, Show show, Look look = {}) {
  Driver driver(link);
  REQUIRE(driver.notice() == "");
  return svg_shown(driver, show, look);
}

std::string link_to_model(const std::string& model, std::string_view rest) {
  Fragment link("model");
  link.add("text", model);
  return concat(link.text(), '&', rest);
}

// Each variable differs from the next two.
std::string banded_model(int variables, int values) {
  std::string model = "V0";
  for (int i = 1; i < variables; ++i) model += concat(", V", i);
  model += concat(": 1..", values, '\n');
  for (int i = 2; i < variables; ++i)
    model += concat('V', i, " != V", i - 1, "\nV", i, " != V", i - 2, '\n');
  return model;
}

// Whether every tag is closed in its turn, and every & starts a reference.
bool is_well_formed(std::string_view xml) {
  if (find_broken_utf8(xml) != xml.npos ||
      std::ranges::any_of(xml, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }))
    return false;
  for (std::size_t at = xml.find('&'); at != xml.npos; at = xml.find('&', at + 1)) {
    const std::string_view name = xml.substr(at + 1, xml.find(';', at) - at - 1);
    if (name != "amp" && name != "lt" && name != "gt" && name != "quot" && !name.starts_with('#'))
      return false;
  }
  std::vector<std::string_view> open;
  for (std::size_t at = xml.find("<svg"); at != xml.npos; at = xml.find('<', at + 1)) {
    const std::string_view tag = xml.substr(at + 1, xml.find('>', at) - at - 1);
    if (tag.find('<') != tag.npos || std::ranges::count(tag, '"') % 2 != 0) return false;
    if (tag.starts_with('/')) {
      if (open.empty() || open.back() != tag.substr(1)) return false;
      open.pop_back();
    } else if (!tag.ends_with('/')) {
      open.push_back(tag.substr(0, tag.find(' ')));
    }
  }
  return open.empty() && xml.ends_with("</svg>\n");
}

Figure figure_of_words(const std::string& words) {
  return {.title = words,
          .description = words,
          .caption = say(words),
          .link = "#queens?v=1&n=4",
          .width = 500,
          .height = 40,
          .paint = [words](draw::Painter& paint) { paint.text({0, 0, 500, 40}, words, {15, {}}); }};
}

TEST_CASE("a user's words stay text in an SVG, whatever bytes they are") {
  const std::string svg = svg_file(
      figure_of_words(std::string("</text><script>&'\"]]> \1\x1B\xFF\xED\xA0\x80\uFFFF") + '\0'),
      {.captioned = true});
  CHECK(is_well_formed(svg));
  CHECK(text(svg) ==
        Contains("<title>&lt;/text&gt;&lt;script&gt;&amp;&#39;&quot;]]&gt; \uFFFD\uFFFD"));
  CHECK(svg.find("<script") == svg.npos);
  CHECK(svg.find("\uFFFF") == svg.npos);
  CHECK_FALSE(is_well_formed("<svg><text>a & b</text></svg>\n"));
  CHECK_FALSE(is_well_formed("<svg><g></svg>\n"));
}

TEST_CASE("a file holds its link, and an element for a page does not") {
  const Figure figure = figure_of_words(">#queens?n=5");
  CHECK(link_in_svg(svg_file(figure, {})) == figure.link);
  CHECK_FALSE(link_in_svg(svg_element(figure, {}, "a")).has_value());
  CHECK_FALSE(link_in_svg("<svg><metadata/><text>#queens</text></svg>").has_value());
  CHECK(
      link_in_svg("<svg xmlns:n=\"urn:stepback:link\"><metadata id=\"m\">\n<n:link\n version=\"1\">"
                  "#queens?n=4&amp;step=2</n:link></metadata></svg>") == "#queens?n=4&step=2");
  CHECK(link_in_svg(svg_of_link("https://example.org/#queens?n=4&embed=1&step=9999",
                                Show::board)) == "#queens?v=1&n=4&algorithm=backtracking&step=30");
}

TEST_CASE("a line of a caption is one text, and a long caption is whole") {
  Figure figure = figure_of_words("");
  figure.caption = say("It is ", bad("not valid"), ", sadly.");
  CHECK(text(svg_file(figure, {.captioned = true})) ==
        Contains(
            R"(>It is <tspan fill="#c2332a" font-weight="600">not valid</tspan>, sadly.</text>)"));
  figure.caption = say(strong("東京"), " is ", bad("not"), strong(" 赤"));
  CHECK(text(svg_file(figure, {.captioned = true})) ==
        Contains(
            R"(>東京 <tspan font-weight="400">is</tspan> <tspan fill="#c2332a">not</tspan> 赤<)"));
  const float short_height = extent_of(figure, {.captioned = true}).height;
  for (int i = 0; i < 200; ++i) figure.caption.add(concat(" word", i));
  CHECK(extent_of(figure, {.captioned = true}).height > short_height + 40);
  CHECK(text(svg_element(figure, {.captioned = true}, "a")) == Contains("word199</text>"));
}

TEST_CASE("only what spills over is clipped, and words stay under what is drawn over them") {
  Figure figure = figure_of_words("");
  figure.paint = [](draw::Painter& paint) {
    for (const float width : {20.0F, 80.0F}) {
      paint.push_clip({0, 0, 40, 40});
      paint.fill({0, 0, width, 20}, {0x111111});
      paint.text({0, 0, 20, 20}, "x", {15, {}});
      paint.fill({0, 5, 20, 10}, {0x111111});
      paint.pop_clip();
    }
  };
  const std::string svg = svg_element(figure, {}, "own");
  CHECK(text(svg) == Contains("url(#own-clip1)"));
  CHECK(svg.find("clip2") == svg.npos);
  CHECK(svg.find(">x<") < svg.find("h20v10"));
}

TEST_CASE("every algorithm has each of its figures in every palette") {
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      Driver driver(concat('#', problem->name, "?algorithm=", algorithm.name, "&step=5"));
      for (const Show show : driver.app.shown().figures()) {
        const Figure figure = prepared_figure(driver, show);
        CAPTURE(figure.name);
        CHECK(text(figure.name) == Contains(concat(algorithm.name, "-step-").c_str()));
        CHECK(figure.description.size() > figure.caption.text().size());
        std::string last;
        for (const Palette palette : {Palette::light, Palette::dark, Palette::print}) {
          const std::string svg = svg_file(figure, {palette, true});
          CHECK(is_well_formed(svg));
          CHECK(svg.size() < largest_figure_file);
          CHECK(svg != std::exchange(last, svg));
          CHECK(svg.find("style") == svg.npos);
        }
      }
    }
  }
}

TEST_CASE("a figure is named, and says what is on it") {
  Driver driver("#queens?n=8&step=12");
  const Figure board = prepared_figure(driver, Show::board);
  CHECK(text(board.name) == "queens-8-backtracking-step-12-board");
  CHECK(text(board.title) == "8 queens: Backtracking, step 12 (board)");
  CHECK(text(board.description) == Contains("4 queens: row 0, column 0; row 1, column 2;"));
  driver.open("#model?name=australia&step=1");
  CHECK(text(prepared_figure(driver, Show::table).description) ==
        Contains("After WA = red. WA = red. NT: green or blue, having lost red."));
  driver.open("#queens?n=4&edit=1&position=0:1,1:2");
  CHECK(driver.app.shown().figures() == std::vector{Show::board});
  CHECK(text(prepared_figure(driver, Show::board).description) == Contains("2 queens"));
  driver.open("#model?edit=1&text=A,B:1..3%0AA<B%0AB<%3F");
  const std::string faulty = svg_shown(driver, Show::board);
  CHECK(text(faulty.substr(faulty.find("</desc>"))) == Contains("only as much of the model"));
  driver.open("#queens?n=6&algorithm=mrv&vs.algorithm=annealing&step=3");
  const std::string both = svg_shown(driver, Show::charts);
  CHECK(text(both) == Contains(">A: Fewest choices first<"));
  CHECK(text(both) == Contains(">Temperature (log scale)<"));
  // Only the second has cooled so far, and the first is drawn to its scale.
  driver.open("#queens?n=30&algorithm=annealing&vs.algorithm=annealing&vs.decay=0.9&step=50");
  const std::string cooling = svg_shown(driver, Show::charts);
  CHECK(cooling.find(">0.1<") < cooling.rfind(">0.1<"));
}

TEST_CASE("a large run gives a small figure, which says what it leaves out") {
  struct Case {
    std::string link;
    Show show;
    const char* says;
  };
  const std::string repairing = "#queens?algorithm=min-conflicts&step=3&n=";
  const std::string thousands = link_to_model(banded_model(5000, 5), "step=100");
  std::string rising = banded_model(60, 64);
  for (int i = 1; i < 60; ++i) rising += concat('V', i - 1, " < V", i, '\n');
  for (const auto& [link, show, says] : std::vector<Case>{
           {repairing + "100", Show::board, "100 queens"},
           {"#queens?n=53&algorithm=forward-checking&step=25", Show::board, "53 queens"},
           {repairing + "2000", Show::board, "is a dot"},
           {repairing + "50000", Show::board, "too many to draw"},
           {"#sudoku?step=1&puzzle=" + std::string(256, '.'), Show::board, "16×16"},
           {"#sudoku?step=1&puzzle=" + std::string(625, '.'), Show::board,
            "Candidates are left out"},
           {"#model?name=zebra&step=999", Show::table, ">Initial domains<"},
           {link_to_model(banded_model(600, 5), "step=300"), Show::board, "too many to show"},
           {link_to_model(
                concat("A, B, C: ", std::string(90'000, 'a'), ", ", std::string(90'000, 'b')),
                "step=1"),
            Show::board, "aaa…<"},
           {link_to_model(rising, "step=60"), Show::table, "of 61 lines"},
           {thousands, Show::board, "too large to draw"},
           {thousands, Show::table, "of 101 lines. Variables 99 to"},
           {link_to_model(banded_model(100, 3), "algorithm=ac-3"), Show::queue, "more arcs"}}) {
    CAPTURE(says);
    Driver driver(link);
    Figure figure = prepared_figure(driver, show);
    figure.link.clear();
    CHECK(text(svg_file(figure, {})) == Contains(says));
    for (const Palette palette : {Palette::light, Palette::print})
      CHECK(svg_file(figure, {palette}).size() < largest_figure_file);
  }
}

TEST_CASE("a constraint that has no room on the graph is written under it") {
  CHECK(text(svg_of_link("#model?name=exams", Show::board)) ==
        Contains(">Not written on the graph: Algebra ≠ Physics and Algebra + 1 &lt; Physics.<"));
  CHECK(text(svg_of_link("#model?name=queens", Show::board)) ==
        Contains("no room to write 28 of the constraints"));
  for (const char* name : {"australia", "chain", "two-two-four"})
    CHECK(svg_of_link(concat("#model?name=", name), Show::board).find("Not written") ==
          std::string::npos);
}

TEST_CASE("among many queens, those that are attacked differ by shape") {
  const std::string svg = svg_of_link("#queens?n=120&algorithm=annealing", Show::board);
  int dots = 0;
  for (std::size_t at = svg.find("<circle"); at != svg.npos; at = svg.find("<circle", at + 1))
    ++dots;
  // A random start leaves few of them safe.
  CHECK(dots > 0);
  CHECK(dots < 60);
}

TEST_CASE("a figure does not depend on how far the run was played, or on what is selected") {
  const std::string link = "#queens?n=60&algorithm=annealing&decay=0.9999&seed=3&step=";
  Driver driver(link + "40000");
  REQUIRE(driver.player().first().timeline.series().width() > 8);
  for (const Count step : {9001, 2500, 40, 0, 2501}) {
    driver.send({Verb::seek, 0, static_cast<double>(step)});
    // This timeline has never been beyond the step.
    const RunSpec spec = spec_of(link + "0");
    Timeline fresh(spec.start(), {}, 0);
    while (!fresh.pursue(Goal::step(step))) {
    }
    const RunScene scene{{{&spec, &fresh}}, driver.app.narration(), driver.app.address()};
    CHECK(svg_shown(driver, Show::charts) == svg_file(run_figure(scene, Show::charts), {}));
  }
  driver.open("#sudoku?step=3");
  const std::string unselected = svg_shown(driver, Show::board);
  driver.send({Verb::select_cell, 40});
  CHECK(svg_shown(driver, Show::board) == unselected);
}

TEST_CASE("a quiz's figures give nothing away") {
  Driver driver("#queens?n=6&algorithm=forward-checking&quiz=2");
  CHECK(driver.app.shown().figures() == std::vector{Show::board, Show::code});
  const std::string code = svg_shown(driver, Show::code);
  CHECK(code.find("current line") == code.npos);
  CHECK(code.find("#e3ecfb") == code.npos);
  CHECK(text(svg_of_link("#queens?n=6&algorithm=forward-checking&step=2", Show::code)) ==
        Contains("#e3ecfb"));

  const std::string asked = svg_shown(driver, Show::board);
  CHECK(asked.find("✓") == asked.npos);
  driver.send({Verb::pick_answer, driver.bench().quiz()->question()->right[0]});
  CHECK(svg_shown(driver, Show::board) == asked);
  driver.send({Verb::toggle_play});
  CHECK(text(svg_shown(driver, Show::board)) == Contains("Right."));
}

TEST_CASE("the frames of an animation keep one size") {
  for (const char* link :
       {"#model?name=australia&algorithm=arc-consistency", "#queens?n=5", "#sudoku"}) {
    const RunSpec spec = spec_of(link);
    for (const Show show : figures_of(spec)) {
      std::vector<draw::Point> sizes;
      for (const Count step : {0, 3, 20}) {
        Timeline timeline(spec.start(), {}, 0);
        while (!timeline.pursue(Goal::step(step))) {
        }
        const Figure figure = run_figure({.runs = {{&spec, &timeline}}, .steady = true}, show);
        sizes.push_back({figure.width, figure.height});
      }
      CAPTURE(link);
      CHECK((show == Show::tree || std::ranges::count(sizes, sizes[0]) == 3));
    }
  }
}

TEST_CASE("a figure is laid out alike on a canvas with other letters, at any scale") {
  Driver driver("#model?name=australia&step=2");
  const Figure figure = prepared_figure(driver, Show::table);
  const auto texts_at = [&](float width) {
    draw::RecordingCanvas canvas;
    draw_fitted(canvas, {0, 0, width, width}, figure, {.captioned = true});
    return canvas.text_in({0, 0, width, width});
  };
  CHECK(text(texts_at(200)) == Contains("After NT = green"));
  CHECK(texts_at(200) == texts_at(3000));
}

// If a picture was meant to change, take the new digest from the failure.
TEST_CASE("a figure has the same bytes on every platform") {
  std::string all;
  for (const auto& [link, show] : std::vector<std::pair<std::string, Show>>{
           {"#queens?n=8&algorithm=hill-climbing&step=1", Show::board},
           {"#queens?n=12&algorithm=annealing&step=3000", Show::charts},
           {"#queens?algorithm=beam&population=20&step=2", Show::board},
           {"#queens?algorithm=genetic&step=700", Show::board},
           {"#sudoku?algorithm=backtracking&step=5", Show::board},
           {"#model?name=exams&algorithm=ac-3&step=3", Show::board},
           {"#model?name=australia&step=3", Show::table}})
    all += svg_of_link(link, show, {.captioned = true});
  CHECK(text(digest_of(all)) == "cdfc9e7dc063d7bd");
}

#if __has_include(<imgui.h>)
TEST_CASE("the ruler agrees with the real fonts") {
  ui::RealFonts fonts;
  const draw::Canvas& real = *fonts.ruler(1);
  const Ruler ruler;
  int letters = 0;
  for (const draw::Face face : {draw::Face::regular, draw::Face::bold, draw::Face::code}) {
    for (char32_t code = ' '; code < 0x2800; ++code) {
      std::string letter;
      append_utf8(letter, code);
      if (ruler.borrows(letter, face)) continue;
      ++letters;
      const draw::TextStyle style{100, {}, face};
      CAPTURE(letter);
      CHECK(std::abs(ruler.width_of(letter, style) - real.width_of(letter, style)) < 1);
    }
  }
  CHECK(letters > 600);
}
#endif

}  // namespace
}  // namespace stepback::press
