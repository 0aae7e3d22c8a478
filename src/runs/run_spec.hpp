// Everything that decides a run. The same spec gives the same steps on every platform.
#pragma once

#include <array>
#include <optional>

#include "runs/problem.hpp"

namespace stepback {

struct RunSpec {
  const Algorithm* algorithm = nullptr;
  std::shared_ptr<const Instance> instance;
  // A value stays here when the algorithm does not take it, ready for one that does.
  std::array<std::optional<double>, key_count> values;
  std::vector<Change> changes;

  // The defaults of a link.
  static RunSpec of(const Problem& problem);

  const Problem& problem() const { return *algorithm->problem; }
  const Traits& traits() const { return algorithm->traits; }
  // The value in force at step 0: the one given, or else the default.
  double get(Key key) const;
  // The default, which may depend on the algorithm and on the other values.
  double usual(Key key) const;
  // Nobody chose its value, which is not the usual one for other algorithms. Beside one of those it
  // must be named, or it would pass for a difference between the methods.
  bool has_own_default(Key key) const;
  Count whole(Key key) const { return static_cast<Count>(get(key)); }
  bool is_on(Key key) const { return get(key) != 0; }
  int n() const { return static_cast<int>(get(Key::n)); }
  bool by_columns() const { return is_on(Key::by); }
  // The value in force after `step` steps.
  double get_at(Key key, Count step) const;

  std::optional<double>& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
  bool is_given(Key key) const { return values[static_cast<std::size_t>(key)].has_value(); }
  // These throw InputError.
  void set(Key key, std::string_view text);
  void set_algorithm(std::string_view name) { algorithm = &algorithm_named(problem(), name); }

  Square square(int variable, int value) const {
    return instance->square(*this, {variable, value});
  }
  Board start_board() const { return instance->givens(*this); }
  // For the problem's own code, which knows the type that its instances have.
  template <std::derived_from<Instance> Own>
  const Own& instance_as() const {
    return dynamic_cast<const Own&>(*instance);
  }

  // Throws InputError if the parts do not fit together.
  void validate() const { instance->validate(*this); }
  // The machine at step 0. begin() returns at once, and may leave a large start to be placed.
  std::unique_ptr<Machine> start() const;
  std::unique_ptr<Machine> begin() const;

  bool operator==(const RunSpec& other) const;
};

inline int board_size(const RunSpec& spec) { return spec.instance->size(spec); }

inline Insight inspect(const RunSpec& spec, const Machine& machine) {
  return spec.algorithm->hooks.inspect(spec, machine);
}

std::optional<Dial> dial_of(Key key);
Key key_of(Dial dial);

}  // namespace stepback
