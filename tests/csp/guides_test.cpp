// What is said and shown of a model's run is true of the solver's state.
#include <nlohmann/json.hpp>

#include "app/driver.hpp"
#include "app/workbench/exports.hpp"
#include "problems/csp/domain_table.hpp"
#include "runs/narration.hpp"
#include "runs/traces/trace_lines.hpp"
#include "ui/model_student.hpp"

namespace stepback::csp {
namespace {

std::string link_with_text(std::string_view model, std::string_view settings) {
  Fragment link = Fragment::parse(concat("#model?", settings));
  link.add("text", model);
  return link.text();
}

doctest::String told_at(const std::string& link) {
  return text(narrate(spec_of(link), *run_link(link)).text());
}

// A line for each row, with each value as its first letter.
std::vector<std::string> table_at(const std::string& link, int first = 0, int count = 1000) {
  const RunSpec spec = spec_of(link);
  const auto machine = run_link(link);
  const Insight insight = inspect(spec, *machine);
  std::vector<std::string> lines;
  for (const DomainRow& row : domain_rows(spec, insight, first, count)) {
    std::string& line = lines.emplace_back(row.label + ':');
    for (int variable = 0; variable < model_of(spec).size(); ++variable) {
      line += row.domains[variable] == 0 ? " -" : " ";
      for (const int value : members(row.domains[variable]))
        line += model_of(spec).variables[variable].value(value).text[0];
    }
  }
  if (count == 1000) CHECK(std::ssize(lines) == domain_row_count(spec, insight));
  return lines;
}

std::string whole_trace(const std::string& link) {
  const RunSpec spec = spec_of(link);
  const auto machine = spec.start();
  std::string lines = trace_lines(spec, *machine);
  while (!machine->ended()) {
    machine->advance(1);
    lines += trace_lines(spec, *machine);
  }
  return lines;
}

// Runs of every algorithm, in every order, with and without work by hand.
std::vector<std::string> varied_runs() {
  std::vector<std::string> links;
  const std::array models{"australia",      "australia&assign=WA=red,NSW=red",
                          "exams",          "crossword",
                          "backjump&all=1", "two-two-four",
                          "queens"};
  const std::array orders{"in-order", "mrv&values=least-constraining", "degree&requeue=all",
                          "mrv-degree", "in-order&values=least-constraining"};
  for (const Algorithm& algorithm : spec_of("#model").problem().algorithms) {
    for (const char* model : models) {
      for (std::size_t order = 0; order < (algorithm.takes(Key::variables) ? orders.size() : 1);
           ++order) {
        links.push_back(concat("#model?max-steps=70&sideways=3&restarts=1&algorithm=",
                               algorithm.name, "&name=", model, "&variables=", orders[order]));
      }
    }
  }
  return links;
}

// The figures that a placement's sentence gives for its variable, from the picture before it.
void check_choice(const Model& model, const Board& board, const Insight& before, int chosen,
                  const std::string& told) {
  const auto figure = [&](std::string_view words) {
    return mentions(told, words) ? numbers_in(told.substr(told.find(words))).at(0) : none;
  };
  std::set<int> open;
  for (const int constraint : model.variables[chosen].constraints) {
    for (const int other : model.constraints[constraint].scope) {
      if (other != chosen && board[other] == none) open.insert(other);
    }
  }
  if (const int degree = figure("neighbours ("); degree != none) CHECK(degree == std::ssize(open));
  const int left = figure("values left (");
  if (left == none) return;
  CHECK(left == size_of(before.domains[chosen]));
  int ties = 0;
  for (int variable = 0; variable < model.size(); ++variable) {
    if (board[variable] != none) continue;
    CHECK(size_of(before.domains[variable]) >= left);
    ties += size_of(before.domains[variable]) == left ? 1 : 0;
  }
  CHECK(ties == std::max({1, figure("the first of "), figure(": of the ")}));
}

}  // namespace

TEST_CASE("the table of domains is Russell and Norvig's, row for row") {
  const std::vector<std::string> figure{
      "Initial domains: rgb rgb rgb rgb rgb rgb rgb", "After WA = red: r gb rgb rgb rgb gb rgb",
      "After Q = green: r b g rb rgb b rgb", "After V = blue: r b g r b - rgb"};
  const std::string link = "#model?name=australia&assign=WA=red,Q=green,V=blue";
  CHECK(table_at(link) == figure);
  CHECK(table_at(link, 2, 1) == std::vector{figure[2]});
  CHECK(table_at(link + "&algorithm=backtracking&step=0").back() ==
        "After V = blue: r rgb g rgb b rgb rgb");
}

TEST_CASE("the table has a row for AC-3 before a search, and for each removal of AC-3 alone") {
  CHECK(table_at("#model?name=chain&algorithm=ac-3") ==
        std::vector<std::string>{"Initial domains: 1234 1234 1234", "After A>B: 123 1234 1234",
                                 "After B>A: 123 234 1234", "After B>C: 123 23 1234",
                                 "After C>B: 123 23 34", "After A>B: 12 23 34"});
  CHECK(table_at("#model?name=chain&algorithm=arc-consistency&step=1").back() ==
        "AC-3 so far: 123 1234 1234");
  const auto searched = table_at("#model?name=chain&algorithm=arc-consistency");
  CHECK(searched[1] == "After AC-3: 12 23 34");
  CHECK(searched.back() == "After C = 3: 1 2 3");
}

TEST_CASE("a value by hand that AC-3 strikes no longer stands in the table") {
  for (const std::string algorithm : {"ac-3", "arc-consistency"}) {
    const std::string link = "#model?name=chain&assign=A=4&algorithm=" + algorithm;
    const auto machine = run_link(link);
    const DomainRow row = domain_rows(spec_of(link), inspect(spec_of(link), *machine), 0, 9).back();
    CHECK(row.board[0] == none);
    CHECK(row.struck[0] == bit(3));
  }
}

TEST_CASE("a long constraint from several lines is not blamed on its first") {
  const std::string sum = "A + A + A + A + A + A + A + A + A + A + A + A + A + A + A < B";
  CHECK(told_at(link_with_text("A, B: 1..3\nA != B\n" + sum, "algorithm=ac-3")) ==
        Contains("under what is required of A and B."));
  CHECK(told_at(link_with_text("A, B: 1..3\n" + sum, "algorithm=ac-3")) ==
        Contains("under the constraint on line 2."));
}

TEST_CASE("a question offers no value that was never open to its variable") {
  const std::string alone = link_with_text("A, B: 1..3\nB != 3\nA != B", "algorithm=backtracking");
  CHECK(predict(spec_of(alone), *run_link(alone + "&step=1"), Topic::candidates).options ==
        std::vector<std::string>{"1", "2", "None"});
  const std::string link = "#model?name=chain&assign=A=2&algorithm=ac-3";
  CHECK(predict(spec_of(link), *spec_of(link).start(), Topic::candidates).options ==
        std::vector<std::string>{"2", "None"});
}

TEST_CASE("every sentence about a model agrees with the step, and with the picture") {
  int choices = 0;
  for (const std::string& link : varied_runs()) {
    CAPTURE(link);
    const RunSpec spec = spec_of(link);
    const Model& model = model_of(spec);
    for (const auto machine = spec.start(); !machine->ended();) {
      const auto earlier = machine->clone();
      machine->advance(1);
      const Insight before = inspect(spec, *earlier);
      const Insight insight = inspect(spec, *machine);
      const Event event = machine->state().last;
      const std::string told = narrate(spec, *machine).text();
      CAPTURE(told);
      CHECK(told.size() < 400);
      if (event.action == Action::restart) continue;
      CHECK(mentions(told, model.variables[event.variable].name));
      if (spec.algorithm->is_local()) {
        CHECK(insight.broken.size() == machine->counts().cost);
        continue;
      }
      CHECK(domain_rows(spec, insight, domain_row_count(spec, insight) - 1, 1)[0].domains ==
            insight.domains);
      CHECK(mentions(told, "is rejected") == (event.action == Action::reject));
      CHECK(mentions(told, "is now empty") == (std::ranges::count(insight.domains, 0) > 0));
      CHECK(mentions(told, " the queue.") - mentions(told, "No arc joins") ==
            (insight.appended > 0 ? 1 : 0));
      if (event.action == Action::reject) {
        Board tried = machine->state().board;
        tried[event.variable] = event.value;
        CHECK(!model.holds(insight.inference.constraint, tried));
      }
      if (event.action != Action::place && event.action != Action::revise) continue;
      bool struck = false;
      for (int variable = 0; variable < model.size(); ++variable) {
        if (event.action == Action::place && variable == event.variable) continue;
        CHECK(insight.struck[variable] == (before.domains[variable] & ~insight.domains[variable]));
        struck = struck || insight.struck[variable] != 0;
        for (const int value : members(insight.struck[variable])) {
          CHECK(mentions(insight.explain_loss({variable, value}).text(),
                         concat("at step ", machine->steps_taken(), ", struck by")));
        }
      }
      if (mentions(told, "That strikes") || event.action == Action::revise)
        CHECK(struck != mentions(told, " nothing"));
      if (event.action != Action::place) continue;
      check_choice(model, earlier->state().board, before, event.variable, told);
      choices += mentions(told, "values left (") ? 1 : 0;
    }
  }
  CHECK(choices > 100);
}

TEST_CASE("a model's steps say why") {
  CHECK(told_at("#model?variables=mrv-degree&step=1") ==
        "SA = red: of the 7 with the fewest values left (3), SA has the most unassigned neighbours "
        "(5), and red is its first value left. That strikes red from WA, NT, Q, NSW and V.");
  CHECK(told_at("#model?values=least-constraining&assign=WA=blue,NT=green&step=1") ==
        Contains("blue rules out the fewest other values (1)"));
  CHECK(told_at("#model?name=backjump&algorithm=backjumping&step=9") ==
        Contains(
            "blames A and B. The search jumps back over E, D and C, to undo the latest, B = blue"));
  CHECK(told_at("#model?name=chain&algorithm=ac-3&picks=1:C>B&step=1") ==
        Contains("You picked C>B. Revising it removes 1 from C"));
  CHECK(told_at("#model?name=backjump&algorithm=backjumping&step=8") ==
        Contains("blames B, and its conflict set is A and B"));
  CHECK(told_at(link_with_text("A, B, C: 1..2\nB + C = 9", "algorithm=backjumping")) ==
        Contains("B has no value left to try, and blames no other variable."));
  // Of two statements on one pair, only the one that is broken.
  CHECK(told_at(link_with_text("A: 2\nB: 1..3\nA != B\nA < B", "algorithm=backtracking&step=2")) ==
        "B = 1 is rejected: with A = 2, it breaks A < B.");
}

TEST_CASE("a model's ending claims no more than was shown") {
  CHECK(told_at("#model?name=triangle") == Contains("No solution: every choice"));
  CHECK(told_at("#model?assign=WA=red,Q=green") == Contains("No solution from these assignments"));
  CHECK(told_at("#model?assign=WA=red&all=1") == Contains("6 solutions from these assignments"));
  CHECK(told_at("#model?name=triangle&algorithm=ac-3") ==
        Contains("does not show that there is a solution"));
  CHECK(told_at("#model?name=chain&algorithm=ac-3&queue=A>B") ==
        Contains("others might still remove"));
  CHECK(told_at("#model?name=triangle&algorithm=min-conflicts") == Contains("does not prove"));
  for (const Algorithm& algorithm : spec_of("#model").problem().algorithms) {
    CHECK(told_at(
              link_with_text("A, B: 1..2\nA != B\nB > 5", concat("algorithm=", algorithm.name))) ==
          Contains("No solution: the constraints on B alone"));
  }
}

TEST_CASE("a value that is gone has its reason") {
  const auto reason = [](const std::string& link, Assignment value) {
    const RunSpec spec = spec_of(link);
    const auto machine = run_link(link);
    return text(inspect(spec, *machine).explain_loss(value).text());
  };
  CHECK(reason("#model?step=2", {5, 1}) ==
        "SA lost green at step 2, struck by NT ≠ SA after NT = green.");
  CHECK(reason("#model?assign=WA=red&step=0", {1, 0}) ==
        Contains("before step 0, struck by WA ≠ NT"));
  CHECK(reason("#model?name=exams&step=0", {0, 0}) ==
        Contains("Logic ≠ 1, a constraint on it alone"));
  CHECK(reason("#model?name=chain&algorithm=ac-3", {0, 2}) ==
        Contains("step 5, struck by A < B when A>B"));
  const std::string jumped = "#model?name=backjump&algorithm=backjumping&step=";
  CHECK(reason(jumped + "7", {5, 0}) == Contains("F = red was rejected: with A = red"));
  CHECK(reason(jumped + "7", {5, 1}) == Contains("F = blue would be rejected"));
  CHECK(reason(jumped + "10", {1, 0}) == Contains("has been tried"));
  CHECK(reason(jumped + "10", {0, 1}) == Contains("has not been tried"));
}

TEST_CASE("long names and constraints make no long sentence, and stay apart") {
  std::string names;
  std::string sum;
  for (int index = 0; index < 8; ++index) {
    const std::string name = concat(std::string(200, 'x'), index);
    names += concat(index > 0 ? ", " : "", name);
    sum += concat(index > 0 ? " + " : "", name);
  }
  const std::string model = concat(names, ": 1..9\nalldiff(", names, ")\n", sum, " = 44");
  for (const Algorithm& algorithm : spec_of("#model").problem().algorithms) {
    const RunSpec spec =
        spec_of(link_with_text(model, concat("max-steps=90&algorithm=", algorithm.name)));
    for (const auto machine = spec.start(); !machine->ended(); machine->advance(1))
      REQUIRE(narrate(spec, *machine).text().size() < 400);
  }
  CHECK(told_at(link_with_text(model, "step=2")) == Contains("…xxxxxxx1 = 2"));
}

TEST_CASE("a model's trace, report and path use its names") {
  CHECK(text(whole_trace("#model?name=backjump&algorithm=backjumping")) ==
        Contains("reject F blue\njump from F blaming A B\nremove E red\nremove D green\n"
                 "remove C red\nremove B blue\nplace B green\n"));
  CHECK(
      whole_trace("#model?name=chain&algorithm=ac-3").starts_with("revise A against B drops 4\n"));
  const std::string link = "#model?name=chain&algorithm=ac-3";
  const Json json = report(spec_of(link), *run_link(link));
  CHECK(json["status"] == "consistent");
  CHECK(json["arcs"] == 5);
  CHECK(dumped(json["domains"]) == R"({"A":[1,2],"B":[2,3],"C":[3,4]})");
  CHECK(!report(spec_of("#queens"), *run_link("#queens")).contains("checks"));

  std::string csv;
  path_csv(spec_of(link_with_text("\"@A\": -1\nB: -1 0\n\"@A\" != B", "algorithm=annealing")))(
      csv, [] { return false; });
  CHECK(text(csv) == Contains("step,variable,from,to,cost,temperature\n0,\"'@A\",,-1,"));
}

TEST_CASE(
    "every question about a model can be worked out from its words, and a slip is explained") {
  std::set<std::string> kinds;
  for (const std::string& link : varied_runs()) {
    CAPTURE(link);
    const RunSpec spec = spec_of(link);
    const auto machine = spec.start();
    for (const auto [step, topic] : plan_quiz(spec, *machine, {8, 1})) {
      while (machine->steps_taken() < step) machine->advance(1);
      const Prediction question = predict(spec, *machine, topic);
      const Student heard{0, question.prompt.text(), question.rule.text(), question.options};
      INFO(step, ": ", heard.prompt, " ", heard.rule);
      CHECK(ModelStudent(heard, question.rows).answer() == question.right);
      CHECK(question.options.size() >= 2);
      CHECK(question.options.size() <= 9);
      CHECK(heard.rule.size() < 330);
      for (int pick = 0; pick < std::ssize(question.options); ++pick) {
        if (question.accepts({pick}) || topic == Topic::accepted) continue;
        CHECK(explain_wrong_answer(spec, *machine, question, {pick}).text().size() >
              question.outcome.text().size() + 12);
      }
      kinds.emplace(topic_names[static_cast<std::size_t>(topic)]);
    }
  }
  // The rest are asked only of the genetic algorithm.
  CHECK(kinds.size() == static_cast<std::size_t>(Topic::parent));
}

TEST_CASE("None stands alone, and picking nothing means it") {
  Driver driver("#model?name=triangle&algorithm=ac-3&quiz=2&ask=crossed-out");
  const Quiz& quiz = *driver.bench().quiz();
  REQUIRE(quiz.question()->options == std::vector<std::string>{"on", "off", "None"});
  for (const int pick : {0, 1, 2}) driver.send({Verb::pick_answer, pick});
  CHECK(quiz.picks() == std::vector{2});
  for (const int pick : {0, 0}) driver.send({Verb::pick_answer, pick});
  CHECK(quiz.picks().empty());
  driver.send({Verb::toggle_play});
  CHECK(quiz.marks() == std::vector{true});
}

TEST_CASE("a card counts values assigned by hand, on its own model only") {
  Driver driver("#lesson?name=map-colouring&card=1");
  driver.open("#model?name=exams&assign=Art=1,Music=2,Latin=4&lesson=map-colouring&card=1");
  CHECK(!driver.app.course().card_done());
  driver.send({Verb::turn_card, 0});
  for (const int variable : {0, 1, 2}) {
    CHECK(!driver.app.course().card_done());
    driver.send({Verb::assign_value, variable, static_cast<double>(variable % 2)});
  }
  CHECK(driver.app.course().card_done());
}

}  // namespace stepback::csp
