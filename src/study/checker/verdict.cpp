#include "study/checker/verdict.hpp"

#include <algorithm>
#include <map>

#include "study/checker/diagnosis.hpp"

namespace stepback {
namespace {

using Reading = Jury::Reading;
using Evidence = Judge::Evidence;

bool is_rigid(const Algorithm& algorithm) {
  return !algorithm.is_local() && algorithm.traits.foresight == Foresight::next_variable;
}

class Deliberation {
 public:
  Deliberation(const GradeSpec& spec, const Jury& jury) : spec_(spec), jury_(jury) {}

  Verdict verdict() const {
    const Reading* match = best_match();
    if (match != nullptr && (spec_.named || match->judge->evidence() == Evidence::firm))
      return {matching(*match), {3, 0}};
    // Only a jury from which most algorithms were ruled out can be so easily pleased.
    if (failures().empty()) {
      const auto asked = [&](const Reading& reading) { return is_asked_for(reading); };
      return {matching(match != nullptr ? *match : *std::ranges::find_if(jury_.readings(), asked)),
              {2, 0}};
    }
    Verdict closest = closest_failure();
    if (match == nullptr || closest.second_run || outweighs_weak_match(closest.grade, *match))
      return closest;
    Grade grade = matching(*match);
    if (grade.algorithm->traits.cools && closest.grade.algorithm->is_local()) {
      const Mistake& mistake = *closest.grade.mistake;
      grade.remarks.insert(
          grade.remarks.begin(),
          concat("Any move is legal in ", grade.algorithm->name, ". If you meant ",
                 closest.grade.algorithm->name, spec_.demands.watched ? ", step " : ", line ",
                 grouped(spec_.demands.watched ? std::min(mistake.good_steps + 1, jury_.steps())
                                               : mistake.line),
                 " leaves it. ", mistake.reason));
    }
    return {std::move(grade), {2, 0}};
  }

 private:
  bool is_asked_for(const Reading& reading) const {
    return !spec_.named || std::ranges::count(reading.algorithms, spec_.run.algorithm) > 0;
  }

  // Of those that pass, the one that needs the fewest excuses.
  const Reading* best_match() const {
    const auto merit = [&](const Reading& reading) {
      const Judge& judge = *reading.judge;
      const bool discounted =
          !reading.algorithms[0]->is_local() && judge.evidence() == Evidence::absent;
      return std::tuple(spec_.named && !discounted ? Evidence::firm : judge.evidence(),
                        judge.status() != Status::gave_up, !reading.algorithms[0]->is_local(),
                        !judge.gave_leeway());
    };
    const Reading* best = nullptr;
    for (const Reading& reading : jury_.readings()) {
      if (reading.judge->mistake() || !is_asked_for(reading)) continue;
      if (std::get<0>(merit(reading)) == Evidence::absent) continue;
      if (best == nullptr || merit(reading) > merit(*best)) best = &reading;
    }
    return best;
  }

  // A wrong way of counting may outlast the right one by luck, but seldom keeps to the board.
  bool keeps_to_board(const Convention& convention) const {
    const auto [known, is_new] = on_board_.try_emplace(&convention, true);
    for (std::size_t i = 0; is_new && known->second && i < jury_.opening_length(); ++i) {
      const TraceStep& step = (*jury_.kept())[i];
      known->second = step.deed != Deed::place || convention.square_of(step).has_value();
    }
    return known->second;
  }

  // Those that fail, the furthest first. A lenient judge goes further by nature, so it counts for
  // less, and a local search that has seen no move has shown nothing.
  std::vector<const Reading*> failures() const {
    const auto merit = [&](const Reading* reading) {
      const Judge& judge = *reading->judge;
      const bool lenient = reading->convention->searches_givens ||
                           reading->convention->tests_own_late ||
                           (!spec_.named && judge.evidence() == Evidence::weak);
      const Count reach = judge.reach();
      return std::tuple(judge.evidence() != Evidence::absent, keeps_to_board(*reading->convention),
                        lenient ? (reach - std::min<Count>(reach, 4)) / 2 : reach,
                        judge.mistake()->good_steps);
    };
    std::vector<const Reading*> all;
    for (const Reading& reading : jury_.readings()) {
      if (!reading.judge->mistake() || !is_asked_for(reading)) continue;
      const auto is_behind = [&](const Reading* other) { return merit(other) < merit(&reading); };
      all.insert(std::ranges::find_if(all, is_behind), &reading);
    }
    return all;
  }

  // A cause that explains the trace also settles how to read it.
  Verdict closest_failure() const {
    constexpr std::size_t most_tried = 8;
    std::vector<const Reading*> readings = failures();
    const std::vector<std::string> others = firm_matches(nullptr, true);
    const Reading* const furthest = readings.front();
    std::erase_if(readings, [&](const Reading* reading) {
      // A few steps can be explained by luck, if the search has any freedom.
      const bool rival = reading->judge->evidence() == Evidence::firm &&
                         (reading->convention == furthest->convention ||
                          jury_.steps() >= convincing_steps || is_rigid(*reading->algorithms[0]));
      return !others.empty() || (reading != furthest && !rival);
    });
    readings.resize(std::min(most_tried, readings.size()));
    const Reading* chosen = furthest;
    std::optional<Suspect> cause;
    // In the jury's own order, so that the plainest explanation wins.
    for (const Reading& reading : jury_.readings()) {
      if (cause || std::ranges::count(readings, &reading) == 0) continue;
      cause = diagnose(*reading.judge, jury_);
      if (cause) chosen = &reading;
    }
    Grade grade = grade_of(*chosen);
    grade.mistake = cause && cause->origin ? cause->origin : chosen->judge->mistake();
    grade.variants = others;
    if (others.empty() && !spec_.demands.watched)
      grade.size_that_fits = size_that_fits(spec_, jury_);
    if (!others.empty()) {
      grade.mistake->reason +=
          concat(spec_.demands.watched ? " Its steps do match " : " The whole trace does match ",
                 mentions(others), '.');
    } else if (grade.size_that_fits) {
      grade.remarks.push_back(concat("The trace fits a board of size ", *grade.size_that_fits,
                                     ". Is N = ", grade.convention->size, " right?"));
    }
    if (cause) {
      grade.diagnosis = cause->name;
      grade.untested = cause->untested;
      grade.mistake->reason += concat(
          " A search that ", cause->words, " makes these very steps",
          jury_.opening_is_all() ? "." : ", for all the first " + grouped(Jury::opening) + '.');
    }
    remark_on_dialect(grade);
    const std::uint64_t line = jury_.largest_index() == none ? 0 : chosen->last_line;
    const bool may_begin_again =
        !cause && others.empty() && !spec_.demands.first && !grade.algorithm->is_local();
    return {std::move(grade),
            {keeps_to_board(*chosen->convention) ? 1 : 0, line},
            may_begin_again && begins_again(*chosen->judge, jury_)};
  }

  // A judge that allows any move must not hide another search, with one known fault. Only a short
  // and lucky run could be either.
  bool outweighs_weak_match(const Grade& failure, const Reading& match) const {
    const Algorithm& claimed = *match.algorithms.front();
    const bool explained =
        claimed.traits.cools ? !failure.diagnosis.empty() || failure.judge->reach() > jury_.steps()
                             : !failure.diagnosis.empty() && !failure.algorithm->is_local();
    return claimed.is_local() && explained &&
           (match.judge->status() != Status::solved ||
            jury_.steps() >= match.convention->size + convincing_steps);
  }

  Grade grade_of(const Reading& reading) const {
    return {.algorithm = spec_.named ? spec_.run.algorithm : reading.algorithms.front(),
            .named = spec_.named,
            .convention = reading.convention,
            .judge = reading.judge,
            .kept_steps = jury_.kept(),
            .steps = jury_.steps()};
  }

  Grade matching(const Reading& reading) const {
    Grade grade = grade_of(reading);
    grade.remarks = reading.judge->remarks();
    remark_on_dialect(grade);
    if (spec_.named) return grade;
    grade.variants = firm_matches(grade.algorithm, reading.judge->gave_leeway());
    if (!grade.variants.empty()) {
      grade.remarks.push_back(concat("It matches ", mentions(grade.variants),
                                     " too: these steps do not tell them apart."));
    }
    return grade;
  }

  std::vector<std::string> firm_matches(const Algorithm* apart_from, bool with_leeway) const {
    std::vector<std::string> names;
    for (const Algorithm* algorithm : gradable_algorithms(spec_.run.problem())) {
      const auto matches = [&](const Reading& reading) {
        const Judge& judge = *reading.judge;
        return !judge.mistake() && judge.evidence() == Evidence::firm &&
               (with_leeway || !judge.gave_leeway()) &&
               std::ranges::count(reading.algorithms, algorithm) > 0;
      };
      if (algorithm != apart_from && std::ranges::any_of(jury_.readings(), matches))
        names.emplace_back(algorithm->name);
    }
    return names;
  }

  std::string mentions(std::vector<std::string> names) const {
    for (std::string& name : names) name = algorithm_named(spec_.run.problem(), name).mention();
    return listed(names, "and");
  }

  static void remark_on_dialect(Grade& grade) {
    for (std::string& remark : grade.convention->remarks())
      grade.remarks.push_back(std::move(remark));
  }

  const GradeSpec& spec_;
  const Jury& jury_;
  mutable std::map<const Convention*, bool> on_board_;
};

}  // namespace

Verdict verdict_of(const GradeSpec& spec, const Jury& jury) {
  return Deliberation(spec, jury).verdict();
}

}  // namespace stepback
