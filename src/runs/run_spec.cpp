#include "runs/run_spec.hpp"

namespace stepback {

RunSpec RunSpec::of(const Problem& problem) {
  Fragment no_fields(problem.name);
  return {&algorithm_named(problem, problem.usual_algorithm), problem.read(no_fields)};
}

double RunSpec::get(Key key) const {
  if (!algorithm->takes(key)) return parameter(key).fallback;
  const std::optional<double>& given = values[static_cast<std::size_t>(key)];
  return given ? *given : usual(key);
}

double RunSpec::usual(Key key) const {
  return algorithm->hooks.usual_value(*this, key).value_or(parameter(key).fallback);
}

bool RunSpec::has_own_default(Key key) const {
  // Step limits mean different things to different algorithms.
  return key != Key::max_steps && !is_given(key) && get(key) != parameter(key).fallback;
}

double RunSpec::get_at(Key key, Count step) const {
  double value = get(key);
  for (const Change& change : changes) {
    if (change.step <= step && key_of(change.dial) == key) value = change.value;
  }
  return value;
}

void RunSpec::set(Key key, std::string_view text) {
  (*this)[key] = key == Key::n && algorithm->takes(key)
                     ? parse_whole(concat("N for ", algorithm->name), text, 1, algorithm->largest_n)
                     : parameter(key).parse(text);
}

std::unique_ptr<Machine> RunSpec::start() const {
  std::unique_ptr<Machine> machine = begin();
  while (!machine->started()) machine->advance(1);
  return machine;
}

std::unique_ptr<Machine> RunSpec::begin() const {
  validate();
  std::unique_ptr<Machine> machine = algorithm->hooks.start(*this);
  machine->apply(changes);
  return machine;
}

bool RunSpec::operator==(const RunSpec& other) const {
  return algorithm == other.algorithm && values == other.values && changes == other.changes &&
         instance->text() == other.instance->text();
}

std::optional<Dial> dial_of(Key key) {
  if (key == Key::threshold) return Dial::threshold;
  if (key == Key::decay) return Dial::decay;
  return {};
}

Key key_of(Dial dial) { return dial == Dial::threshold ? Key::threshold : Key::decay; }

}  // namespace stepback
