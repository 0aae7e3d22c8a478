#include <nlohmann/json.hpp>

#include "app/code/stand_in.hpp"
#include "app/driver.hpp"
#include "app/memory/tab.hpp"
#include "press/svg.hpp"

namespace stepback {
namespace {

struct Sharer : Driver {
  using Driver::Driver;

  void pick(ShareSetting setting, auto value) {
    send(command(Verb::set_sharing, setting, static_cast<double>(value)));
  }

  void open_part(SharePart part) {
    pick(ShareSetting::open, 1);
    pick(ShareSetting::part, static_cast<int>(part));
  }

  Json choices() const { return app.state()["sharing"]; }

  std::vector<Effect> gave(Effect::Kind kind) {
    std::vector<Effect> effects = app.take_effects();
    std::erase_if(effects, [&](const Effect& effect) { return effect.kind != kind; });
    return effects;
  }

  Effect saved(const Command& request) {
    send(request);
    std::vector<Effect> files = gave(Effect::Kind::download);
    REQUIRE_MESSAGE(files.size() == 1, notice());
    return files[0];
  }
};

// Its figure takes some slices to prepare.
struct SlowScreen final : ScreenState {
  int slices_left = 3;
  int step = 0;

  SlowScreen() : ScreenState("slow") {}
  void open(Fragment& /*link*/) override {}
  Fragment address() const override { return Fragment(concat("slow", step)); }
  void handle(const Command& /*command*/) override {}
  Activity activity() const override { return {}; }
  Sentence narration() const override { return {}; }
  Json state() const override { return {}; }
  std::vector<press::Show> figures() const override { return {press::Show::tree}; }
  bool prepare_figure(press::Show /*show*/, const OutOfTime& /*out_of_time*/) override {
    return --slices_left <= 0;
  }
  press::Figure figure(press::Show /*show*/) const override {
    return {.name = slices_left <= 0 ? "whole" : "coarse"};
  }
};

}  // namespace

TEST_CASE("share: until its code has come, there is only the link") {
  Services services = Services::without_workers();
  services.loads_sharing = true;
  App app(services);
  const auto asks_for_code = [&] {
    app.send(command(Verb::set_sharing, ShareSetting::open, 1));
    return std::ranges::count(app.take_effects(), Effect::Kind::load_sharing, &Effect::kind) == 1;
  };
  app.send(text_command(Verb::open_link, "#queens?n=4"));
  CHECK(asks_for_code());
  CHECK(app.busy());
  CHECK_FALSE(asks_for_code());
  app.send(command(Verb::save_figure, FigureFormat::svg));
  CHECK(app.take_effects().empty());

  app.send({Verb::sharing_loaded, 0});
  CHECK(app.sharing().parts(app.shown()) == std::vector{SharePart::link});
  CHECK(asks_for_code());
  app.send({Verb::sharing_loaded, 1});
  CHECK(app.sharing().parts(app.shown()).size() == share_part_names.size());
  CHECK_FALSE(asks_for_code());
}

TEST_CASE("share: only the parts that work are offered") {
  const auto parts_at = [](const std::string& link) {
    Sharer sharer(link);
    sharer.pick(ShareSetting::open, 1);
    return text(dumped(sharer.choices()["parts"]));
  };
  CHECK(parts_at("#queens") == R"(["link","figure","animation","table","worksheet"])");
  CHECK(parts_at("#queens?quiz=3") == R"(["link","figure","worksheet"])");
  CHECK(parts_at("#queens?edit=1") == R"(["link","figure"])");
  CHECK(parts_at("#code") == R"(["link"])");
}

TEST_CASE("share: no steps leave the app while a question waits") {
  Sharer sharer;
  sharer.paste(R"({"stepback-lesson": 1, "name": "guess", "title": "Guess", "cards": [{"link":
    "#queens?n=3", "text": "Solvable?", "do": "choose", "choices": [
    {"text": "No", "right": true, "reply": "Right."}, {"text": "Yes", "reply": "No."}]}]})");
  REQUIRE(sharer.app.course().asks_for_guess());
  sharer.open_part(SharePart::table);
  CHECK(dumped(sharer.choices()["parts"]) == R"(["link","figure"])");
  for (const char* next : {"#queens?quiz=3", "#queens"}) {
    for (const Verb verb : {Verb::save_table, Verb::copy_table, Verb::save_animation}) {
      sharer.send({Verb::dismiss_notice});
      sharer.send({verb});
      CHECK(sharer.notice() == "The steps would give the answer away.");
    }
    sharer.open(next);
  }
  CHECK(sharer.choices()["part"] == "table");
}

TEST_CASE("share: the sheet pauses a run, and its choices are kept but are not work") {
  Device device;
  Tab tab(device, "#model?step=2");
  const std::string address = tab.app().address();
  const bool could_undo = tab.app().keeper().can(UndoStack::undo);
  const auto pick = [&](ShareSetting setting, double value) {
    tab.send(command(Verb::set_sharing, setting, value));
  };
  pick(ShareSetting::colours, static_cast<int>(press::Palette::print));
  pick(ShareSetting::variants, 1e9);
  pick(ShareSetting::part, static_cast<int>(SharePart::figure));
  pick(ShareSetting::figure, static_cast<int>(press::Show::table));
  CHECK(tab.app().address() == address);
  CHECK(tab.app().keeper().can(UndoStack::undo) == could_undo);
  tab.reload();
  pick(ShareSetting::open, 1);
  const Json choices = tab.app().state()["sharing"];
  CHECK(choices["colours"] == "print");
  CHECK(choices["variants"] == 100);
  CHECK(choices["figure"] == "table");

  Sharer sharer("#queens?step=5");
  sharer.send({Verb::toggle_play});
  sharer.pick(ShareSetting::open, 1);
  sharer.frame();
  CHECK(!sharer.playing());
  CHECK(sharer.player().step() == 5);
}

TEST_CASE("share: a figure is saved as chosen, and copied within the press") {
  Sharer sharer("#model?step=3");
  sharer.pick(ShareSetting::figure, static_cast<int>(press::Show::table));
  sharer.pick(ShareSetting::colours, static_cast<int>(press::Palette::dark));
  sharer.pick(ShareSetting::caption, 1);
  const Effect file = sharer.saved(command(Verb::save_figure, FigureFormat::svg));
  const press::Figure table = sharer.bench().figure(press::Show::table);
  CHECK(file.file_name == table.name + ".svg");
  CHECK(file.text == press::svg_file(table, {press::Palette::dark, true}));
  sharer.app.send({Verb::copy_figure});
  CHECK(sharer.gave(Effect::Kind::copy_picture).size() == 1);

  sharer.app.send({Verb::seek, 0, 5});
  sharer.app.send({Verb::save_figure});
  CHECK(sharer.notice() == "The run is still on its way to a step.");
}

TEST_CASE("share: a save waits for its figure, and never gives another step's") {
  Driver driver;
  Profile profile = driver.app.profile();
  Outbox outbox;
  Sharing sharing(outbox, driver.app.screens(), driver.app.course(), profile, /*loads_code=*/false);
  const auto slice = [] { return true; };
  SlowScreen screen;
  sharing.handle(command(Verb::save_figure, FigureFormat::png), screen);
  CHECK(outbox.effects.empty());
  while (sharing.busy()) sharing.tick(screen, slice);
  REQUIRE(outbox.effects.size() == 1);
  CHECK(outbox.effects[0].file_name == "whole.png");

  screen.slices_left = 3;
  sharing.handle(command(Verb::save_figure, FigureFormat::png), screen);
  ++screen.step;
  CHECK(text(refusal([&] { sharing.tick(screen, slice); })) == Contains("the screen changed"));
  CHECK(!sharing.busy());
  CHECK(outbox.effects.size() == 1);
}

TEST_CASE("share: the range follows the present until an end is typed") {
  Sharer sharer("#queens?algorithm=backtracking&step=100");
  sharer.open_part(SharePart::animation);
  const auto range = [&] {
    return text(
        concat(dumped(sharer.choices()["first_step"]), ' ', dumped(sharer.choices()["last_step"])));
  };
  const auto type = [&](ShareSetting end, const char* step) {
    sharer.send(command(Verb::ask, Question::share_setting, static_cast<int>(end)));
    sharer.send(text_command(Verb::answer, step));
  };
  CHECK(range() == "40 100");
  sharer.send({Verb::step});
  CHECK(range() == "41 101");
  type(ShareSetting::last_step, "590");
  CHECK(range() == "41 590");
  type(ShareSetting::first_step, "90");
  sharer.send({Verb::step});
  CHECK(range() == "90 590");
  type(ShareSetting::last_step, "5,000");
  REQUIRE(sharer.app.prompt());
  CHECK(text(sharer.app.prompt()->error) == Contains("981"));
  sharer.send(text_command(Verb::answer, "20"));
  CHECK(range() == "0 20");
  sharer.open("#queens?n=4&algorithm=backtracking");
  CHECK(range() == text(concat("0 ", sharer.player().horizon())));
}

TEST_CASE("share: a table is of the run as it was, and a copy is ready for the press") {
  Sharer sharer("#queens?algorithm=backtracking&step=300");
  sharer.open_part(SharePart::table);
  sharer.app.send(command(Verb::copy_table, press::TableFormat::markdown));
  const std::vector<Effect> copies = sharer.gave(Effect::Kind::copy_text);
  REQUIRE(copies.size() == 1);
  CHECK(std::ranges::count(copies[0].text, '\n') == 303);

  sharer.app.send({Verb::save_table});
  sharer.frame(0, 2);
  REQUIRE(sharer.gave(Effect::Kind::download).empty());
  const Effect file = sharer.saved(text_command(Verb::open_link, "#queens?n=5"));
  CHECK(file.file_name == "queens-backtracking-steps-0-300.csv");
  CHECK(std::ranges::count(file.text, '\n') == 302);
}

TEST_CASE("share: a table past its limit is refused at once") {
  Sharer sharer("#queens?n=40&algorithm=backtracking");
  sharer.pick(ShareSetting::first_step, 0);
  sharer.pick(ShareSetting::last_step, 100'001);
  sharer.app.send({Verb::save_table});
  CHECK(sharer.notice() == Contains("at most 100,000 steps; stepback replay LINK --trace"));
  sharer.app.send({Verb::copy_table});
  CHECK(sharer.notice() == "A copy has at most 500 steps.");
  CHECK(!sharer.app.busy());
}

TEST_CASE("share: Excel is told of UTF-8 only where it needs to be") {
  for (const auto& [name, start] :
       {std::pair{"A", "Domains,A\n"}, {"%C3%A9", "\uFEFFDomains,é\n"}}) {
    Sharer sharer(concat("#model?text=", name, ":1..2"));
    sharer.pick(ShareSetting::table, static_cast<int>(press::TableKind::domains));
    CHECK(sharer.saved({Verb::save_table}).text.starts_with(start));
  }
}

TEST_CASE("share: the app's other CSV files get no byte-order mark, which a script would misread") {
  Outbox outbox;
  outbox.prepare("solutions.csv", [](std::string& csv, const OutOfTime&) {
    csv = "solution,é\n";
    return true;
  });
  outbox.prepare_more([] { return false; });
  CHECK(outbox.effects.at(0).text == "solution,é\n");
}

TEST_CASE("share: a student's steps make a table too") {
  Sharer sharer("#code");
  sharer.send(typing(sharer.app, "print(1)\n"));
  sharer.app.send({Verb::run_code});
  finish_job(sharer.app, {wrong_run()});
  sharer.send({Verb::finish});
  const Effect file = sharer.saved({Verb::save_table});
  CHECK(file.file_name == "queens-your-code-steps-0-4.csv");
  CHECK(text(file.text) ==
        Contains("\n3,place,1,3,3,1,0,\"Line 7 places a queen at row 1, column 3"));
}

TEST_CASE("share: a worksheet is the open quiz, or else one from this step") {
  Sharer sharer("#queens?algorithm=mrv&step=9");
  sharer.pick(ShareSetting::questions, 2);
  const auto asked = [&] {
    return text(fragment_of(sharer.app.sharing().worksheet(sharer.bench())).text());
  };
  CHECK(asked() == Contains("quiz=2&quiz-seed=1&step=9"));
  sharer.open("#queens?algorithm=mrv&step=4&quiz=3&quiz-seed=7");
  CHECK(asked() == sharer.address());
  CHECK(sharer.saved({Verb::save_worksheet, 1}).file_name !=
        sharer.saved({Verb::save_worksheet, 0}).file_name);
}

}  // namespace stepback
