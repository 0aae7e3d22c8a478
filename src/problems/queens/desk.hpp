// Placing queens by hand, pasting a position, and saving the solutions found.
#pragma once

#include "runs/desk.hpp"

namespace stepback::queens {

std::unique_ptr<Desk> make_desk(Bench& bench, Outbox& outbox);

}  // namespace stepback::queens
