#include "app/screens.hpp"

#include "core/input_error.hpp"
#include "problems/table.hpp"

namespace stepback {

Screens::Screens(Router& router, const Services& services, Outbox& outbox)
    : count(services, outbox),
      experiments(services, outbox),
      textbook(services, outbox),
      checker(outbox) {
  for (const Problem* problem : problems()) {
    workbenches.push_back(std::make_unique<Workbench>(*problem, router, outbox, services.sitting));
    all.push_back(workbenches.back().get());
  }
  all.insert(all.end(), {&count, &experiments, &textbook, &checker});
}

ScreenState& Screens::named(std::string_view name) const {
  std::vector<std::string> names;
  for (ScreenState* screen : all) {
    if (screen->name() == name) return *screen;
    names.emplace_back(screen->name());
  }
  refuse("a link starts with #", listed(names, "or"), ", not ", quote(concat('#', name)));
}

const Workbench* Screens::workbench(const ScreenState& screen) const {
  for (const auto& bench : workbenches) {
    if (bench.get() == &screen) return bench.get();
  }
  return nullptr;
}

}  // namespace stepback
