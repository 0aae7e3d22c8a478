#pragma once
// The part of a link that fixes a quiz.

#include <array>
#include "core/solver.hpp"
#include "runs/fragment.hpp"

namespace stepback {

enum class Topic {
  next,
  take_back,
  crossed_out,
  candidates,
  ties,
  accepted,
  variable,
  arc,
  jump,
  parent,
  fitness
};
inline constexpr std::array<std::string_view, 11> topic_names{
    "next",     "take-back", "crossed-out", "candidates", "ties",   "accepted",
    "variable", "arc",       "jump",        "parent",     "fitness"};

struct QuizSpec {
  static constexpr int most_questions = 50;

  int questions = 5;
  Count seed = 1;
  // If it is given, the quiz asks this at each chance in turn, and the seed plays no part.
  std::optional<Topic> topic;

  // Empty if the link has no quiz. Throws InputError.
  static std::optional<QuizSpec> take(Fragment& fields);
  void add_to(Fragment& fields) const;
};

}  // namespace stepback
