// The figures of a run at a step, or of two that are compared.
#pragma once

#include "core/deadline.hpp"
#include "core/on_demand.hpp"
#include "press/figure.hpp"
#include "runs/prediction.hpp"
#include "runs/run_spec.hpp"
#include "timeline/search_tree.hpp"
#include "timeline/timeline.hpp"

namespace stepback::press {

// How a run stands in an animation's last frame. Every frame leaves room for that, so that nodes
// and axes stay where they are.
struct Finale {
  Series history;
  std::optional<SearchTree> tree;
};

// What it points to must outlive its figures. The scene itself need not.
struct RunScene {
  struct Run {
    const RunSpec* spec;
    const Timeline* timeline;
    // Written over it when it is one of two. If empty, its algorithm's.
    std::string name;
    // A finer record of the steps so far than the timeline's own, or null: see Retracing.
    const Series* history = nullptr;
    const Finale* finale = nullptr;
  };

  std::vector<Run> runs;
  Sentence caption;
  std::string link;
  // In a quiz, no part of a figure may tell the answer until it has been given.
  bool in_quiz = false;
  const Prediction* question = nullptr;
  std::vector<int> picks;
  bool answered = false;
  // What the editor holds, which is drawn in place of the runs.
  const RunSpec* draft = nullptr;
  // For the frames of an animation: a table or a queue leaves room to grow.
  bool steady = false;
  // A graph is drawn as far as it is laid out. Otherwise the rest is done first, however long it
  // takes.
  bool hurried = false;
};

STEPBACK_ON_DEMAND Finale finale_of(const RunScene::Run& run);

std::vector<Show> figures_of(const RunSpec& spec);
std::vector<Show> figures_of(const RunScene& scene);
// A slice of the work on its graph, if it has one. True once there is none left.
bool lay_out(const RunSpec& spec, Show show, const OutOfTime& out_of_time);
// Of two runs, it shows those that have such a figure.
Figure run_figure(const RunScene& scene, Show show);

// The same for a bare machine, which has no charts. Of the scene it reads all but the runs. With
// `in_quiz` and no question, it is the board as it stands, with no trace of the last step.
Figure machine_figure(const RunSpec& spec, const Machine& machine, Show show,
                      const RunScene& scene = {});

}  // namespace stepback::press
