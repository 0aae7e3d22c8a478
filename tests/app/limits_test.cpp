// The app's column of the limits in docs/input.md. A backup's are tested with backups.
#include "app/code/stand_in.hpp"
#include "app/driver.hpp"

using namespace stepback;

namespace {

constexpr int kib = 1 << 10;
constexpr int mib = 1 << 20;

using Sized = std::function<Command(int)>;

// No frame is run, so a refusal cannot have waited for any work.
void check_limit(const std::string& screen, int most, const char* cause, const Sized& make) {
  INFO(text(cause));
  Driver driver(screen);
  const doctest::String before = driver.address();
  driver.app.send(make(most + 1));
  CHECK(driver.notice() == Contains(cause));
  CHECK(driver.address() == before);
  driver.app.send({Verb::dismiss_notice});
  driver.app.send(make(most));
  CHECK_MESSAGE(!(driver.app.notice() && driver.app.notice()->is_error), driver.notice());
}

Sized link_ending(const std::string& start) {
  return [=](int number) { return text_command(Verb::open_link, concat(start, number)); };
}

Sized padded(Verb verb, const std::string& start, char padding) {
  return [=](int size) {
    return text_command(verb, start + std::string(size - start.size(), padding));
  };
}

std::string lesson_of(int cards, int name = 0) {
  std::string list;
  for (int card = 0; card < cards; ++card)
    list += concat(card > 0 ? "," : "", R"({"link": "#queens", "text": "Go", "do": "finish"})");
  return concat(R"({"stepback-lesson": 1, "name": "own-)", name, R"(", "title": "Own", "cards": [)",
                list, "]}");
}

Sized dropped_files(const std::string& ending, const std::string& bytes) {
  return [=](int files) {
    Command drop{Verb::paste_files};
    for (int file = 0; file < files; ++file)
      add_to_bundle(drop.text, {concat("file", file, ending), bytes});
    return drop;
  };
}

}  // namespace

TEST_CASE("each number in a link works at its limit, and past it is refused with the cause") {
  struct Limit {
    const char* start;
    int most;
    const char* cause;
  };
  for (const auto& [start, most, cause] : std::initializer_list<Limit>{
           {"#queens?algorithm=mrv&n=", 64, "1 to 64"},
           {"#queens?algorithm=bitmask&n=", 21, "1 to 21"},
           {"#queens?algorithm=min-conflicts&n=", 1'000'000, "at most 1,000,000 queens"},
           {"#queens?algorithm=min-conflicts&start=random&n=", 100'000, "at most 100,000"},
           {"#queens?algorithm=annealing&n=", 1000, "1 to 1,000"},
           {"#queens?algorithm=first-choice&n=", 1000, "1 to 1,000"},
           {"#queens?algorithm=hill-climbing&n=", 200, "1 to 200"},
           {"#queens?algorithm=beam&n=", 64, "1 to 64"},
           {"#queens?algorithm=genetic&n=", 64, "1 to 64"},
           {"#queens?algorithm=beam&population=", 1000, "to 1,000"},
           {"#queens?algorithm=genetic&population=", 1000, "to 1,000"},
           {"#queens?algorithm=annealing&temperature=", 1'000'000'000, "from 1e-9 to"},
           {"#queens?algorithm=annealing&threshold=", 1'000'000'000, "from 1e-9 to"},
           {"#count?task-queens=1&n=", 27, "1 to 27"},
           {"#count?n=8&threads=", 16, "at most 16 workers"},
           {"#grade?algorithm=min-conflicts&n=", 1000, "up to N = 1,000"},
           {"#experiment?algorithm=annealing&runs=1&n=1..", 200, "at most 200 settings"},
           {"#experiment?algorithm=annealing&n=4&runs=", 10'000, "10,000 runs of a setting"},
           {"#experiment?algorithm=annealing&n=1..40&runs=", 5000, "200,000 runs in all"}})
    check_limit("#queens", most, cause, link_ending(start));
}

TEST_CASE("each text is taken at its limit, and past it is refused with the cause") {
  const std::string model = "A, B: 1..3\nA < B\n#";
  const std::string assignment =
      R"({"stepback-assignment": 1, "name": "own", "title": "Own", "statement": ["Count."],
          "starter": {"own.py": ["pass"]},
          "checks": [{"name": "total", "kind": "count", "points": 1}]})";
  check_limit("#queens", 32 * kib, "limit of 32 KiB", padded(Verb::paste, "[1, 3, 0, 2]", ' '));
  check_limit("#queens", 64, "up to 64", [](int n) {
    std::string list = "[0";
    for (int row = 1; row < n; ++row) list += concat(", ", row);
    return text_command(Verb::paste, list + ']');
  });
  check_limit("#sudoku", 16 * mib, "limit of 16 MiB", padded(Verb::paste, classic_puzzle, '\n'));
  check_limit("#grade", 16 * mib, "limit of 16 MiB", padded(Verb::paste, "place 0 0", '\n'));
  check_limit("#grade", 500, "limit of 500 files", dropped_files(".txt", "place 0 0\n"));
  check_limit("#model", mib, "limit of 1 MiB", padded(Verb::paste, model, '.'));
  check_limit("#queens", 64 * kib, "limit of 64 KiB", padded(Verb::open_link, "#queens?n=5", '&'));
  check_limit("#queens", 64 * kib, "limit of 64 KiB", padded(Verb::paste, lesson_of(1), ' '));
  check_limit("#queens", 50, "1 to 50",
              [](int cards) { return text_command(Verb::paste, lesson_of(cards)); });
  check_limit("#code", mib, "limit of 1 MiB", padded(Verb::paste, "import os\n#", '.'));
  check_limit("#code", 20, "may have 20", dropped_files(".py", "import os\n"));
  check_limit("#code", 256 * kib, "limit of 256 KiB", padded(Verb::paste, assignment, ' '));
  for (const char* screen : {"#grade?text=", "#experiment?algorithm=backtracking&text="}) {
    check_limit("#queens", 128 * kib, "up to 128 KiB", [&](int size) {
      return text_command(Verb::open_link,
                          concat(screen, "A:1%23", std::string(size - 5, '.'), "%0A"));
    });
  }
}

TEST_CASE("a link that holds a model is refused past 8 MiB") {
  const Driver driver("#model?text=" + std::string(8 * mib, '.'));
  CHECK(driver.notice() == Contains("limit of 8 MiB"));
}

TEST_CASE("the app keeps 30 lessons of one's own, and says so of the next") {
  Driver driver;
  for (int name = 0; name <= 30; ++name) {
    driver.paste(lesson_of(1, name));
    CHECK((driver.notice() == Contains("at most 30 lessons")) == (name == 30));
  }
}
