// What on a workbench its user has made: an instance, a tuned run, or answers to a quiz.
#pragma once

#include "runs/snapshot.hpp"

namespace stepback {

class Workbench;

std::vector<Handiwork> handiwork_on(const Workbench& bench);

}  // namespace stepback
