// The panels round a model's graph, worked as a person would.
#include "ui/phone.hpp"

namespace stepback::ui {
namespace {

struct Laptop {
  Driver driver;
  Stage stage{driver, {1280, 800}};

  explicit Laptop(const std::string& link) : driver(link) { stage.show(); }

  doctest::String words_of(std::string_view name) const { return text(stage.widget(name).label); }
  bool shows(std::string_view name) const {
    return lies_in(stage.widget(name).rect, stage.widget(name).visible);
  }
  void send(const Command& command) {
    driver.send(command);
    stage.show();
  }
  // Where a column of the table meets a row.
  Point cell(std::string_view variable, int row) const {
    const Rect table = stage.widget("domains").rect;
    const auto head = std::ranges::find_if(stage.canvas.strokes, [&](const auto& stroke) {
      return stroke.text == variable && table.contains(stroke.bounds.centre());
    });
    REQUIRE(head != stage.canvas.strokes.end());
    return {head->bounds.centre().x, stage.widget(concat("domains:row:", row)).rect.bottom() - 8};
  }
};

// V1 < V2, V2 != V3, V3 != V4 and so on.
std::string path_model(int length) {
  std::string model = "V1";
  for (int i = 2; i <= length; ++i) model += concat(", V", i);
  model += ": 1..3\nV1 < V2\n";
  for (int i = 2; i < length; ++i) model += concat('V', i, " != V", i + 1, '\n');
  return model;
}

}  // namespace

TEST_CASE("model screen: the table is the textbook's, and says why a value went") {
  Laptop laptop("#model?algorithm=forward-checking&assign=WA%3Dred,Q%3Dgreen,V%3Dblue");
  CHECK(laptop.words_of("domains:row:1") ==
        Contains("After WA = red. WA = red. NT: green or blue, having lost red. Q: red, green or"));
  CHECK(laptop.words_of("domains:row:3") == Contains("SA: no value left, having lost blue."));
  for (const char* name : {"board", "domains", "code", "tree", "counters", "variables:mrv-degree"})
    CHECK_MESSAGE(laptop.shows(name), std::string(name));
  laptop.stage.tap(laptop.cell("NT", 2));
  CHECK(text(laptop.stage.ui.tooltip) == Contains("NT lost green"));
  CHECK(text(laptop.stage.ui.tooltip) == Contains("NT ≠ Q"));
}

TEST_CASE("model screen: the table gives way to the graph on request, or in a low window") {
  Laptop laptop("#model?step=2");
  const float shared = laptop.stage.widget("board").rect.h;
  laptop.stage.tap("table");
  CHECK(laptop.stage.find("domains") == nullptr);
  CHECK(laptop.stage.widget("board").rect.h > shared + 100);
  Laptop low("#model?step=2");
  low.stage.window.y = 590;
  low.stage.show();
  CHECK(low.stage.find("domains") == nullptr);
  low.stage.tap("table");
  CHECK(low.shows("domains:row:2"));
}

TEST_CASE("model screen: a large table follows the search, and can be moved about") {
  Laptop laptop("#model");
  laptop.driver.paste(path_model(400));
  laptop.send({Verb::dismiss_notice});
  laptop.send({Verb::seek, 0, 300});
  CHECK(laptop.words_of("domains:row:300") == Contains(". V300 = "));
  CHECK(laptop.stage.find("domains:row:280") == nullptr);
  laptop.stage.tap("domains:left");
  CHECK(laptop.words_of("domains:row:300") == Contains(". V298 = "));
  CHECK(laptop.words_of("domains:row:300") != Contains(". V300 = "));
  laptop.stage.drag(laptop.stage.widget("domains").rect.centre(), {0, 1e5});
  CHECK(laptop.words_of("domains:row:0") == Contains("Initial domains"));
  laptop.send({Verb::step});
  CHECK(laptop.words_of("domains:row:301") == Contains(". V301 = "));
}

TEST_CASE("model screen: the keyboard reads the table, and selects a variable from it") {
  Laptop laptop("#model?algorithm=forward-checking&step=1");
  for (int tabs = 0; laptop.stage.ui.focus != "domains"; ++tabs) {
    REQUIRE(tabs < 100);
    laptop.stage.press({"Tab"});
  }
  laptop.stage.press({"ArrowRight"});
  CHECK(text(laptop.stage.ui.tooltip) == Contains("NT lost red at step 1"));
  laptop.stage.press({"Enter"});
  CHECK(laptop.words_of("selected") == Contains("NT is selected"));
  CHECK(laptop.driver.player().step() == 1);
}

TEST_CASE("model screen: a value that is left is assigned, and a struck one only says why") {
  Phone phone("#model?algorithm=forward-checking&assign=WA%3Dred");
  const Rect graph = phone.stage.widget("board").rect;
  phone.driver.send({Verb::select_cell, 1});
  phone.stage.show();
  CHECK(phone.stage.widget("board").rect.h == graph.h);
  const auto before = phone.driver.address();
  phone.stage.tap("value:0");
  CHECK(text(phone.stage.ui.tooltip) == Contains("WA ≠ NT"));
  CHECK(phone.driver.address() == before);
  phone.stage.tap("value:2");
  CHECK(text(phone.stage.widget("domains:row:2").label) == Contains("After NT = blue"));
  phone.stage.tap("unassign");
  CHECK(phone.driver.address() == before);
  phone.stage.tap("deselect");
  CHECK(text(phone.stage.widget("by-hand").label) == "By hand: WA = red");
}

TEST_CASE("model screen: the queue marks what joins it, and an arc can be picked from it") {
  Laptop laptop("#model?name=chain&algorithm=ac-3&step=3");
  CHECK(laptop.words_of("queue") == "The queue. Took B>C. 2 arcs wait, 1 just added (+).");
  CHECK(laptop.words_of("arc:0") == "Next: revise C against B < C.");
  CHECK(laptop.words_of("arc:1") == "Arc 2, just added: revise A against A < B.");
  CHECK(laptop.stage.find("tree") == nullptr);
  laptop.stage.tap("arc:1");
  CHECK(laptop.words_of("queue") == Contains("Took A>B."));
  laptop.stage.tap("queue:forget");
  CHECK(laptop.words_of("queue") == Contains("Took C>B."));
}

TEST_CASE("model screen: every arc of a long queue can be reached, in order") {
  Laptop laptop("#model?algorithm=ac-3");
  laptop.driver.paste(path_model(60));
  laptop.send({Verb::dismiss_notice});
  int reached = 0;
  for (int pages = 0; pages < 40; ++pages) {
    while (laptop.stage.find(concat("arc:", reached)) != nullptr) ++reached;
    if (laptop.stage.find("queue:later") == nullptr) break;
    laptop.stage.tap("queue:later");
  }
  CHECK(reached == 118);
  CHECK(laptop.stage.find("arc:0") == nullptr);
}

TEST_CASE("model screen: solutions are listed and exported, and a partial list says so") {
  Laptop laptop("#model?name=chain&all=1&step=3");
  const auto exported = [&] {
    laptop.stage.tap("export-solutions");
    const std::vector<Effect> effects = laptop.driver.app.take_effects();
    const auto file = std::ranges::find(effects, Effect::Kind::download, &Effect::kind);
    REQUIRE(file != effects.end());
    return text(file->text);
  };
  laptop.stage.tap("picture:solutions");
  CHECK(exported() == Contains("solution,A,B,C,partial\n1,1,2,3,\"A partial list"));
  laptop.send({Verb::finish});
  CHECK(exported() == "solution,A,B,C\n1,1,2,3\n2,1,2,4\n3,1,3,4\n4,2,3,4\n");
  CHECK(laptop.words_of("solution:3") == "Solution 3: A=1, B=3, C=4");
  laptop.stage.tap("solution:3");
  CHECK(laptop.driver.machine().state().board == Board{0, 2, 3});
}

TEST_CASE("model screen: a quiz shows neither the table nor a way to assign") {
  for (const Point window : {Point{1280, 800}, phone_window}) {
    Phone phone("#model?algorithm=forward-checking&variables=mrv&step=2&quiz=3", window);
    for (const char* name : {"domains", "tab:domains", "by-hand", "value:0"})
      CHECK(phone.stage.find(name) == nullptr);
    CHECK(phone.shows("option:0"));
  }
}

TEST_CASE("model screen: a phone's graph and text fit together above its keyboard") {
  Phone phone("#model?edit=1");
  const Rect graph = phone.stage.widget("board").rect;
  const Rect field = phone.stage.widget("model-text").rect;
  CHECK(graph.h >= 110);
  CHECK(field.h >= 160);
  CHECK(field.bottom() - graph.y <= 380);
  CHECK(phone.shows("narration"));
}

TEST_CASE("model screen: nothing on it speaks of another problem") {
  for (const Algorithm& algorithm : Driver("#model").bench().problem().algorithms) {
    const Laptop laptop(concat("#model?step=4&algorithm=", algorithm.name));
    std::string words;
    for (const Widget& widget : laptop.stage.ui.widgets) words += ' ' + widget.label;
    for (const auto& stroke : laptop.stage.canvas.strokes) words += ' ' + stroke.text;
    for (const char* word : {" queen", " row", " square", " column", " board"})
      CHECK_MESSAGE(words.find(word) == words.npos, algorithm.name, std::string(word));
  }
}

TEST_CASE("header: every screen is a tab, or else under More") {
  for (const float width : {1040.0F, 1280.0F}) {
    Driver driver("#model");
    Stage stage(driver, {width, 700});
    stage.show();
    CHECK((stage.find("menu") != nullptr) == (width == 1040));
    CHECK(stage.widget("screen:model").selected);
    if (width == 1040) stage.tap("menu");
    stage.tap("screen:experiment");
    CHECK(stage.widget("screen:experiment").selected);
  }
}

}  // namespace stepback::ui
