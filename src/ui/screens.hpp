// The screens beside the workbench, and the frame that they share.
#pragma once

#include "ui/containers.hpp"

namespace stepback::ui {

void count_screen(Context& ui, Rect rect);
void task_map(Context& ui, Rect rect);
void worker_lanes(Context& ui, Rect rect);

void experiment_screen(Context& ui, Rect rect);
void textbook_screen(Context& ui, Rect rect);
void grade_screen(Context& ui, Rect rect);
void experiment_presets(Context& ui, Rect& flow);
void run_list(Context& ui, Rect& flow);
// The chart alone, for export. Returns the height that it took.
float experiment_picture(Context& ui, Rect rect);

// Cuts the bar along the bottom off `screen`, and returns the room in it.
Rect bottom_bar(Context& ui, Rect& screen, float height);
// Start or Pause, Cancel, and how far the work has come.
void work_bar(Context& ui, Rect& screen, std::string_view action, bool under_way, double share,
              const std::string& status);
// Settings beside the results on a wide screen, and behind a tab on a small one.
// `results` is also told the height that it may fill without scrolling.
void settings_and_results(Context& ui, Rect rect, const std::string& name, const Contents& settings,
                          const std::function<void(Rect& flow, float height)>& results);
void sentence_card(Context& ui, Rect rect, const std::string& name, const Sentence& sentence,
                   float size);
// Large values over small names, side by side.
void figures(Context& ui, Rect rect, const std::string& name,
             const std::vector<NamedCounter>& counters);
void mini_board(Context& ui, Rect rect, const queens::Position& position);

}  // namespace stepback::ui
