#include "study/grader.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "core/input_error.hpp"
#include "runs/link.hpp"
#include "study/search_judge.hpp"
#include "study/trace_reader.hpp"

namespace stepback {
namespace {

const Problem& problem_given(const Fragment& fields) {
  std::vector<std::string> ways;
  const Problem* given = &usual_problem();
  for (const Problem* problem : problems()) {
    if (!fields.has(problem->field)) continue;
    ways.push_back(concat(problem->field, " for ", problem->noun));
    given = problem;
  }
  if (ways.size() > 1) refuse("give ", ways[0], " or ", ways[1], ", not both");
  return *given;
}

}  // namespace

std::vector<const Algorithm*> gradable_algorithms(const Problem& problem) {
  std::vector<const Algorithm*> algorithms;
  for (const Algorithm& algorithm : problem.algorithms) {
    if (algorithm.traits.graded) algorithms.push_back(&algorithm);
  }
  return algorithms;
}

GradeSpec GradeSpec::take(Fragment& fields) {
  const Problem& problem = problem_given(fields);
  GradeSpec spec{RunSpec::of(problem), fields.take_flag("strict")};
  std::vector<std::string> names;
  for (const Algorithm* algorithm : gradable_algorithms(problem))
    names.emplace_back(algorithm->name);
  const std::string name = fields.take("algorithm").value_or(names.front());
  if (std::ranges::count(names, name) == 0)
    refuse("a ", problem.name, " trace can be checked against ", listed(names, "or"), ", not ",
           quote(name));
  spec.run.set_algorithm(name);
  if (const auto n = fields.take("n"))
    spec.run[Key::n] =
        parse_whole("N for " + name, *n, 1, std::min(largest_n, spec.run.algorithm->largest_n));
  if (const auto value = fields.take(problem.field)) {
    // Alone, since the problem's other fields mean nothing to the checker.
    Fragment own(problem.name);
    own.add(problem.field, *value);
    if (!problem.notation_field.empty() && fields.has(problem.notation_field))
      own.add(problem.notation_field, *fields.take(problem.notation_field));
    spec.run.instance = problem.read(own);
  }
  if (const auto limit = fields.take("max-steps")) spec.run.set(Key::max_steps, *limit);
  spec.run.validate();
  return spec;
}

Fragment GradeSpec::fragment() const {
  Fragment fields("grade");
  add_problem(fields, run);
  run.instance->add_closing_fields(fields);
  fields.add("algorithm", run.algorithm->name);
  if (strict) fields.add("strict", "1");
  if (run.is_given(Key::max_steps)) fields.add("max-steps", exact_number(run.get(Key::max_steps)));
  return fields;
}

Sentence Grade::headline() const {
  if (!mistake) {
    return say(good("It matches ", algorithm->name), " for all ", plural(steps, "step"), ", and ",
               status == Status::solved        ? "finds a solution."
               : status == Status::no_solution ? "proves that there is no solution."
                                               : "stops at the step limit.");
  }
  return say(bad("Line ", grouped(mistake->line), " leaves ", algorithm->name), ": expected ",
             strong(mistake->expected), ", and got ", strong(mistake->got), ". ", mistake->reason);
}

Json Grade::json() const {
  Json json{{"matches", !mistake}, {"algorithm", algorithm->name}, {"steps", steps}};
  if (mistake) {
    json.update({{"line", mistake->line},
                 {"expected", mistake->expected},
                 {"got", mistake->got},
                 {"reason", mistake->reason},
                 {"mistake", mistake->kind},
                 {"variants", variants}});
  } else {
    json["status"] = name_of(status);
  }
  json.update({{"from", convention->first},
               {"by", convention->by_columns ? "columns" : "rows"},
               {"remarks", remarks}});
  return json;
}

Grader::Grader(const GradeSpec& spec, Sink keep) : spec_(spec), keep_(std::move(keep)) {
  for (const Algorithm* algorithm : gradable_algorithms(spec.run.problem())) {
    if (algorithm->takes(Key::n) && spec.run.n() > algorithm->largest_n) continue;
    RunSpec run = spec.run;
    run.algorithm = algorithm;
    for (const int way : {0, 1, 2, 3}) {
      const std::shared_ptr convention = run.instance->convention(run, way % 2, way >= 2);
      std::unique_ptr<Judge> judge = algorithm->hooks.own_judge(run, *convention);
      if (!judge) judge = make_search_judge(run, *convention, spec.strict);
      readings_.push_back({algorithm, convention, std::move(judge)});
    }
  }
}

void Grader::feed(std::string_view bytes) {
  splitter_.feed(bytes, [this](const Line& line) { take_line(line); });
}

void Grader::take_line(const Line& line) {
  const auto step = read_trace_line(line, spec_.run.problem().trace);
  if (!step) return;
  bool followed = false;
  for (const auto& [algorithm, convention, judge] : readings_) {
    if (judge->mistake()) continue;
    followed = followed || algorithm == spec_.run.algorithm;
    judge->take(*step);
  }
  if (step->deed == Deed::reject || step->deed == Deed::restart) return;
  ++steps_;
  largest_index_ = std::max({largest_index_, step->row, step->column});
  if (followed && keep_) keep_(*step);
}

Grade Grader::finish() {
  splitter_.finish([this](const Line& line) { take_line(line); });
  if (steps_ == 0)
    refuse("the trace has no steps; print a line such as \"place 0 1",
           spec_.run.problem().trace.has_value ? " 5" : "", "\" for each");
  const auto reach = [](const Judge& judge) {
    return judge.mistake() ? judge.mistake()->good_steps : unlimited;
  };
  Grade grade{.algorithm = spec_.run.algorithm, .steps = steps_};
  const Judge* best = nullptr;
  for (const auto& [algorithm, convention, judge] : readings_) {
    if (!judge->mistake()) judge->finish();
    if (algorithm == grade.algorithm && (best == nullptr || reach(*judge) > reach(*best))) {
      best = judge.get();
      grade.convention = convention;
    }
    if (!judge->mistake() && (grade.variants.empty() || grade.variants.back() != algorithm->name))
      grade.variants.emplace_back(algorithm->name);
  }
  grade.mistake = best->mistake();
  grade.status = best->status();
  if (!grade.mistake) {
    grade.variants.clear();
    grade.remarks = best->remarks();
  } else if (!grade.variants.empty()) {
    grade.mistake->reason +=
        concat(" The whole trace does match ", listed(grade.variants, "and"), '.');
  } else if (const int used = largest_index_ + 1 - grade.convention->first;
             grade.algorithm->takes(Key::n) && used != grade.convention->size &&
             used < GradeSpec::largest_n) {
    grade.remarks.push_back(concat("The trace uses a board of size ", used,
                                   ". Is N = ", grade.convention->size, " right?"));
  }
  if (grade.convention->first == 1)
    grade.remarks.emplace_back("It counts rows and columns from 1.");
  if (grade.convention->by_columns) grade.remarks.emplace_back("It fills the board by columns.");
  return grade;
}

}  // namespace stepback
