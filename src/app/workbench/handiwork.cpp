#include "app/workbench/handiwork.hpp"

#include "app/workbench/workbench.hpp"

namespace stepback {

std::vector<Handiwork> handiwork_on(const Workbench& bench) {
  std::vector<Handiwork> made;
  // What lies behind the editor is not lost, but this snapshot does not show it either.
  const bool in_front = !bench.draft();
  const auto add_instance = [&](const RunSpec& spec, const std::string& series, bool listed) {
    if (std::string title = spec.instance->own_title(spec); !title.empty())
      made.push_back({spec.instance->text(), std::move(title), series, listed});
  };
  if (const auto& draft = bench.draft()) {
    const std::string series = concat("draft ", board_size(*draft));
    add_instance(*draft, series, true);
    // Taking off the last piece is a small edit like any other.
    if (made.empty()) made.push_back({series, "", series, false});
  }
  add_instance(bench.spec(), bench.spec().instance->text(), in_front);

  for (const Player::Run& run : bench.player().runs()) {
    if (run.spec.changes.empty()) continue;
    RunSpec untuned = run.spec;
    untuned.changes.clear();
    untuned[Key::max_steps].reset();
    RunSpec tuned = untuned;
    tuned.changes = run.spec.changes;
    made.push_back({link_to(tuned, {}),
                    concat("run of ", run.spec.algorithm->name, " with ",
                           plural(run.spec.changes.size(), "change")),
                    link_to(untuned, {}), in_front, run.spec.changes.back().step});
  }
  if (const auto& quiz = bench.quiz(); quiz && !quiz->marks().empty()) {
    const std::string attempt = concat("quiz ", quiz->attempt());
    made.push_back({attempt,
                    concat("quiz on ", bench.spec().algorithm->name, ", ", quiz->score(),
                           quiz->finished() ? "" : " so far"),
                    attempt, true, quiz->marks().size()});
  }
  return made;
}

}  // namespace stepback
