#pragma once
// Plays a lesson as a learner would, and checks each number in it against the solvers.

#include "core/deadline.hpp"
#include "study/lesson.hpp"

namespace stepback {

// One line for each fault, naming its card. `give_up` is asked often, and may throw.
std::vector<std::string> check_lesson(const std::string& file, const OutOfTime& give_up);

}  // namespace stepback
