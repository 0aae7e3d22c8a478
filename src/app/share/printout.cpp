#include "app/share/printout.hpp"

#include "app/app.hpp"
#include "press/svg.hpp"

namespace stepback {

Printout printout_of(const App& app, const press::Figure& figure) {
  Printout page;
  page.sentence = (figure.caption.spans.empty() ? app.narration() : figure.caption).text();
  if (figure.paint) page.svg = press::svg_element(figure, {press::Palette::print}, "printed");
  // Whoever follows it from paper wants the whole app.
  Fragment link = app.link();
  link.take("embed");
  page.link = app.site() + link.text();
  if (page.link.size() > Printout::longest_link) {
    page.remark = concat("Its link is too long to print, at ", grouped(page.link.size()),
                         " characters. Copy it from the app.");
    page.link.clear();
  } else if (figure.link.empty() || link.has("quiz")) {
    page.remark = app.shown().what_link_opens();
  }
  return page;
}

}  // namespace stepback
