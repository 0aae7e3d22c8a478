#include "app/share/printout.hpp"

#include "app/app.hpp"
#include "press/svg.hpp"

namespace stepback {
namespace {

std::vector<std::string> question_details(const App& app) {
  const bool asking =
      app.on_workbench() && app.workbench().quiz() && app.workbench().quiz()->asking();
  if (!asking) return {};
  const Prediction& question = *app.workbench().quiz()->question();
  std::string choices;
  // A box stays with its choice, and the wide space after it may break.
  for (const std::string& option : question.options) choices += concat("☐\u00A0", option, "\u2003");
  return {question.rule.text(), choices};
}

}  // namespace

Printout printout_of(const App& app, const press::Figure& figure) {
  Printout page{
      .sentence = (figure.caption.spans.empty() ? app.narration() : figure.caption).text(),
      .details = question_details(app)};
  if (figure.paint) page.svg = press::svg_element(figure, {press::Palette::print}, "printed");
  // Whoever follows it from paper wants the whole app.
  Fragment link = app.link();
  link.take("embed");
  page.link = app.site() + link.text();
  if (page.link.size() > Printout::longest_link) {
    page.remark = concat("Its link is too long to print, at ", grouped(page.link.size()),
                         " characters. Copy it from the app.");
    page.link.clear();
  } else if (figure.link.empty() || !page.details.empty()) {
    page.remark = app.shown().what_link_opens();
  }
  return page;
}

}  // namespace stepback
