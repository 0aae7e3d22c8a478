#include "runs/link.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "sudoku/reader.hpp"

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
  std::ranges::stable_sort(changes, {}, &Change::step);
  return changes;
}

std::vector<queens::Square> parse_position(std::string_view text) {
  queens::Position position;
  if (text.empty()) return {};
  for (const std::string_view item : split(text, ',')) {
    const auto parts = split(item, ':');
    if (parts.size() != 2) refuse("each queen in position must be ROW:COLUMN, not ", quote(item));
    const auto index = [](std::string_view number) {
      return static_cast<int>(
          parse_whole("a queen's row or column", number, 0, queens::largest_position - 1));
    };
    const queens::Square square{index(parts[0]), index(parts[1])};
    if (position.has_queen(square)) refuse("position has the queen ", quote(item), " twice");
    position.toggle(square);
  }
  return position.queens;
}

void take_settings(Fragment& fragment, std::string_view prefix, RunSpec& spec) {
  if (const auto name = fragment.take(concat(prefix, "algorithm"))) {
    spec.algorithm = &algorithm_named(spec.problem(), *name);
  }
  for (const Parameter& setting : parameters()) {
    if (!prefix.empty() && is_shared(setting.key)) continue;
    if (const auto text = fragment.take(concat(prefix, setting.name))) spec.set(setting.key, *text);
  }
  spec.changes = parse_changes(fragment.take(concat(prefix, "changes")).value_or(""));
  if (!spec.algorithm->takes(Key::decay)) spec.changes.clear();
}

// Defaults that depend on nothing are left out only where a reader would not miss them.
bool worth_writing(const RunSpec& spec, Key key) {
  if (key == Key::max_steps) return spec.is_given(key);
  const bool always =
      key == Key::seed || key == Key::start || parameter(key).kind == Parameter::Kind::real;
  return always || spec.get(key) != parameter(key).fallback;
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

sudoku::Grid parse_puzzle(const std::string& text) {
  // Our own links never hold a 0, and always use our own alphabet.
  const std::string alphabet = text.find('0') == text.npos ? "digits" : "";
  const auto readings = sudoku::read_all(text, {.alphabet = alphabet});
  if (!readings[0].grid) refuse("the link's puzzle cannot be read: ", readings[0].error);
  return *readings[0].grid;
}

bool is_shared(Key key) { return key == Key::n || key == Key::by || key == Key::seed; }

void copy_shared(const RunSpec& from, RunSpec& to) {
  for (std::size_t i = 0; i < key_count; ++i) {
    if (is_shared(static_cast<Key>(i))) to.values[i] = from.values[i];
  }
  to.position = from.position;
  to.puzzle = from.puzzle;
}

RunLink take_run_link(Fragment& fragment) {
  if (fragment.screen() != "queens" && fragment.screen() != "sudoku") {
    refuse("a link to a run starts with #queens or #sudoku, not ", quote("#" + fragment.screen()));
  }
  const Problem problem = fragment.screen() == "queens" ? Problem::queens : Problem::sudoku;
  RunSpec first = RunSpec::of(problem);
  take_settings(fragment, "", first);
  if (problem == Problem::queens) {
    first.position = parse_position(fragment.take("position").value_or(""));
  } else if (const auto puzzle = fragment.take("puzzle")) {
    first.puzzle = parse_puzzle(*puzzle);
  }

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

RunLink read_run_link(std::string_view link) {
  Fragment fragment = Fragment::parse(link);
  RunLink runs = take_run_link(fragment);
  drop_page_fields(fragment);
  fragment.refuse_leftovers();
  return runs;
}

void add_problem(Fragment& fragment, const RunSpec& spec) {
  if (spec.problem() == Problem::queens) {
    fragment.add("n", std::to_string(spec.n()));
  } else {
    fragment.add("puzzle", sudoku::to_line(spec.puzzle.cells));
  }
}

Fragment fragment_of(const RunLink& link) {
  const RunSpec& first = link.runs[0];
  Fragment fragment(name_of(first.problem()));
  add_problem(fragment, first);
  add_settings(fragment, "", first);
  if (link.runs.size() > 1) {
    const RunSpec& second = link.runs[1];
    if (!fragment.has("seed") && second.algorithm->takes(Key::seed)) {
      fragment.add("seed", exact_number(second.get(Key::seed)));
    }
    add_settings(fragment, rival_prefix, second);
  }
  std::string position;
  for (const auto [row, column] : first.position) {
    position += concat(position.empty() ? "" : ",", row, ':', column);
  }
  if (!position.empty()) fragment.add("position", position);
  if (link.editing) fragment.add("edit", "1");
  if (link.quiz) link.quiz->add_to(fragment);
  if (link.step) fragment.add("step", std::to_string(*link.step));
  return fragment;
}

std::string link_to(const RunSpec& spec, std::optional<Count> step) {
  return fragment_of({{spec}, step}).text();
}

}  // namespace stepback
