#include "draw/theme.hpp"

#include <doctest/doctest.h>

#include "draw/contrast.hpp"

using namespace stepback::draw;

TEST_CASE("text meets WCAG AA on every background that it is drawn on") {
  for (const Theme& theme : {light_theme, dark_theme, print_theme}) {
    for (const Colour ground : {theme.page, theme.card, theme.accent_wash, theme.bad_wash,
                                theme.warn_wash, theme.good_wash}) {
      for (const Colour letters :
           {theme.text, theme.dim, theme.accent, theme.bad, theme.warn, theme.good}) {
        CAPTURE(ground.rgb);
        CAPTURE(letters.rgb);
        CHECK(contrast(letters, ground) >= 4.5);
      }
    }
    CHECK(contrast(theme.on_accent, theme.accent) >= 4.5);
    for (const Colour series : theme.series) CHECK(contrast(series, theme.card) >= 4.5);
    for (const Colour square :
         {theme.light_square, theme.dark_square, ink::forbidden_light, ink::forbidden_dark}) {
      CHECK(contrast(ink::queen, square) >= 4.5);
      // Shapes need 3:1.
      for (const Colour shape : {ink::current, ink::attacked, ink::solved, ink::cross})
        CHECK(contrast(shape, square) >= 3);
    }
  }
}
