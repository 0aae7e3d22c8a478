#include "core/csv.hpp"
#include "press/tables/latex_text.hpp"
#include "press/tables/run_tables.hpp"
#include "runs/narration.hpp"
#include "support.hpp"

namespace stepback::press {
namespace {

Table whole_table(TableSource& source) {
  Table table;
  while (!source.add_rows(table)) {
  }
  return table;
}

std::unique_ptr<TableSource> steps_of_link(const std::string& link, StepsWanted wanted) {
  const RunSpec spec = spec_of(link);
  return step_table(spec, Timeline(spec.begin(), spec.changes, 1'000'000), std::move(wanted));
}

doctest::String csv_of(std::shared_ptr<TableSource> source) {
  std::string csv;
  const Preparation::Extend extend = csv_table(std::move(source));
  while (!extend(csv, [] { return true; })) {
  }
  return text(csv);
}

std::unique_ptr<TableSource> domains_of_link(const std::string& link) {
  return domain_table(spec_of(link), *run_link(link));
}

std::size_t times_in(std::string_view whole, std::string_view part) {
  std::size_t times = 0;
  for (std::size_t at = whole.find(part); at != whole.npos; at = whole.find(part, at + 1)) ++times;
  return times;
}

}  // namespace

TEST_CASE("tables: a spreadsheet runs no cell, and any other is written as it is") {
  for (const char* kept : {"red", "-3", "0.5", "WA = red", "é", "A-1", "E1", "9am", "Mar1", "007"})
    CHECK(spreadsheet_cell(kept) == kept);
  for (const char* student : {"am123", "jan01", "marc2", "pm45"})
    CHECK_FALSE(needs_apostrophe(student));
  for (const std::string changed : {"=A1", "+A", "-x", "@A", "-1+2", " =A1", "＝A1"})
    CHECK(spreadsheet_cell(changed) == "\"'" + changed + '"');
  CHECK(spreadsheet_cell("a;=B1") == "\"a;=B1\"");
  CHECK(spreadsheet_cell("say \"hi\",\nthen") == "\"say \"\"hi\"\",\nthen\"");
}

TEST_CASE("tables: steps are in each problem's own words") {
  CHECK(csv_of(steps_of_link("#queens?n=4&algorithm=backtracking", {0, 2, true, false})) ==
        "step,action,row,column,tries,placements,backtracks,depth\n"
        "0,start,,,0,0,0,0\n1,place,0,0,1,1,0,1\n2,reject,1,0,2,1,0,1\n");
  CHECK(csv_of(steps_of_link("#queens?n=4&algorithm=backtracking&by=columns",
                             {2, 2, false, false})) == "step,action,column,row\n2,reject,1,0\n");
  CHECK(csv_of(steps_of_link("#sudoku?algorithm=backtracking&puzzle=" + classic_puzzle,
                             {1, 1, false, false})) ==
        "step,action,cell,value\n1,place,\"row 0, column 2\",1\n");
  CHECK(csv_of(steps_of_link("#model?text=A,B:-1..1%0AA<B&algorithm=ac-3", {1, 2, false, false})) ==
        "step,action,variable,value\n1,revise,A,{1}\n2,revise,B,{-1}\n");
}

TEST_CASE("tables: every algorithm's rows say what the screen says at that step") {
  std::vector<std::string> links{"#queens?algorithm=annealing&changes=7:decay:0.5"};
  for (const Problem* problem : problems()) {
    for (const Algorithm& algorithm : problem->algorithms)
      links.push_back(concat('#', problem->name, "?algorithm=", algorithm.name));
  }
  for (const std::string& link : links) {
    INFO(link);
    const RunSpec spec = spec_of(link);
    const Table table = whole_table(*steps_of_link(link, {1, 25}));
    const auto last = run_to(spec, 25);
    REQUIRE(table.rows.size() == last->steps_taken() + 1);
    for (const Table::Row& row : table.rows) REQUIRE(row.size() == table.rows[0].size());
    CHECK(table.rows.back()[0].text == concat(last->steps_taken()));
    CHECK(table.rows.back().back().text == narrate(spec, *last).text());
    // Our own sentences need no letter that LaTeX lacks.
    CHECK(std::ranges::all_of(latex_table(table), [](unsigned char c) { return c < 0x80; }));
  }
  CHECK(refusal([] { whole_table(*steps_of_link("#queens?n=1", {5, 9})); }) ==
        "the run ends at step 1, before the table begins");
}

TEST_CASE("tables: the domains are the book's") {
  const std::string link =
      "#model?name=australia&assign=WA=red,Q=green&algorithm=forward-checking&step=0";
  const std::string all = "\"{red, green, blue}\"";
  CHECK(csv_of(domains_of_link(link)) ==
        Contains(concat("\nAfter Q = green,red,{blue},green,\"{red, blue}\",", all, ",{blue},", all,
                        '\n')
                     .c_str()));
  CHECK(text(markdown_table(whole_table(
            *domains_of_link("#model?text=A,B:1..2%0AA<B&step=1&algorithm=forward-checking")))) ==
        "| Domains         | A      | B      |\n"
        "| --------------- | ------ | ------ |\n"
        "| Initial domains | {1, 2} | {1, 2} |\n"
        "| After A = 1     | **1**  | {2}    |\n");
}

TEST_CASE("tables: a long table of domains is whole") {
  std::string names;
  for (int i = 0; i < 60; ++i) names += concat(i == 0 ? "" : ",", 'V', i);
  const Table table = whole_table(*domains_of_link("#model?text=" + names + ":1..2"));
  REQUIRE(table.rows.size() == 62);
  CHECK(table.rows[61][0].text == "After V59 = 1");

  const std::string latex = latex_table(table);
  CHECK(times_in(latex, "\\begin{tabular}") > 4);
  CHECK(times_in(latex, "\\begin{tabular}") == times_in(latex, "\\textbf{Domains}"));
  CHECK(times_in(latex, "\\textbf{1}") == 60 * 61 / 2);
}

TEST_CASE("tables: users' words stay words in Markdown and LaTeX") {
  const Table table{{{{"h"}}, {{"a|b <img> *c* _d_ `e` [f](g) $h$ \\ &lt;\nnext"}}}};
  CHECK(text(markdown_table(table)) == Contains("| a\\|b &lt;img> \\*c\\* \\_d\\_ \\`e\\` "
                                                "\\[f\\](g) &#36;h&#36; \\\\ &amp;lt; next |\n"));
  CHECK(latex_text("\\input{x} 5% $a_b^c$ #&~") ==
        R"(\textbackslash{}input\{x\} 5\% \$a\_b\textasciicircum{}c\$ \#\&\textasciitilde{})");
  CHECK(latex_text("[1] * A>B a--b {-1, -2} 1-3") ==
        R"({[}1] {*} A$>$B a-{}-b \{$-$1, $-$2\} 1-3)");
  CHECK(latex_text("A ≠ B → 2×α é") == R"(A $\neq$ B $\rightarrow$ 2$\times$$\alpha$ é)");
  const std::string chinese = latex_table({{{{"h"}}, {{"红"}}}});
  CHECK(chinese.find("\\providecommand\\letterorcode") < chinese.find("\\letterorcode{红}{7EA2}"));
  CHECK(times_in(chinese, "{7EA2}") == 1);
}

}  // namespace stepback::press
