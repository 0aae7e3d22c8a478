#include "runs/quiz_spec.hpp"

#include <algorithm>
#include "core/input_error.hpp"
#include "runs/parameters.hpp"

namespace stepback {

std::optional<QuizSpec> QuizSpec::take(Fragment& fields) {
  const auto questions = fields.take("quiz");
  if (!questions) return {};
  QuizSpec spec{static_cast<int>(
                    parse_whole("quiz, the number of questions,", *questions, 1, most_questions)),
                static_cast<Count>(parse_whole("quiz-seed", fields.take("quiz-seed").value_or("1"),
                                               0, largest_whole))};
  if (const auto name = fields.take("ask")) {
    const auto named = std::ranges::find(topic_names, *name);
    if (named == topic_names.end())
      refuse("ask must be ", listed({topic_names.begin(), topic_names.end()}, "or"), ", not ",
             quote(*name));
    spec.topic = static_cast<Topic>(named - topic_names.begin());
  }
  return spec;
}

void QuizSpec::add_to(Fragment& fields) const {
  fields.add("quiz", std::to_string(questions));
  if (topic) {
    fields.add("ask", topic_names[static_cast<std::size_t>(*topic)]);
  } else {
    fields.add("quiz-seed", std::to_string(seed));
  }
}

}  // namespace stepback
