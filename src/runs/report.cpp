#include "runs/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include "core/depth_first.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "queens/symmetry.hpp"
#include "runs/link.hpp"
#include "sudoku/propagation.hpp"

namespace stepback {
namespace {

Json value_json(const Parameter& setting, double value) {
  switch (setting.kind) {
    case Parameter::Kind::real: return value;
    case Parameter::Kind::flag: return value != 0;
    case Parameter::Kind::choice: return setting.format(value);
    case Parameter::Kind::whole: break;
  }
  if (setting.key == Key::max_steps && value == largest_whole) return nullptr;
  return static_cast<Count>(value);
}

std::string place_words(const RunSpec& spec, int variable, int value) {
  if (spec.problem() == Problem::sudoku) {
    return concat(spec.puzzle.row_of(variable), ' ', spec.puzzle.column_of(variable), ' ',
                  value + 1);
  }
  const auto [row, column] = spec.square(variable, value);
  return concat(row, ' ', column);
}

}  // namespace

std::string_view name_of(Status status) {
  switch (status) {
    case Status::solved: return "solved";
    case Status::no_solution: return "no-solution";
    case Status::gave_up: return "gave-up";
    case Status::running: break;
  }
  return "running";
}

Board columns_by_row(const RunSpec& spec, const Board& solution) {
  return spec.by_columns() ? queens::transposed(solution) : solution;
}

const Board* solution_of(const Machine& machine) {
  if (machine.counts().solutions == 0) return nullptr;
  const auto* search = machine.as<DepthFirst>();
  return search != nullptr ? &search->first_solution : &machine.state().board;
}

Json parameters_json(const RunSpec& spec, Count step) {
  Json json{{"algorithm", spec.algorithm->name}};
  for (const Key key : spec.algorithm->keys) {
    json[parameter(key).name] = value_json(parameter(key), spec.get_at(key, step));
  }
  return json;
}

Json report(const RunSpec& spec, const Machine& machine) {
  Json json = brief_report(spec, machine);
  const Board* solution = solution_of(machine);
  json["solution"] = solution == nullptr                 ? Json()
                     : spec.problem() == Problem::queens ? Json(columns_by_row(spec, *solution))
                                                         : Json(sudoku::to_line(*solution));
  return json;
}

Json brief_report(const RunSpec& spec, const Machine& machine) {
  const Counters& counters = machine.counts();
  const Status status = machine.state().status;
  Json json{{"status", name_of(status)}, {"algorithm", spec.algorithm->name}};
  if (spec.problem() == Problem::queens) {
    json["n"] = spec.n();
  } else {
    json["puzzle"] = sudoku::to_line(spec.puzzle.cells);
    json["unique"] = status == Status::no_solution ? Json(false) : Json(nullptr);
  }
  if (spec.is_on(Key::all)) json["count"] = counters.solutions;
  json["steps"] = counters.steps;
  json["tries"] = counters.tries;
  json["placements"] = counters.placements;
  json["backtracks"] = counters.backtracks;
  json["moves"] = counters.moves;
  json["cost"] = counters.cost;
  // A local search is not solved until is_solution() has agreed.
  if (spec.algorithm->family == Family::local) json["verified"] = status == Status::solved;
  if (spec.algorithm->takes(Key::restarts)) json["restarts_used"] = counters.restarts;
  if (spec.algorithm->takes(Key::temperature))
    json["current_temperature"] = machine.current_temperature();
  json["seed"] = spec.algorithm->takes(Key::seed) ? Json(spec.whole(Key::seed)) : Json(nullptr);
  json["hash"] = machine.hash();
  json["link"] = link_to(spec, counters.steps);
  return json;
}

std::string dumped(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json parse_json(std::string_view what, std::string_view text) {
  try {
    return Json::parse(text, [&](int depth, Json::parse_event_t, Json&) {
      if (depth > 20) refuse(what, " is nested more than 20 deep");
      return true;
    });
  } catch (const Json::parse_error& error) {
    refuse(what, " is not valid JSON at line ",
           std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1);
  } catch (const Json::out_of_range&) {
    refuse(what, " holds a number that is too large");
  }
}

std::string setting_text(const Json& value) {
  return value.is_string()   ? value.get<std::string>()
         : value.is_number() ? exact_number(value.get<double>())
                             : dumped(value);
}

std::vector<NamedCounter> counters_for(const RunSpec& spec, const Machine& machine) {
  const Counters& counters = machine.counts();
  std::vector<NamedCounter> shown;
  const auto add = [&](std::string_view name, Count count) {
    shown.push_back({name, grouped(count)});
  };
  if (spec.algorithm->family == Family::systematic) {
    add("tries", counters.tries);
    add("placements", counters.placements);
    add("backtracks", counters.backtracks);
    const bool all = spec.is_on(Key::all);
    add(all ? "solutions" : "depth", all ? counters.solutions : machine.current_level());
    return shown;
  }
  add("cost", counters.cost);
  add("moves", counters.moves);
  if (spec.algorithm->takes(Key::restarts)) add("restarts", counters.restarts);
  if (spec.algorithm->takes(Key::temperature)) {
    add("uphill", counters.uphill);
    shown.push_back({"temperature", rounded_number(machine.current_temperature(), 3)});
  }
  return shown;
}

std::string trace_lines(const RunSpec& spec, const Machine& machine) {
  const Event& event = machine.state().last;
  const auto line = [&](std::string_view verb, int variable, int value) {
    return concat(verb, ' ', place_words(spec, variable, value), '\n');
  };
  std::string lines;
  switch (event.action) {
    case Action::reject: return line("reject", event.variable, event.value);
    case Action::place: return line("place", event.variable, event.value);
    case Action::take_back: return line("remove", event.variable, event.value);
    case Action::move: return line("move", event.variable, event.value);
    case Action::decline: return line("decline", event.variable, event.value);
    case Action::revise:
      if (const auto* propagation = machine.as<sudoku::Propagation>()) {
        for (const auto& strike : propagation->strikes()) {
          if (strike.step == machine.steps_taken())
            lines += line("strike", strike.cell, event.value);
        }
        return lines;
      }

      lines = concat("revise ", event.variable, " against ", event.other, " drops");
      for (const int value : members(event.removed)) lines += concat(' ', value);
      return lines + '\n';
    case Action::restart: lines = "restart\n"; break;
    case Action::start: break;
  }
  if (spec.algorithm->family == Family::local) {
    const Board& board = machine.state().board;
    for (int row = 0; row < std::ssize(board); ++row) lines += line("place", row, board[row]);
  }
  return lines;
}

}  // namespace stepback
