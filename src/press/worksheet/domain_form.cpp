#include "press/worksheet/domain_form.hpp"

#include <algorithm>

#include "press/worksheet/paper.hpp"
#include "runs/narration.hpp"
#include "study/examiner.hpp"

namespace stepback::press {
namespace {

constexpr std::size_t most_form_columns = 12;
constexpr int most_form_rows = 8;
// The values that a student may have to write, and the arcs that may have to be revised.
constexpr int most_form_values = 400;
constexpr Count most_form_steps = 150;

class DomainForm {
 public:
  DomainForm(RunSpec spec, const DomainTerms& terms)
      : spec_(std::move(spec)),
        terms_(terms),
        givens_(paper_of(spec_).givens(spec_)),
        exposure_(exposure_at_start(spec_, *spec_.start())) {}

  std::optional<Item> make() {
    restart_with(0);
    if (!settle() || is_dead()) return {};
    add_row(propagates() ? "After AC-3" : "At the start");
    form_.blank = form_.filled;
    int values = 0;
    for (const Mask left : domains_) values += size_of(left);
    const int rows =
        std::min({static_cast<int>(domains_.size()), most_form_rows, most_form_values / values});
    if (rows < std::min<int>(3, domains_.size()) || std::ssize(givens_) > rows) return {};
    for (int row = 0; row < rows; ++row) {
      Form::Row& cells = form_.blank.emplace_back(domains_.size() + 1);
      if (row < std::ssize(givens_)) cells[0] = label_of(givens_[row]);
      if (!is_dead() && !assign(row)) return {};
    }
    if (!rules_out_) return {};
    if (is_dead()) form_.reasons.push_back(say("A domain is empty, so the table stops there."));
    write_rules();
    const bool reached_its_start = std::ssize(form_.filled) > std::ssize(givens_);
    return form_item(std::move(form_), std::move(exposure_),
                     reached_its_start ? machine_->steps_taken() : 0);
  }

 private:
  bool propagates() const { return spec_.traits().keeps_arcs_consistent; }
  bool is_dead() const { return std::ranges::count(domains_, 0) > 0; }
  std::string label_of(Assignment made) const { return spec_.instance->describe(spec_, made); }

  void restart_with(std::size_t givens) {
    run_ = terms_.with_givens(spec_, std::span(givens_).first(givens));
    machine_ = run_.start();
  }

  // Works off the queue. False if that is too long a job.
  bool settle() {
    while (!machine_->ended() && !inspect(run_, *machine_).queue.empty()) {
      if (machine_->steps_taken() > most_form_steps) return false;
      take_decisive_step(run_, *machine_);
    }
    domains_ = inspect(run_, *machine_).domains;
    const Board& board = machine_->state().board;
    for (std::size_t variable = 0; variable < board.size(); ++variable) {
      // Only AC-3 can take a variable's own value from it.
      if (board[variable] != none && (!propagates() || domains_[variable] != 0))
        domains_[variable] = bit(board[variable]);
    }
    return true;
  }

  bool assign(int row) {
    const std::vector<Mask> before = domains_;
    Assignment made;
    if (row < std::ssize(givens_)) {
      made = givens_[row];
      if (!has(before[made.variable], made.value)) return false;
      restart_with(row + 1);
    } else {
      take_decisive_step(run_, *machine_);
      made = {machine_->state().last.variable, machine_->state().last.value};
    }
    if (!settle()) return false;
    add_row(label_of(made));
    exposure_.secrets.push_back({Secret::Kind::consequence, made});
    explain(made, before);
    return true;
  }

  void add_row(const std::string& label) {
    exposure_.sights.push_back(sight_of(run_, *machine_));
    Form::Row& cells = form_.filled.emplace_back(1, label);
    // Which domain empties first, and what the others hold by then, depends on the order of arcs.
    if (propagates() && is_dead()) return cells.push_back("dead end");
    for (int variable = 0; variable < std::ssize(domains_); ++variable)
      cells.push_back(domains_[variable] == 0 ? "–" : values_of(variable, domains_[variable]));
  }

  std::string values_of(int variable, Mask values) const {
    return terms_.values(spec_, variable, values);
  }

  void explain(Assignment made, const std::vector<Mask>& before) {
    std::string losses;
    for (int variable = 0; variable < std::ssize(before); ++variable) {
      const Mask lost = variable == made.variable ? 0 : before[variable] & ~domains_[variable];
      if (lost == 0) continue;
      losses += concat(losses.empty() ? "" : "; ", terms_.variables[variable], " loses ",
                       values_of(variable, lost));
      rules_out_ = true;
    }
    form_.reasons.push_back(
        say(strong(label_of(made)), ": ", losses.empty() ? "nothing is ruled out" : losses, '.'));
  }

  void write_rules() {
    form_.prompt = strong("Fill in the table of domains.");
    form_.headings = terms_.variables;
    form_.headings.insert(form_.headings.begin(), "Assignment");
    form_.rules = {
        concat("In each row, write the next assignment that the search makes",
               givens_.empty() ? "" : ", unless it is given",
               ", and then the values left to every variable. An assigned one has just its own."),
        terms_.inference, paper_of(spec_).state(spec_).order,
        concat(propagates() ? "If a domain would become empty, write “dead end” across that row, "
                              "and stop."
                            : "If a domain becomes empty, write a dash, finish that row, and stop.",
               " Do not go back. You may not need every row.")};
  }

  RunSpec spec_;
  const DomainTerms& terms_;
  std::vector<Assignment> givens_;
  Exposure exposure_;
  // With as many of the givens as the table has come to.
  RunSpec run_;
  std::unique_ptr<Machine> machine_;
  std::vector<Mask> domains_;
  Form form_;
  bool rules_out_ = false;
};

}  // namespace

bool keeps_domains(const Traits& traits) {
  return traits.family == Family::systematic && traits.foresight != Foresight::next_variable &&
         traits.keeps_arcs_consistent == traits.queues_arcs;
}

std::optional<Item> domain_form(RunSpec spec, const DomainTerms& terms) {
  if (terms.variables.size() > most_form_columns) return {};
  spec[Key::max_steps].reset();
  return DomainForm(std::move(spec), terms).make();
}

}  // namespace stepback::press
