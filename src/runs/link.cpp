#include "runs/link.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "core/sorting.hpp"

namespace stepback {
namespace {

constexpr std::string_view rival_prefix = "vs.";

std::vector<Change> parse_changes(std::string_view text) {
  std::vector<Change> changes;
  if (text.empty()) return changes;
  for (const std::string_view item : split(text, ',')) {
    const auto parts = split(item, ':');
    const Parameter* changed = parts.size() == 3 ? find_parameter(parts[1]) : nullptr;
    if (changed == nullptr || !dial_of(changed->key)) {
      refuse("each of changes must be STEP:threshold:VALUE or STEP:decay:VALUE, not ", quote(item));
    }
    const auto step =
        static_cast<Count>(parse_whole("a change's step", parts[0], 0, largest_whole));
    changes.push_back({step, *dial_of(changed->key), changed->parse(parts[2])});
  }
  stable_heap_sort(changes, &Change::step);
  return changes;
}

void take_settings(Fragment& fragment, std::string_view prefix, RunSpec& spec) {
  if (const auto name = fragment.take(concat(prefix, "algorithm"))) spec.set_algorithm(*name);
  for (const Parameter& setting : parameters()) {
    if (!prefix.empty() && is_shared(setting.key)) continue;
    if (const auto text = fragment.take(concat(prefix, setting.name))) spec.set(setting.key, *text);
  }
  spec.changes = parse_changes(fragment.take(concat(prefix, "changes")).value_or(""));
  if (!spec.traits().cools) spec.changes.clear();
}

// Defaults that depend on nothing are left out only where a reader would not miss them.
bool worth_writing(const RunSpec& spec, Key key) {
  if (key == Key::max_steps) return spec.is_given(key);
  const bool always =
      key == Key::seed || key == Key::start || parameter(key).kind == Parameter::Kind::real;
  return always || spec.get(key) != spec.usual(key);
}

void add_settings(Fragment& fragment, std::string_view prefix, const RunSpec& spec) {
  fragment.add(concat(prefix, "algorithm"), spec.algorithm->name);
  for (const Key key : spec.algorithm->keys) {
    if (key == Key::n || (!prefix.empty() && is_shared(key)) || !worth_writing(spec, key)) continue;
    fragment.add(concat(prefix, parameter(key).name), parameter(key).format(spec.get(key)));
  }
  std::string changes;
  for (const Change& change : spec.changes) {
    changes += concat(changes.empty() ? "" : ",", change.step, ':',
                      parameter(key_of(change.dial)).name, ':', exact_number(change.value));
  }
  if (!changes.empty()) fragment.add(concat(prefix, "changes"), changes);
}

}  // namespace

bool is_shared(Key key) { return key == Key::n || key == Key::by || key == Key::seed; }

void copy_shared(const RunSpec& from, RunSpec& to) {
  for (std::size_t i = 0; i < key_count; ++i) {
    if (is_shared(static_cast<Key>(i))) to.values[i] = from.values[i];
  }
  to.instance = from.instance;
}

RunLink take_run_link(const Problem& problem, Fragment& fragment) {
  RunSpec first = RunSpec::of(problem);
  take_settings(fragment, "", first);
  first.instance = problem.read(fragment);

  RunLink link{{first}, {}, fragment.take_flag("edit"), QuizSpec::take(fragment)};
  if (fragment.has(concat(rival_prefix, "algorithm"))) {
    RunSpec& second = link.runs.emplace_back(RunSpec::of(problem));
    copy_shared(first, second);
    take_settings(fragment, rival_prefix, second);
  }
  if (const auto step = fragment.take("step")) {
    // However far past the end a step is, it means the end.
    link.step = static_cast<Count>(std::min(largest_whole, parse_whole("step", *step, 0, 1e19)));
  }
  if (link.quiz && (link.editing || link.runs.size() > 1))
    refuse("a quiz needs one run, and cannot go with edit or vs.algorithm");
  if (!link.editing) {
    for (const RunSpec& spec : link.runs) spec.validate();
  }
  return link;
}

void add_problem(Fragment& fragment, const RunSpec& spec) {
  spec.instance->add_opening_fields(spec, fragment);
}

Fragment fragment_of(const RunLink& link) {
  const RunSpec& first = link.runs[0];
  Fragment fragment(first.problem().name);
  add_problem(fragment, first);
  add_settings(fragment, "", first);
  if (link.runs.size() > 1) {
    const RunSpec& second = link.runs[1];
    if (!fragment.has("seed") && second.algorithm->takes(Key::seed)) {
      fragment.add("seed", exact_number(second.get(Key::seed)));
    }
    add_settings(fragment, rival_prefix, second);
  }
  first.instance->add_closing_fields(fragment);
  if (link.editing) fragment.add("edit", "1");
  if (link.quiz) link.quiz->add_to(fragment);
  if (link.step) fragment.add("step", std::to_string(*link.step));
  return fragment;
}

std::string link_to(const RunSpec& spec, std::optional<Count> step) {
  return fragment_of({{spec}, step}).text();
}

}  // namespace stepback
