// What is said about the runs in a player, to people and to programs.
#pragma once

#include "app/workbench/player.hpp"
#include "runs/report.hpp"

namespace stepback {

Sentence narrate_runs(const Player& player);
Json report_runs(const Player& player);

}  // namespace stepback
