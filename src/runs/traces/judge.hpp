#pragma once
// Follows a trace, read one way, for as long as one algorithm could have made it.

#include <memory>
#include "runs/traces/convention.hpp"

namespace stepback {

struct Mistake {
  std::string_view kind;  // a fixed name, for programs
  std::string reason;
  std::string expected;
  std::vector<Assignment> expected_at;  // every right choice, up to a few dozen
  std::string got;
  std::optional<Assignment> got_at;
  Deed got_deed = Deed::place;
  std::uint64_t line = 0;
  Count good_steps = 0;  // before it, rejections left out
};

class Judge {
 public:
  // The convention must outlive it.
  Judge(const Convention& convention, Count max_steps)
      : convention_(convention), max_steps_(max_steps) {}
  virtual ~Judge() = default;

  // Neither may be called after a mistake.
  void take(const TraceStep& step);
  void finish();

  const std::optional<Mistake>& mistake() const { return mistake_; }
  // For a trace that matches: how its search ended, and what was unusual but allowed.
  Status status() const { return status_; }
  const std::vector<std::string>& remarks() const { return remarks_; }

 protected:
  virtual void judge(Deed deed, Assignment at) = 0;
  virtual void judge_ending() = 0;
  virtual void restart() {}
  // Fills in `expected` and `expected_at`.
  virtual void expect(Mistake& mistake) = 0;

  // About the step in hand, or about the end of the trace.
  Mistake describe(std::string_view kind, std::string reason);
  void fail(std::string_view kind, std::string reason) {
    mistake_ = describe(kind, std::move(reason));
  }

  const Convention& convention_;
  Count max_steps_;
  TraceStep step_{};
  Count steps_ = 0;  // that were judged
  Count rejections_ = 0;
  std::optional<Mistake> mistake_;
  Status status_ = Status::running;
  std::vector<std::string> remarks_;

 private:
  bool ended_ = false;
};

}  // namespace stepback
