// An exhibit, made ready for the usual player: its steps are a machine like any solver's.
#pragma once

#include "runs/sentence.hpp"
#include "runs/traces/trace_moment.hpp"
#include "study/code/exhibit.hpp"

namespace stepback {

class Recording : public std::enable_shared_from_this<Recording> {
 public:
  // Throws InputError if the exhibit does not fit its board.
  explicit Recording(Exhibit exhibit);

  const Exhibit& exhibit() const { return exhibit_; }
  const RunSpec& spec() const { return spec_; }
  const Convention& convention() const { return *convention_; }
  Count length() const { return step_ends_.size() - 1; }
  // It takes back only its latest placement, so its steps make a tree.
  bool is_depth_first() const { return depth_first_; }
  // Its steps are those of the other, and perhaps more.
  bool continues(const Recording& other) const;

  std::unique_ptr<Machine> start() const;
  // These are of a step that has been taken, so from 1.
  std::span<const Exhibit::Change> changes_of(Count step) const;
  SourcePlace place_of(Count step) const;
  // Of a machine of this recording. The outcome is what the result has to say, on the board.
  TraceMoment moment(const Machine& machine, bool with_outcome) const;
  Sentence step_words(const Machine& machine, bool with_outcome) const;

 private:
  Sentence narrate(const Machine& machine) const;
  void check_squares() const;

  Exhibit exhibit_;
  RunSpec spec_;
  std::unique_ptr<const Convention> convention_;
  std::vector<std::uint32_t> step_ends_{0};
  bool depth_first_;
};

}  // namespace stepback
