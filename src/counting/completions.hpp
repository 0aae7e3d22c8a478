// Plain recursion over a board's open rows, for what the kernel does not do: naming each solution,
// and the few solutions that are symmetric.
#pragma once

#include <functional>

#include "counting/plan.hpp"

namespace stepback::counting {

void for_each_completion(Board board, const std::function<void(const Board&)>& visit);
// Each of a task's solutions, with all of their images that the task stands for.
void for_each_solution(const Plan& plan, int task, const std::function<void(const Board&)>& visit);

// How many classes the border's completions form, given how many completions it has.
Count distinct_completions(Border border, int n, Count completions);

}  // namespace stepback::counting
