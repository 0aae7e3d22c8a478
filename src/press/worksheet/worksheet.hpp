// A quiz on paper: a sheet in seeded variants, or its key. docs/worksheets.md describes them.
#pragma once

#include "core/on_demand.hpp"
#include "messages/outbox.hpp"
#include "runs/link.hpp"

namespace stepback::press {

inline constexpr int most_variants = 100;

// Why this link can have no sheet, as far as is known without running it. Empty if it can.
std::string why_no_worksheet(const RunLink& link);

std::string worksheet_file_name(const RunLink& link, bool answers);

// Is told, once the file is whole, what the lecturer should know: that the run had too few
// questions, or that some variants are alike. It is not called if there is nothing to say.
using Caution = std::function<void(const std::string& words)>;

// One HTML file, the same on every platform. A link with no quiz gets the default one. This and
// its slices throw InputError: for a bad number of variants, or a run with nothing to ask.
STEPBACK_ON_DEMAND Preparation::Extend worksheet_html(const RunLink& link, int variants,
                                                      bool answers, Caution caution = {});

}  // namespace stepback::press
