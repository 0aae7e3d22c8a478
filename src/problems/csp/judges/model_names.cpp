#include "problems/csp/judges/model_names.hpp"

#include <utility>

#include "core/text.hpp"

namespace stepback::csp {

ModelNames::ModelNames(const Model& model) : model_(model) {
  const std::vector<Value>* listed_last = nullptr;
  for (int index = 0; index < model.size(); ++index) {
    const Variable& variable = model.variables[index];
    variables_.add(variable.name, index);
    if (std::exchange(listed_last, variable.values.get()) != listed_last)
      value_tables_.emplace_back();
    table_of_.push_back(static_cast<int>(value_tables_.size()) - 1);
  }
}

const NameTable& ModelNames::values_of(int variable) {
  std::optional<NameTable>& table = value_tables_[table_of_[variable]];
  if (table) return *table;
  table.emplace();
  for (int value = 0; value < model_.variables[variable].size(); ++value)
    table->add(model_.variables[variable].value(value).text, value);
  return *table;
}

int ModelNames::value_meant(int variable, std::string_view text) {
  text.remove_prefix(text.rfind('.') + 1);
  int meant = values_of(variable).find({&text, 1});
  if (meant != none || text.size() != 1 || !is_letter(text[0])) return meant;
  for (int value = 0; value < model_.variables[variable].size(); ++value) {
    if (upper(model_.variables[variable].value(value).text[0]) != upper(text[0])) continue;
    if (meant != none) return none;
    meant = value;
  }
  return meant;
}

int first_vertex(const Model& model) {
  if (model.colours == 0 || model.size() == 0) return none;
  const int first = model.variables[0].name == "0" ? 0 : 1;
  for (int variable = 0; variable < model.size(); ++variable) {
    if (model.variables[variable].name != std::to_string(variable + first)) return none;
  }
  return first;
}

}  // namespace stepback::csp
