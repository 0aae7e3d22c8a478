// What a model's picture is to show at one step, wherever its cards lie.
#pragma once

#include "csp/model.hpp"
#include "draw/board/board_art.hpp"

namespace stepback::draw {

inline constexpr int most_drawn_lines = 6000;
inline constexpr int most_spoken_variables = 40;
// The words for a picture stop short of this, however long its names.
inline constexpr std::size_t most_spoken_bytes = 8000;

// A variable's part in the step, which gives its card a ring and a tag.
enum class Part : std::uint8_t {
  nothing,
  by_hand,
  current,
  solved,
  rejected,
  taken_back,
  emptied,
  ran_out,
  blamed,
  passed_over,
  landed_on,
  declined,
  asked_about,
  up_next,
  wrong,
  expected
};

// It points into the moment that it was made from.
struct GraphScene {
  struct Lit {
    int constraint;
    Tone tone;
    int revised = none;  // the tail of an arc
  };
  struct RingedValue {
    Assignment at;
    Tone tone;
  };

  explicit GraphScene(const csp::Model& model) : parts(model.variables.size()) {}

  // Any of these may be empty.
  std::span<const std::int32_t> board;
  std::vector<Mask> domains;
  std::span<const Mask> struck;
  std::span<const int> broken;

  std::vector<Part> parts;
  // The first is the one most at work.
  std::vector<Lit> lit;
  std::vector<RingedValue> ringed;
  int jump_from = none;
  int jump_to = none;
  // The one to keep in view.
  int active = none;
  int selected = none;
  // No more are drawn, and the picture then says so.
  int most_lines = most_drawn_lines;

  int value_of(int variable) const { return board.empty() ? none : board[variable]; }
  Mask left_to(const csp::Model& model, int variable) const {
    return domains.empty() ? model.variables[variable].allowed : domains[variable];
  }
};

// What is strong is at work, and so takes the accent.
inline Colour tint_of(const Theme& theme, Tone tone) {
  return std::array{theme.dim, theme.accent, theme.bad, theme.warn,
                    theme.good}[static_cast<std::size_t>(tone)];
}

GraphScene scene_of(const Moment& moment);
GraphScene scene_of(const TraceMoment& moment);
// With what has been assigned by hand, which must outlive it.
GraphScene scene_of(const csp::Model& model, const Board& givens);

// "WA = red", "NT: green, blue"
std::string state_in_words(const csp::Model& model, const GraphScene& scene, int index);
// Its size and, if it is small, each variable's state.
std::string graph_in_words(const csp::Model& model, const GraphScene& scene);

}  // namespace stepback::draw
