// What a course page may do and hear, the code that makes one, and what is printed.
#include <nlohmann/json.hpp>

#include "app/memory/tab.hpp"
#include "app/share/embed_code.hpp"
#include "app/share/printout.hpp"
#include "app/share/remote.hpp"

using namespace stepback;

namespace {

using remote::Move;

const std::string private_model = "Secret, B: 1..3\nSecret < B";
const std::string private_lesson =
    R"({"stepback-lesson": 1, "name": "secret", "title": "Secret <\"&\">", "cards": [
         {"text": "Secret", "link": "#queens?n=5", "do": "finish", "then": "Secret"}]})";

Json heard_from(Tab& frame) { return remote::report(frame.app())["progress"]; }

std::string open_from_page(Tab& frame, const std::string& link) {
  const std::string cause = remote::open(frame.app(), link);
  frame.settle();
  return cause;
}

std::map<std::string, std::string> all_on(const Device& device) {
  std::map<std::string, std::string> all;
  for (const Drawer drawer : {Drawer::device, Drawer::texts}) {
    for (const std::string& key : device.keys(drawer)) all[key] = *device.read(drawer, key);
  }
  return all;
}

void do_private_work(Device& device) {
  Tab own(device, "#model");
  own.paste(private_model);
  own.open("#grade?n=4");
  own.paste("Secret\nplace 0 0");
  own.open("#code?assignment=constraints");
  own.paste("def is_valid(secret):\n    return 'Secret'\n");
  own.paste(private_lesson);
  REQUIRE(own.saved().size() == 3);
  REQUIRE(own.app().course().lesson() != nullptr);
}

Printout printed_from(Tab& tab) {
  return printout_of(tab.app(), tab.app().figure_to_print([] { return false; }));
}

}  // namespace

TEST_CASE("course page: it hears the same whatever is saved, and changes none of that") {
  Device used;
  Device fresh;
  do_private_work(used);
  const auto before = all_on(used);
  Tab frame(used, "#model?text=X:1..2&embed=1");
  Tab other(fresh, "#model?text=X:1..2&embed=1");
  for (const std::string link :
       {"#queens?n=5&position=0:1", "#model", "#code", "#code?assignment=constraints&algorithm=mrv",
        "#code?example=queens", "#grade", "#grade?n=5&position=0:1", "#lesson?name=secret",
        "#queens?lesson=secret&card=1", "#lesson", "#count?n=6", "#experiment?n=4&runs=2",
        "#model?text=Secret,%20B:%201..3%0ASecret%20<%20B&algorithm=ac-3", "#model?text=A:&edit=1",
        "#sudoku?puzzle=1.....12.1.....1", "#queens?quiz=2&embed=0",
        "#queens?algorithm=annealing&changes=9:decay:0.9", "#model?kept=00", "#nowhere"}) {
    CAPTURE(link);
    CHECK(open_from_page(frame, link) == open_from_page(other, link));
    for (const Move move : {Move::step, Move::play, Move::pause, Move::back, Move::seek}) {
      CHECK(remote::make(frame.app(), move, 3) == remote::make(other.app(), move, 3));
      frame.settle();
      other.settle();
      CHECK(heard_from(frame) == heard_from(other));
    }
    CHECK(frame.app().keeper().always_embedded());
  }
  frame.send({Verb::save});
  CHECK(all_on(used) == before);
  CHECK(frame.given.empty());
}

TEST_CASE("course page: what the student makes in the frame is saved, and outlasts its links") {
  Device device;
  Tab frame(device, "#model?embed=1");
  frame.paste(private_model);
  const std::string own = frame.address();
  CHECK(text(dumped(heard_from(frame))) != Contains("Secret"));
  CHECK(open_from_page(frame, "#model?text=X:1..2").empty());
  CHECK(frame.notice() == Contains("Set aside"));
  frame.undo();
  CHECK(frame.address() == own);
  CHECK(frame.saved().size() == 1);

  CHECK(open_from_page(frame, "#queens?n=5&position=0:1&edit=1").empty());
  CHECK(frame.saved().size() == 1);
  CHECK_FALSE(remote::make(frame.app(), Move::play, 0));
  frame.send({Verb::toggle_queen, 1, 3});
  CHECK(frame.saved().size() == 2);
}

TEST_CASE("course page: its long models do not fill the device, or push out the student's") {
  const std::string comment(20'000, 'x');
  Device device;
  Tab own(device, "#model");
  own.paste(private_model + "\n#" + comment);
  own.send({Verb::save});
  const std::string own_text = device.keys(Drawer::texts).at(0);
  for (std::size_t earlier = 0; earlier < 2 * SavedWork::most_items; ++earlier)
    device.write(Drawer::texts, digest_of(concat(earlier)), concat(earlier));
  Tab frame(device, "#queens?embed=1");
  CHECK(open_from_page(frame, "#model?text=X:1..2%0A%23" + comment).empty());
  frame.send({Verb::save});
  CHECK(device.keys(Drawer::texts).size() == 2);
  CHECK(device.read(Drawer::texts, own_text).has_value());
}

TEST_CASE("course page: a bad link changes nothing, and is not shown to the student") {
  Device device;
  Tab frame(device, "#queens?n=6&step=4&embed=1");
  const Json before = frame.app().state();
  for (const char* link : {"", "#queens?n=0&embed=0", "#queens?v=2", "#queens?embed=maybe"}) {
    CHECK_FALSE(open_from_page(frame, link).empty());
    CHECK(frame.app().state() == before);
  }
}

TEST_CASE("course page: it has no say in an app that was ever not embedded") {
  Device device;
  Tab frame(device, "#queens");
  frame.type_address("#queens?embed=1");
  CHECK(frame.app().embedded());
  CHECK_FALSE(frame.app().keeper().always_embedded());
}

TEST_CASE("course page: Play waits for a seek, and never pauses") {
  Device device;
  Tab frame(device, "#queens?n=8&embed=1");
  remote::make(frame.app(), Move::seek, 100);
  for (int times = 0; times < 2; ++times) remote::make(frame.app(), Move::play, 0);
  frame.frame(0);
  CHECK(heard_from(frame)["run"]["step"] == 100);
  CHECK(heard_from(frame)["run"]["playing"] == true);
}

TEST_CASE("course page: its quiz goes on after a reload, and another is not taken for it") {
  const std::string quiz = "#queens?algorithm=forward-checking&quiz=3";
  Device device;
  Tab frame(device, "#sudoku?embed=1");
  open_from_page(frame, quiz);
  answer_rightly(frame, 2);
  Tab again(device, "#sudoku?embed=1");
  open_from_page(again, quiz);
  CHECK(dumped(heard_from(again)["quiz"]) ==
        R"({"questions":3,"answered":2,"right":2,"finished":false,"assigned":true})");
  CHECK_FALSE(remote::make(again.app(), Move::play, 0));
  again.send({Verb::set_quiz_seed, 0, 77});
  CHECK(heard_from(again)["quiz"]["assigned"] == false);
}

TEST_CASE("course page: a key that steps is of no use at either end, or with nothing to step") {
  Device device;
  Tab frame(device, "#queens?n=4&embed=1");
  const auto uses = [&](bool is_arrow) {
    return concat(remote::uses_step_key(frame.app(), false, is_arrow) ? "<" : "",
                  remote::uses_step_key(frame.app(), true, is_arrow) ? ">" : "");
  };
  CHECK(uses(false) == ">");
  // With no frame between them.
  frame.app().send({Verb::finish});
  CHECK(uses(false) == "<");
  frame.app().send({Verb::seek, 0, 0});
  CHECK(uses(false) == ">");
  frame.send({Verb::step});
  CHECK(uses(true) == "<>");
  frame.send({Verb::finish});
  CHECK(uses(false) == "<");
  frame.open("#grade?n=4");
  frame.paste("place 0 0\nplace 1 2");
  CHECK(uses(false) == "<");
  for (const char* link : {"#count", "#code", "#queens?edit=1", "#queens?quiz=2"}) {
    frame.open(link);
    CHECK(uses(false).empty());
  }
  CHECK(uses(true) == "<>");
}

TEST_CASE("embed code: the address and the title are escaped, and what is missing is said") {
  Services services = Services::without_workers();
  services.site = "https://example.edu/a\"b/get?x=1&y=<";
  App app(services);
  app.send(text_command(Verb::open_link, "#queens?n=6&step=3&embed=1"));
  CHECK(text(embed_code(app).html) ==
        Contains("src=\"https://example.edu/a&quot;b/get?x=1&amp;y=&lt;#queens?v=1&amp;"));
  CHECK(text(embed_code(app).html) == Contains("&amp;step=3&amp;embed=1\" "));
  CHECK(embed_code(app).caveat.empty());
  app.send(text_command(Verb::paste, private_lesson));
  CHECK(text(embed_code(app).html) == Contains("Stepback: Secret &lt;&quot;&amp;&quot;"));
  CHECK(text(embed_code(app).caveat) == Contains("your own file"));

  App desktop;
  desktop.send({Verb::copy_embed_code});
  CHECK(desktop.take_effects().at(0).text == embed_code(desktop).html);
  CHECK(text(desktop.notice()->text) == Contains("in place of https://YOUR-SITE/"));
}

TEST_CASE("printout: a link is whole or absent, and an open question has no answer") {
  Device device;
  Tab tab(device, "#queens?n=6&step=3&embed=1");
  CHECK(printed_from(tab).link == tab.app().shown().address().text());
  CHECK(printed_from(tab).sentence == tab.app().narration().text());

  tab.paste("A: 1..2\n# " + std::string(Printout::longest_link, 'x'));
  CHECK(printed_from(tab).link.empty());
  CHECK(text(printed_from(tab).remark) == Contains("too long to print"));

  tab.open("#model?quiz=2");
  const Prediction& question = *tab.bench().quiz()->question();
  const Printout page = printed_from(tab);
  CHECK(text(page.sentence) == Contains(text(question.prompt.text())));
  CHECK(text(page.sentence) == Contains(text(question.options.at(0))));
  CHECK(text(page.svg + page.sentence) != Contains(text(question.outcome.text())));
}
