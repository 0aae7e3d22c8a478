// What a program may call a model's variables and values.
#pragma once

#include <optional>

#include "csp/model.hpp"
#include "problems/csp/judges/line_words.hpp"

namespace stepback::csp {

class ModelNames {
 public:
  explicit ModelNames(const Model& model);

  const NameTable& variables() const { return variables_; }
  // Made when first needed, since a large model may have thousands.
  const NameTable& values_of(int variable);
  // "Color.RED", or the initial of just one of the variable's words; else none.
  int value_meant(int variable, std::string_view text);

 private:
  const Model& model_;
  NameTable variables_;
  // Variables that were declared together share one.
  std::vector<std::optional<NameTable>> value_tables_;
  std::vector<int> table_of_;
};

// 0 or 1 for a graph whose nodes are numbered in turn from there; else none. A step's row is then
// its number less this, and may lie one outside the graph, since a program may count otherwise.
int first_vertex(const Model& model);

}  // namespace stepback::csp
