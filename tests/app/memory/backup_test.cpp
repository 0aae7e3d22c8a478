#include "app/memory/backup_file.hpp"
#include "app/memory/tab.hpp"
#include "core/base64.hpp"
#include "core/lines.hpp"

using namespace stepback;

namespace {

// Not UTF-8, and with every byte in it.
std::string awkward_trace() {
  std::string trace = "place 0 0\n# ";
  for (int byte = 255; byte >= 0; --byte) trace += static_cast<char>(byte);
  return trace;
}

std::string own_lesson(const std::string& name, const std::string& title) {
  return concat(R"({"stepback-lesson": 1, "name": ")", name, R"(", "title": ")", title,
                R"(", "cards": [{"link": "#queens?n=5", "text": "Go.", "do": "step", "until": )",
                title.size(), "}]}");
}

void pass_own_lesson(Tab& tab, const std::string& name, const std::string& title) {
  tab.paste(own_lesson(name, title));
  for (std::size_t step = 0; step < title.size(); ++step) tab.send({Verb::step});
  REQUIRE(tab.app().course().card_done());
}

std::string exported(Tab& tab) {
  tab.send({Verb::export_backup});
  REQUIRE(tab.given.back().file_name == "stepback-backup.json");
  return tab.given.back().text;
}

std::string backup_of_much() {
  Device device;
  Tab tab(device);
  tab.send({Verb::set_theme, 2});
  pass_own_lesson(tab, "mine", "Café ♛");
  tab.open(tuned_link);
  type_sudoku(tab, {4, 5});
  tab.open("#grade?n=1");
  tab.paste(awkward_trace());
  return exported(tab);
}

doctest::String own_lessons_of(Tab& tab) {
  const Library& library = tab.app().course().library();
  std::string all;
  for (const Library::Entry& lesson : library.lessons()) {
    if (lesson->own())
      all += concat(lesson->name, ' ', lesson->title, ' ', library.cards_passed(*lesson), ';');
  }
  return text(all);
}

std::map<std::string, std::string> contents_of(const Store& store) {
  std::map<std::string, std::string> all;
  for (const Drawer drawer : {Drawer::device, Drawer::texts}) {
    for (const std::string& key : store.keys(drawer)) all[key] = *store.read(drawer, key);
  }
  return all;
}

std::string utf16_of(std::string_view ascii, bool big) {
  std::string wide = big ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii) wide += big ? concat('\0', letter) : concat(letter, '\0');
  return wide;
}

// Items that claim a weight, which spares making them so heavy.
void add_items(Store& store, const std::string& name, int count, double bytes, double text_bytes) {
  for (int item = 0; item < count; ++item) {
    const KeptText kept = KeptText::of(concat(name, item));
    store.write(Drawer::texts, kept.digest, *kept.bytes);
    store.write(Drawer::device, concat("work-grade-", name, item),
                dumped({{"version", 2},
                        {"time", item},
                        {"title", *kept.bytes},
                        {"bytes", bytes},
                        {"snapshot", {{"text", kept.digest}, {"text_bytes", text_bytes}}}}));
  }
}

}  // namespace

TEST_CASE("base64 is that of RFC 4648") {
  for (const auto& [bytes, letters] : std::map<std::string, std::string>{
           {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFB\xFF", "+/8="}}) {
    CHECK(to_base64(bytes) == letters);
    CHECK(from_base64(letters) == bytes);
  }
}

TEST_CASE("a backup brings everything to a new device, and again brings nothing") {
  const std::string file = backup_of_much();
  CHECK(std::ranges::all_of(file, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
  Device device;
  Tab tab(device);
  Tab beside(device, "#count");
  tab.paste(file);
  CHECK(tab.notice() ==
        "Imported 3 saved items, 1 pasted text, 1 lesson, 1 passed card, 1 setting and 3 "
        "remembered screens.");
  CHECK(tab.link() == Contains("changes=100:decay:0.99&step=300"));
  const auto once = contents_of(device);
  tab.paste(file);
  CHECK(tab.notice() == "Nothing new was imported.");
  CHECK(contents_of(device) == once);

  beside.send({Verb::stored_elsewhere});
  Tab tomorrow(device);
  for (Tab* each : {&tab, &beside, &tomorrow}) {
    CHECK(each->app().profile().theme() == ThemeChoice::dark);
    CHECK(!each->app().welcoming());
    CHECK(own_lessons_of(*each) == "mine Café ♛ 1;");
    CHECK(each->saved().size() == 3);
    CHECK(each->saved().back() == "run of annealing with 1 change");
    each->show("grade");
    CHECK(*each->app().shown().snapshot().text.bytes == awkward_trace());
  }
  tomorrow.show("sudoku");
  CHECK(tomorrow.link() == Contains("puzzle=45.."));
  tomorrow.undo();
  CHECK(tomorrow.link() == Contains("puzzle=4..."));
}

TEST_CASE("a backup has what only the settings of version 1 hold, and not what was removed") {
  Device old;
  old.write(Drawer::first_settings, "",
            dumped({{"text_size", 1.5},
                    {"cards_passed", {{"queens", 2}, {"kept", 1}}},
                    {"lesson_files", {own_lesson("gone", "Gone"), own_lesson("kept", "Kept")}}}));
  Tab first(old);
  first.send({Verb::remove_lesson, first.app().course().library().index_of("gone")});
  Device device;
  Tab(device).paste(exported(first));
  Tab tab(device);
  CHECK(tab.app().profile().text_size() == 1.5);
  CHECK(own_lessons_of(tab) == "kept Kept 1;");
  const Library& library = tab.app().course().library();
  CHECK(library.cards_passed(*library.lessons()[library.index_of("queens")]) == 2);
  CHECK(device.keys(Drawer::first_settings).empty());
}

TEST_CASE("an import changes no record that the device has, even one that another window wrote") {
  Device device;
  Tab tab(device);
  Tab window(device);
  window.send({Verb::set_theme, 1});
  pass_own_lesson(window, "mine", "Mine");
  type_sudoku(window, {9});
  const auto before = contents_of(device);
  tab.paste(backup_of_much());
  CHECK(tab.notice() ==
        "Imported 3 saved items, 1 pasted text, 1 lesson, 1 passed card and 1 remembered screen. "
        "Kept beside "
        "yours of the same name: 1 lesson. Left as you have them here: 1 setting and 2 remembered "
        "screens.");
  CHECK(std::ranges::includes(contents_of(device), before));
  CHECK(own_lessons_of(tab) == "mine Mine 1;mine-copy Café ♛ 1;");
}

TEST_CASE("what went on differently on two devices is kept twice, however often they swap") {
  const std::string link = "#queens?algorithm=mrv&quiz=4";
  Device desk;
  Device phone;
  phone.starts = 100;
  Tab one(desk, link);
  answer_rightly(one, 1);
  Tab other(phone);
  other.paste(exported(one));
  answer_rightly(other, 2);
  pass_own_lesson(one, "week", "One");
  pass_own_lesson(other, "week", "Other");
  for (int swap = 0; swap < 3; ++swap) {
    one.paste(exported(other));
    other.paste(exported(one));
  }
  CHECK(own_lessons_of(one) == "week One 1;week-copy Other 1;");
  CHECK(own_lessons_of(other) == "week Other 1;week-copy One 1;");
  for (Tab* tab : {&one, &other}) {
    std::vector<std::string> titles = tab->saved();
    std::ranges::sort(titles);
    CHECK(titles == std::vector<std::string>{"quiz on mrv, 1 of 1 right so far",
                                             "quiz on mrv, 3 of 3 right so far"});
  }
}

TEST_CASE("what an import found on the list already stays there, though its edit goes on") {
  Device device;
  Tab tab(device);
  type_sudoku(tab, {4, 5});
  tab.paste(backup_of_much());
  tab.send({Verb::select_cell, 2});
  tab.send({Verb::enter_value, 0});
  CHECK(std::ranges::count(tab.saved(), "9×9 Sudoku with 2 givens") == 1);
}

TEST_CASE("at each limit an import takes the newest that fit, and drops nothing") {
  struct Weight {
    int own;
    double bytes;
    double text_bytes;
  };
  for (const auto& [own, bytes, text_bytes] :
       {Weight{198, 1, 1}, Weight{2, 1 << 18U, 1}, Weight{2, 1, 16 << 20U}}) {
    Device device;
    add_items(device, "own", own, bytes, text_bytes);
    MemoryStore other;
    add_items(other, "new", 5, bytes, text_bytes);
    Tab tab(device);
    const auto before = contents_of(device);
    tab.paste(write_backup(other));
    CHECK(tab.notice() ==
          "Imported 2 saved items and 2 pasted texts. There is no room for 3 saved items: remove "
          "some, and import it again.");
    CHECK(tab.app().notice()->is_error);
    CHECK(std::ranges::includes(contents_of(device), before));
    CHECK(std::ranges::count(tab.saved(), "new3") == 1);
    tab.send(text_command(Verb::remove_saved, "work-grade-own0"));
    tab.paste(write_backup(other));
    CHECK(std::ranges::count(tab.saved(), "new2") == 1);
  }

  Device full;
  add_items(full, "own", 200, 1, 1);
  Tab tab(full);
  for (int lesson = 0; lesson < 30; ++lesson) tab.paste(own_lesson(concat("n", lesson), "Own"));
  tab.paste(backup_of_much());
  CHECK(tab.notice() == Contains("no room for 3 saved items and 1 lesson"));
  for (const char* screen : {"sudoku", "grade"}) tab.show(screen);
  CHECK(tab.saved().back() == "own0");
}

TEST_CASE("an import's notice is not timed from before the file was chosen") {
  Device device;
  Tab tab(device);
  tab.app().send(text_command(Verb::paste, write_backup({})));
  tab.frame(0);
  tab.frame(120);
  CHECK(tab.notice() == "Nothing new was imported.");
  tab.frame(120);
  CHECK(tab.notice() == "");
}

TEST_CASE("imported work keeps its age, unless that lies in the future") {
  MemoryStore other;
  other.write(Drawer::device, "work-a", R"({"version": 2, "time": 1e300, "title": "early"})");
  other.write(Drawer::device, "work-b", R"({"version": 2, "time": 5, "title": "old"})");
  Device device;
  Tab tab(device);
  tab.paste(write_backup(other));
  tab.open("#queens?position=0:1");
  CHECK(tab.saved() == std::vector<std::string>{"1 queen on a board of 8", "early", "old"});
  CHECK(tab.app().keeper().saved_work().items().back().time == 5);
}

TEST_CASE("where storage fails, an import says so, works from memory, and can be exported") {
  const std::string file = backup_of_much();
  Device device;
  device.fault = "the disk is full";
  Tab tab(device);
  tab.paste(file);
  CHECK(tab.notice() == Contains("may not outlast a reload: the disk is full. Keep the file"));
  Device another;
  Tab elsewhere(another);
  elsewhere.paste(exported(tab));
  CHECK(elsewhere.notice() == Contains("3 saved items, 1 pasted text, 1 lesson"));

  // As a browser finds out, after the write.
  another.erase(Drawer::texts, digest_of(awkward_trace()));
  elsewhere.send(text_command(Verb::storage_failed, "it is full"));
  CHECK(elsewhere.notice() == Contains("may not outlast a reload: it is full"));
  const std::string without_text = exported(elsewhere);
  CHECK(elsewhere.notice() == Contains("but for some that cannot be read"));
  elsewhere.paste(without_text);
  CHECK(elsewhere.notice() == Contains("Neither the file nor this device has 1 pasted text"));
  elsewhere.paste(file);
  CHECK(elsewhere.notice() == "Imported 1 pasted text.");
}

TEST_CASE("an import in an embedded app changes neither its run nor what the site opens on") {
  Device device;
  Tab embedded(device, "#queens?embed=1");
  const std::string address = embedded.address();
  embedded.paste(backup_of_much());
  CHECK(embedded.address() == address);
  Tab site(device);
  Device unused;
  CHECK(site.address() == Tab(unused).address());
  CHECK(site.saved().size() == 3);
}

TEST_CASE("a backup is known on any screen and in any dialog, however it was saved again") {
  const std::string file = backup_of_much();
  std::string windows;
  for (const std::string_view line : split(file, '\n')) windows += concat(line, "\r\n");
  const std::string sorted = nlohmann::json::parse(file).dump();
  for (const std::string& form : {file, "\xEF\xBB\xBF" + windows, utf16_of(windows, false),
                                  utf16_of(file, true), sorted, Json::parse(file).dump(8)}) {
    for (const char* link : {"#sudoku", "#grade?n=4", "#queens?edit=1", "#count"}) {
      Device device;
      Tab tab(device, link);
      if (tab.app().shows(tab.app().screens().checker)) {
        tab.send(command(Verb::ask, Question::trace));
        REQUIRE(tab.app().prompt());
      }
      tab.send(text_command(tab.app().prompt() ? Verb::answer : Verb::paste, form));
      CHECK(tab.notice() == Contains("Imported 3 saved items, 1 pasted text, 1 lesson"));
      CHECK(!tab.app().prompt());
    }
  }
  Device device;
  Tab tab(device);
  tab.paste(own_lesson("stepback-backup", "On backups"));
  CHECK(own_lessons_of(tab) == "stepback-backup On backups 0;");
}

TEST_CASE("a backup that is cut, changed, newer or too large is refused, and changes nothing") {
  const std::string file = backup_of_much();
  Device device;
  Tab tab(device, "#sudoku");
  const auto before = contents_of(device);
  const auto check_refused = [&](const std::string& bytes, const char* cause) {
    tab.paste(bytes);
    CHECK(tab.notice() == Contains(cause));
    CHECK(tab.app().notice()->is_error);
    CHECK(contents_of(device) == before);
  };
  for (std::size_t at = 40; at < file.size() - 40; at += file.size() / 40) {
    CAPTURE(at);
    check_refused(file.substr(0, at), "cut short");
    check_refused(file.substr(at), "The backup is damaged");
    std::string changed = file;
    changed[at] = changed[at] == 'A' ? 'z' : 'A';
    check_refused(changed, "The backup is damaged");
  }
  const auto with = [&](const char* member, const Json& value) {
    Json edited = Json::parse(file);
    edited[member] = value;
    return dumped(edited);
  };
  check_refused(with("stepback-backup", 2), "of version 2, and this Stepback reads version 1");
  check_refused(with("stepback-backup", "1"), "has no version");
  check_refused(with("texts", Json::object()), "its contents have changed");
  check_refused(with("records", std::vector<int>(20'001)), "limit of 20,000 entries");
  check_refused(R"({"stepback-backup": )" + std::string(5000, '['), "nested too deep");
  CHECK(text(refusal([] { read_backup(std::string(longest_backup + 1, ' ')); })) ==
        Contains("limit of 160 MiB"));

  // These pass the check.
  for (const char* key : {"work-/../../x", "..", "/x", "work-a.b", "work-\\x", ""}) {
    for (const Drawer drawer : {Drawer::device, Drawer::texts}) {
      MemoryStore other;
      other.write(drawer, key, R"({"version": 2})");
      check_refused(write_backup(other), "The backup is damaged at");
    }
  }
  MemoryStore later;
  later.write(Drawer::device, "work-a", R"({"version": 3})");
  check_refused(write_backup(later), "from a newer Stepback");
}

TEST_CASE("a backup may be longer than a paste, and nothing else may") {
  const std::string longest(longest_paste, '\xFF');
  MemoryStore other;
  other.write(Drawer::texts, digest_of(longest), longest);
  other.write(Drawer::device, "work-a",
              dumped({{"version", 2}, {"snapshot", {{"text", digest_of(longest)}}}}));
  Device device;
  Tab tab(device, "#grade");
  tab.paste(write_backup(other));
  CHECK((device.read(Drawer::texts, digest_of(longest)) == longest));
  tab.paste(longest + "..");
  CHECK(tab.notice() == Contains("limit of 16 MiB"));
  // The list's texts, and one more on each of the two screens that take one.
  CHECK((SavedWork::most_text_bytes + 2 * longest_paste) * 4 / 3 + (16 << 20U) < longest_backup);
}
