// STAND-IN
#include "press/worksheet/worksheet.hpp"

namespace stepback::press {

std::string why_no_worksheet(const RunLink&) { return {}; }

std::string worksheet_file_name(const RunLink& link, bool answers) {
  return concat(link.runs[0].problem().name, answers ? "-key.html" : "-worksheet.html");
}

Preparation::Extend worksheet_html(RunLink, int, bool, Caution) {
  return [](std::string& html, const OutOfTime&) {
    html = "<!doctype html>\n";
    return true;
  };
}

}  // namespace stepback::press
