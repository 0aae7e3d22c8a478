// Sheets and keys, read back from their HTML as a student and a marker would read them.
#include "press/worksheet/worksheet.hpp"

#include <set>

#include "press/literal_exam.hpp"
#include "press/printed_sheet.hpp"
#include "study/examiner.hpp"
#include "ui/model_student.hpp"

namespace stepback::paper {
namespace {

std::vector<std::string> catalogue_of_sheets() {
  std::vector<std::string> links;
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms) {
      std::vector<std::string> settings{"step=0", "puzzle=1..............2&ask=candidates"};
      if (algorithm.takes(Key::n)) settings = {"n=8", "n=6&by=columns&step=3&quiz-seed=7"};
      if (algorithm.traits.counts_checks) {
        settings = {"name=australia&variables=mrv-degree&values=least-constraining",
                    "name=exams&step=2"};
      }
      for (const std::string& setting : settings) {
        links.push_back(concat('#', problem->name, "?algorithm=", algorithm.name, "&quiz=5&",
                               setting, algorithm.traits.cools ? "&decay=0.95" : ""));
      }
    }
  }
  return links;
}

// What the key's link opens.
struct Opened {
  RunSpec spec;
  std::unique_ptr<Machine> now;
  Prediction question;

  explicit Opened(const std::string& link) : spec(spec_of(link)), now(run_link(link)) {
    const std::vector<QuizStop> stops = plan_quiz(spec, *now, *read_run_link(link).quiz);
    REQUIRE(stops.size() == 1);
    REQUIRE(stops[0].step == now->steps_taken());
    question = predict(spec, *now, stops[0].topic);
  }

  const Board& board() const { return now->state().board; }
};

void check_answerable(const Printed& sheet, const Printed& key, const Opened& opened) {
  const int size = board_size(opened.spec);
  Student student{size, sheet.prompt(), sheet.rule(), sheet.options()};
  const bool is_model = opened.spec.traits().counts_checks;
  if (!is_model) student.squares = squares_in(sheet.description(), size);
  const auto picks =
      is_model ? ModelStudent(student, sheet.description()).answer() : student.answer();
  REQUIRE(picks.has_value());
  CHECK(*picks == opened.question.right);
  std::string words;
  for (const int pick : *picks) {
    words += concat(words.empty() ? "" : "; ", student.options.empty()
                                                   ? name_of({pick / size, pick % size})
                                                   : student.options[pick]);
  }
  CHECK(key.answer() == (words.empty() ? "none" : words));
  CHECK(mentions(plain(key.html), opened.question.outcome.text()));
  CHECK(!mentions(plain(sheet.html), opened.question.outcome.text()));
}

// Goes on with the run of `asked`, for as long as its board stands, and looks out for `seen`.
bool comes_of(const Opened& seen, const Opened& asked) {
  const std::unique_ptr<Machine> onward = asked.now->clone();
  for (int steps = 0; steps < 300 && onward->current_level() >= asked.now->current_level();
       ++steps) {
    if (onward->state().board == seen.board() &&
        seen.spec.start_board() == asked.spec.start_board())
      return true;
    if (!take_decisive_step(asked.spec, *onward)) break;
  }
  return false;
}

void check_hidden(const Opened& asked, const Opened& seen) {
  CHECK(!(asked.spec.algorithm->is_local() ? asked.spec == seen.spec : comes_of(seen, asked)));
  const Event& event = asked.question.event;
  if (event.action == Action::take_back || event.action == Action::jump || event.variable == none)
    return;
  // Whatever the start, no board holds this one with the step made.
  Board made = asked.board();
  const Insight shown = inspect(seen.spec, *seen.now);
  if (event.action == Action::revise) {
    if (event.removed == 0 || asked.question.topic == Topic::arc) return;
    const Mask had = inspect(asked.spec, *asked.now).domains[event.variable];
    if (seen.board()[event.variable] == none)
      CHECK(shown.domains[event.variable] != (had & ~event.removed));
    return;
  }
  made[event.variable] = event.value;
  const auto stands = [](int own, int other) { return own == none || own == other; };
  if (seen.spec.start_board()[event.variable] == none)
    CHECK(!std::ranges::equal(made, seen.board(), stands));
}

// No other question shows an assignment of the table, which would give that row away.
void check_table_hidden(const Printed& table, const Opened& seen) {
  for (const std::vector<std::string>& row : table.rows()) {
    for (int variable = 0; variable < std::ssize(seen.board()); ++variable) {
      if (const int value = seen.board()[variable]; value != none)
        CHECK(seen.spec.instance->describe(seen.spec, {variable, value}) != row[0]);
    }
  }
}

}  // namespace

TEST_CASE("every sheet can be worked out, agrees with the quiz, and gives nothing away") {
  std::size_t questions = 0;
  const std::vector<std::string> links = catalogue_of_sheets();
  for (const std::string& link : links) {
    CAPTURE(link);
    const Made sheet = make(link, 2, false);
    const Made key = make(link, 2, true);
    for (const char* told : {"<script", "<!--", "href=\"h", "url(h", "?v=1", "seed", "Pick ", "✓"})
      CHECK_MESSAGE(!mentions(sheet.html, told), told);
    REQUIRE(sheet.variants.size() == 2);
    for (std::size_t variant = 0; variant < 2; ++variant) {
      const std::vector<Printed>& answers = key.variants[variant];
      REQUIRE(sheet.variants[variant].size() == answers.size());
      std::vector<Opened> opened;
      for (std::size_t item = 0; item < answers.size() && !answers[item].is_form(); ++item) {
        CAPTURE(answers[item].link());
        opened.emplace_back(answers[item].link());
        check_answerable(sheet.variants[variant][item], answers[item], opened.back());
      }
      CHECK(opened.size() >= 3);
      questions += opened.size();
      for (const Opened& asked : opened) {
        CAPTURE(link_to(asked.spec, asked.now->steps_taken()));
        for (const Opened& seen : opened) {
          if (&seen != &asked) check_hidden(asked, seen);
        }
        if (answers.back().is_form()) check_table_hidden(answers.back(), asked);
      }
    }
  }
  CHECK(questions > 9 * links.size());
}

TEST_CASE("the app's own quiz would give its answers away on paper, which is what is tested for") {
  const std::string run = "#queens?n=8&algorithm=forward-checking&quiz=1&ask=next&step=";
  CHECK(comes_of(Opened(run + "2"), Opened(run + "1")));
}

TEST_CASE("the first variant opens with the link's own first question") {
  for (const char* link : {"#queens?n=8&algorithm=mrv&quiz=4&ask=take-back",
                           "#model?name=australia&variables=mrv-degree&quiz=3&ask=variable",
                           "#queens?n=8&algorithm=annealing&changes=5:decay:0.9&step=9&quiz=3",
                           "#sudoku?algorithm=mrv&quiz=6&quiz-seed=4&embed=1"}) {
    CAPTURE(link);
    const RunSpec spec = spec_of(link);
    const auto start = run_to(spec, read_run_link(link).step.value_or(0));
    const QuizStop stop = plan_quiz(spec, *start, *read_run_link(link).quiz).at(0);
    const RunLink first = read_run_link(make(link, 1, true).variants.at(0).at(0).link());
    CHECK(link_to(first.runs[0], first.step) == link_to(spec, stop.step));
    CHECK(first.quiz->topic == stop.topic);
  }
}

TEST_CASE("a variant is the same however many are asked for, and however the work is sliced") {
  for (const char* link : {"#queens?n=6&algorithm=mrv&quiz=3&ask=next", "#model?algorithm=ac-3"}) {
    const Made many = make(link, 5, false);
    const Made few = make(link, 2, false, true);
    CHECK(few.slices > 20);
    CHECK(many.html.starts_with(few.html.substr(0, few.html.find("</body>"))));
    std::set<std::string> links;
    std::size_t items = 0;
    for (const std::vector<Printed>& variant : make(link, 5, true).variants) {
      for (const Printed& item : variant) links.insert(item.link());
      items += variant.size();
    }
    CHECK(links.size() == items);
    CHECK(many.caution.empty());
  }
}

// A key that is made next year, or on another platform, must fit the sheets that were printed.
TEST_CASE("a link's variants are fixed") {
  std::string links;
  for (const char* link : {"#queens?n=7&algorithm=mrv", "#queens?algorithm=annealing", "#sudoku",
                           "#model?algorithm=ac-3&quiz=3"}) {
    for (const std::string& line : all_between(make(link, 2, true).html, "\"link\">", "<"))
      links += line;
  }
  CHECK(text(digest_of(links)) == "883fb282b877fcf9");
}

TEST_CASE("a far step is reached in slices") {
  const Made made = make("#queens?n=30&step=3000000&quiz=1", 1, true, true);
  CHECK(made.slices > 100);
  CHECK(*read_run_link(made.variants.at(0).at(0).link()).step >= 3'000'000);
}

TEST_CASE("the lecturer is told of too few questions, and of variants that are alike") {
  const Made key = make("#queens?n=1&quiz=4", 3, true);
  CHECK(mentions(key.caution, "Variants 1, 2 and 3 have as few as 1 of the 4 questions asked for"));
  CHECK(mentions(key.caution, "variants 2 and 3 repeat an earlier one"));
  CHECK(mentions(key.html, "This variant is the same as variant 1."));
  CHECK(!mentions(make("#queens?n=1&quiz=4", 3, false).html, "same as"));
  CHECK(mentions(make("#queens?n=8&quiz=2&step=99999", 1, false).caution, "from its start"));
}

TEST_CASE("a worksheet that cannot be made is refused, with its cause") {
  const auto cause = [](const char* link, int variants) {
    return text(refusal([&] { make(link, variants, false); }));
  };
  CHECK(cause("#queens?n=8", 101) == Contains("100"));
  CHECK(cause("#queens?n=8&edit=1", 1) == Contains("being edited"));
  CHECK(cause("#queens?n=8&vs.algorithm=mrv", 1) == Contains("compares two"));
  CHECK(cause("#queens?n=8&quiz=2&ask=jump", 1) == Contains("ask=jump"));
}

TEST_CASE("the exam forms are what their rules say, and their blanks do not depend on it") {
  int forms = 0;
  for (const char* model : {"australia", "australia&assign=WA=red,Q=green,V=blue", "chain", "exams",
                            "triangle", "two-two-four"}) {
    for (const char* method :
         {"forward-checking", "forward-checking&variables=mrv-degree&values=least-constraining",
          "arc-consistency&variables=mrv", "ac-3", "ac-3&requeue=all"}) {
      const std::string link = concat("#model?quiz=1&name=", model, "&algorithm=", method);
      CAPTURE(link);
      const Made sheet = make(link, 3, false);
      const Made key = make(link, 3, true);
      std::set<std::size_t> heights;
      for (std::size_t variant = 0; variant < 3; ++variant) {
        const Printed& filled = key.variants[variant].back();
        if (!filled.is_form()) continue;
        CAPTURE(filled.link());
        const Printed& blank = sheet.variants[variant].back();
        const LiteralExam exam(spec_of(filled.link()));
        const std::size_t room = blank.rows().size();
        CHECK(filled.rows() ==
              (mentions(method, "ac-3") ? exam.arcs(blank.queue(), room) : exam.table(room)));
        for (const std::vector<std::string>& row : blank.rows()) {
          const bool is_opening = row[0] == "At the start" || row[0] == "After AC-3";
          CHECK(std::ranges::count(row.begin() + 1, row.end(), "") ==
                (is_opening ? 0 : std::ssize(row) - 1));
        }
        heights.insert(room);
        ++forms;
      }
      CHECK(heights.size() <= 1);
    }
  }
  CHECK(forms > 70);
}

TEST_CASE("the book's table for Australia, and one for four queens") {
  using Rows = std::vector<std::vector<std::string>>;
  const std::string all = "red, green, blue";
  CHECK(make("#model?assign=WA=red,Q=green,V=blue", 1, true).variants[0].back().rows() ==
        Rows{{"At the start", all, all, all, all, all, all, all},
             {"WA = red", "red", "green, blue", all, all, all, "green, blue", all},
             {"Q = green", "red", "blue", "green", "red, blue", all, "blue", all},
             {"V = blue", "red", "blue", "green", "red", "blue", "–", all}});
  const std::string four = "0, 1, 2, 3";
  CHECK(make("#queens?n=4&algorithm=forward-checking&quiz=1", 1, true).variants[0].back().rows() ==
        Rows{{"At the start", four, four, four, four},
             {"row 0, column 0", "0", "2, 3", "1, 3", "1, 2"},
             {"row 1, column 2", "0", "2", "–", "1"}});
}

TEST_CASE("a model's names stay text, and its comments stay off the sheet") {
  Fragment link("model");
  link.add("text",
           "# </title><script>alert(1)</script>\n# The answer is secret.\n"
           "A, B, C: \"<img src\" \"a&amp;b\" \"</svg\"\nall-different(A, B, C)\n");
  for (const bool answers : {false, true}) {
    const std::string html = make(link.text(), 2, answers).html;
    CHECK(mentions(html, "&lt;img src"));
    CHECK(mentions(html, "a&amp;amp;b"));
    CHECK(!mentions(html, "<script"));
    CHECK(!mentions(html, "<img"));
    CHECK(mentions(html, "secret") == answers);
    CHECK(mentions(html, "all-different(A, B, C)") != answers);
  }
}

}  // namespace stepback::paper
