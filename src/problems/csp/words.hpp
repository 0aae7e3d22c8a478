// A model's own names, cut so that a sentence stays short however long they are.
#pragma once

#include "csp/model.hpp"
#include "runs/sentence.hpp"

namespace stepback::csp {

std::string variable_words(const Model& model, int variable);
std::string value_words(const Model& model, Assignment made);
// "WA = red"
std::string assignment_words(const Model& model, Assignment made);
// "SA>V"
std::string arc_words(const Model& model, Arc arc);
// "WA ≠ NT"; or, if that is long, "the constraint on line 7"; or, if it comes from several lines,
// "what is required of WA and NT".
inline constexpr std::size_t longest_wording = 56;
std::string constraint_words(const Model& model, int constraint);
// "with WA = red, it breaks WA ≠ NT". Of several statements that act as one constraint, it names
// the first that is broken.
std::string breach_words(const Model& model, Board board, Assignment trial, int constraint);
// The same for the first constraint that is broken; empty if none is.
std::string breach_words(const Model& model, const Board& board, Assignment trial);
// Just the statement, for a board that breaks it.
std::string broken_words(const Model& model, const Board& board, int constraint);
std::string cut_short(std::string_view text, std::size_t most_letters);

// "A, B and C", or "A, B, C and 12 more".
std::string variables_words(const Model& model, std::span<const int> variables);
// "A = 1 and B = 2"
std::string assignments_words(const Model& model, std::span<const int> variables,
                              const Board& board);
std::string arcs_words(const Model& model, std::span<const Arc> arcs);
// "red and blue", "1 to 7 and 9"; or, if that is long, "12 values".
std::string values_words(const Model& model, int variable, Mask values);
// Every one, uncut: "red, blue", or "nothing".
std::string all_values(const Model& model, int variable, Mask values);

}  // namespace stepback::csp
