// What a user brought to a problem: hand-placed queens, or a puzzle. It never changes, so runs
// share one. Its size and orientation may be parameters, which is why its functions take the spec.
#pragma once

#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>

#include "core/solver.hpp"
#include "core/square.hpp"
#include "runs/fragment.hpp"
#include "runs/parameters.hpp"
#include "runs/traces/trace_step.hpp"

namespace stepback {

class Convention;
struct RunSpec;

using Json = nlohmann::ordered_json;

class Instance {
 public:
  using Print = std::function<void(std::string_view)>;

  virtual ~Instance() = default;

  // Two instances of a problem give the same runs if this is the same. It is short: one that is
  // made from a long text holds that text's digest.
  const std::string& text() const { return text_; }

  // "Sudoku with 30 givens", for the saved work. Empty if it is none of the user's making.
  virtual std::string own_title(const RunSpec& spec) const = 0;

  // Squares to a side.
  virtual int size(const RunSpec& spec) const = 0;
  virtual int variables(const RunSpec& spec) const = 0;
  virtual Board givens(const RunSpec& spec) const = 0;
  virtual Square square(const RunSpec& spec, Assignment made) const = 0;
  // "row 2, column 5"
  virtual std::string describe(const RunSpec& spec, Assignment made) const = 0;
  // The same in two parts, for a table. Each is its number, unless the problem has a name for it.
  virtual std::string variable_text(int variable) const { return std::to_string(variable); }
  virtual std::string value_text(Assignment made) const { return std::to_string(made.value); }
  // Throws InputError if the spec's algorithm cannot start from it.
  virtual void validate(const RunSpec& spec) const = 0;
  // Why the value that the spec gives a parameter cannot go with this instance, though the default
  // can. Empty if it can.
  virtual std::string objection(const RunSpec& /*spec*/, Key /*key*/) const { return {}; }
  // Fits a spec that holds this instance to a parameter that has just been changed.
  virtual void follow_change(RunSpec& /*spec*/, Key /*changed*/) const {}
  // Reads a trace in that dialect. Null if it cannot apply, or is no different from the plain one.
  virtual std::unique_ptr<Convention> convention(const RunSpec& spec, Dialect dialect) const = 0;

  // The value of the problem's own field, which comes before a link's settings.
  virtual std::string field_value(const RunSpec& spec) const = 0;
  // That field, unless an instance may also be given in other ways.
  virtual void add_opening_fields(const RunSpec& spec, Fragment& link) const;
  // Any fields that come after the settings.
  virtual void add_closing_fields(Fragment& /*link*/) const {}

  // The keys that name it in a run's JSON.
  virtual void report(const RunSpec& spec, Status status, Json& json) const = 0;
  virtual Json solution_json(const RunSpec& spec, const Board& solution) const = 0;
  // The same as text, in pieces, since it may be too large to hold as JSON.
  virtual void print_solution_json(const RunSpec& spec, const Board& solution,
                                   const Print& print) const = 0;
  // A solution's numbers, as a list of all solutions gives them.
  virtual Board as_listed(const RunSpec& /*spec*/, const Board& solution) const { return solution; }
  // Indices into `solutions`, in groups that are the same up to the problem's symmetry.
  virtual std::vector<std::vector<int>> group_alike(std::span<const Board> solutions) const;

  // For a terminal: a board in mid-run, and the board or solution that a run ends on.
  virtual std::string sketch(const RunSpec& spec, const Board& board) const = 0;
  virtual std::string sketch_ending(const RunSpec& spec, const Board& board,
                                    Status status) const = 0;

 protected:
  explicit Instance(std::string text) : text_(std::move(text)) {}

 private:
  std::string text_;
};

}  // namespace stepback
