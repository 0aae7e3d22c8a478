// A problem's pictures as they stand on a page by themselves: whole, and at a size of their own.
#pragma once

#include "draw/board/board_art.hpp"

namespace stepback::draw {

struct Plate {
  // "Board", "Graph"
  std::string kind;
  Point size;
  // What it shows, for those who cannot see it.
  std::string description;
  // What it leaves out or sums up, to be written under it. Empty if it is whole.
  std::string note;
  // From 0,0. The spec and the machine, and any question, must still be there.
  std::function<void(Painter& paint)> paint;
};

struct PlateOptions {
  // Only to measure with.
  const Painter& ruler;
  // It is one of a series, so it leaves room for what later steps will add.
  bool steady = false;
  // It must not wait for a layout.
  bool hurried = false;
  // The constraint graph, even of a model that has a picture of its own.
  bool plain = false;
};

struct PlateArt {
  using Maker = Plate (*)(const Moment& moment, const PlateOptions& options);

  struct Names {
    std::string title;  // "8 queens"
    std::string stem;   // of a file's name, in any letters: "queens 8"
  };

  Names (*names)(const RunSpec& spec);
  Maker board;
  // What the editor holds, which may be illegal.
  Plate (*draft)(const RunSpec& spec, const PlateOptions& options);
  // The rest may be null. This one does a slice of the board's layout, and is true once it is done.
  bool (*lay_out)(const RunSpec& spec, bool plain) = nullptr;
  // Whether `plain` gives another picture.
  bool (*has_plain_form)(const RunSpec& spec) = nullptr;
  Maker table = nullptr;
  Maker queue = nullptr;
  // A student's search, on a board that is no grid of squares.
  Plate (*trace)(const TraceMoment& moment, const PlateOptions& options) = nullptr;
};

// The room for a grid of this shape, whose squares are about as large as suits a page.
Point plate_size(const Painter& ruler, const BoardShape& shape);
// All but the words, for a board that is a grid of squares.
Plate grid_plate(const Moment& moment, const PlateOptions& options);

}  // namespace stepback::draw
