// What the browser or the desktop does for text that our own fonts cannot show. It is given whole
// lines, so that it can join letters, place accents and order right-to-left text.
#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace stepback::ui {

// A line of text as pixels, with room for what overhangs it.
struct Imprint {
  Imprint(float text_width, float size);

  int left;  // where the text starts
  int baseline;
  int width;
  int height;
  std::vector<std::uint8_t> rgba;  // not multiplied by alpha
};

// Sizes are in device pixels, and text is valid UTF-8. A colour's alpha is not used.
class Typesetter {
 public:
  virtual ~Typesetter() = default;

  virtual float width_of(const std::string& line, draw::TextStyle style) = 0;
  virtual void print(const std::string& line, draw::TextStyle style, Imprint& onto) = 0;
};

// Not called until some text needs it. Returns null where the system has none.
using FindTypesetter = Typesetter* (*)();

}  // namespace stepback::ui
