// What the page gives the printer, in place of the screen.
#pragma once

#include <string>

#include "press/figure.hpp"

namespace stepback {

class App;

struct Printout {
  // Nobody would type in a longer one, and it would crowd the figure off the page.
  static constexpr std::size_t longest_link = 1200;

  // An element in print colours; empty where the screen has no figure. All the rest is plain text.
  std::string svg;
  std::string sentence;
  // Whole, or else empty.
  std::string link;
  // What that link opens, where it is less than is printed; or why there is none.
  std::string remark;
};

// `figure` is empty where the screen has none.
Printout printout_of(const App& app, const press::Figure& figure);

}  // namespace stepback
