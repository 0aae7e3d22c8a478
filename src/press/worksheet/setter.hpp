// Chooses the items of each variant in turn, a little at a time. A variant depends only on the link
// and on those before it.
#pragma once

#include <map>

#include "press/worksheet/paper.hpp"
#include "runs/link.hpp"
#include "runs/stall_watch.hpp"
#include "study/examiner.hpp"

namespace stepback::press {

struct Variant {
  int number = 1;
  // The questions, and then any exam form.
  std::vector<Item> items;
  int questions = 0;
  // For each item, the first variant that had it. That is this one, if it is new.
  std::vector<int> first_set_in;
  // An earlier variant that has just the same items; else 0.
  int same_as = 0;
};

class Setter {
 public:
  explicit Setter(const RunLink& link);

  // Does a short piece of work, and returns the next variant if that completes it. Throws
  // InputError if the link's own step cannot be reached.
  std::optional<Variant> work();

  const RunSpec& spec() const { return spec_; }
  const QuizSpec& quiz() const { return quiz_; }
  // The link's run is over by its step, so the questions are from the start.
  bool went_back() const { return went_back_; }

 private:
  // One run, from which questions are drawn.
  struct Source {
    RunSpec spec;
    std::unique_ptr<Machine> machine;
    Count from = 0;
    bool is_own = false;
    // The link's own run stops where its quiz does. The next is last.
    std::optional<std::vector<QuizStop>> stops;
    // Any other passes over some steps after `from`, and then looks at a few.
    int to_pass = 0;
    int to_look_at = 0;
  };

  void reach_origin();
  void set_exam();
  void open_source();
  void try_own_stop();
  void try_other_step();
  // True if the source can give no more.
  bool try_question(Topic topic);
  bool accept(Item item);
  std::optional<Variant> end_round();
  int most_tries() const;
  bool is_desperate() const { return 2 * tries_ > most_tries(); }

  RunSpec spec_;
  QuizSpec quiz_;
  const Paper& paper_;
  Board common_;
  Count step_;
  std::unique_ptr<Machine> origin_;
  StallWatch watch_;
  bool went_back_ = false;

  // A variant gets several rounds, since its first choices may leave no room for others.
  Variant draft_;
  Variant best_;
  int round_ = 0;
  int tries_ = 0;
  bool exam_tried_ = false;
  std::optional<Source> source_;
  Random random_;
  // About how many steps another start can be expected to have.
  int span_;
  // By identity, the first variant to have each item, and to have each set of items.
  std::map<std::string, int> first_with_;
};

}  // namespace stepback::press
