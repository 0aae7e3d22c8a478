#include "study/checker/grader.hpp"

#include "core/input_error.hpp"
#include "study/checker/diagnosis.hpp"
#include "study/checker/trace_reader.hpp"
#include "study/checker/verdict.hpp"

namespace stepback {
namespace {

// Without its first step, a wrong search may look right for longer, and one that skips its first
// branch looks like one with an order of its own. So that step is dropped only for a match, and not
// if it is the very one that a search in rising order begins with.
bool needs_prompted_step(const Grade& with, const Grade& without) {
  return without.mistake || (with.mistake && with.mistake->good_steps > 0 &&
                             !with.judge->gave_leeway() && without.judge->gave_leeway());
}

// Before a search of a model is called wrong, it is heard again in the rarer ways.
void hear_appeal(const GradeSpec& spec, const Jury& first, Verdict& verdict) {
  const std::optional<Mistake>& mistake = verdict.grade.mistake;
  if (!mistake || !spec.run.problem().trace.by_name || spec.demands.strict) return;
  const std::deque<TraceStep>& steps = *first.kept();
  if (!first.kept_all() && mistake->line >= steps.back().line) return;
  Jury jury(spec, true, true);
  for (const TraceStep& step : steps) jury.take(step);
  jury.finish(!first.kept_all());
  Verdict second = verdict_of(spec, jury);
  if (!second.grade.mistake && !first.kept_all()) {
    refuse("from line ", mistake->line, " this is a variant of ", second.grade.algorithm->mention(),
           ", which can be checked only in a trace of up to ", grouped(Jury::most_appealed),
           " steps");
  }
  // With so many ways to read it, one may go a little further by luck.
  if (!second.grade.mistake ||
      (verdict.grade.diagnosis.empty() && verdict.grade.variants.empty() &&
       second.grade.mistake->good_steps > 2 * mistake->good_steps + convincing_steps)) {
    second.grade.steps = first.steps();
    verdict = std::move(second);
  }
}

std::unique_ptr<StepReader> reader_for(const RunSpec& run) {
  if (!run.problem().trace.by_name) return std::make_unique<TraceReader>(run.problem().trace);
  return run.instance->convention(run, {})->own_reader();
}

}  // namespace

Grader::Grader(const GradeSpec& spec, bool for_replay)
    : spec_(spec),
      for_replay_(for_replay),
      reader_(reader_for(spec.run)),
      plain_(std::make_unique<Jury>(spec, for_replay)) {}

std::unique_ptr<Jury> Grader::jury_after(const auto& steps) const {
  auto jury = std::make_unique<Jury>(spec_, for_replay_);
  for (const TraceStep& step : steps) jury->take(step);
  return jury;
}

void Grader::feed(std::string_view bytes) {
  splitter_.feed(bytes, [this](const Line& line) { take_line(line); });
}

void Grader::take_line(const Line& line) {
  const LineSteps& steps = reader_->read(line);
  if (first_unread_ == 0 && !steps.unread.empty()) {
    first_unread_ = line.number;
    why_unread_ = steps.unread;
  }
  if (steps.all.empty()) return;
  coloured_ = coloured_ || steps.coloured;
  if (steps.in_doubt()) {
    if (first_in_doubt_ == 0) first_in_doubt_ = line.number;
    if (!wordy_ && plain_->opening_is_all()) wordy_ = jury_after(*plain_->kept());
    if (!begun_) after_prompt_.assign(steps.last_chain.begin(), steps.last_chain.end());
  } else if (!std::exchange(begun_, true) && !after_prompt_.empty()) {
    prompted_ = jury_after(after_prompt_);
  }
  for (const TraceStep& step : steps.plain) {
    plain_->take(step);
    if (prompted_) prompted_->take(step);
  }
  if (!wordy_) return;
  for (const TraceStep& step : steps.all) wordy_->take(step);
}

Grade Grader::finish() {
  splitter_.finish([this](const Line& line) { take_line(line); });
  if (!begun_ && !after_prompt_.empty() && after_prompt_[0].line == first_in_doubt_)
    prompted_ = jury_after(after_prompt_);
  std::optional<Verdict> best;
  const Jury* heard = nullptr;
  for (Jury* jury : {prompted_.get(), plain_.get(), wordy_.get()}) {
    if (jury == nullptr || jury->steps() == 0) continue;
    // Its placements may be in words that we do not know.
    const Jury& bulk = jury == prompted_.get() ? *plain_ : *jury;
    if (spec_.run.problem().trace.by_name && bulk.largest_index() == none) continue;
    jury->finish();
    Verdict verdict = verdict_of(spec_, *jury);
    if (best && verdict.merit <= best->merit) continue;
    if (best && jury == plain_.get() && needs_prompted_step(best->grade, verdict.grade)) continue;
    best = std::move(verdict);
    heard = jury;
  }
  if (best) hear_appeal(spec_, *heard, *best);
  // A step that we missed would make a later one look wrong.
  if (first_unread_ != 0 &&
      (!best || (best->grade.mistake && best->grade.mistake->line >= first_unread_) ||
       (best->grade.mistake && best->grade.mistake->good_steps == best->grade.steps)))
    refuse("line ", first_unread_, " looks like a step, but ", why_unread_);
  if (!best)
    refuse("the trace has no steps; print a line such as \"", reader_->example(), "\" for each");
  if (best->second_run) {
    refuse("line ", best->grade.mistake->line, " begins a second run. The first matches ",
           best->grade.algorithm->mention(), "; check one run at a time");
  }
  std::vector<std::string>& remarks = best->grade.remarks;
  for (std::string& remark : reader_->remarks()) remarks.push_back(std::move(remark));
  if (first_unread_ != 0)
    remarks.push_back(
        concat("Line ", grouped(first_unread_), " was passed over: ", why_unread_, '.'));
  if (coloured_) remarks.emplace_back("It colours its output. The colours were passed over.");
  if (heard == prompted_.get()) {
    remarks.push_back(concat("Its first step follows other words, such as a prompt, on line ",
                             grouped(after_prompt_[0].line), '.'));
  } else if (heard == wordy_.get()) {
    remarks.push_back(concat("Steps that stand among other words were counted, as on line ",
                             grouped(first_in_doubt_), '.'));
  } else if (first_in_doubt_ != 0) {
    remarks.push_back(concat("What looks like a step among other words, as on line ",
                             grouped(first_in_doubt_), ", was passed over."));
  }
  return std::move(best->grade);
}

}  // namespace stepback
