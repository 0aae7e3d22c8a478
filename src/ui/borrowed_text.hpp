// Lines that a Typesetter drew. They are kept in ImGui's atlas of letters for as long as they are
// shown, so they come back with it after the graphics context is lost.
#pragma once

#include <map>

#include "ui/typesetter.hpp"

struct ImDrawList;

namespace stepback::ui {

// Sizes and places are in device pixels.
class BorrowedText {
 public:
  FindTypesetter find_typesetter = nullptr;

  bool available() const { return find_typesetter != nullptr && find_typesetter() != nullptr; }
  // Once a frame, before anything is drawn.
  void forget_unused();

  float width_of(std::string_view text, draw::TextStyle style);
  // `start` is on the baseline.
  void add_to(ImDrawList& list, draw::Point start, std::string_view text, draw::TextStyle style);

 private:
  struct Kept {
    float width = -1;
    int place = -1;  // in the atlas
    draw::Point origin;
    bool used = true;
  };

  Kept& measured(std::string_view text, draw::TextStyle style);

  std::map<std::string, Kept> kept_;
};

}  // namespace stepback::ui
