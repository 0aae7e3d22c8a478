// What a worksheet needs to know of one problem.
#pragma once

#include "core/shuffle.hpp"
#include "press/worksheet/item.hpp"

namespace stepback::press {

// The problem, as a student needs it.
struct Statement {
  struct List {
    std::string_view heading;
    std::vector<std::string> entries;
  };

  std::string title;
  std::string task;
  std::vector<List> lists;
  // The order of trying, and how ties are broken.
  std::string order;
  // How to read its pictures.
  std::string legend;
};

struct Paper {
  Statement (*state)(const RunSpec& spec);
  // On the page, at 96 to an inch. It is 0 if nothing could be read from the picture.
  int (*picture_width)(const RunSpec& spec);
  // The same problem from another start, apart from its seed. It keeps the link's own givens,
  // unless it may go `afresh`.
  RunSpec (*restart)(RunSpec spec, Random& random, bool afresh);
  // Each start is the problem in disguise, so that boards from two of them cannot be compared.
  bool disguises = false;
  // Null if no algorithm has an exam form. Else the form for this start, if a person could do it.
  std::optional<Item> (*exam)(const RunSpec& spec) = nullptr;
  // In the order made. Null if the picture is the better way to tell them.
  std::vector<Assignment> (*givens)(const RunSpec& spec) = nullptr;
};

extern const Paper queens_paper;
extern const Paper sudoku_paper;
extern const Paper model_paper;

const Paper& paper_of(const RunSpec& spec);

// "WA = red; Q = green". Empty if there are none to tell.
std::string givens_words(const RunSpec& spec);

// What fits between the margins of both A4 and Letter.
inline constexpr int widest_picture = 640;
// With more, a link's givens are the problem itself, and no other start does without them.
inline constexpr std::size_t most_givens_replaced = 4;

}  // namespace stepback::press
