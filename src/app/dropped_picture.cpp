#include "app/dropped_picture.hpp"

#include <array>

#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "press/svg.hpp"

namespace stepback {
namespace {

constexpr std::string_view worksheet_mark = R"(content="Stepback worksheet)";

enum class Document { other, svg, worksheet };

// Empty if it is none that a figure or a sheet is saved as, or converted to.
std::string_view binary_format(std::string_view bytes) {
  constexpr auto signatures =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"\x89PNG", "PNG"},
                                                                    {"GIF87a", "GIF"},
                                                                    {"GIF89a", "GIF"},
                                                                    {"\xFF\xD8\xFF", "JPEG"},
                                                                    {"%PDF-", "PDF"}});
  for (const auto& [signature, format] : signatures) {
    if (bytes.starts_with(signature)) return format;
  }
  return "";
}

Document document_in(std::string_view bytes) {
  constexpr std::size_t longest_head = 1U << 16U;
  const std::string head = as_utf8(bytes.substr(0, longest_head));
  const std::size_t first_tag = head.find('<');
  if (first_tag == head.npos) return Document::other;
  // A program that writes SVG has those tags too, but does not begin with one.
  const bool is_markup = trimmed(std::string_view(head).substr(0, first_tag)).empty();
  if (is_markup && head.find(worksheet_mark) != head.npos) return Document::worksheet;
  const std::size_t svg = head.find("<svg");
  if (svg == head.npos) return Document::other;
  // Nor is a page a picture because it has an icon.
  const bool is_page = std::min(head.find("<html"), head.find("<body")) < svg;
  const bool is_ours = press::link_in_svg(head).has_value();
  return is_ours || (is_markup && !is_page) ? Document::svg : Document::other;
}

}  // namespace

bool is_picture(std::string_view bytes) {
  return !binary_format(bytes).empty() || document_in(bytes) != Document::other;
}

std::string link_in_picture(std::string_view bytes) {
  if (const std::string_view format = binary_format(bytes); !format.empty()) {
    refuse("that is a ", format,
           " file, not plain text, and cannot be read. Only a figure that was saved as SVG opens "
           "again");
  }
  if (document_in(bytes) == Document::worksheet)
    refuse("that is a worksheet or its key, which is for a browser to open and print");
  const std::optional<std::string> link = press::link_in_svg(as_utf8(bytes));
  if (!link) {
    refuse(
        "that SVG holds no link to open. It was not saved here, an editor has removed the link, "
        "or it shows a student's own search");
  }
  return *link;
}

}  // namespace stepback
