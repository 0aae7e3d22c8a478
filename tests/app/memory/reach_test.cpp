// The monkey again, in two tabs, with reloads, Back and closed browsers.
#include "app/memory/tab.hpp"
#include "app/monkey.hpp"

using namespace stepback;

namespace {

// What a screen holds, read from the screen itself and not from its snapshot.
std::string holdings_of(const App& app, const ScreenState& screen) {
  if (const Workbench* bench = app.screens().workbench(screen)) {
    std::string held = fragment_of({bench->player().specs()}).text();
    if (bench->draft() || bench->quiz()) held += bench->address().text();
    return held;
  }
  Fragment address = screen.address();
  if (&screen == &app.screens().code) address.add("files", dumped(screen.state()["files"]));
  for (const char* name : {"view", "setting"}) address.take(name);
  return address.text() + (&screen == &app.screens().checker ? screen.snapshot().text.digest : "");
}

std::string holdings_of(const App& app) { return holdings_of(app, app.shown()); }

std::size_t marks_of(const App& app) {
  return app.on_workbench() && app.workbench().quiz() ? app.workbench().quiz()->marks().size() : 0;
}

// The instance that is shown, unless the app came with it.
std::string own_instance_of(const App& app) {
  if (!app.on_workbench()) return "";
  const RunSpec& subject = app.workbench().subject();
  return subject.instance->own_title(subject).empty() ? "" : subject.instance->text();
}

bool is_listed(Device copy, const std::string& instance) {
  Tab tomorrow(copy);
  for (const auto& item : tomorrow.app().keeper().saved_work().items()) {
    tomorrow.app().send(text_command(Verb::open_saved, item.key));
    if (own_instance_of(tomorrow.app()) == instance) return true;
  }
  return false;
}

struct ChecksMade {
  int undone = 0;
  int reloaded = 0;
  int returned = 0;
  int listed = 0;
};

void check_undo(Tab& tab, const Command& command, ChecksMade& tally) {
  App& app = tab.app();
  const ScreenState& screen = app.shown();
  const std::string before = holdings_of(app);
  const std::size_t marks = marks_of(app);
  app.send(command);
  const bool comes_back = command.verb == Verb::undo || command.verb == Verb::redo ||
                          command.verb == Verb::drag_value || command.verb == Verb::end_drag;
  if (comes_back || !app.shows(screen) || holdings_of(app) == before ||
      (app.notice() && app.notice()->undo))
    return;
  const std::string after = holdings_of(app);
  app.send({Verb::undo});
  REQUIRE(holdings_of(app) == before);
  REQUIRE(marks_of(app) == marks);
  app.send({Verb::redo});
  REQUIRE(holdings_of(app) == after);
  ++tally.undone;
}

void check_reload(Tab& tab, ChecksMade& tally) {
  const std::string address = tab.address();
  const std::string held = holdings_of(tab.app());
  const std::size_t marks = marks_of(tab.app());
  tab.reload(false);
  REQUIRE(holdings_of(tab.app()) == held);
  REQUIRE(marks_of(tab.app()) == marks);
  REQUIRE(Fragment::parse(tab.address()).take("card") == Fragment::parse(address).take("card"));
  ++tally.reloaded;
}

void check_back(Tab& tab, ChecksMade& tally) {
  const std::string held = holdings_of(tab.app());
  if (!tab.go(-1, false)) return;
  REQUIRE(tab.go(1, false));
  REQUIRE(holdings_of(tab.app()) == held);
  ++tally.returned;
}

}  // namespace

TEST_CASE("whatever two tabs do, nothing that was made is ever out of reach") {
  ChecksMade tally;
  // Of the device before.
  std::string backup;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Monkey monkey(seed);
    Device device;
    std::array<std::optional<Tab>, 2> tabs;
    for (auto& tab : tabs) tab.emplace(device);
    // Each was on a screen when its tab was closed, or a link took its place.
    std::set<std::string> left_behind;
    for (int turn = 0; turn < 600; ++turn) {
      CAPTURE(seed);
      CAPTURE(turn);
      std::optional<Tab>& tab = tabs[monkey.below(8) == 0 ? 1 : 0];
      const int action = monkey.below(40);
      const Command command = monkey.next(tab->app());
      CAPTURE(static_cast<int>(command.verb));
      if (action == 0) {
        check_reload(*tab, tally);
      } else if (action == 1 || action == 39) {
        check_back(*tab, tally);
      } else if (action == 2) {
        tab->go(monkey.below(2) == 0 ? -1 : 1, false);
      } else if (action == 3) {
        left_behind.insert(own_instance_of(tab->app()));
        tab->app().send({Verb::save});
        tab.emplace(device, "#count?n=5");
      } else if (action == 38 && !backup.empty()) {
        tab->app().send(text_command(Verb::paste, backup));
        REQUIRE(tab->notice() == Contains("mported"));
      } else if (action < 12 && tab->app().on_workbench()) {
        // Too few random commands make anything.
        const int cell = monkey.below(4);
        for (const Command& edit : {Command{Verb::edit}, Command{Verb::select_cell, cell},
                                    Command{Verb::enter_value, monkey.below(4)},
                                    Command{Verb::toggle_queen, cell, 1.0 * monkey.below(4)}})
          check_undo(*tab, edit, tally);
        if (action <= 5) {
          left_behind.insert(own_instance_of(tab->app()));
          check_undo(*tab, text_command(Verb::open_link, concat('#', tab->app().shown().name())),
                     tally);
        }
      } else if (command.verb != Verb::arrive && command.verb != Verb::travel) {
        check_undo(*tab, command, tally);
      }
      // Two slices leave a count or a seek barely begun, for the next command to interrupt.
      tab->frame(0.05, 2);
    }
    for (auto& tab : tabs) tab->app().send({Verb::save});
    tabs[0]->app().send({Verb::export_backup});
    backup = tabs[0]->app().take_effects().back().text;
    left_behind.erase("");
    for (const std::string& instance : left_behind) {
      CAPTURE(instance);
      CHECK(is_listed(device, instance));
      ++tally.listed;
    }
  }
  CHECK(tally.undone > 500);
  CHECK(tally.reloaded > 50);
  CHECK(tally.returned > 50);
  CHECK(tally.listed > 50);
}
