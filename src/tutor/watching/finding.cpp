#include "tutor/watching/finding.hpp"

#include <algorithm>

#include "study/checker/diagnosis.hpp"

namespace stepback::watching {
namespace {

using Standing = Finding::Standing;

class Weighing {
 public:
  Weighing(const Theory& theory, Ledger& ledger, const Circumstances& circumstances)
      : theory_(theory),
        ledger_(ledger),
        seen_(circumstances),
        finding_{
            .result = ledger.hearing().finish(circumstances.cut_short || circumstances.incomplete),
            .facts = ledger.facts()},
        grade_(ledger.hearing().grade()),
        facts_(finding_.facts) {}

  Finding finding() {
    const RunSpec& run = theory_.spec.run;
    finding_.instance = run.instance->field_value(run);
    finding_.size = board_size(run);
    finding_.is_sudoku = run.problem().trace.has_value;
    const auto givens =
        std::ranges::count_if(run.start_board(), [](int value) { return value != none; });
    finding_.is_surely_sudoku = finding_.is_sudoku && givens >= 10;
    finding_.indirect = theory_.indirect;
    finding_.recursive = seen_.recursive;
    finding_.good_steps = grade_.mistake ? grade_.mistake->good_steps : grade_.steps;
    finding_.standing = standing();
    CodeResult& result = finding_.result;
    if (finding_.standing < Standing::wrong) doubt();
    result.remarks.insert(result.remarks.end(), theory_.remarks.begin(), theory_.remarks.end());
    result.watched = seen_.name;
    result.json[run.problem().field] = finding_.is_sudoku ? Json(finding_.instance) : Json(run.n());
    return std::move(finding_);
  }

 private:
  bool is_local() const { return theory_.family == Family::local; }

  // Setting out a start, or copying a solution, takes steps too.
  bool searches() const {
    if (is_local()) {
      const Count fewest = facts_.solved ? 1 : grade_.algorithm->traits.limits_each_attempt ? 4 : 2;
      return facts_.moves >= std::max(fewest, facts_.restarts);
    }
    if (finding_.size < 4) return seen_.recursive;
    return seen_.recursive || facts_.alternatives > 0;
  }

  bool only_jumps() const {
    if (is_local()) return facts_.moves < 2 * facts_.restarts && grade_.diagnosis.empty();
    return !finding_.is_sudoku && facts_.leaps * 8 > facts_.steps;
  }

  Standing standing() {
    if (facts_.refuted || facts_.steps == 0) return Standing::nonsense;
    if (theory_.is_partial && !facts_.solved) return Standing::nonsense;
    if (facts_.only_restarts) return Standing::no_search;
    if (!grade_.mistake) return standing_of_match();
    // Any list of flags can be read as columns for a step or two.
    if (theory_.indirect && finding_.good_steps < 4 && grade_.diagnosis.empty())
      return Standing::nonsense;
    if (!searches() || only_jumps()) return Standing::no_search;
    const bool may_blame = !seen_.incomplete && !theory_.disputed && !theory_.supposes_last &&
                           !theory_.is_partial &&
                           finding_.result.verdict == CodeResult::Verdict::wrong;
    if (!may_blame) return Standing::unexplained;
    if (is_corroborated()) return Standing::wrong;
    finding_.excused_by_solution = false;
    finding_.by_decree = grade_.named && seen_.named && !theory_.guesses_size &&
                         grade_.algorithm->traits.family == theory_.family;
    return finding_.by_decree ? Standing::wrong : Standing::unexplained;
  }

  Standing standing_of_match() {
    if (grade_.algorithm->traits.family != theory_.family) return Standing::nonsense;
    // A Sudoku of forced values needs no search, and a copy of its solution takes them by luck.
    const bool forced =
        finding_.is_sudoku && facts_.solved && facts_.steps > 2 && !grade_.judge->gave_leeway();
    if (!searches() && !forced) return Standing::no_search;
    constexpr Count fewest_moves_to_restart = 10;
    if (grade_.algorithm->traits.cools && facts_.moves < facts_.restarts * fewest_moves_to_restart)
      return Standing::no_search;
    finding_.plain =
        grade_.judge->evidence() == Judge::Evidence::firm && !grade_.judge->gave_leeway();
    finding_.crowded = facts_.gaps < 0;
    if (finding_.crowded) return Standing::unexplained;
    if (theory_.supposes_last) {
      finding_.result.remarks.emplace_back(
          "It never stores its last queen, so she is shown wherever she could stand.");
    }
    const bool is_over = finding_.result.verdict == CodeResult::Verdict::right;
    return is_over ? Standing::right : Standing::unfinished;
  }

  bool is_corroborated() {
    if (theory_.spec.demands.takes_back) return facts_.gaps < 0;
    const bool own_family = grade_.algorithm->traits.family == theory_.family;
    // It is all of one algorithm, and the user has asked for another.
    if (grade_.named && !grade_.variants.empty()) return !theory_.guesses_size;
    if (!own_family || theory_.guesses_size || (theory_.skips > 0 && seen_.recursive)) return false;
    if (!is_local() && (facts_.leaps > 0 || only_fills())) return false;
    // Any list of small numbers could be queens, but few grids could be a Sudoku.
    const bool is_evident = is_local() || finding_.is_sudoku || facts_.orderly || is_convincing();
    if (!is_evident) return false;
    if (grade_.untested != 0 && shows_blind_spot()) return true;
    if (is_local()) return grade_.named && grade_.untested == 0 && is_convincing();
    finding_.excused_by_solution = true;
    if (facts_.solved) return false;
    // It may take one path at random, and leave the rest to chance.
    const bool may_gamble = seen_.uses_chance &&
                            (grade_.judge->gave_leeway() || facts_.alternatives == 0) &&
                            (grade_.diagnosis.empty() || grade_.diagnosis == "tries-once");
    if ((may_gamble && !claims_solution()) || runs_out_of_steps()) return false;
    if (grade_.untested == 0 && is_convincing()) return theory_.is_solvable();
    const bool has_cause = !grade_.diagnosis.empty() && grade_.untested == 0;
    return keeps_own_board() && (has_cause || claims_solution() || gives_up()) &&
           theory_.is_solvable();
  }

  // Past a limit of its own every call fails at once, so it only tries values on its way out.
  bool runs_out_of_steps() const {
    constexpr Count lowest_limit = 50;
    return grade_.mistake->kind == "never-tried" && finding_.good_steps >= lowest_limit &&
           facts_.last_descent <= finding_.good_steps + 1;
  }

  // A list of row numbers clashes in the same way as a search that tests no diagonal.
  bool only_fills() {
    if (facts_.alternatives > 0 || !grade_.mistake->kind.ends_with("-missed")) return false;
    finding_.excused_by_solution = true;
    return !seen_.recurs || theory_.indirect || facts_.take_backs > 0;
  }

  // With few steps or no known cause to go by, it must be plain that this is where the search
  // works.
  bool keeps_own_board() const {
    if (!seen_.recursive || theory_.indirect) return false;
    if (finding_.is_sudoku || !seen_.rebinds) return true;
    return !seen_.stores && facts_.fewest_gaps <= finding_.size - 3;
  }

  bool is_convincing() const {
    return !grade_.diagnosis.empty() &&
           facts_.steps > grade_.mistake->good_steps + convincing_steps;
  }

  bool shows_blind_spot() {
    const bool ends_solved = facts_.gaps == 0 && facts_.broken == 0;
    if (is_local()) {
      finding_.excused_by_solution = true;
      const bool thinks_solved = !seen_.cut_short && (facts_.broken & ~grade_.untested) == 0;
      return !facts_.solved && (thinks_solved || is_convincing());
    }
    // One that tries every permutation tests its diagonals only when the board is full.
    return size_of(grade_.untested) == 1 && (!ends_solved || seen_.cut_short);
  }

  // It stops on a full board that has a clash.
  bool claims_solution() const {
    return !seen_.cut_short && facts_.gaps == 0 && facts_.broken != 0 && facts_.fills == 1 &&
           (facts_.alternatives > 0 || grade_.untested != 0) &&
           grade_.mistake->kind.ends_with("-missed");
  }

  // It ends without a solution, and not for a limit on its steps.
  bool gives_up() const {
    if (seen_.cut_short) return false;
    // A cell that is never emptied is taken for a given.
    if (finding_.is_sudoku && facts_.lifts == 0 && facts_.alternatives > 0 && !seen_.rebinds)
      return true;
    const std::string_view kind = grade_.mistake->kind;
    const bool goes_on = facts_.last_placement > grade_.mistake->good_steps + 1;
    if (kind == "off-board") return goes_on;
    if (kind.ends_with("-missed")) return goes_on && facts_.fills == 0 && facts_.alternatives > 0;
    if (kind != "never-tried" && kind != "stopped-early") return false;
    // It may be meant to fill only the cells that are forced.
    if (finding_.is_sudoku && facts_.take_backs == 0) return goes_on || facts_.gaps == 1;
    return goes_on || facts_.gaps == 1 || facts_.alternatives == 0;
  }

  std::string subject() const {
    const std::string board =
        finding_.is_sudoku ? "a Sudoku" : concat("a board of ", plural(finding_.size, "queen"));
    return concat(printable(seen_.name), " looks like ", board, ", but ");
  }

  std::string what_it_does() const {
    if (theory_.disputed) return "the program seems to solve another one than was given.";
    if (finding_.crowded) return "it ends up with more queens than that.";
    if (finding_.standing == Standing::unexplained)
      return "its steps fit no algorithm that Stepback can check.";
    if (facts_.restarts > 0 || only_jumps())
      return "it goes from one whole board to another, which is no search that Stepback can check.";
    if (facts_.moves > 0) return "it makes too few moves for its search to be checked.";
    return "it is only filled in, so no search was seen.";
  }

  void doubt() {
    CodeResult& result = finding_.result;
    result.remarks.clear();
    if (grade_.mistake && finding_.standing == Standing::unexplained && finding_.good_steps > 0 &&
        facts_.leaps == 0 && grade_.mistake->kind != "wrong-algorithm" &&
        (is_local() || finding_.has_order())) {
      result.remarks.push_back(concat(
          "It keeps to ", grade_.algorithm->mention(), " for ", plural(finding_.good_steps, "step"),
          result.at.line > 0 ? concat(", and parts from it at line ", result.at.line) : "", ". ",
          grade_.mistake->reason));
    }
    cast_doubt(result, concat(subject(), what_it_does(),
                              facts_.solved ? " It does reach a solution, and may well be right."
                                            : " It may still be right."));
    result.json["algorithm"] = nullptr;
    result.json["steps"] = facts_.steps;
    result.json["variants"] = Json::array();
    if (result.exhibit) result.exhibit = ledger_.sketch();
  }

  const Theory& theory_;
  Ledger& ledger_;
  const Circumstances& seen_;
  Finding finding_;
  const Grade& grade_;
  const Ledger::Facts& facts_;
};

}  // namespace

Finding weigh(const Theory& theory, Ledger& ledger, const Circumstances& circumstances) {
  if (circumstances.has_several_files) ledger.hearing().name_files();
  return Weighing(theory, ledger, circumstances).finding();
}

}  // namespace stepback::watching
