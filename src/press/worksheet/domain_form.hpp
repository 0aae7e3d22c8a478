// The exam form that asks for the domains after each assignment, down a search's first branch.
#pragma once

#include "press/worksheet/item.hpp"

namespace stepback::press {

// What the form needs of a problem.
struct DomainTerms {
  std::vector<std::string> variables;
  std::string (*values)(const RunSpec& spec, int variable, Mask values);
  RunSpec (*with_givens)(RunSpec spec, std::span<const Assignment> givens);
  // What an assignment rules out.
  std::string inference;
};

// Whether the search keeps a domain for every variable, and shows when it is done narrowing them.
bool keeps_domains(const Traits& traits);

// Empty if it is too much to do by hand, or if nothing is ruled out.
std::optional<Item> domain_form(RunSpec spec, const DomainTerms& terms);

}  // namespace stepback::press
