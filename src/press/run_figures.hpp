// The figures of a run at a step, or of two that are compared.
#pragma once

#include "press/figure.hpp"
#include "runs/prediction.hpp"
#include "runs/run_spec.hpp"
#include "timeline/timeline.hpp"

namespace stepback::press {

// What it points to must outlive its figures. The scene itself need not.
struct RunScene {
  struct Run {
    const RunSpec* spec;
    const Timeline* timeline;
  };

  std::vector<Run> runs;
  Sentence caption;
  std::string link;
  // In a quiz, no part of a figure may tell the answer until it has been given.
  bool in_quiz = false;
  const Prediction* question = nullptr;
  std::vector<int> picks;
  bool answered = false;
};

std::vector<Show> figures_of(const RunSpec& spec);
Figure run_figure(const RunScene& scene, Show show);

}  // namespace stepback::press
