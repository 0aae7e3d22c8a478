#include "app/share/embed_code.hpp"

#include "app/app.hpp"
#include "press/svg.hpp"

namespace stepback {
namespace {

constexpr std::string_view unknown_site = "https://YOUR-SITE/stepback/";

std::string frame_title(const App& app) {
  if (app.course().lesson() != nullptr) return "Stepback: " + app.course().lesson()->title;
  if (!app.on_workbench()) return "Stepback";
  const Workbench& bench = app.workbench();
  return concat("Stepback: ", bench.problem().title, ", ", bench.spec().algorithm->title,
                bench.quiz() ? ", quiz" : "");
}

// A plain run has nothing to scroll in the lower frame, even on a phone.
int frame_height(const App& app) {
  if (app.course().lesson() != nullptr || !app.on_workbench()) return 640;
  const Workbench& bench = app.workbench();
  return bench.quiz() || bench.draft() || bench.comparing() ? 560 : 460;
}

bool is_loopback(std::string_view site) {
  std::string_view host = site.substr(site.find("//") + 2);
  host = host.substr(0, host.find_first_of(":/"));
  return host == "localhost" || host == "127.0.0.1";
}

std::string caveat_for(const App& app, std::size_t link_size) {
  if (app.site().empty())
    return concat("A course page needs Stepback on a web site. Put its address in place of ",
                  unknown_site, '.');
  if (is_loopback(app.site()))
    return "That address works only on this computer. Others need Stepback on a web site.";
  if (link_size > longest_address) return "The link is too long for some browsers.";
  if (app.course().lesson() != nullptr && app.course().lesson()->own())
    return "The lesson is from your own file, which others must drop on the frame.";
  return "";
}

}  // namespace

EmbedCode embed_code(const App& app) {
  Fragment link = app.link();
  if (!app.embedded()) link.add("embed", "1");
  const std::string address = concat(app.site().empty() ? unknown_site : app.site(), link.text());
  return {concat("<iframe src=\"", press::escaped(address), "\" title=\"",
                 press::escaped(frame_title(app)), "\" width=\"760\" height=\"", frame_height(app),
                 R"(" style="max-width: 100%; border: 0" allow="clipboard-write"></iframe>)"),
          caveat_for(app, address.size())};
}

}  // namespace stepback
