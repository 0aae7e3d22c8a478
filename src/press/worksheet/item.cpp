#include "press/worksheet/item.hpp"

#include "press/worksheet/paper.hpp"
#include "runs/kept_text.hpp"
#include "study/examiner.hpp"

namespace stepback::press {

Item question_item(const RunSpec& spec, const Machine& now, Topic topic) {
  Prediction question = predict(spec, now, topic);
  Item item{exposure_of(spec, now, question), now.steps_taken()};
  std::string told = question.prompt.text() + question.rule.text();
  for (const std::string& row : question.rows) told += row;
  if (paper_of(spec).picture_width(spec) > 0) {
    item.machine = now.clone();
    told += joined(now.state().board, ',');
  }
  item.identity = digest_of(told);
  item.question = std::move(question);
  return item;
}

Item form_item(Form form, Exposure exposure, Count last_step) {
  std::string told;
  for (const std::string& rule : form.rules) told += rule;
  told += joined(exposure.givens, ',');
  std::shared_ptr<const Machine> start = exposure.run.start();
  return {std::move(exposure), last_step, std::move(start), {}, std::move(form), digest_of(told)};
}

std::vector<std::string> right_answers(const Item& item) {
  const Prediction& question = *item.question;
  const int size = board_size(item.run());
  std::vector<std::string> answers;
  answers.reserve(question.right.size());
  for (const int pick : question.right) {
    answers.push_back(question.options.empty() ? name_of({pick / size, pick % size})
                                               : question.options[pick]);
  }
  return answers;
}

bool repeats(const Item& one, const Item& other) {
  return one.question && other.question &&
         one.question->prompt.text() == other.question->prompt.text() &&
         right_answers(one) == right_answers(other);
}

}  // namespace stepback::press
