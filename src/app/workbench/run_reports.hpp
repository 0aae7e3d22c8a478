// What is said about the runs in a player, to people and to programs.
#pragma once

#include "app/workbench/player.hpp"
#include "runs/report.hpp"

namespace stepback {

Sentence narrate_runs(const Player& player, char between = ' ');
// Of two compared runs: what tells this one from the other, at the step that is shown.
std::string title_of(const Player& player, std::size_t side);
// Of a run that cools: how many steps it may take, counting every change and its limit.
std::string describe_steps_allowed(const RunSpec& spec);
Json report_runs(const Player& player);

}  // namespace stepback
