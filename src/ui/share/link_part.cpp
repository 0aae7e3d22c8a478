#include "app/share/embed_code.hpp"
#include "core/letters.hpp"
#include "ui/share/parts.hpp"
#include "ui/workbench/takeaways.hpp"
#include "widgets/listing.hpp"

namespace stepback::ui {
namespace {

// A link may hold a model of a megabyte.
struct LinksShown {
  std::string made_for;
  std::string link;
  EmbedCode code;
};

std::string opening_of(const std::string& text, std::size_t most_letters) {
  const std::string_view start = first_letters(text, most_letters);
  return concat(start, start.size() < text.size() ? "…" : "");
}

void copyable(Context& ui, Rect& flow, const std::string& name, const std::string& text) {
  float& height = ui.memory.of<float>(name);
  ui.paint.fill({flow.x, flow.y, flow.w, height}, ui.theme.page, 7);
  Rect inner = flow.inset(8);
  listing(ui, inner, {name, text});
  remember_height(ui, height, inner.y - flow.y);
  flow.cut_top(height, 8);
}

void copy_line(Context& ui, Rect& flow, const Button& what, Verb verb, const Sentence& words) {
  Rect rest = flow;
  const Rect place = flow.w < 420 ? line_for(ui, rest, what.label)
                                  : rest.cut_left(130, 12).cut_top(ui.control_height);
  button(ui, place, what, {verb});
  if (flow.w >= 420) rest.cut_top((ui.control_height - 18) / 2);
  remark(ui, rest, what.name + ":about", words);
  flow.cut_top(std::max(rest.y, place.bottom() + 8) - flow.y, 6);
}

}  // namespace

void link_part(Context& ui, Rect& flow) {
  const App& app = ui.app;
  LinksShown& shown = ui.memory.of<LinksShown>();
  if (std::string key = app.link().brief(); key != shown.made_for) {
    shown = {std::move(key), opening_of(app.site() + app.address(), 200), embed_code(app)};
    shown.code.html = opening_of(shown.code.html, 330);
  }

  heading(ui, flow, "A link");
  copyable(ui, flow, "share:link", shown.link);
  copy_line(
      ui, flow, {"copy-link", "Copy link", Look::primary}, Verb::copy_link,
      say(app.shown().what_link_opens(),
          app.site().empty() ? " Paste it onto Stepback, or put your site's address before the #."
                             : ""));

  heading(ui, flow, "In a course page or a slide");
  copyable(ui, flow, "share:embed-code", shown.code.html);
  copy_line(ui, flow, {"copy-embed-code", "Copy HTML"}, Verb::copy_embed_code,
            shown.code.caveat.empty() ? say("Paste it into the page's source.")
                                      : warn(shown.code.caveat));

  const std::vector<Sheet>& own = ui.view_of(app.shown()).sheets;
  if (std::ranges::count(own, takeaway_sheet, &Sheet::name) > 0 &&
      !app.sharing().withholds_steps(app.shown())) {
    labelled(ui, flow, "The problem as text or code", 150,
             [&](Rect& rest) { takeaway_button(ui, rest); });
  }
}

}  // namespace stepback::ui
