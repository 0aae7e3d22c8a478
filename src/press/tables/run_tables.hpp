// The tables of a run: its steps, and a model's domains.
#pragma once

#include "press/tables/table.hpp"
#include "runs/run_spec.hpp"
#include "timeline/timeline.hpp"

namespace stepback::press {

using Narrator = std::function<Sentence(const Machine&)>;

struct StepsWanted {
  // Both are included, and the table ends early if the run does.
  Count first = 0;
  Count last = 0;
  bool counters = true;
  bool sentences = true;
  // For steps that were taken elsewhere, which the spec's algorithm cannot speak for.
  Narrator narrator;
};

std::unique_ptr<TableSource> step_table(const RunSpec& spec, const Timeline& timeline,
                                        StepsWanted wanted);

bool has_domain_table(const RunSpec& spec);
// The rest are for a run that has one. Neither count includes the headings.
struct TableSize {
  Count rows;
  Count columns;
};
TableSize domain_table_size(const RunSpec& spec, const Machine& machine);
std::unique_ptr<TableSource> domain_table(const RunSpec& spec, const Machine& machine);

}  // namespace stepback::press
