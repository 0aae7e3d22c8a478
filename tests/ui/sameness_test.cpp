// The same thing has the same name, place and key on every screen.
#include <nlohmann/json.hpp>
#include <set>

#include "app/code/stand_in.hpp"
#include "ui/phone.hpp"
#include "ui/real_fonts.hpp"

namespace stepback::ui {
namespace {

// Opens a screen with something on it to play, where it can have that.
void furnish(Driver& driver, const std::string& link) {
  driver.open(link);
  if (link == "#grade") driver.paste("place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\n");
  if (link == "#code") {
    driver.paste("def solve(n):\n    return []\n");
    driver.app.send({Verb::run_code});
    finish_job(driver.app, {wrong_run()});
  }
  driver.send({Verb::pause});
  driver.send({Verb::dismiss_notice});
}

// Every screen, and every problem's editor.
std::vector<std::string> links_to_screens() {
  const App app;
  std::vector<std::string> links;
  for (const ScreenState* screen : app.screens().all) {
    const std::string_view name = screen->name();
    links.push_back(concat('#', name, name == "experiment" ? "?runs=1" : ""));
    if (app.screens().workbench(*screen) != nullptr) links.push_back(concat('#', name, "?edit=1"));
  }
  // It takes long to measure, and has only the controls of an experiment.
  std::erase(links, "#textbook");
  return links;
}

std::string place_of(Rect rect) {
  return concat(std::lround(rect.x), ',', std::lround(rect.y), ' ', std::lround(rect.w), 'x',
                std::lround(rect.h));
}

// For each control, the screens on which it looks each way.
using Sightings = std::map<std::string, std::map<std::string, std::string>>;

void check_each_is_one_way(const Sightings& sightings) {
  for (const auto& [name, ways] : sightings) {
    std::string listing = name;
    for (const auto& [way, screens] : ways) listing += concat("\n  ", way, ':', screens);
    CHECK_MESSAGE(ways.size() == 1, listing);
  }
}

}  // namespace

TEST_CASE("sameness: a control has one name and one place, on every screen that has it") {
  RealFonts fonts;
  // These show their state, or their setting's value.
  const std::set<std::string> changing{"play", "max-steps"};
  const std::set<std::string> fixed{"restart",   "back",    "step",       "finish",  "share",
                                    "copy-link", "lessons", "saved",      "display", "help",
                                    "solve",     "cancel",  "cancel-edit"};
  const std::set<std::string> instance_row{"edit", "paste", "open"};
  for (const Point window : {laptop_window, phone_window}) {
    Sightings names;
    Sightings places;
    for (const std::string& link : links_to_screens()) {
      Driver driver;
      furnish(driver, link);
      Stage stage(driver, window);
      stage.canvas.ruler = fonts.ruler(1);
      stage.show();
      const bool runs_a_problem = driver.app.on_workbench() && !driver.bench().draft();
      if (runs_a_problem && stage.find("tab:setup") != nullptr) stage.tap("tab:setup");
      for (const Widget& widget : stage.ui.widgets) {
        const std::string& name = widget.name;
        if (widget.role != Role::button || widget.in_picture) continue;
        const std::string verb = widget.label.substr(0, widget.label.find_first_of(" :"));
        if (!changing.contains(name)) names[name][verb] += ' ' + link;
        Rect place = widget.rect;
        // On a phone the settings scroll, under a board whose height is its own.
        if (instance_row.contains(name) && window.x < window.y) place.y = 0;
        if (fixed.contains(name) || (runs_a_problem && instance_row.contains(name)))
          places[name][place_of(place)] += ' ' + link;
      }
      if (runs_a_problem) {
        for (const std::string& name : instance_row) CHECK(!stage.widget(name).visible.empty());
      }
      if (stage.find("step") != nullptr) {
        for (const char* name : {"restart", "back", "play", "finish", "timeline"})
          CHECK_MESSAGE(stage.find(name) != nullptr, link, " lacks ", std::string(name));
      }
    }
    CHECK(names.size() > 25);
    check_each_is_one_way(names);
    check_each_is_one_way(places);
  }
}

TEST_CASE("sameness: a key does what its button does, on every screen that has the button") {
  const std::map<std::string, std::string> keys{
      {"restart", "r"},  {"back", "ArrowLeft"},   {"step", "ArrowRight"}, {"play", " "},
      {"finish", "End"}, {"solve", "Ctrl+Enter"}, {"help", "?"},          {"undo", "Ctrl+z"}};
  int compared = 0;
  for (const std::string& link : links_to_screens()) {
    // Starting these would take long, and they have no steps.
    if (link == "#count" || link.starts_with("#experiment")) continue;
    for (const auto& [name, key] : keys) {
      std::array<std::string, 3> outcomes;
      for (std::size_t way = 0; way < outcomes.size(); ++way) {
        Driver driver;
        furnish(driver, link);
        driver.send({Verb::seek, 0, 2});
        Stage stage(driver, laptop_window);
        stage.show();
        if (stage.find(name) == nullptr || !stage.widget(name).enabled) break;
        if (way == 1) stage.view.activate(name);
        if (way == 2) stage.view.press(key);
        stage.frame();
        const Json state = driver.app.state();
        outcomes[way] = concat(driver.app.address(), state.value("step", Json()).dump(),
                               state.value("playing", false), stage.ui.sheet);
      }
      if (outcomes[0].empty()) continue;
      INFO(link, " ", name);
      CHECK(text(outcomes[2]) == text(outcomes[1]));
      compared += outcomes[1] != outcomes[0] ? 1 : 0;
    }
  }
  CHECK(compared >= 35);
}

TEST_CASE("sameness: a script finds Sudoku's examples on a laptop without opening anything") {
  Driver driver;
  driver.open("#sudoku");
  Stage stage(driver, laptop_window);
  stage.show();
  const std::string before = driver.app.address();
  stage.tap("example:large");
  CHECK(driver.app.address() != before);
  for (const char* name : {"edit", "paste", "open", "algorithm:backtracking"})
    CHECK(!stage.widget(name).visible.empty());
}

TEST_CASE("menu: a phone shows all of it at once, with every screen that a laptop has a tab for") {
  RealFonts fonts;
  Phone phone("#queens");
  phone.stage.canvas.ruler = fonts.ruler(3);
  phone.stage.tap("menu");
  CHECK(std::ranges::none_of(phone.stage.ui.zones, &Zone::scrolls_down));
  const auto screens_on = [](const Stage& stage) {
    std::string names;
    for (const Widget& widget : stage.ui.widgets) {
      if (widget.name.starts_with("screen:")) names += widget.label + ", ";
    }
    return text(names);
  };
  Stage laptop(phone.driver, laptop_window);
  laptop.canvas.ruler = fonts.ruler(1);
  laptop.show();
  CHECK(screens_on(phone.stage) == screens_on(laptop));
  phone.stage.tap("algorithm");
  phone.stage.tap("algorithm:mrv");
  CHECK(phone.driver.address() == Contains("algorithm=mrv"));
  CHECK(phone.stage.ui.sheet.empty());
}

}  // namespace stepback::ui
