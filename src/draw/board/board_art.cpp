#include "draw/board/board_art.hpp"

#include <algorithm>

namespace stepback::draw {

Insight shown_insight(const RunSpec& spec, const Machine& machine,
                      const std::optional<QuizView>& quiz) {
  Insight insight = inspect(spec, machine);
  if (!quiz) return insight;
  std::ranges::fill(insight.struck, 0);
  insight.inference = {};
  insight.starved = none;
  insight.arc.reset();
  insight.blamed.clear();
  insight.was_refused = nullptr;
  const Prediction* question = quiz->question;
  if (question == nullptr || quiz->answered) return insight;
  if (question->subject == Prediction::Subject::values)
    insight.domains[question->event.variable] = 0;
  if (!question->options.empty()) insight.cost_after = nullptr;
  return insight;
}

}  // namespace stepback::draw
