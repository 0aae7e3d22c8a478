#include "app/code/recording.hpp"

#include <algorithm>

#include "app/code/recorded_machine.hpp"
#include "core/input_error.hpp"
#include "study/checker/grade_spec.hpp"

namespace stepback {
namespace {

void require_fit(bool fits) {
  if (!fits) refuse("those steps do not fit their board, and cannot be shown");
}

RunSpec spec_in(const std::string& link) {
  Fragment fields = Fragment::parse(link);
  return GradeSpec::take(fields).run;
}

}  // namespace

Recording::Recording(Exhibit exhibit)
    : exhibit_(std::move(exhibit)),
      spec_(spec_in(exhibit_.link)),
      convention_(spec_.instance->convention(spec_, exhibit_.dialect)),
      depth_first_(!spec_.algorithm->is_local()) {
  require_fit(convention_ != nullptr);
  if (exhibit_.start.empty()) exhibit_.start = convention_->givens();
  if (exhibit_.ending == Status::running) exhibit_.ending = Status::gave_up;
  check_squares();
  Board board = exhibit_.start;
  std::vector<int> placed;
  for (std::uint32_t done = 1; const Exhibit::Change& change : exhibit_.changes) {
    if (change.ends_step != 0) step_ends_.push_back(done);
    ++done;
    if (change.variable == none || !depth_first_) continue;
    const int held = std::exchange(board[change.variable], change.value);
    if (held == change.value) continue;
    depth_first_ = held == none || (!placed.empty() && placed.back() == change.variable);
    if (held != none && depth_first_) placed.pop_back();
    if (change.value != none) placed.push_back(change.variable);
  }
}

void Recording::check_squares() const {
  const int size = convention_->size;
  const auto variables = std::ssize(exhibit_.start);
  const auto is_value = [&](int value) { return value >= none && value < size; };
  const auto fits = [&](Assignment at) {
    return at.variable >= 0 && at.variable < variables && is_value(at.value);
  };
  const auto is_square = [&](Square at) {
    return std::min(at.row, at.column) >= 0 && std::max(at.row, at.column) < size;
  };
  require_fit(variables == spec_.instance->variables(spec_) &&
              std::ranges::all_of(exhibit_.start, is_value) &&
              std::ranges::all_of(exhibit_.missing, is_square) &&
              std::ranges::all_of(exhibit_.extra, is_square) &&
              is_square(exhibit_.subject.value_or(Square{})));
  for (const Exhibit::Change& change : exhibit_.changes)
    require_fit(change.variable == none || fits({change.variable, change.value}));
  if (const auto& mistake = exhibit_.mistake) {
    require_fit(std::ranges::all_of(mistake->expected_at, fits) &&
                (!mistake->got_at || fits(*mistake->got_at)));
  }
}

bool Recording::continues(const Recording& other) const {
  const auto same = [](const Exhibit::Change& one, const Exhibit::Change& two) {
    return one.variable == two.variable && one.value == two.value;
  };
  const auto& earlier = other.exhibit_.changes;
  return exhibit_.start == other.exhibit_.start &&
         std::ranges::mismatch(earlier, exhibit_.changes, same).in1 == earlier.end();
}

std::unique_ptr<Machine> Recording::start() const {
  return std::make_unique<RecordedMachine>(shared_from_this());
}

std::span<const Exhibit::Change> Recording::changes_of(Count step) const {
  return {exhibit_.changes.data() + step_ends_[step - 1],
          exhibit_.changes.data() + step_ends_[step]};
}

SourcePlace Recording::place_of(Count step) const {
  const Exhibit::Change& last = changes_of(step).back();
  if (last.file >= exhibit_.files.size()) return {};
  return {exhibit_.files[last.file], static_cast<int>(last.line)};
}

TraceMoment Recording::moment(const Machine& machine, bool with_outcome) const {
  const SolverState& now = machine.state();
  TraceMoment shown{spec_, *convention_, now.board};
  if (now.last.variable != none) shown.last = {now.last.variable, now.last.value};
  if (with_outcome) {
    shown.mistake = exhibit_.mistake ? &*exhibit_.mistake : nullptr;
    shown.missing = exhibit_.missing;
    shown.extra = exhibit_.extra;
    shown.subject = exhibit_.subject;
  }
  return shown;
}

Sentence Recording::step_words(const Machine& machine, bool with_outcome) const {
  if (with_outcome && exhibit_.mistake)
    return say("✓ is what the algorithm would do next",
               exhibit_.mistake->got_at ? ", and × is what your code did." : ".");
  if (with_outcome && !(exhibit_.missing.empty() && exhibit_.extra.empty())) {
    return say(exhibit_.missing.empty() ? "" : "✓ is missing from your answer. ",
               exhibit_.extra.empty() ? "" : "× should not be in your answer.");
  }
  if (length() == 0) return say("The board that this is about.");
  if (machine.steps_taken() == 0) return say("The board before your first step.");
  return narrate(machine);
}

Sentence Recording::narrate(const Machine& machine) const {
  const Count step = machine.steps_taken();
  const Event& event = machine.state().last;
  const int line = place_of(step).line;
  Sentence sentence = line > 0 ? strong("Line ", line) : say("Your code");
  if (event.variable == none) return say(sentence, " leaves the board as it is.");

  const Convention& terms = *convention_;
  const Assignment at{event.variable, event.value};
  const std::string piece =
      terms.form.has_value ? terms.value_name(at) : concat("a ", terms.form.piece);
  if (event.action == Action::take_back) {
    sentence.add(say(' ', warn("takes back"), ' ', terms.piece_name(at)));
  } else if (event.action == Action::move) {
    sentence.add(
        say(" moves ", terms.piece_name({at.variable, event.other}), " to ", terms.place_name(at)));
  } else {
    sentence.add(say(" places ", piece, " at ", terms.place_name(at)));
  }
  if (const std::size_t others = changes_of(step).size() - 1; others > 0) {
    sentence.add(depth_first_ ? concat(", giving up ", plural(others, "other placement"))
                              : concat(", with ", plural(others, "other change")));
  }
  sentence.add('.');
  if (event.outcome == Outcome::solution) {
    sentence.add(say(' ', good("That is a solution.")));
  } else if (event.action != Action::take_back && depth_first_) {
    if (const auto clash = terms.clash(machine.state().board, at))
      sentence.add(concat(" It ", clash->words, '.'));
  }
  return sentence;
}

}  // namespace stepback
