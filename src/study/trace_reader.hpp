#pragma once
// Finds the steps among the lines that a student's program prints.

#include <optional>
#include "core/lines.hpp"
#include "runs/traces/trace_step.hpp"

namespace stepback {

// Empty for unrelated output. Throws InputError for a step with the wrong number of numbers.
std::optional<TraceStep> read_trace_line(const Line& line, const TraceForm& form);

}  // namespace stepback
