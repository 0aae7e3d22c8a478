// The pictures of a model: its layout, and what a step shows.
#include "core/hash.hpp"
#include "csp/examples.hpp"
#include "draw/board/figure.hpp"
#include "draw/contrast.hpp"
#include "draw/csp/graph_picture.hpp"
#include "draw/csp/layout_sketch.hpp"
#include "draw/recording_canvas.hpp"
#include "draw/tree/tree_picture.hpp"
#include "support.hpp"

namespace stepback::draw {
namespace {

using Ink = RecordingCanvas::Kind;

constexpr Rect graph_room{0, 0, 700, 480};

std::shared_ptr<const csp::Model> model_from(std::string_view source, int colours = 0) {
  const csp::Reading reading = csp::read_model(source, colours);
  REQUIRE(!reading.fault);
  return reading.model;
}

std::string link_to(std::string_view source) {
  Fragment link("model");
  link.add("text", source);
  return link.text();
}

// Each vertex is joined to those that are these many further on.
std::string strided_graph(int vertices, const std::vector<int>& strides) {
  std::string edges;
  for (int vertex = 0; vertex < vertices; ++vertex) {
    for (const int stride : strides)
      edges += concat(vertex, ' ', (vertex + stride) % vertices, '\n');
  }
  return edges;
}

std::string fingerprint(const Diagram& diagram) {
  Hasher hasher;
  for (const Diagram::Spot& spot : diagram.spots) {
    for (const float number : {spot.at.x, spot.at.y, spot.shape.size.x, spot.shape.size.y})
      hasher.add(std::bit_cast<std::uint32_t>(number));
  }
  return hasher.hex();
}

// Cards that lie on another, or outside the room.
int misplaced_cards(const Diagram& diagram, Rect room) {
  const Arrangement arrangement = arrange(diagram, {room.w, room.h}, {});
  const DiagramView view{diagram, arrangement, room};
  int misplaced = 0;
  std::vector<Rect> cards;
  for (int spot = 0; spot < std::ssize(diagram.spots); ++spot) {
    const Rect card = view.rect_of(spot);
    const auto under = [&](Rect other) { return !card.clipped_to(other).empty(); };
    if (std::ranges::any_of(cards, under) || !room.contains({card.x, card.y}) ||
        !room.contains({card.right(), card.bottom()}))
      ++misplaced;
    cards.push_back(card);
  }
  return misplaced;
}

int crossings_in(const Diagram& diagram) {
  int crossings = 0;
  const auto at = [&](const csp::Constraint& edge, int end) {
    return diagram.spots[edge.scope[end]].at;
  };
  for (const csp::Constraint& one : diagram.model->constraints) {
    for (const csp::Constraint& other : diagram.model->constraints)
      crossings += segments_cross(at(one, 0), at(one, 1), at(other, 0), at(other, 1)) ? 1 : 0;
  }
  return crossings / 2;
}

// The figure of a link, with the view that tells which card a stroke is on.
struct GraphDrawing {
  RecordingCanvas canvas;
  Painter paint{canvas, graph_room, light_theme};
  RunSpec spec;
  std::unique_ptr<Machine> machine;
  std::shared_ptr<const Diagram> diagram;
  Arrangement arrangement;
  DiagramView view;

  explicit GraphDrawing(const std::string& link)
      : spec(spec_of(link)),
        machine(spec.start()),
        diagram(finished_diagram(csp::brought_to(spec).start->model)),
        arrangement(arrange(*diagram, {graph_room.w, graph_room.h}, csp::brought_to(spec).pins)),
        view{*diagram, arrangement, graph_room} {
    machine->keep_tree();
    const Count step = read_run_link(link).step.value_or(0);
    while (!machine->ended() && machine->steps_taken() < step) machine->advance(1);
    draw_figure(canvas, graph_room, spec, *machine);
  }

  void redraw(const GraphScene& scene) {
    canvas.strokes.clear();
    draw_graph(paint, view, scene);
  }

  int index_of(std::string_view name) const { return diagram->model->variable_named(name).value(); }
  Rect card(std::string_view name) const { return view.rect_of(index_of(name)); }
  std::string text_on(std::string_view name) const { return canvas.text_in(card(name)); }
  std::string tag_of(std::string_view name) const {
    const Rect rect = card(name);
    return canvas.text_in({rect.x, rect.y - 14, rect.w, 14});
  }
  bool says(std::string_view words) const {
    return std::ranges::count(canvas.strokes, words, &RecordingCanvas::Stroke::text) > 0;
  }

  // The labels of the chips that have a line through them; each in brackets if it is red.
  std::string crossed(std::string_view name) const {
    const int variable = index_of(name);
    std::string labels;
    for (int value = 0; value < diagram->model->variables[variable].size(); ++value) {
      const Rect chip = diagram->spots[variable].shape.chip(card(name), value);
      for (const auto& line : canvas.all(Ink::line, light_theme.bad)) {
        if (!chip.contains(line.bounds.centre()) || line.bounds.w > chip.w) continue;
        const std::string label = canvas.text_in(chip);
        labels += line.colour.alpha == 1 ? concat('[', label, ']') : label;
      }
    }
    return labels;
  }
};

}  // namespace

TEST_CASE("no card of a built-in model lies on another or outside a room of any shape") {
  for (const csp::Example& example : csp::examples()) {
    const auto model = model_from(example.text);
    for (const bool plain : {false, true}) {
      if (plain && !model->cryptarithm) continue;
      for (const Rect room : {graph_room, Rect{5, 5, 1200, 260}, Rect{0, 0, 190, 520}}) {
        CAPTURE(example.name);
        CHECK(misplaced_cards(*finished_diagram(model, plain), room) == 0);
      }
    }
  }
}

TEST_CASE("a layout is the same on every platform, however its work is sliced") {
  const std::string mixed =
      "A, B, C, D: 1..4\nLongName, Z: on off\nlone: 1..9\nall-different(A, B, C, D)\n"
      "A + B < C\nLongName != Z\nZ = on or D > 2";
  const std::string large = strided_graph(90, {1, 9});
  CHECK(fingerprint(*finished_diagram(model_from(mixed))) == "5f3953ae11ae387a");
  CHECK(fingerprint(*finished_diagram(model_from(large, 3))) == "6a953729d1e82e35");
  const auto sliced = model_from(mixed);
  int slices = 0;
  while (!diagram_of(sliced, false, 5000)->laid_out) ++slices;
  CHECK(slices > 20);
  CHECK(fingerprint(*finished_diagram(sliced)) ==
        fingerprint(*finished_diagram(model_from(mixed))));
  CHECK(finished_diagram(sliced) == diagram_of(sliced, false, 0));
}

TEST_CASE("chains are straight, cliques round, and trees and wheels have no crossing") {
  const auto chain = finished_diagram(model_from("B, A, C: 1..4\nA < B\nB < C"));
  CHECK(chain->centres.h == 0);
  CHECK(chain->spots[0].at.x == doctest::Approx(chain->centres.centre().x));
  const Arrangement upright = arrange(*chain, {150, 500}, {});
  CHECK(upright.places[1].x == upright.places[2].x);

  const auto clique =
      finished_diagram(model_from("A, B, C, D, E, F, G, H: 1..8\nalldiff(A, B, C, D, E, F, G, H)"));
  const Rect round = clique->centres;
  const auto reach = [&](const Diagram::Spot& spot) {
    return scaled(spot.at - round.centre(), {1 / round.w, 1 / round.h}).length();
  };
  for (const auto& spot : clique->spots)
    CHECK(reach(spot) == doctest::Approx(reach(clique->spots[0])));

  std::string tree;
  std::string wheel = strided_graph(6, {1});
  for (int vertex = 2; vertex < 14; ++vertex) tree += concat(vertex / 2, ' ', vertex, '\n');
  for (int vertex = 0; vertex < 6; ++vertex) wheel += concat(vertex, " 6\n");
  CHECK(crossings_in(*finished_diagram(model_from(tree, 3))) == 0);
  CHECK(crossings_in(*finished_diagram(model_from(wheel, 3))) == 0);
}

TEST_CASE("large, scattered and oddly named graphs keep their cards apart") {
  std::string loners = "p edge 150 2\ne 1 2\ne 2 3\n";
  for (const auto& model :
       {model_from(strided_graph(500, {1, 2, 23}), 4), model_from(loners, 64),
        model_from("東京都, Αθήνα, a_very_long_name_that_goes_on_and_on_and_on: 1..64\n"
                   "x, y: unconscionably interminable\n東京都 < Αθήνα\nx != y")})
    CHECK(misplaced_cards(*finished_diagram(model), graph_room) == 0);
  CHECK(finished_diagram(csp::read_model("").model)->spots.empty());
}

TEST_CASE("a large graph draws only what is in view, and says when it leaves lines out") {
  const auto drawn = [](const std::shared_ptr<const csp::Model>& model, double zoom) {
    const auto diagram = finished_diagram(model);
    const Arrangement arrangement = arrange(*diagram, {graph_room.w, graph_room.h}, {});
    RecordingCanvas canvas;
    Painter paint(canvas, graph_room, light_theme);
    const Point at = zoom > 1 ? arrangement.places[0] : Point{0.5F, 0.5F};
    draw_graph(paint, {*diagram, arrangement, graph_room, {zoom, at.x, at.y}}, GraphScene(*model));
    return canvas;
  };
  const auto sparse = model_from(strided_graph(500, {1, 2, 23}), 4);
  CHECK(drawn(sparse, 1).strokes.size() <= 1500 + 3 * 500);
  const RecordingCanvas close = drawn(sparse, 8);
  CHECK(close.strokes.size() < 1000);
  CHECK(text(close.text_in(graph_room)) == Contains("1234"));

  std::vector<int> strides(45);
  for (int stride = 0; int& each : strides) each = ++stride;
  const RecordingCanvas dense = drawn(model_from(strided_graph(150, strides), 4), 1);
  CHECK(dense.all(Ink::line, light_theme.dim).size() == most_drawn_lines);
  CHECK(text(dense.text_in(graph_room)) == Contains("the first 6,000 of 6,750 constraints"));
}

TEST_CASE("a card crosses out what was struck, and what this step struck in red") {
  const GraphDrawing drawing("#model?name=australia&step=2");
  CHECK(drawing.text_on("WA") == "WA = redRGB");
  CHECK(drawing.crossed("WA").empty());
  CHECK(drawing.crossed("NT") == "R");
  CHECK(drawing.crossed("SA") == "R[G]");
  CHECK(drawing.crossed("Q") == "[G]");
  CHECK(drawing.says("NT ≠ SA"));
  CHECK(!drawing.says("WA ≠ NT"));

  const GraphDrawing emptied("#model?name=australia&assign=WA=red,Q=green&step=1");
  CHECK(emptied.tag_of("WA") == "by hand");
  CHECK(emptied.tag_of("SA") == "no values left");

  const GraphDrawing refuted("#model?name=chain&algorithm=ac-3&assign=A=4&step=1");
  CHECK(refuted.crossed("A") == "[4]");
  CHECK(refuted.tag_of("A") == "no values left");
}

TEST_CASE("the tag of an emptied variable is drawn, however many are assigned by hand") {
  std::string names = "V0";
  std::string assigned = "V0=1";
  for (int index = 1; index < 42; ++index) {
    names += concat(",V", index);
    assigned += concat(",V", index, "=1");
  }
  CHECK(GraphDrawing(concat(link_to(names + ",Z: 1\nZ != V0"), "&assign=", assigned))
            .says("no values left"));
}

TEST_CASE("an arc points away from the variable that it revises, and gives its wording") {
  const GraphDrawing drawing("#model?name=chain&algorithm=ac-3&step=2");
  const auto rings = drawing.canvas.all(Ink::outline, light_theme.accent);
  REQUIRE(rings.size() == 1);
  CHECK(rings[0].bounds.contains(drawing.card("B").centre()));
  CHECK(drawing.crossed("A") == "4");
  CHECK(drawing.crossed("B") == "[1]");
  const auto heads = drawing.canvas.all(Ink::polygon, light_theme.accent);
  REQUIRE(heads.size() == 1);
  CHECK(std::abs(heads[0].bounds.x - drawing.card("A").right()) < 3);
  CHECK(drawing.says("A < B"));
  CHECK(drawing.says("B < C"));
}

TEST_CASE("a backjump shows whom it blames and passes over, on the graph and in the tree") {
  GraphDrawing drawing("#model?name=backjump&algorithm=backjumping&step=9");
  REQUIRE(drawing.machine->state().last.action == Action::jump);
  CHECK(drawing.tag_of("F") == "ran out");
  CHECK(drawing.tag_of("A") == "blamed");
  CHECK(drawing.tag_of("B") == "blamed last");
  for (const char* name : {"C", "D", "E"}) CHECK(drawing.tag_of(name) == "passed over");
  const auto heads = drawing.canvas.all(Ink::polygon, light_theme.warn);
  REQUIRE(heads.size() == 1);
  CHECK(drawing.card("B").inset(-25).contains(heads[0].bounds.centre()));

  drawing.canvas.strokes.clear();
  const TreePicture tree(graph_room, *drawing.machine->tree(), tree_labels(drawing.spec));
  tree.draw(drawing.paint);
  CHECK(drawing.canvas.text_in({0, 0, 50, graph_room.h}) == "ABCDE");
  CHECK(drawing.says("D = green"));
  CHECK(drawing.canvas.all(Ink::ring, light_theme.warn).size() == 3);
  const auto arrows = drawing.canvas.all(Ink::polygon, light_theme.warn);
  REQUIRE(arrows.size() == 1);
  CHECK((arrows[0].bounds.centre() - tree.at(tree.shapes()[2])).length() < 16);
}

TEST_CASE("the tree knows what each jump of a long search passed over") {
  const auto machine = spec_of("#model?name=zebra&algorithm=backjumping&max-steps=3000").start();
  machine->keep_tree();
  int jumps = 0;
  while (!machine->ended()) {
    const Board before = machine->state().board;
    machine->advance(1);
    const SolverState& state = machine->state();
    if (state.last.action != Action::jump || machine->ended()) continue;
    std::vector<int> cleared;
    for (int variable = static_cast<int>(before.size()); variable-- > state.last.variable + 1;) {
      if (before[variable] != none) cleared.push_back(variable);
    }
    REQUIRE(passed_over(*machine->tree()) == cleared);
    ++jumps;
  }
  CHECK(jumps > 10);
}

TEST_CASE("a local search marks each broken constraint, and crosses out nothing") {
  const GraphDrawing drawing("#model?name=australia&algorithm=annealing&seed=1&step=0");
  REQUIRE(drawing.machine->state().counters.cost > 0);
  CHECK(drawing.canvas.all(Ink::disc, light_theme.bad).size() ==
        drawing.machine->state().counters.cost);
  CHECK(drawing.crossed("T").empty());
}

TEST_CASE("Australia is known by its states and borders") {
  const std::string borders =
      "sa != wa\nsa != nt\nsa != Qld\nsa != New_South_Wales\nsa != Vic\nwa != nt\nnt != Qld\n"
      "Qld != New_South_Wales\n";
  const std::string states = "sa, Vic, wa, nt, Qld, New_South_Wales: red green blue\n" + borders;
  const GraphDrawing own(link_to(states + "Vic != New_South_Wales") + "&step=1");
  CHECK(own.diagram->kind == Diagram::Kind::map);
  CHECK(own.card("wa").right() < own.card("sa").x);
  const auto reds = own.canvas.all(
      Ink::polygon, light_theme.card.mixed(*colour_of(*own.diagram->model, {0, 0}), 0.45F));
  REQUIRE(reds.size() == 1);
  CHECK(reds[0].bounds.contains(own.card("sa").centre()));
  CHECK(finished_diagram(own.diagram->model, true)->kind == Diagram::Kind::graph);
  CHECK(finished_diagram(model_from(states + "Vic != wa"))->kind == Diagram::Kind::graph);
  CHECK(finished_diagram(model_from(states))->kind == Diagram::Kind::graph);
}

TEST_CASE("a cryptarithm is set out as its sum, with the column at work") {
  const GraphDrawing drawing("#model?name=send-more-money&step=100000000&variables=mrv");
  std::string rows;
  const Rect top = drawing.card("S");
  for (int row = 0; row < 3; ++row) {
    for (int column = -1; column < 4; ++column) {
      const Point pitch{drawing.card("E").x - top.x, drawing.card("M").y - top.y};
      const Point at =
          top.centre() + scaled({static_cast<float>(column), static_cast<float>(row)}, pitch);
      const int spot = drawing.view.target_at(at, 0).spot;
      rows += spot == none ? " " : drawing.canvas.text_in(drawing.view.rect_of(spot)).substr(4, 1);
    }
  }
  CHECK(rows == " 9567 108510652");
  CHECK(drawing.card("C1").centre().x == doctest::Approx(drawing.card("N").centre().x));
  CHECK(drawing.card("C1").bottom() < top.y);

  GraphScene scene(*drawing.diagram->model);
  const int units = drawing.diagram->model->cryptarithm->columns[0];
  scene.lit.push_back({units, Tone::warn});
  GraphDrawing lit("#model?name=send-more-money");
  lit.redraw(scene);
  const auto bands = lit.canvas.all(Ink::fill, light_theme.warn);
  REQUIRE(bands.size() == 1);
  CHECK(bands[0].bounds.contains(lit.card("D").centre()));
  CHECK(bands[0].bounds.contains(lit.card("Y").centre()));
  CHECK(lit.says(lit.diagram->model->wording(units)));
}

TEST_CASE("a quiz's picture points out the arc, and shows nothing of the last step or the next") {
  GraphDrawing drawing("#model?name=chain&algorithm=ac-3&step=1");
  Prediction question{.subject = Prediction::Subject::arc,
                      .event = {Action::revise, {}, 1, none, 0}};
  const Moment moment{.spec = drawing.spec, .machine = *drawing.machine, .quiz = {{&question}}};
  drawing.redraw(scene_of(moment));
  CHECK(drawing.tag_of("B") == "?");
  CHECK(drawing.tag_of("A").empty());
  CHECK(drawing.crossed("A") == "4");
  CHECK(drawing.crossed("B").empty());
  CHECK(drawing.canvas.all(Ink::polygon, light_theme.warn).size() == 1);
  CHECK(drawing.canvas.all(Ink::polygon, light_theme.accent).empty());
}

TEST_CASE("a student's wrong assignment is ringed, with the constraint that it breaks") {
  GraphDrawing drawing("#model?name=australia&algorithm=backtracking");
  const auto convention = drawing.spec.instance->convention(drawing.spec, {});
  Board board(7, none);
  board[0] = 0;
  const Mistake mistake{.expected_at = {{1, 1}}, .got_at = Assignment{1, 0}};
  drawing.redraw(scene_of(TraceMoment{drawing.spec, *convention, board, &mistake}));
  CHECK(drawing.tag_of("NT") == "× wrong");
  CHECK(drawing.says("WA ≠ NT"));
  CHECK(drawing.says("✓"));
  const auto ringed = [&](Colour colour) {
    return drawing.view.target_at(drawing.canvas.all(Ink::outline, colour).back().bounds.centre(),
                                  0);
  };
  CHECK(ringed(light_theme.bad) == DiagramView::Target{1, 0});
  CHECK(ringed(light_theme.good) == DiagramView::Target{1, 1});
}

TEST_CASE("colour words and a graph's colours are drawn in colour, always with legible letters") {
  const auto model = model_from("A: red Blue\nB: black blue\nC: R G B\nD: B C\nE: 1..3");
  CHECK(colour_of(*model, {0, 1})->rgb == colour_of(*model, {2, 2})->rgb);
  CHECK(short_label(*model, {0, 0}) == "R");
  CHECK(short_label(*model, {1, 0}) == "black");
  CHECK(!colour_of(*model, {3, 0}));
  CHECK(!colour_of(*model, {4, 0}));
  const auto graph = model_from("1 2", 64);
  std::vector<std::uint32_t> seen;
  for (int value = 0; value < 64; ++value) {
    const Colour colour = *colour_of(*graph, {0, value});
    CAPTURE(value);
    CHECK(contrast(colour, ink_on(colour)) >= 4.5);
    CHECK(std::ranges::count(seen, colour.rgb) == 0);
    seen.push_back(colour.rgb);
  }
}

}  // namespace stepback::draw
