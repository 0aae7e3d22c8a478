#include "study/search_judge.hpp"

#include "core/text.hpp"
#include "study/domains.hpp"

namespace stepback {
namespace {

class SearchJudge : public Judge {
 public:
  SearchJudge(const RunSpec& spec, const Convention& convention, bool strict)
      : Judge(convention, spec.whole(Key::max_steps)),
        domains_(convention),
        strict_(strict),
        rejects_(spec.traits().tries_every_value),
        reorders_(spec.traits().foresight == Foresight::fewest_first),
        looks_ahead_(spec.traits().foresight != Foresight::next_variable),
        piece_(convention.form.piece),
        choice_(convention.form.choice) {
    open_frame();
  }

 private:
  // One for each placement on the board, and one more for the variable being tried.
  struct Frame {
    int variable = none;  // none on a full board
    Mask tried = 0;
    Mask excused = 0;  // untried, and known to empty another variable
    // What is placed there now.
    bool illegal = false;
    int emptied = none;
  };

  int depth() const { return static_cast<int>(frames_.size()) - 1; }
  Frame& top() { return frames_[depth() - 1]; }
  Assignment top_piece() { return {top().variable, domains_.board()[top().variable]}; }
  bool top_is_illegal() { return depth() > 0 && top().illegal; }
  bool must_take_back() {
    return top_is_illegal() || (depth() > 0 && top().emptied != none) ||
           frames_.back().variable == none;
  }
  Mask legal() const { return domains_.at(depth(), frames_.back().variable); }

  void open_frame() {
    const int variable = reorders_ ? domains_.fewest_values(static_cast<int>(frames_.size()))
                                   : domains_.first_open();
    frames_.push_back({variable});
  }

  void pop() {
    frames_.pop_back();
    domains_.take_back(frames_.back().variable);
  }

  // The lowest value among these that the search may not pass over. A program that looks ahead
  // may do so before it prints the placement, so it need never show a value that fails that test.
  int first_owed(Mask among) {
    Frame& frame = frames_.back();
    for (const int value : members(among & legal() & ~frame.tried & ~frame.excused)) {
      if (!looks_ahead_ || !domains_.would_empty(depth(), {frame.variable, value})) return value;
      frame.excused |= bit(value);
    }
    return none;
  }

  void judge(Deed deed, Assignment at) override {
    if (deed == Deed::move) {
      fail("wrong-algorithm",
           concat("this search never moves a ", piece_, ": it only places and removes."));
    } else if (deed == Deed::remove && !unwinding_) {
      remove(at);
    } else if (deed == Deed::place && unwinding_) {
      mistake_ = unwinding_;
    } else if (deed == Deed::place && may_go_deeper(at) && may_try(at)) {
      place(at);
    }
  }

  bool may_go_deeper(Assignment at) {
    const int held = domains_.board()[at.variable];
    if (top_is_illegal() && at.variable != top().variable) {
      blame_illegal();
    } else if (domains_.is_given(at.variable)) {
      fail("given-changed", concat(convention_.piece_name({at.variable, held}),
                                   " is a given, which the search must leave alone."));
    } else if (held != none) {
      fail("not-taken-back", concat(convention_.piece_name(top_piece()),
                                    " was not taken back. Undo each placement when its branch "
                                    "fails, and print that too."));
    } else if (must_take_back()) {
      fail("no-look-ahead",
           concat(convention_.piece_name(top_piece()), " leaves ",
                  convention_.variable_name(top().emptied), " with no legal ", choice_,
                  ", so it should be taken back at once. Look at every open ",
                  convention_.form.variable, ", not only the next."));
    }
    return !mistake_;
  }

  bool may_try(Assignment at) {
    Frame& frame = frames_.back();
    if (reorders_ && frame.tried == 0 &&
        size_of(domains_.at(depth(), at.variable)) == size_of(legal()))
      frame = {at.variable};
    if (at.variable != frame.variable) {
      fail("wrong-variable", concat(convention_.variable_name(frame.variable), " comes next, not ",
                                    convention_.variable_name(at.variable), '.'));
    } else if (has(frame.tried, at.value)) {
      fail("tried-twice",
           concat(convention_.piece_name(at),
                  " was already tried here, and taken back. Go on from the next ", choice_, '.'));
    } else if (in_order_ &&
               (frame.tried >> at.value != 0 || first_owed(first_bits(at.value)) != none)) {
      in_order_ = false;
      if (strict_)
        fail("order", concat("strict grading wants each ", choice_,
                             " in rising order. If you loop over a set, sort it."));
    }
    return !mistake_;
  }

  void place(Assignment at) {
    Frame& frame = frames_.back();
    const Mask passed_over =
        ~legal() & ~frame.tried & first_bits(at.value) & ~first_bits(std::bit_width(frame.tried));
    unshown_rejections_ += size_of(passed_over);
    tests_first_ = tests_first_ || passed_over != 0;
    const bool illegal = !has(legal(), at.value);
    if (illegal && !first_illegal_) first_illegal_ = describe_illegal(at);
    frame = {frame.variable, frame.tried | bit(at.value), frame.excused, illegal};
    domains_.assign(depth(), at);
    const int tightest = looks_ahead_ ? domains_.fewest_values(depth() + 1) : none;
    if (tightest != none && domains_.at(depth() + 1, tightest) == 0) frame.emptied = tightest;
    open_frame();
    if (frames_.back().variable == none && !top().illegal) ++solutions_;
  }

  void remove(Assignment at) {
    const bool latest = depth() > 0 && at.variable == top().variable &&
                        (at.value == none || at.value == top_piece().value);
    if (!latest) {
      // Clearing what is already empty does no harm.
      if (!must_take_back() && at.variable == frames_.back().variable) return;
      refuse_removal("wrong-removal",
                     depth() == 0
                         ? "nothing has been placed, so there is nothing to take back."
                         : concat("only the last placement can be taken back, and that is ",
                                  convention_.piece_name(top_piece()), '.'));
      return;
    }
    if (!must_take_back()) {
      if (const int owed = first_owed(~Mask{0}); owed != none) {
        refuse_removal("never-tried",
                       concat(convention_.piece_name({frames_.back().variable, owed}),
                              " is legal, and was never tried. Check the bounds of your loop, ",
                              "and that taking a ", piece_, " back frees all that it ruled out."));
        return;
      }
      unshown_rejections_ +=
          convention_.size - static_cast<int>(std::bit_width(frames_.back().tried));
    }
    tests_after_ = tests_after_ || top().illegal;
    pop();
  }

  // A program that has its solution may tidy up in any way, so long as it searches no further.
  void refuse_removal(std::string_view kind, std::string reason) {
    (solutions_ > 0 ? unwinding_ : mistake_) = describe(kind, std::move(reason));
  }

  Mistake describe_illegal(Assignment piece) {
    const auto [other, shared] = convention_.clash(domains_.board(), piece);
    return describe(shared.mistake, concat(convention_.piece_name(piece), " shares a ", shared.noun,
                                           " with ", convention_.piece_name(other),
                                           ". Your test missed that ", shared.noun, '.'));
  }

  // A program that places first and tests afterwards went wrong only by going on. One that tests
  // first went wrong at its first illegal placement, even if it soon took that back.
  void blame_illegal() {
    const bool places_first = tests_after_ && !(tests_first_ && in_order_);
    mistake_ = places_first ? describe_illegal(top_piece()) : first_illegal_;
  }

  void expect(Mistake& mistake) override {
    const Mask untried = must_take_back() ? 0 : legal() & ~frames_.back().tried;
    for (const int value : members(strict_ ? untried & -untried : untried))
      mistake.expected_at.push_back({frames_.back().variable, value});
    if (untried == 0 && depth() > 0) mistake.expected_at = {top_piece()};
    mistake.expected = mistake.expected_at.empty()
                           ? "the end of the trace"
                           : convention_.written(untried != 0 ? Deed::place : Deed::remove,
                                                 mistake.expected_at[0]);
  }

  // Unwinds the stack to see. A program need not print its last removals.
  bool exhausted() {
    for (; must_take_back() || first_owed(~Mask{0}) == none; pop()) {
      if (depth() == 0) return true;
    }
    return false;
  }

  void judge_ending() override {
    const bool at_limit =
        steps_ + std::max(rejections_, rejects_ ? unshown_rejections_ : 0) >= max_steps_;
    if (top_is_illegal() && (frames_.back().variable == none || !at_limit)) {
      blame_illegal();
      return;
    }
    const Mistake early =
        describe("stopped-early",
                 concat("the trace stops too early: the board is not solved, and a legal ", choice_,
                        " is still untried. Does your search go on after a branch fails? If it has "
                        "a step limit, give that as max-steps."));
    const bool complete = !unwinding_ && exhausted();
    status_ = solutions_ > 0 ? Status::solved : complete ? Status::no_solution : Status::gave_up;
    if (status_ == Status::gave_up && !at_limit) mistake_ = early;
    if (solutions_ > 1)
      remarks_.push_back(concat("It goes on through ", complete ? "all " : "",
                                plural(solutions_, "solution"),
                                complete ? "." : ", and stops before the search is complete."));
    if (!in_order_)
      remarks_.push_back(
          concat("It does not try each ", choice_,
                 " in rising order. That is allowed, but its counters will differ from ours."));
    if (tests_after_)
      remarks_.push_back(concat("It places a ", piece_, " before it tests it. That is allowed."));
  }

  Domains domains_;
  std::vector<Frame> frames_;
  bool strict_;
  bool rejects_;
  bool reorders_;
  bool looks_ahead_;
  std::string_view piece_;
  std::string_view choice_;
  Count solutions_ = 0;
  Count unshown_rejections_ = 0;
  bool in_order_ = true;
  bool tests_first_ = false;
  bool tests_after_ = false;
  std::optional<Mistake> first_illegal_;
  // What will be wrong if the search turns out to go on.
  std::optional<Mistake> unwinding_;
};

}  // namespace

std::unique_ptr<Judge> make_search_judge(const RunSpec& spec, const Convention& convention,
                                         bool strict) {
  return std::make_unique<SearchJudge>(spec, convention, strict);
}

}  // namespace stepback
