// Every screen, at every size of window and of text.
#include "app/code/stand_in.hpp"
#include "messages/file_bundle.hpp"
#include "ui/inspection.hpp"
#include "ui/phone.hpp"
#include "ui/real_fonts.hpp"

namespace stepback::ui {
namespace {

struct Window {
  Point size;
  bool touch_screen;
  float pixel_ratio;
};

constexpr std::array<Window, 9> walked_windows{{{{390, 664}, true, 3},
                                                {{360, 560}, true, 2},
                                                {{664, 390}, true, 3},
                                                {{740, 320}, true, 3},
                                                {{820, 1100}, true, 2},
                                                {{1080, 740}, true, 2},
                                                {{760, 460}, false, 1},
                                                {{1366, 650}, false, 1},
                                                {{1920, 1080}, false, 1}}};
constexpr std::array walked_text_sizes{1.0, 1.25, 1.5, 2.0};

struct Scene {
  std::string link;
  // Pressed in turn, where the window has them.
  std::vector<std::string> controls;
  std::string pasted;
  // What came of running the code, or of checking it if there are several.
  std::vector<CodeResult> results;
};

std::string several_outputs() {
  std::string bundle;
  add_to_bundle(bundle, {"assignment_2_backtracking_final_output_of_a_long_name.txt", "place 0 0"});
  add_to_bundle(bundle, {"wrong.txt", "place 0 1"});
  add_to_bundle(bundle, {"empty.txt", ""});
  return bundle;
}

std::string wordy_lesson() {
  const std::string choice =
      "An answer that runs on, as a lecturer's sometimes will, to eighty characters.";
  return concat(
      R"({"stepback-lesson": 1, "name": "wordy", "title": "A title that is longer than any of ours",
    "cards": [{"link": "#queens?n=6", "text": "Pick one.", "do": "choose", "choices": [{"text": ")",
      choice, R"(", "right": true, "reply": "Yes."}, {"text": "No", "reply": "No."}]}]})");
}

std::vector<Scene> run_scenes() {
  std::vector<Scene> scenes;
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      const std::string link =
          concat('#', problem->name, "?algorithm=", algorithm.name, "&step=30");
      scenes.push_back({link, {"tab:code"}});
      scenes.push_back({link, {"tab:setup"}});
      scenes.push_back({link + "&quiz=1"});
    }
  }
  const std::string large = "#sudoku?algorithm=mrv&puzzle=1" + std::string(255, '.');
  for (const std::string link :
       {"#queens?n=12&all=1&step=1000000", "#queens?algorithm=annealing&decay=0.9&step=50",
        "#queens?n=300&algorithm=min-conflicts&step=9", large.c_str()}) {
    for (const char* tab : {"tab:picture", "tab:counters"}) scenes.push_back({link, {tab}});
  }
  for (const std::string link :
       {"#queens?algorithm=bitmask&vs.algorithm=mrv&step=30",
        "#queens?n=40&algorithm=min-conflicts&vs.algorithm=min-conflicts&vs.start=greedy&step=9",
        "#queens?algorithm=annealing&decay=0.9&vs.algorithm=annealing&vs.decay=0.95&vs.temperature="
        "100"}) {
    for (const char* tab : {"tab:counters", "tab:setup"}) scenes.push_back({link, {tab}});
  }
  scenes.insert(
      scenes.end(),
      {{""},
       {"#queens?n=6&all=1&step=5000", {"tab:solutions", "picture:solutions"}},
       {"#queens?algorithm=bitmask&by=columns&step=9"},
       {"#queens?algorithm=genetic&founders=textbook&population=4"},
       {"#queens?n=20&algorithm=genetic&generations=2&by=columns&step=302", {"tab:picture"}},
       {"#queens?algorithm=beam&population=1000&step=1", {"tab:picture"}},
       {"#queens?algorithm=beam&vs.algorithm=genetic&vs.generations=2&step=2"},
       {"#queens?algorithm=beam&population=30", {"tab:setup", "algorithms", "algorithm"}},
       {"#queens?position=0:3,1:6&edit=1"},
       {"#sudoku?edit=1"},
       {large + "&edit=1"},
       {"#queens?algorithm=mrv&step=9&embed=1"},
       {"#sudoku?vs.algorithm=mrv&embed=1"},
       {"#lesson?name=local-search&card=3&embed=1"}});
  return scenes;
}

std::vector<Scene> other_scenes() {
  const std::string experiment =
      "#experiment?algorithm=annealing,min-conflicts&n=4,6&temperature=1,10&decay=0.5,0.9,0.95&"
      "runs=4";
  const std::string orderings =
      "#experiment?name=exams&algorithm=backtracking,arc-consistency,min-conflicts&runs=4&"
      "variables=in-order,mrv,degree,mrv-degree&values=rising,least-constraining";
  const std::string puzzles = concat(classic_puzzle, '\n', classic_puzzle, '\n');
  return {{"#count?n=9&threads=3", {"play", "tab:results"}},
          {"#count?n=9", {"tab:setup"}},
          {experiment, {"tab:setup"}},
          {experiment + "&view=heat"},
          {experiment + "&view=work"},
          {experiment + "&view=lengths"},
          {experiment + "&view=table"},
          {experiment + "&view=boards"},
          {experiment + "&view=heat", {"cell:0"}},
          {orderings, {"tab:setup"}},
          {orderings, {"tab:setup", "pick-model"}},
          {orderings + "&view=heat"},
          {orderings + "&view=work"},
          {orderings + "&view=table"},
          {"#textbook"},
          {"#grade?name=australia&assign=WA=red,Q=green", {"tab:setup"}},
          {"#grade?name=australia", {"tab:results"}, "place WA red\nplace NT red\nplace Q blue\n"},
          {"#grade", {"tab:results"}},
          {"#grade?puzzle=" + classic_puzzle, {"tab:setup"}},
          {"#grade?position=2:0", {"tab:setup"}},
          {"#grade", {"tab:results"}, "place 0 0\nplace 1 2\nplace 2 3\n"},
          {"#grade", {"tab:results"}, "Size? place 0 1\nplace 1 3\nplace 2 0\nplace 3 2\n"},
          {"#grade?n=1", {"tab:results"}, several_outputs()},
          {"#queens?algorithm=annealing&decay=0.9", {"menu", "display"}},
          {"#queens", {"menu", "help"}},
          {"", {"bring"}},
          {"#sudoku", {"tab:setup", "examples"}},
          {"#queens", {"menu", "lessons"}, wordy_lesson()},
          {"#queens", {}, wordy_lesson()},
          {"#queens?position=0:3,1:6", {"menu", "saved"}},
          {"#queens", {"tab:setup", "take"}},
          {"#sudoku", {"tab:setup", "take"}},
          {"#sudoku", {"tab:setup", "generate"}},
          {"#sudoku?puzzle=1...............", {"tab:setup", "verdict"}},
          {"#sudoku", {"tab:setup", "puzzles"}, puzzles},
          {"#sudoku", {"tab:setup", "reading"}, puzzles + "15 A1 A2\n"},
          {"#queens?algorithm=guesswork"}};
}

// run_scenes() has each algorithm's code, settings and quiz.
std::vector<Scene> model_scenes() {
  const std::string two = "#model?name=two-two-four";
  return {{"#model?algorithm=arc-consistency&assign=WA%3Dred&step=9", {"tab:queue"}},
          {"#model?algorithm=forward-checking&step=3", {"domains"}},
          {"#model?name=zebra&variables=mrv&step=20"},
          {two + "&algorithm=ac-3&step=12"},
          {two + "&step=4", {"domains"}},
          {"#model?name=crossword&algorithm=ac-3&step=9", {"tab:domains"}},
          {"#model?algorithm=backjumping&step=9", {"tab:picture"}},
          {"#model?all=1&step=14", {"tab:solutions", "picture:solutions"}},
          {"#model?algorithm=ac-3&vs.algorithm=min-conflicts&step=5", {"tab:counters"}},
          {"#model?algorithm=arc-consistency&step=9&embed=1"},
          {"#model?text=A%2C%20B%3A%201..3%0AA%20%3C&edit=1"},
          {"#model?text=1%2C2%0A2%2C3&colours=3", {"tab:setup", "take"}},
          {"#model", {"tab:setup", "models"}}};
}

std::vector<Scene> share_scenes() {
  const auto part = [](const std::string& link, const std::string& name,
                       const char* then = nullptr) {
    Scene scene{link, {"menu", "share", "share-part:" + name}};
    if (then != nullptr) scene.controls.emplace_back(then);
    return scene;
  };
  const std::string model = "#model?algorithm=arc-consistency&step=9";
  return {{"#count", {"menu", "share"}},
          part(model, "link"),
          part(model, "figure", "caption:on"),
          part(model, "animation"),
          part(model, "table", "table:domains"),
          part("#queens?n=30&vs.algorithm=mrv&step=1234", "table", "steps:so-far"),
          part(model, "worksheet")};
}

std::vector<Scene> code_scenes() {
  std::string program;
  for (int line = 0; line < 12; ++line)
    program += "    if queens[other] == column or other > row:\n";
  const std::string homework = "#code?assignment=constraints";
  const std::vector checks{check_result("solve_with_forward_checking", true),
                           check_result("get_forbidden_squares", false)};
  return {{"#code", {"tab:code"}},
          {"#code", {"tab:result"}},
          {"#code", {"tab:result"}, program, {wrong_run()}},
          {"#code", {"tab:output", "detail:output"}, program, {wrong_run()}},
          {"#code", {"run-options"}},
          {homework, {"tab:result"}, "", checks},
          {homework, {"tab:task"}},
          {homework, {"assignment"}},
          {homework, {"files"}}};
}

std::vector<Scene> lesson_scenes() {
  std::vector<Scene> scenes;
  for (const Lesson& lesson : built_in_lessons()) {
    for (std::size_t card = 1; card <= lesson.cards.size(); ++card)
      scenes.push_back({concat("#lesson?name=", lesson.name, "&card=", card)});
  }
  return scenes;
}

void walk(const std::vector<Scene>& scenes) {
  RealFonts fonts;
  for (const Scene& scene : scenes) {
    Driver driver(scene.link);
    const bool refused = driver.app.notice() && driver.app.notice()->is_error;
    REQUIRE_MESSAGE(refused == scene.link.ends_with("guesswork"), driver.notice());
    if (!scene.pasted.empty()) driver.paste(scene.pasted);
    if (!scene.results.empty()) {
      driver.app.send({Verb::run_code, scene.results.size() > 1 ? 1 : 0});
      finish_job(driver.app, scene.results, std::string(150, 'Q') + "\n\tDone\n");
      driver.send({Verb::finish});
    }
    std::set<std::string> pressed;
    std::map<std::string, std::string> windows_by_fault;
    for (const Window& window : walked_windows) {
      for (const double text_size : walked_text_sizes) {
        driver.send({Verb::set_text_size, 0, text_size});
        Stage stage(driver, window.size);
        stage.environment.touch_screen = window.touch_screen;
        const float zoom = stage.view.fit_to(window.size, stage.environment);
        CHECK(zoom >= text_size);
        stage.canvas.ruler = fonts.ruler(zoom * window.pixel_ratio);
        stage.show();
        for (const std::string& name : scene.controls) {
          if (stage.find(name) == nullptr) continue;
          stage.view.activate(name);
          stage.show();
          pressed.insert(name);
        }
        if (!refused) driver.send({Verb::dismiss_notice});
        stage.show();
        for (const std::string& fault : Inspection(stage).faults)
          windows_by_fault[fault] +=
              concat(' ', exact_number(window.size.x), 'x', exact_number(window.size.y), '@',
                     exact_number(text_size));
      }
    }
    std::string faults;
    for (const auto& [fault, windows] : windows_by_fault)
      faults += concat("\n  ", fault, ':', windows);
    CHECK_MESSAGE(faults.empty(), scene.link.substr(0, 90), " ",
                  scene.controls.empty() ? "" : scene.controls.back(), faults);
    CHECK_MESSAGE(pressed.size() == scene.controls.size(), scene.link);
  }
}

}  // namespace

TEST_CASE("layout: every run is whole at every size") { walk(run_scenes()); }
TEST_CASE("layout: every other screen and sheet is whole at every size") { walk(other_scenes()); }
TEST_CASE("layout: a model's panels are whole at every size") { walk(model_scenes()); }
TEST_CASE("layout: each part of the Share sheet is whole at every size") { walk(share_scenes()); }
TEST_CASE("layout: the Code screen is whole at every size") { walk(code_scenes()); }
TEST_CASE("layout: every card of every lesson is whole at every size") { walk(lesson_scenes()); }

TEST_CASE("layout: the board, the three sliders and Play are in view together") {
  RealFonts fonts;
  for (const Point window : {phone_window, {360, 560}, {664, 390}, {664, 300}, {740, 320}}) {
    for (const double text_size : {1.0, 1.5}) {
      for (const std::string link :
           {"#queens?algorithm=annealing", "#lesson?name=annealing&card=3"}) {
        if (text_size > 1 && window.y < 560) continue;
        INFO(link, " at ", window.x, " with ", text_size);
        Phone phone(link, window, text_size);
        phone.stage.canvas.ruler = fonts.ruler(3 * static_cast<float>(text_size));
        phone.stage.show();
        if (text_size > 1 || link.starts_with("#lesson")) phone.scroll_to("decay");
        for (const char* name : {"board", "temperature", "threshold", "decay", "play"})
          CHECK_MESSAGE(phone.shows(name), std::string(name));
        CHECK(phone.stage.widget("board").rect.w * phone.stage.ui.zoom >= 180);
      }
    }
  }
}

TEST_CASE("layout: a laptop's header holds every tab, Copy link and Share") {
  RealFonts fonts;
  Driver driver("#queens");
  for (const float width : {1180.0F, 1280.0F}) {
    Stage stage(driver, {width, 700});
    stage.canvas.ruler = fonts.ruler(1);
    stage.show();
    CHECK(stage.find("menu") == nullptr);
    CHECK(stage.widget("copy-link").label == "Copy link");
    CHECK(Inspection(stage).faults.empty());
    stage.tap("share");
    CHECK(driver.app.sharing().open());
  }
}

TEST_CASE("layout: a quiz speaks of Copy link only where there is one") {
  for (const char* link : {"#queens?quiz=2", "#queens?quiz=2&embed=1"}) {
    Driver driver(link);
    Stage stage(driver, {1280, 800});
    stage.show();
    CHECK(stage.widget("quiz:help").label.starts_with("Copy link") ==
          (stage.find("copy-link") != nullptr));
  }
}

TEST_CASE("layout: a clip within a preview ends where its sheet does") {
  const RealFonts fonts;
  ImGuiCanvas canvas;
  canvas.begin(1);
  canvas.push_clip({10, 10, 50, 30});
  canvas.push_clip({20, 20, 30, 60});
  CHECK(ImGui::GetBackgroundDrawList()->GetClipRectMax().y == 40);
  canvas.pop_clip();
  canvas.pop_clip();
}

TEST_CASE("layout: a GIF can be cancelled once its sheet is closed") {
  RealFonts fonts;
  Driver driver("#queens?step=9");
  Stage stage(driver, phone_window);
  stage.canvas.ruler = fonts.ruler(3);
  stage.show();
  driver.app.send({Verb::save_animation});
  stage.show();
  REQUIRE(driver.app.sharing().animator().running());
  stage.tap("cancel-gif");
  CHECK(!driver.app.sharing().animator().running());
  CHECK(stage.find("cancel-gif") == nullptr);
}

TEST_CASE("layout: a plain embed of the usual height has nothing of its own to scroll") {
  RealFonts fonts;
  for (const Point frame : {Point{358, 460}, {328, 460}, {760, 460}}) {
    for (const std::string run : {"#queens?algorithm=mrv", "#queens?algorithm=annealing&step=9",
                                  "#sudoku?step=9", "#model?step=3"}) {
      Driver driver(run + "&embed=1");
      Stage stage(driver, frame);
      stage.canvas.ruler = fonts.ruler(3);
      stage.show();
      CHECK_MESSAGE(std::ranges::none_of(stage.ui.zones, &Zone::scrolls_down), run, " at ",
                    frame.x);
    }
  }
}

TEST_CASE("layout: the inspection does find faults, in a window too small for the app") {
  Driver driver("#queens?algorithm=annealing&decay=0.9");
  Stage stage(driver, {90, 70});
  stage.show();
  std::string faults;
  for (const std::string& fault : Inspection(stage).faults) faults += fault + '\n';
  for (const char* kind :
       {"is shrunk or cut", "is too small to hit", "is clipped", "is tiny", "overlaps"})
    CHECK(text(faults) == Contains(kind));
}

}  // namespace stepback::ui
