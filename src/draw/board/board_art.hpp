// How one problem's boards are drawn, and what they are drawn from.
#pragma once

#include "draw/board/board_layout.hpp"
#include "draw/tree/tree_labels.hpp"
#include "runs/traces/trace_moment.hpp"

namespace stepback::draw {

struct PlateArt;

struct QuizView {
  // Null between questions.
  const Prediction* question = nullptr;
  std::span<const int> picks;
  bool answered = false;
};

// Less what the last step left in it, and what an open question asks for, if there is a quiz.
Insight shown_insight(const RunSpec& spec, const Machine& machine,
                      const std::optional<QuizView>& quiz);

// A run at one step.
struct Moment {
  const RunSpec& spec;
  const Machine& machine;
  // From 0 to 1 while the last step is animated.
  float progress = 1;
  int selected = none;  // a variable
  std::optional<QuizView> quiz;
  Insight insight = shown_insight(spec, machine, quiz);

  // A question is open or on its way, so the board must not give its answer away.
  bool asking() const { return quiz && !quiz->answered; }
  const Prediction* question() const { return quiz ? quiz->question : nullptr; }
  // The step to point out. A quiz has none: the last step is often at the answer to the next.
  Event last() const { return quiz ? Event{} : machine.state().last; }
};

// A board that is a grid of squares gives all but `whole_figure`, and any other gives that alone.
// A grid's functions draw within the board's frame, apart from `draw_margins`.
struct BoardArt {
  void (*whole_figure)(Painter& paint, Rect room, const Moment& moment) = nullptr;
  BoardShape (*shape)(const Moment& moment, Rect room);
  void (*draw)(Painter& paint, const BoardLayout& board, const Moment& moment);
  void (*draw_margins)(Painter& paint, const BoardLayout& board, const Moment& moment);  // or null
  // Points out what the open question is about.
  void (*mark_subject)(Painter& paint, const BoardLayout& board, const Moment& moment);
  void (*draw_trace)(Painter& paint, const BoardLayout& board, const TraceMoment& moment);
  // For a problem with an algorithm that keeps many boards: their picture, and the same in words.
  void (*population_figure)(Painter& paint, Rect room, const Moment& moment) = nullptr;
  std::string (*population_in_words)(const Moment& moment) = nullptr;
  // Every problem gives these.
  const PlateArt* plates;
  // The spec must outlive the labels.
  TreeLabels (*tree_labels)(const RunSpec& spec);
};

}  // namespace stepback::draw
