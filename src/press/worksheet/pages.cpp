#include "press/worksheet/pages.hpp"

#include <algorithm>

#include "press/run_figures.hpp"
#include "press/svg.hpp"
#include "runs/narration.hpp"

namespace stepback::press {
namespace {

// The page has no size of its own, so it takes the printer's. Nothing depends on a background.
constexpr std::string_view sheet_style = R"(@page{margin:14mm 15mm}
body{font:10.5pt/1.35 'IBM Plex Sans',Arial,sans-serif;color:#000;background:#fff;max-width:180mm;margin:0 auto;overflow-wrap:anywhere}
@media screen{body{padding:0 4mm}article{margin:12mm 0 24mm}}
article+article{break-before:page}
h1{font-size:16pt;margin:0 0 2mm}
h1,h2{display:flex;justify-content:space-between;align-items:baseline;gap:6mm}
h2{font-size:11.5pt;margin:0 0 1.5mm}
h1 small,h2 small{font-weight:400;white-space:nowrap}
h2 small{font-size:8pt;color:#555}
p,ul{margin:0 0 1.5mm}
ul{padding-left:5mm}
section{break-inside:avoid;border-top:.5pt solid #000;margin-top:3mm;padding-top:2mm}
figure{margin:0;max-width:100%}
svg{display:block;width:100%;height:auto;max-height:170mm}
.beside{display:flex;flex-wrap:wrap;gap:2mm 5mm;align-items:flex-start}
.beside>div,.beside>table{flex:1 1 62mm}
.line{display:flex;gap:2mm;margin:6mm 0 3mm;white-space:nowrap}
.line i{flex:1;border-bottom:.5pt solid #000}
.line i:first-of-type{flex:3}
.entries span{display:inline-block;margin-left:4mm}
.options{list-style:none;padding:0;margin-top:2mm;display:flex;flex-wrap:wrap;gap:2mm 6mm}
.options li::before{content:'';display:inline-block;width:3.5mm;height:3.5mm;border:.75pt solid #000;margin-right:1.5mm;vertical-align:-.7mm}
.room{height:14mm}
.small,.link{font-size:9pt}
.link{font:7.5pt/1.3 monospace;word-break:break-all}
.note{border:1pt solid #000;padding:1.5mm 2mm}
table{border-collapse:collapse;width:100%;margin:1.5mm 0;font-size:9pt;table-layout:fixed}
td,th{border:.5pt solid #000;padding:.5mm 1mm;text-align:center;overflow-wrap:break-word}
td{height:12mm}
th:first-child{width:27mm}
.list td{height:6mm}
.list th:first-child{width:5mm}
.list th:nth-child(2),.list th:last-child{width:31%}
)";

// Past this, a key gives the start of its links just once.
constexpr std::size_t longest_link_opening = 1000;

std::string tagged(std::string_view tag, std::string_view html, std::string_view kind = "") {
  return concat('<', tag, kind.empty() ? "" : concat(" class=\"", kind, '"'), '>', html, "</", tag,
                tag == "b" || tag == "span" ? ">" : ">\n");
}

// On paper, every tone is bold.
std::string sentence_html(const Sentence& sentence) {
  std::string html;
  for (const auto& [text, tone] : sentence.spans)
    html += tone == Tone::plain ? escaped(text) : tagged("b", escaped(text));
  return html;
}

std::string labelled(std::string_view label, std::string_view text, std::string_view kind = "") {
  return tagged("p", concat(tagged("b", escaped(label)), ' ', escaped(text)), kind);
}

std::string bullets(const std::vector<std::string>& entries, std::string_view kind) {
  std::string html;
  for (const std::string& entry : entries) html += tagged("li", escaped(entry));
  return entries.empty() ? "" : tagged("ul", html, kind);
}

std::string variant_mark(const Variant& variant) {
  return tagged("small", concat("Variant ", variant.number));
}

std::string givens_html(const Item& item) {
  const std::string givens = givens_words(item.run());
  return givens.empty() ? "" : labelled("Given at the start:", givens + '.', "small");
}

std::string long_link_opening(const RunSpec& spec) {
  Fragment opening(spec.problem().name);
  add_problem(opening, spec);
  std::string text = opening.text();
  return text.size() > longest_link_opening ? text : "";
}

std::string link_html(const Item& item) {
  RunLink link{{item.run()}, item.step};
  if (item.question) link.quiz = {.questions = 1, .topic = item.question->topic};
  const std::size_t shared = long_link_opening(item.run()).size();
  return tagged(
      "p", concat(shared > 0 ? "…" : "", escaped(fragment_of(link).text().substr(shared))), "link");
}

// Its title and description are our own: the usual ones name the step, and say what it did.
std::string figure_html(const Item& item, const Machine& machine, const RunScene& scene,
                        std::string_view id) {
  Figure figure = machine_figure(item.run(), machine, Show::board, scene);
  figure.title = figure.kind;
  if (scene.question != nullptr && !scene.answered) {
    figure.description.clear();
    for (const std::string& row : scene.question->rows) figure.description += row + '\n';
  }
  const Look look{Palette::print};
  const int natural = static_cast<int>(extent_of(figure, look).width) * 4 / 5;
  const int width = std::min(paper_of(item.run()).picture_width(item.run()), natural);
  return concat("<figure style=\"width:", width, "px\">", svg_element(figure, look, id),
                "</figure>\n");
}

std::string question_figure(const Item& item, bool answers, std::string_view id) {
  if (item.machine == nullptr) return "";
  const Prediction& question = *item.question;
  if (!answers || question.options.empty() || question.subject == Prediction::Subject::values) {
    return figure_html(item, *item.machine,
                       {.in_quiz = true, .question = &question, .answered = answers}, id);
  }
  // An option has no place on the board, so the key shows the step itself.
  const std::unique_ptr<Machine> after = item.machine->clone();
  take_decisive_step(item.run(), *after);
  return figure_html(item, *after, {}, id);
}

// It must not depend on the answer, or on how many there are.
std::string room_to_answer(const Prediction& question) {
  if (!question.options.empty()) {
    return tagged("p", question.all_needed ? "Tick all that apply." : "Tick one.", "small") +
           bullets(question.options, "options") + tagged("div", "", "room");
  }
  return tagged("p",
                question.all_needed ? "Circle each square, or write its row and column."
                                    : "Circle one square, or write its row and column.",
                "small") +
         tagged("p", "Answer <i></i>", "line");
}

std::string answer_html(const Item& item) {
  constexpr std::size_t most_reasons = 12;
  const Prediction& question = *item.question;
  const std::vector<std::string> right = right_answers(item);
  std::string answer = right.empty() ? "none" : "";
  for (const std::string& one : right) answer += concat(answer.empty() ? "" : "; ", one);

  std::vector<std::string> reasons;
  for (int pick = 0; pick < std::ssize(question.reasons); ++pick) {
    const std::string reason = question.reasons[pick].text();
    // That of a lone right option is for a student who could not have missed it.
    const bool applies = question.all_needed ? pick != question.none_option
                                             : std::ranges::count(question.right, pick) == 0;
    if (applies && std::ranges::count(reasons, reason) == 0) reasons.push_back(reason);
  }
  const int size = board_size(item.run());
  if (question.options.empty() && question.all_needed && right.size() <= most_reasons) {
    for (const int pick : question.right) {
      const Slip slip{item.run(), question, {pick / size, pick % size}, true};
      reasons.push_back(item.run().algorithm->hooks.explain_slip(slip, *item.machine).text());
    }
  }
  const bool has_choice = !question.all_needed && right.size() > 1;
  return labelled(has_choice ? "Answer, any one of:" : "Answer:", answer, "note") +
         tagged("p", sentence_html(question.outcome)) + bullets(reasons, "small");
}

std::string question_html(const Item& item, bool answers, std::string_view id) {
  const Prediction& question = *item.question;
  // It opens with the algorithm's name, which is at the top of the sheet.
  Sentence rule = question.rule;
  rule.spans.erase(rule.spans.begin());
  std::string words = givens_html(item) + tagged("p", sentence_html(question.prompt), "ask");
  if (!trimmed(rule.text()).empty()) words += labelled("Rule:", trimmed(rule.text()), "small");
  if (item.machine == nullptr) words += bullets(question.rows, "small");
  words += answers ? answer_html(item) : room_to_answer(question);
  return tagged("div", question_figure(item, answers, id) + tagged("div", words), "beside");
}

// A list is numbered from `first`.
std::string table_html(const Form& form, std::span<const Form::Row> rows, std::size_t first) {
  const std::size_t columns = form.headings.size();
  std::string cells = form.is_list ? tagged("th", "") : "";
  for (const std::string& heading : form.headings) cells += tagged("th", escaped(heading));
  std::string html = tagged("tr", cells);
  for (const Form::Row& row : rows) {
    cells = form.is_list ? tagged("td", concat(first++)) : "";
    for (std::size_t column = 0; column < row.size(); ++column) {
      const bool stretches = column + 1 == row.size() && row.size() < columns;
      cells += concat("<td", stretches ? concat(" colspan=\"", columns - column, '"') : "", '>',
                      escaped(row[column]), "</td>");
    }
    html += tagged("tr", cells);
  }
  return tagged("table", html, form.is_list ? "list" : "");
}

std::string form_html(const Item& item, bool answers) {
  constexpr std::size_t longest_column = 15;
  const Form& form = *item.form;
  const std::span<const Form::Row> rows = answers ? form.filled : form.blank;
  const std::size_t left =
      form.is_list && rows.size() > longest_column ? (rows.size() + 1) / 2 : rows.size();
  std::string tables = table_html(form, rows.first(left), 1);
  if (left < rows.size()) tables += table_html(form, rows.subspan(left), left + 1);
  std::string reasons;
  for (const Sentence& reason : form.reasons) reasons += tagged("li", sentence_html(reason));
  return givens_html(item) + tagged("p", sentence_html(form.prompt), "ask") +
         bullets(form.rules, "small") + tagged("div", tables, "beside") +
         (answers ? tagged("ul", reasons, "small") : "");
}

std::string sheet_title(const RunSpec& spec, const Statement& statement, bool answers) {
  return escaped(
      concat(answers ? "Key. " : "", statement.title, ": ", oriented(spec, spec.algorithm->title)));
}

}  // namespace

std::string document_opening(const RunSpec& spec, bool answers) {
  const std::string opening = answers ? long_link_opening(spec) : "";
  return concat(
      "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width\">\n"
      "<meta name=\"generator\" content=\"Stepback worksheet 1\">\n",
      tagged("title", sheet_title(spec, paper_of(spec).state(spec), answers)),
      tagged("style", sheet_style), "</head>\n<body>\n",
      opening.empty()
          ? ""
          : tagged("details", tagged("summary", "The start of each link, in place of its “…”") +
                                  tagged("p", escaped(opening), "link")));
}

std::string variant_opening(const RunSpec& spec, const Variant& variant, bool answers,
                            const std::vector<std::string>& notes) {
  const Statement statement = paper_of(spec).state(spec);
  std::string html =
      "<article>\n" +
      tagged("h1", tagged("span", sheet_title(spec, statement, answers)) + variant_mark(variant));
  if (answers) {
    for (const std::string& note : notes) html += tagged("p", escaped(note), "note");
    return html + tagged("p", "Paste a question's link into Stepback to open that step.", "small");
  }
  html += tagged("p", "Name <i></i> Date <i></i>", "line") + tagged("p", escaped(statement.task));
  for (const auto& [heading, entries] : statement.lists) {
    std::string spans = tagged("b", heading);
    for (const std::string& entry : entries)
      spans += ' ' + tagged("span", escaped(entry) + (&entry == &entries.back() ? "" : ";"));
    if (!entries.empty()) html += tagged("p", spans, "entries");
  }
  html += labelled(oriented(spec, spec.algorithm->title),
                   concat(oriented(spec, spec.algorithm->summary), ". ", statement.order));
  return html + tagged("p",
                       escaped("Each question stands alone: it does not follow on from the "
                               "one before. " +
                               statement.legend),
                       "small");
}

std::string item_html(const Variant& variant, std::size_t index, bool answers) {
  const Item& item = variant.items[index];
  std::string html =
      tagged("h2", tagged("span", concat("Question ", index + 1)) + variant_mark(variant));
  html += item.form ? form_html(item, answers)
                    : question_html(item, answers, concat('v', variant.number, 'q', index + 1));
  if (!answers) return tagged("section", html);
  if (const int first = variant.first_set_in[index]; first != variant.number)
    html += tagged("p", concat("Variant ", first, " has this question too."), "small");
  return tagged("section", html + link_html(item));
}

}  // namespace stepback::press
