#include "app/code/recording_illustrator.hpp"

#include "press/trace_figures.hpp"

namespace stepback {

void RecordingIllustrator::foresee(const Player& runs) {
  if (const SearchTree* tree = runs.first().machine().tree()) grown_ = *tree;
}

press::Figure RecordingIllustrator::figure(const Player& runs) const {
  const Machine& machine = runs.first().machine();
  const bool is_board =
      show_ != press::Show::charts && (show_ != press::Show::tree || machine.tree() == nullptr);
  // Only the board has the marks that the outcome speaks of.
  const bool with_outcome = is_board && judged_ && runs.at_end();
  const TraceMoment moment = recording_->moment(machine, with_outcome);
  press::Figure made = is_board ? press::traced_board(moment, runs.step())
                       : show_ == press::Show::tree
                           ? press::traced_tree(moment, machine, grown_ ? &*grown_ : nullptr)
                           : press::traced_chart(recording_->spec(), runs.first().timeline);
  made.caption = recording_->step_words(machine, with_outcome);
  return made;
}

}  // namespace stepback
