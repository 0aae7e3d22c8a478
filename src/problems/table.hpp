// Every problem. Code that problems share reaches one only through this table.
#pragma once

#include "runs/desk.hpp"
#include "runs/link.hpp"

namespace stepback {

std::span<const Problem* const> problems();
// Null if there is none.
const Problem* find_problem(std::string_view name);
// That of the opening screen, of experiments, and of a link to the checker that names none.
const Problem& usual_problem();

std::unique_ptr<Desk> make_desk(const Problem& problem, Bench& bench, Outbox& outbox);

// A link to the screen of any problem. Throws InputError.
RunLink read_run_link(std::string_view link);

}  // namespace stepback
