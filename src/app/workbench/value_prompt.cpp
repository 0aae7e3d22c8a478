#include "app/workbench/value_prompt.hpp"

#include "app/workbench/workbench.hpp"

namespace stepback {
namespace {

double value_typed(const Workbench& bench, Key key, const std::string& text) {
  const std::string number = as_typed(key, text);
  if (key == Key::n) {
    const std::string name =
        bench.draft() || bench.comparing() ? "N" : concat("N for ", bench.spec().algorithm->name);
    return parse_whole(name, number, 1, bench.largest_n());
  }
  RunSpec typed = bench.spec();
  typed.set(key, key == Key::max_steps && number.empty() ? exact_number(largest_whole) : number);
  return *typed[key];
}

}  // namespace

Prompt value_prompt(Workbench& bench, Key key) {
  const Parameter& setting = parameter(key);
  return {.title = std::string(setting.label),
          .help = key == Key::n
                      ? concat("A whole number from 1 to ", grouped(bench.largest_n()), '.')
                      : concat(setting.help,
                               key == Key::decay ? ". Above 0, and at most 0.999999." : "."),
          .text = bench.shown(key) == largest_whole ? "" : setting.format(bench.shown(key)),
          .take = [&bench, key](const std::string& text) {
            bench.handle(command(Verb::set_value, key, value_typed(bench, key, text)));
          }};
}

}  // namespace stepback
