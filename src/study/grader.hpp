#pragma once
// Checks a student's trace against an algorithm, a piece at a time and in constant memory.
// Every way of counting, and every other variant, is judged alongside until it fails.

#include <functional>
#include "core/lines.hpp"
#include "problems/table.hpp"
#include "runs/fragment.hpp"
#include "runs/report.hpp"
#include "runs/sentence.hpp"
#include "runs/traces/judge.hpp"

namespace stepback {

struct GradeSpec {
  static constexpr int largest_n = 1'000'000;

  RunSpec run = RunSpec::of(usual_problem());
  bool strict = false;

  // Takes one problem's field and its notation, algorithm, strict and max-steps. Throws InputError.
  static GradeSpec take(Fragment& fields);
  Fragment fragment() const;
};

std::vector<const Algorithm*> gradable_algorithms(const Problem& problem);

struct Grade {
  const Algorithm* algorithm;
  std::shared_ptr<const Convention> convention;
  Count steps = 0;
  Status status = Status::running;
  std::optional<Mistake> mistake;
  std::vector<std::string> variants;  // other algorithms that it matches, if not this one
  std::vector<std::string> remarks;

  Sentence headline() const;
  Json json() const;
};

class Grader {
 public:
  using Sink = std::function<void(const TraceStep&)>;

  // `keep` is given the steps that were judged, up to a little past a mistake.
  explicit Grader(const GradeSpec& spec, Sink keep = {});

  // Both throw InputError for a trace that is unreadable or empty.
  void feed(std::string_view bytes);
  Grade finish();

 private:
  struct Reading {
    const Algorithm* algorithm;
    std::shared_ptr<const Convention> convention;
    std::unique_ptr<Judge> judge;
  };

  void take_line(const Line& line);

  GradeSpec spec_;
  Sink keep_;
  LineSplitter splitter_;
  std::vector<Reading> readings_;
  Count steps_ = 0;
  int largest_index_ = 0;
};

}  // namespace stepback
