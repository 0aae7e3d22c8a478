#include "problems/csp/judges/step_words.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "problems/csp/judges/line_words.hpp"

namespace stepback::csp {
namespace {

constexpr std::array<StepVerb, 10> step_verbs{{
    {" PLACE PLACES PLACED PLACING PUT PUTTING ", Deed::place},
    {" REMOVE REMOVES REMOVED REMOVING UNASSIGN UNASSIGNS UNASSIGNED UNASSIGNING UNDO UNDOING "
     "UNSET UNPLACE UNCOLOR UNCOLOUR RETRACT ",
     Deed::remove},
    {" REJECT REJECTS REJECTED REJECTING ", Deed::reject},
    {revising_words, Deed::reject},
    {" ASSIGN ASSIGNS ASSIGNED ASSIGNING GIVE GIVING ", Deed::place},
    {going_back, Deed::remove},
    {" MOVE MOVES MOVED MOVING REASSIGN REASSIGNED REASSIGNING CHANGE CHANGED CHANGING FLIP "
     "RECOLOR RECOLOUR ",
     Deed::move},
    {" DECLINE DECLINED DECLINING ", Deed::decline},
    {" RESTART RESTARTED RESTARTING ", Deed::restart},
    {" TRY TRIED TRYING SET SETS SETTING CHOOSE CHOSE CHOOSING COLOR COLOUR COLORED COLOURED "
     "COLORING COLOURING ",
     Deed::place, false},
}};

}  // namespace

bool is_on_list(std::string_view word, std::string_view list) {
  return word.find(' ') == word.npos && list.find(concat(' ', in_capitals(word), ' ')) != list.npos;
}

const StepVerb* verb_of(std::string_view word) {
  const auto end = std::ranges::find_if_not(word, is_letter);
  if (end == word.begin() || (end != word.end() && *end != '_')) return nullptr;
  const std::string key = concat(' ', in_capitals({word.begin(), end}), ' ');
  const auto verb = std::ranges::find_if(
      step_verbs, [&](const StepVerb& each) { return each.forms.find(key) != each.forms.npos; });
  return verb == step_verbs.end() ? nullptr : &*verb;
}

}  // namespace stepback::csp
