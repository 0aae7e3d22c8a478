// STAND-IN
#include "press/svg.hpp"

namespace stepback::press {

std::string svg_file(const Figure& figure, Look look) { return svg_element(figure, look, "f"); }
std::string svg_element(const Figure&, Look, std::string_view) {
  return "<svg xmlns=\"http://www.w3.org/2000/svg\"/>";
}
std::string escaped(std::string_view text) { return std::string(text); }

}  // namespace stepback::press
