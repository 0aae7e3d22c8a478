#include "runs/traces/judge.hpp"

#include "core/text.hpp"

namespace stepback {

void Judge::take(const TraceStep& step) {
  if (step.deed == Deed::reject) {
    ++rejections_;
    return;
  }
  if (step.deed == Deed::restart) {
    restart();
    return;
  }
  step_ = step;
  if (const auto at = convention_.read(step)) {
    judge(step.deed, *at);
  } else {
    fail("off-board", concat("That is off a board of size ", convention_.size,
                             ". Check the size, and the bounds of your loops."));
  }
  ++steps_;
}

void Judge::finish() {
  ended_ = true;
  judge_ending();
}

Mistake Judge::describe(std::string_view kind, std::string reason) {
  Mistake mistake{.kind = kind,
                  .reason = capitalised(std::move(reason)),
                  .got = ended_ ? "the end of the trace" : convention_.written(step_),
                  .got_at = ended_ ? std::nullopt : convention_.read(step_),
                  .got_deed = step_.deed,
                  .line = step_.line,
                  .good_steps = steps_};
  expect(mistake);
  return mistake;
}

}  // namespace stepback
