// The figures of a student's run.
#pragma once

#include "app/code/recording.hpp"
#include "app/share/illustrator.hpp"
#include "timeline/search_tree.hpp"

namespace stepback {

class RecordingIllustrator final : public Illustrator {
 public:
  // With `judged`, the last step also shows what the result has to say.
  RecordingIllustrator(std::shared_ptr<const Recording> recording, press::Show show, bool judged)
      : recording_(std::move(recording)), show_(show), judged_(judged) {}

  void foresee(const Player& runs) override;
  press::Figure figure(const Player& runs) const override;

 private:
  std::shared_ptr<const Recording> recording_;
  press::Show show_;
  bool judged_;
  std::optional<SearchTree> grown_;
};

}  // namespace stepback
