// The words and panels that one problem adds to its screen. Only those with a default are optional.
#pragma once

#include "draw/board/board_art.hpp"
#include "ui/workbench/panels.hpp"

namespace stepback::ui {

// What an algorithm keeps track of beside its board, as one would on paper.
struct Working {
  // Of its tab; and its heading, where it has no tab.
  std::string_view name;
  std::string_view label;
  std::string_view title;
  bool (*applies)(const Traits& traits) = nullptr;
  // What it would like, which is the same at every step, and only if need be over `most`.
  float (*height)(Context& ui, float width, float most, const Run& run) = nullptr;
  // It aims for `height` in all.
  void (*panel)(Context& ui, Rect& flow, float height, const Run& run) = nullptr;

  bool is_kept_by(const Run& run) const { return applies != nullptr && applies(run.spec.traits()); }
  Option tab() const { return {std::string(name), std::string(label)}; }
};

// What `by_hand` takes while it has only a line to say.
inline constexpr float hint_height = 26;

struct ProblemView {
  using Panel = void (*)(Context& ui, Rect& flow);

  // A board that is no grid of squares gives these two, in place of the three that follow.
  void (*whole_board)(Context& ui, Rect rect, const std::string& name,
                      const Moment& moment) = nullptr;
  void (*whole_trace)(Context& ui, Rect rect, const TraceMoment& moment) = nullptr;
  // What a screen reader calls the board of a run.
  std::string_view board_label;
  // Whether the board will need a zoom bar at this width.
  bool (*needs_zoom)(const RunSpec& spec, float width);
  // Answers pointing at the board of a run, once that has been drawn.
  void (*respond)(Context& ui, const BoardControl& board, const Moment& moment);
  void (*gallery)(Context& ui, Rect& flow, const Run& run) = nullptr;
  // On a wide screen the table is under the board, and the agenda shares the tree's place. Neither
  // is shown in a quiz.
  Working table{};
  Working agenda{};
  // It stands next to the board of a run.
  Panel by_hand = nullptr;
  // Under Edit, Paste and Open, at the top of the settings.
  Panel instance = nullptr;
  Panel below_settings = nullptr;

  // The problem's own words for a parameter that has choices.
  struct Wording {
    Key key;
    std::string_view label;
    std::string_view help;
    std::array<std::string_view, 4> choices;
  };
  std::span<const Wording> wordings;

  struct Editing {
    // As in "Edit the puzzle".
    std::string_view noun;
    // What one can bring, for someone who has not seen the screen.
    std::string_view invitation;
    Question paste_question;
    void (*board)(Context& ui, Rect rect);
    Panel controls;
    // It stands next to the board.
    Panel keypad = nullptr;
    Panel actions = nullptr;
    void (*keys)(Context& ui) = nullptr;
    // The field, for an instance that is typed. The board is then its picture.
    void (*text)(Context& ui, Rect rect) = nullptr;
  };
  Editing editing;

  std::span<const Sheet> sheets;
};

const ProblemView& view_of(const Problem& problem);
// That of the screen that is shown.
inline const ProblemView& problem_view(const Context& ui) {
  return view_of(ui.app.workbench().problem());
}

inline bool is_typing(const Context& ui) {
  return ui.app.workbench().draft() && problem_view(ui).editing.text != nullptr;
}

inline void optional_panel(ProblemView::Panel panel, Context& ui, Rect& flow) {
  if (panel != nullptr) panel(ui, flow);
}

}  // namespace stepback::ui
