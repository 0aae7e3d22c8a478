// Reads a worksheet's HTML back into words.
#pragma once

#include "press/worksheet/worksheet.hpp"
#include "support.hpp"
#include "ui/student.hpp"

namespace stepback::paper {

using Words = std::vector<std::string>;

inline Words all_between(std::string_view text, std::string_view from, std::string_view to) {
  Words found;
  while (mentions(text, from)) {
    text.remove_prefix(text.find(from) + from.size());
    found.emplace_back(text.substr(0, text.find(to)));
  }
  return found;
}

// Without its tags.
inline std::string plain(std::string_view html) {
  std::string text;
  for (const std::string& piece : all_between(concat('>', html), ">", "<")) text += piece;
  for (const auto& [code, letter] : {std::pair<std::string, char>{"&lt;", '<'},
                                     {"&gt;", '>'},
                                     {"&quot;", '"'},
                                     {"&#39;", '\''},
                                     {"&amp;", '&'}}) {
    for (auto at = text.find(code); at != text.npos; at = text.find(code, at + 1))
      text.replace(at, code.size(), 1, letter);
  }
  return text;
}

// One numbered question.
struct Printed {
  std::string html;

  Words all(std::string_view from, std::string_view to) const {
    Words found = all_between(html, from, to);
    for (std::string& piece : found) piece = plain(piece);
    return found;
  }
  std::string first(std::string_view from, std::string_view to) const {
    const Words found = all(from, to);
    return found.empty() ? "" : found[0];
  }

  bool is_form() const { return mentions(html, "<table"); }
  std::string prompt() const { return first("class=\"ask\">", "</p>"); }
  std::string rule() const { return first("Rule:</b> ", "</p>"); }
  Words options() const { return all("<li>", "</li>"); }
  std::string link() const { return first("class=\"link\">", "</p>"); }
  std::string answer() const {
    const std::string line = first("class=\"note\">", "</p>");
    return line.substr(line.find(": ") + 2);
  }

  // The figure in words.
  Words description() const {
    Words lines;
    const std::string whole = first("<desc>", "</desc>");
    for (const std::string_view line : split(whole, '\n')) {
      if (!line.empty()) lines.emplace_back(line);
    }
    return lines;
  }

  Words queue() const {
    Words arcs;
    const std::string list = first("It starts as ", ".</li>");
    for (const std::string_view arc : split(list, ',')) arcs.emplace_back(trimmed(arc));
    return arcs;
  }

  std::vector<Words> rows() const {
    std::vector<Words> found;
    for (const std::string& row : all_between(html, "<tr>", "</tr>")) {
      Words cells = all_between(row, "<td", "</td>");
      for (std::string& cell : cells) cell = plain(cell.substr(cell.find('>') + 1));
      if (!cells.empty()) found.push_back(cells);
    }
    return found;
  }
};

struct Made {
  std::string html;
  std::string caution;
  int slices = 1;
  std::vector<std::vector<Printed>> variants;
};

inline Made make(const std::string& link, int variants, bool answers, bool hurried = false) {
  Made made;
  const auto extend =
      press::worksheet_html(read_run_link(link), variants, answers,
                            [&](const std::string& words) { made.caution = words; });
  while (!extend(made.html, [&] { return hurried; })) ++made.slices;
  for (const std::string& variant : all_between(made.html, "<article>", "</article>")) {
    std::vector<Printed>& items = made.variants.emplace_back();
    for (const std::string& item : all_between(variant, "<section>", "</section>"))
      items.push_back({item});
  }
  return made;
}

}  // namespace stepback::paper
