// Pointing at a model's graph, on the real screen.
#include "ui/phone.hpp"

namespace stepback::ui {
namespace {

struct GraphUser : Phone {
  explicit GraphUser(const std::string& link, Point window = phone_window) : Phone(link, window) {}

  const Widget& graph() const { return stage.widget("board"); }

  // Where these words are drawn on the graph, if they are.
  std::optional<Point> place_of(std::string_view words) const {
    for (const auto& stroke : stage.canvas.strokes) {
      if (stroke.text == words && graph().rect.contains(stroke.bounds.centre()) &&
          stroke.clip.y == graph().visible.y)
        return stroke.bounds.centre();
    }
    return {};
  }
  Point at(std::string_view words) const { return place_of(words).value(); }

  void mouse(PointerKind kind, Point where, float amount = 1) {
    stage.view.point({kind, where * stage.ui.zoom, false, amount});
    stage.frame();
  }
  doctest::String tooltip() const { return text(stage.ui.tooltip); }
};

}  // namespace

TEST_CASE("graph: a dragged node stays where it is dropped, in the link, and is one Undo") {
  GraphUser user("#model?name=exams", laptop_window);
  const Point from = user.at("Latin");
  const Point to = user.graph().rect.centre() + Point{13, -21};
  const auto before = user.driver.address();
  user.mouse(PointerKind::press, from);
  for (const float share : {0.3F, 0.6F, 1.0F})
    user.mouse(PointerKind::move, from + (to - from) * share);
  CHECK((user.at("Latin") - to).length() < 0.1F);
  user.mouse(PointerKind::release, to);
  user.stage.show();
  CHECK((user.at("Latin") - to).length() < 1);
  CHECK(user.driver.address() == Contains("layout=Latin:"));
  CHECK(user.driver.bench().selected_variable() == none);
  CHECK((GraphUser(user.driver.app.address(), laptop_window).at("Latin") - to).length() < 1);

  user.stage.press({"Ctrl+z"});
  CHECK(user.driver.address() == before);
  user.stage.press({"Ctrl+y"});
  user.stage.tap("board:tidy");
  CHECK(user.driver.address() == before);
  CHECK(user.at("Latin") == from);

  user.mouse(PointerKind::press, from);
  user.mouse(PointerKind::move, to);
  user.mouse(PointerKind::cancel, to);
  CHECK(user.driver.address() == before);
}

TEST_CASE("graph: a finger scrolls the page from a node, unless it tapped that first") {
  GraphUser user("#model?name=australia");
  const auto before = user.driver.address();
  const float top = user.stage.widget("narration").rect.y;
  user.stage.drag(user.at("SA"), {5, -60}, 6);
  CHECK(user.stage.widget("narration").rect.y < top - 25);
  CHECK(user.driver.address() == before);
  user.stage.drag(user.at("SA"), {0, 300}, 6);

  user.stage.tap(user.at("SA"));
  CHECK(user.driver.bench().selected_variable() == 5);
  user.stage.drag(user.at("SA"), {5, 40}, 6);
  CHECK(user.driver.address() == Contains("layout=SA:"));
  user.stage.drag(user.at("WA"), {40, 3}, 3);
  CHECK(user.driver.address() == Contains("WA:"));
}

TEST_CASE("graph: a struck value says why it went, and a line what it stands for") {
  GraphUser user("#model?name=chain&algorithm=ac-3&step=3", laptop_window);
  user.stage.tap(user.at("4"));
  CHECK(user.tooltip() == Contains("A < B"));
  CHECK(user.tooltip() == Contains("step 1"));
  CHECK(user.driver.bench().selected_variable() == none);
  user.stage.hover(user.at("A < B"));
  CHECK(user.tooltip() == "A < B");
  CHECK(text(user.stage.widget("board:state").label) == Contains("A: 1, 2, 3. B: 2, 3."));
}

TEST_CASE("graph: the keyboard reaches each variable, and selects, moves and zooms") {
  GraphUser user("#model?name=chain", laptop_window);
  user.stage.view.set_focus("board");
  user.stage.press({"ArrowRight", "ArrowRight"});
  CHECK(user.stage.ui.tooltip.starts_with("C "));
  CHECK(user.driver.machine().steps_taken() == 0);
  user.stage.press({"[", "i"});
  CHECK(user.driver.address() == Contains("layout=B:"));
  user.stage.press({"+", "+"});
  CHECK(user.stage.widget("board:fit").enabled);
  user.stage.press({"0", "Enter"});
  CHECK(!user.stage.widget("board:fit").enabled);
  CHECK(user.driver.bench().selected_variable() == 1);
}

TEST_CASE("graph: the wheel zooms a large one, whose steps then come into view") {
  std::string edges;
  for (int vertex = 100; vertex < 300; ++vertex)
    edges +=
        concat(vertex, ',', 100 + (vertex * 7 + 1) % 200, "%0A", vertex, ',', vertex + 1, "%0A");
  GraphUser user("#model?colours=5&text=" + edges, laptop_window);
  CHECK(user.stage.ui.widgets.size() < 150);
  const Rect frame = user.graph().rect;
  user.mouse(PointerKind::wheel, {frame.x + 5, frame.y + 5}, 20);
  user.stage.show();
  for (int vertex = 100; vertex < 104; ++vertex) {
    user.stage.tap("step");
    const int value = user.driver.machine().state().last.value + 1;
    CHECK(user.place_of(concat(vertex, " = ", value)));
  }
  user.stage.tap("board:fit");
  CHECK(!user.stage.widget("board:out").enabled);
}

TEST_CASE("graph: the map gives way to the plain graph, and Compare has two") {
  GraphUser user("#model?name=australia&vs.algorithm=backtracking", laptop_window);
  const auto states = [&] {
    return user.stage.canvas
        .all(RecordingCanvas::Kind::polygon, light_theme.line.mixed(light_theme.dim, 0.1F))
        .size();
  };
  CHECK(states() == 14);
  CHECK(user.graph().rect.right() < user.stage.widget("board:b").rect.x);
  user.stage.tap("board:own");
  CHECK(states() == 0);
}

TEST_CASE("graph: cards hold still while a constraint is typed, and move after a pause") {
  GraphUser user("#model?text=A,B,C,D:1..3%0AA!=B&edit=1", laptop_window);
  const Point before = user.at("C");
  user.driver.send({Verb::edit_model, user.driver.bench().desk().typed_text()->generation, 0,
                    "A,B,C,D:1..3\nA!=B\nA!=C\nA!=D"});
  for (int frame = 0; frame < 20; ++frame) {
    user.stage.frame();
    REQUIRE(user.at("C") == before);
  }
  user.stage.show();
  CHECK(user.at("C") != before);
}

}  // namespace stepback::ui
