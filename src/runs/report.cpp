#include "runs/report.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include "core/depth_first.hpp"
#include "core/input_error.hpp"
#include "core/text.hpp"
#include "runs/link.hpp"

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

}  // namespace

std::string_view name_of(Status status) {
  switch (status) {
    case Status::solved: return "solved";
    case Status::no_solution: return "no-solution";
    case Status::gave_up: return "gave-up";
    case Status::consistent: return "consistent";
    case Status::running: break;
  }
  return "running";
}

const Board* solution_of(const Machine& machine) {
  if (machine.counts().solutions == 0) return nullptr;
  const DepthFirst* search = machine.depth_first();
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
  json["solution"] = solution == nullptr ? Json() : spec.instance->solution_json(spec, *solution);
  return json;
}

Json brief_report(const RunSpec& spec, const Machine& machine) {
  const Counters& counters = machine.counts();
  const Status status = machine.state().status;
  Json json{{"status", name_of(status)}, {"algorithm", spec.algorithm->name}};
  spec.instance->report(spec, status, json);
  if (spec.is_on(Key::all)) json["count"] = counters.solutions;
  json["steps"] = counters.steps;
  json["tries"] = counters.tries;
  json["placements"] = counters.placements;
  json["backtracks"] = counters.backtracks;
  json["moves"] = counters.moves;
  json["cost"] = counters.cost;
  if (spec.traits().counts_checks) json["checks"] = counters.checks;
  if (spec.traits().queues_arcs) json["arcs"] = counters.arcs;
  if (spec.traits().counts_boards) json["evaluations"] = counters.evaluations;
  if (spec.traits().keeps_population) json["generation"] = counters.generations;
  for (std::size_t i = 0; i < spec.algorithm->gauges.size(); ++i) {
    std::string key(spec.algorithm->gauges[i].label);
    std::ranges::replace(key, ' ', '_');
    json[key] = machine.current_readings()[i];
  }
  spec.algorithm->hooks.report(spec, machine, json);
  // A local search is not solved until is_solution() has agreed.
  if (spec.algorithm->is_local()) json["verified"] = status == Status::solved;
  if (spec.algorithm->takes(Key::restarts)) json["restarts_used"] = counters.restarts;
  if (spec.traits().cools) json["current_temperature"] = machine.current_temperature();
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
  const auto add_checks = [&] {
    if (spec.traits().counts_checks) add("checks", counters.checks);
  };
  if (spec.traits().family == Family::inference) {
    const Insight insight = inspect(spec, machine);
    Count left = 0;
    for (const Mask domain : insight.domains) left += size_of(domain);
    add("arcs", counters.arcs);
    shown.push_back({"queued", grouped(insight.queue.size()), false});
    add("values left", left);
    add_checks();
    return shown;
  }
  if (!spec.algorithm->is_local()) {
    add("tries", counters.tries);
    add("placements", counters.placements);
    add("backtracks", counters.backtracks);
    add_checks();
    const bool all = spec.is_on(Key::all);
    shown.push_back(all ? NamedCounter{"solutions", grouped(counters.solutions)}
                        : NamedCounter{"depth", grouped(machine.current_level()), false});
    return shown;
  }
  if (spec.traits().keeps_population) {
    const std::vector<Gauge>& gauges = spec.algorithm->gauges;
    add(gauges.at(0).label, static_cast<Count>(machine.current_readings()[0]));
    add("generation", counters.generations);
    shown.push_back(
        {"% diversity", rounded_number(machine.current_readings()[gauges.size() - 1], 2)});
  } else {
    add("cost", counters.cost);
    add("moves", counters.moves);
  }
  add_checks();
  if (spec.algorithm->takes(Key::restarts)) add("restarts", counters.restarts);
  if (spec.traits().cools) {
    add("uphill", counters.uphill);
    shown.push_back({"temperature", rounded_number(machine.current_temperature(), 3)});
  }
  if (spec.traits().counts_boards) add("evaluated", counters.evaluations);
  return shown;
}

}  // namespace stepback
