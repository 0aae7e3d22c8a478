#pragma once
// Checks a student's trace against an algorithm, a piece at a time and in constant memory.
// Every way of counting, and every other variant, is judged alongside until it fails.

#include <functional>
#include "runs/fragment.hpp"
#include "runs/report.hpp"
#include "runs/sentence.hpp"
#include "study/judge.hpp"

namespace stepback {

struct GradeSpec {
  static constexpr int largest_n = 1'000'000;

  RunSpec run = RunSpec::of(Problem::queens);
  bool strict = false;

  // Takes n or puzzle, algorithm, strict and max-steps. Throws InputError.
  static GradeSpec take(Fragment& fields);
  Fragment fragment() const;
};

std::vector<const Algorithm*> gradable_algorithms(Problem problem);

struct Grade {
  const Algorithm* algorithm;
  Convention convention;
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
