#include "tutor/hearing.hpp"

#include <algorithm>

namespace stepback {
namespace {

// A mistake may be found long after its step, so a step's `line` carries its place along with it:
// its number, then its file, then its source line.
constexpr unsigned line_bits = 21;
constexpr unsigned file_bits = 7;

std::uint32_t source_line_in(std::uint64_t line) { return line & first_bits(line_bits); }
std::uint32_t file_in(std::uint64_t line) { return (line >> line_bits) & first_bits(file_bits); }
Count number_in(std::uint64_t line) { return line >> (line_bits + file_bits); }

std::vector<GradeSpec> specs_accepted(GradeSpec spec, std::span<const std::string> names) {
  spec.demands.watched = true;
  if (names.empty()) return {spec};
  std::vector<GradeSpec> specs;
  spec.named = true;
  // The few steps of a tiny board match other algorithms by luck, which is not worth a word.
  constexpr int largest_tiny = 4;
  for (const Algorithm* algorithm : gradable_algorithms(spec.run.problem())) {
    if (board_size(spec.run) <= largest_tiny && std::ranges::count(names, algorithm->name) == 0)
      spec.ruled_out.push_back(algorithm);
  }
  for (const std::string& name : names) {
    spec.run.set_algorithm(name);
    specs.push_back(spec);
  }
  // The jury is seated for the first, and this one has ways that the others lack.
  std::ranges::stable_partition(
      specs, [](const GradeSpec& each) { return each.run.traits().keeps_arcs_consistent; });
  return specs;
}

// A judge that takes the givens for variables outlasts the others by luck, and asks for a given to
// be tried.
void read_with_givens_in_place(Grade& grade, const Jury& jury) {
  const Board givens = grade.convention->givens();
  const auto places_given = [&](const TraceStep& step) {
    const auto act = step.deed == Deed::place ? grade.convention->read(step) : std::nullopt;
    return act && givens[act->at.variable] != none;
  };
  if (std::ranges::any_of(*jury.kept(), places_given)) return;
  const auto merit = [](const Judge& judge) {
    return std::pair(judge.evidence() == Judge::Evidence::firm, judge.reach());
  };
  for (const Jury::Reading& reading : jury.readings()) {
    if (reading.convention->searches_givens || !reading.judge->mistake()) continue;
    if (grade.named && std::ranges::count(reading.algorithms, grade.algorithm) == 0) continue;
    if (!grade.convention->searches_givens && merit(*reading.judge) <= merit(*grade.judge))
      continue;
    if (!grade.named) grade.algorithm = reading.algorithms.front();
    grade.convention = reading.convention;
    grade.judge = reading.judge;
    grade.mistake = reading.judge->mistake();
    grade.remarks.clear();
  }
}

// If its very first move is wrong, no local search is closer than another until a cause is found.
void seek_blind_spot(Grade& grade, GradeSpec spec, const Jury& jury) {
  spec.named = true;
  for (const RunSpec& run : spec.rivals()) {
    if (!run.algorithm->is_local() || run.algorithm == grade.algorithm) continue;
    spec.run = run;
    Grade other = verdict_of(spec, jury).grade;
    if (other.untested == 0) continue;
    grade = std::move(other);
    grade.named = false;
    return;
  }
}

Sentence what_was_due(const Grade& grade) {
  const Mistake& mistake = *grade.mistake;
  if (!mistake.expected_deed) return say("Next should have come ", strong(mistake.expected), '.');
  const Convention& convention = *grade.convention;
  const Assignment at = mistake.expected_at.front();
  const std::string deed =
      mistake.expected_deed == Deed::place ? "placed " + convention.piece_name(at)
      : mistake.expected_deed == Deed::remove
          ? "taken back " + convention.piece_name(at)
          : concat("moved a ", convention.form.piece, " to ", convention.place_name(at));
  return say("Here ", grade.algorithm->name, " would have ", strong(deed),
             mistake.expected_at.size() > 1 ? ", say." : ".");
}

}  // namespace

Hearing::Hearing(const GradeSpec& spec, bool for_replay, std::span<const std::string> accepted)
    : specs_(specs_accepted(spec, accepted)),
      for_replay_(for_replay && board_size(spec.run) <= std::numeric_limits<std::int16_t>::max()),
      jury_(specs_.front(), false) {}

void Hearing::take(TraceStep step, const SourcePlace& at) {
  auto file = static_cast<std::size_t>(std::ranges::find(files_, at.file) - files_.begin());
  if (file == files_.size() && file < first_bits(file_bits)) files_.push_back(at.file);
  const auto line = static_cast<std::uint64_t>(file < files_.size() ? std::max(at.line, 0) : 0);
  step.line = (((jury_.steps() + 1) << file_bits | file) << line_bits) | source_line_in(line);
  // Restarts are not steps, but they take room too.
  const bool has_room =
      jury_.steps() < Exhibit::most_steps && kept_.size() < 2 * Exhibit::most_steps;
  if (for_replay_ && has_room && followed()) kept_.push_back(step);
  jury_.take(step);
}

SourcePlace Hearing::place_of(std::uint64_t line) const {
  if (source_line_in(line) == 0) return {};
  return {files_[file_in(line)], static_cast<int>(source_line_in(line))};
}

Verdict Hearing::fairest_verdict() const {
  std::optional<Verdict> best;
  const auto merit = [](const Verdict& verdict) {
    // A cause may fit a step or two by luck, so it only breaks a tie.
    const Grade& grade = verdict.grade;
    return std::tuple(verdict.merit.first, grade.mistake ? number_in(grade.mistake->line) : 0,
                      !grade.diagnosis.empty(), verdict.merit.second);
  };
  for (const GradeSpec& spec : specs_) {
    Verdict verdict = verdict_of(spec, jury_);
    if (!best || merit(verdict) > merit(*best)) best = std::move(verdict);
  }
  Grade& grade = best->grade;
  if (grade.mistake && grade.diagnosis.empty() && grade.variants.empty() && !best->second_run) {
    if (grade.convention->searches_givens) read_with_givens_in_place(grade, jury_);
    if (!grade.named && grade.algorithm->is_local()) seek_blind_spot(grade, specs_.front(), jury_);
  }
  return std::move(*best);
}

Exhibit Hearing::exhibit(const Judge& judge, const Convention& convention,
                         const Algorithm& algorithm, Count steps) const {
  GradeSpec shown = specs_.front();
  shown.run.algorithm = &algorithm;
  shown.named = true;
  Exhibit exhibit{.link = shown.fragment().text(), .dialect = convention, .files = files_};
  const std::unique_ptr<Judge> again = judge.afresh();
  std::vector<Assignment> changes;
  again->record(changes);
  for (const TraceStep& step : kept_) {
    if (again->reach() == steps) break;
    again->take(step);
    if (again->mistake()) break;
    if (!step.counts()) continue;
    if (changes.empty()) changes.emplace_back();
    for (const auto& [variable, value] : changes) {
      exhibit.changes.push_back({static_cast<std::int16_t>(variable),
                                 static_cast<std::int16_t>(value), source_line_in(step.line),
                                 file_in(step.line), 0});
    }
    exhibit.changes.back().ends_step = 1;
    changes.clear();
  }
  return exhibit;
}

Exhibit Hearing::opening() const {
  const Jury::Reading& lead = *std::ranges::max_element(jury_.readings(), {}, [](const auto& each) {
    return std::pair(each.judge->evidence() == Judge::Evidence::firm, each.last_line);
  });
  return exhibit(*lead.judge, *lead.convention, *lead.algorithms.front(), jury_.steps());
}

Exhibit Hearing::closing_exhibit(bool whole) const {
  const Grade& grade = verdict_.grade;
  const Count steps = grade.mistake ? grade.mistake->good_steps : grade.steps;
  const bool fits = steps <= Exhibit::most_steps;
  Exhibit shown = exhibit(*grade.judge, *grade.convention, *grade.algorithm,
                          grade.mistake && !fits ? 0 : steps);
  if (!grade.mistake && fits && whole) shown.ending = grade.judge->status();
  if (!verdict_.second_run) shown.mistake = grade.mistake;
  if (grade.mistake && !fits) {
    shown.start = grade.convention->givens();
    for (std::size_t i = 0; i < shown.start.size(); ++i)
      shown.start[i] = std::max(shown.start[i], grade.mistake->board[i]);
  }
  return shown;
}

Sentence Hearing::mistake_headline(const SourcePlace& at) const {
  const Grade& grade = verdict_.grade;
  const Mistake& mistake = *grade.mistake;
  const std::string where = concat(
      grouped(at.line), names_files_ || files_.size() > 1 ? " of " + printable(at.file) : "");
  const std::string step = grouped(number_in(mistake.line));
  const std::string left = concat(" leaves ", grade.algorithm->mention());
  const std::string_view closest = grade.named ? "" : ", the closest match";
  Sentence headline;
  if (grade.steps == 0) {
    headline = say(bad("It takes no step"));
  } else if (at.line == 0) {
    headline = say(bad("Step ", step, left), closest);
  } else if (mistake.good_steps == grade.steps) {
    headline =
        say(bad("After line ", where), " takes step ", step, ", its last, it", left, closest);
  } else {
    headline = say(bad("Line ", where, left), closest, grade.named ? "" : ",", " at step ", step);
  }
  return say(headline, ". ", mistake.reason, ' ', what_was_due(grade));
}

CodeResult Hearing::finish(bool cut_short) {
  jury_.finish(cut_short);
  verdict_ = fairest_verdict();
  const Grade& grade = verdict_.grade;
  CodeResult result{.remarks = grade.remarks, .json = grade.json("")};
  result.json.erase("file");
  const bool whole = !cut_short || grade.judge->is_over();
  if (verdict_.second_run) {
    cast_doubt(result, concat("Step ", grouped(number_in(grade.mistake->line)),
                              " begins a second search. The first matches ",
                              grade.algorithm->mention(), '.'));
  } else if (grade.mistake) {
    result.verdict = CodeResult::Verdict::wrong;
    result.at = place_of(grade.mistake->line);
    result.headline = mistake_headline(result.at);
    result.json["line"] = number_in(grade.mistake->line);
  } else if (whole) {
    result.verdict = CodeResult::Verdict::right;
    result.headline = grade.headline();
  } else {
    cast_doubt(result, grade.steps == 0
                           ? "It had taken no step."
                           : concat("Until then it matched ", grade.algorithm->mention(), ", for ",
                                    plural(grade.steps, "step"), '.'));
  }
  result.json["source_line"] = result.at.line == 0 ? Json() : Json(result.at.line);
  result.json["source_file"] = result.at.line == 0 ? Json() : Json(result.at.file);
  if (for_replay_) result.exhibit = closing_exhibit(whole);
  return result;
}

void cast_doubt(CodeResult& result, std::string_view reason) {
  result.verdict = CodeResult::Verdict::unsure;
  result.headline = say(reason);
  result.at = {};
  if (result.exhibit) result.exhibit->mistake.reset();
  for (const char* key : {"status", "line", "expected", "got", "mistake", "diagnosis"})
    result.json.erase(key);
  result.json["matches"] = nullptr;
  result.json["reason"] = reason;
  result.json["source_line"] = nullptr;
  result.json["source_file"] = nullptr;
}

}  // namespace stepback
