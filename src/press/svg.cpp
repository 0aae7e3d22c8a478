#include "press/svg.hpp"

#include "core/encoding.hpp"
#include "press/svg_canvas.hpp"

namespace stepback::press {
namespace {

constexpr std::string_view link_namespace = "urn:stepback:link";
// After our own, those that are nearest to it in width.
constexpr std::string_view svg_fonts =
    "'IBM Plex Sans',Arial,'Liberation Sans',Helvetica,'DejaVu Sans Condensed',sans-serif";

std::string svg_with(const Figure& figure, Look look, std::string_view id,
                     std::string_view metadata) {
  const Extent extent = extent_of(figure, look);
  SvgCanvas canvas(id);
  draw_fitted(canvas, {0, 0, extent.width, extent.height}, figure, look);
  const auto width = static_cast<int>(extent.width);
  const auto height = static_cast<int>(extent.height);
  return concat("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", width, "\" height=\"", height,
                "\" viewBox=\"0 0 ", width, ' ', height, "\" role=\"img\">\n<title>",
                escaped(figure.title), "</title>\n<desc>", escaped(figure.description), "</desc>\n",
                metadata, R"(<g fill="none" stroke-linejoin="round" font-family=")", svg_fonts,
                "\">\n", canvas.finish(), "</g>\n</svg>\n");
}

bool is_xml_character(char32_t code) {
  if (code < ' ') return code == '\n' || code == '\t';
  return (code < 0x7F || code >= 0xA0) && code != 0xFFFE && code != 0xFFFF;
}

}  // namespace

std::string svg_file(const Figure& figure, Look look) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
         svg_with(figure, look, "figure",
                  figure.link.empty()
                      ? ""
                      : concat("<metadata><link xmlns=\"", link_namespace, R"(" version="1">)",
                               escaped(figure.link), "</link></metadata>\n"));
}

std::string svg_element(const Figure& figure, Look look, std::string_view id) {
  return svg_with(figure, look, id, "");
}

std::optional<std::string> link_in_svg(std::string_view text) {
  // An editor may have given the element a prefix, and moved its namespace to the root.
  const std::size_t metadata = text.find("<metadata");
  const std::size_t start = text.find(">#", metadata);
  const std::size_t end = text.find('<', start);
  if (end == text.npos || end > text.find("</metadata", metadata) ||
      text.find(link_namespace) > start)
    return {};
  std::string link;
  for (const std::string_view field : split(trimmed(text.substr(start + 1, end - start - 1)), '&'))
    link += concat(link.empty() ? "" : "&", field.substr(field.starts_with("amp;") ? 4 : 0));
  return link;
}

std::string escaped(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    switch (const char32_t code = take_character(text)) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      case '\'': safe += "&#39;"; break;
      default: append_utf8(safe, is_xml_character(code) ? code : U'\uFFFD');
    }
  }
  return safe;
}

}  // namespace stepback::press
