// Which picture of an experiment is wanted.
#pragma once

#include "study/experiment.hpp"

namespace stepback {

enum class ExperimentView { heat, work, lengths, table, boards };
inline constexpr std::array<std::string_view, 5> experiment_view_names{"heat", "work", "lengths",
                                                                       "table", "boards"};

struct ExperimentChart {
  const Experiment& experiment;
  ExperimentView view;
  // Of the work.
  const Measure& measure;
  // The index of the one whose run lengths are shown.
  int setting;

  // Those that it shows.
  std::span<const Experiment::Setting> settings() const {
    const std::span all(experiment.settings());
    return view == ExperimentView::lengths ? all.subspan(setting, 1) : all;
  }
  bool lacks_boards() const {
    return view == ExperimentView::boards && !experiment.spec().counts_boards();
  }
  bool lacks_sizes() const {
    return view == ExperimentView::work && !experiment.spec().has_one_instance() &&
           experiment.spec().list(Key::n).size() < 2;
  }
};

}  // namespace stepback
