#include "cli/flags.hpp"

#include <CLI/CLI.hpp>

#include "cli/model_input.hpp"

namespace stepback::cli {

Flags::Flags(CLI::App& command, Arguments& arguments) : command_(command), arguments_(arguments) {
  toggle("json", "Print one JSON object a line");
}

Flags& Flags::positional(const std::string& name, const std::string& help, bool required) {
  add(name, name, help)->required(required)->type_name("");
  return *this;
}

Flags& Flags::files(const std::string& help, bool required) {
  command_.add_option("files", arguments_.files, help)->required(required)->type_name("");
  return *this;
}

Flags& Flags::option(const std::string& name, const std::string& value, const std::string& help) {
  add("--" + name, name, help)->type_name(value);
  return *this;
}

Flags& Flags::toggle(const std::string& name, const std::string& help) {
  command_.add_flag_callback(
      "--" + name, [&given = arguments_.given, name] { given[name] = "1"; }, help);
  return *this;
}

Flags& Flags::settings(const Problem& problem, std::string_view default_algorithm) {
  std::vector<std::string> names;
  names.reserve(problem.algorithms.size());
  for (const Algorithm& algorithm : problem.algorithms) names.emplace_back(algorithm.name);
  option("algorithm", "NAME", concat(listed(names, "or"), " (default ", default_algorithm, ')'));
  for (const Parameter& setting : parameters()) {
    const auto takes = [&](const Algorithm& algorithm) { return algorithm.takes(setting.key); };
    if (setting.key != Key::n && std::ranges::any_of(problem.algorithms, takes)) declare(setting);
  }
  return *this;
}

Flags& Flags::colours() {
  add("--colours,--colors", "colours", "For a graph, how many colours there are")
      ->type_name("NUMBER");
  return *this;
}

Flags& Flags::model(const std::string& variables_help) {
  return option("model", "FILE|NAME", "A model or a graph, or " + built_in_models())
      .colours()
      .option("assign", "WA=red,Q=green", "The model's variables that are given at the start")
      .option("variables", "in-order|mrv|degree|mrv-degree", variables_help);
}

Flags& Flags::watchable() {
  return toggle("trace", "Print every step")
      .toggle("animate", "Draw every step in the terminal")
      .option("speed", "STEPS", "Steps a second for --animate (default 10)");
}

CLI::Option* Flags::add(const std::string& flag, const std::string& name, const std::string& help) {
  const auto store = [&given = arguments_.given, name](const std::string& value) {
    given[name] = value;
  };
  return command_.add_option_function<std::string>(flag, store, help);
}

void Flags::declare(const Parameter& setting) {
  const std::string name(setting.name);
  std::string help(setting.help);
  if (setting.kind == Parameter::Kind::flag) {
    toggle(name, help);
    return;
  }
  std::string value;
  for (const auto& choice : setting.choices) value += concat(value.empty() ? "" : "|", choice.name);
  if (setting.kind == Parameter::Kind::real)
    help += concat(" (default ", exact_number(setting.fallback), ')');
  add(setting.key == Key::neighbours ? "--neighbours,--neighbors" : "--" + name, name, help)
      ->type_name(value.empty() ? "NUMBER" : value);
}

}  // namespace stepback::cli
