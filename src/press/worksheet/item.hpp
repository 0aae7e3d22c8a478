// One numbered thing on a sheet: a question of the quiz, or an exam form.
#pragma once

#include "press/worksheet/secrecy.hpp"

namespace stepback::press {

// A table to fill in.
struct Form {
  using Row = std::vector<std::string>;

  Sentence prompt;
  // Every convention, so that just one answer is right.
  std::vector<std::string> rules;
  Row headings;
  // As the sheet has it, with an empty string for each cell to fill. It depends on the start alone.
  std::vector<Row> blank;
  std::vector<Row> filled;
  std::vector<Sentence> reasons;
  // Its rows are a long list, numbered, and not a grid to write sets in.
  bool is_list = false;
};

struct Item {
  Exposure exposure;
  // Of a question; or of a form, the step at which it is full.
  Count step = 0;
  // At a question, or at a form's start. Null where the board is too large to print.
  std::shared_ptr<const Machine> machine;
  // It has one or the other.
  std::optional<Prediction> question;
  std::optional<Form> form;
  // A digest of all that a student is told.
  std::string identity;

  const RunSpec& run() const { return exposure.run; }
};

Item question_item(const RunSpec& spec, const Machine& now, Topic topic);
Item form_item(Form form, Exposure exposure, Count last_step);

// The labels of the right options, or the names of the right squares.
std::vector<std::string> right_answers(const Item& item);
// Whether two questions have the same words and the same answer, though their boards may differ.
bool repeats(const Item& one, const Item& other);

}  // namespace stepback::press
