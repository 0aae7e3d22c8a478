#include <set>

#include "app/monkey.hpp"
#include "app/share/remote.hpp"

#ifdef STEPBACK_SANITIZE
#include <sanitizer/allocator_interface.h>
#endif

using namespace stepback;

namespace {

void ask_as_course_page(App& app, Monkey& monkey) {
  const std::string before = app.address();
  if (monkey.below(4) > 0) {
    remote::make(app, static_cast<remote::Move>(monkey.below(5)), monkey.below(50));
  } else if (!remote::open(app, monkey.link(app)).empty()) {
    REQUIRE(app.address() == before);
  }
  REQUIRE(remote::report(app)["progress"]["screen"] == std::string(app.shown().name()));
}

[[maybe_unused]] void return_to_start(App& app) {
  app.send(text_command(Verb::open_link, "#textbook"));
  app.send({Verb::restart});
  for (const char* link :
       {"#count?n=4", "#experiment?algorithm=mrv", "#grade", "#sudoku", "#model", "#queens"})
    app.send(text_command(Verb::open_link, link));
  // The last few verdicts are kept, and a large Sudoku's takes megabytes.
  for (const char given : {'1', '2', '3', '4'}) {
    app.send(text_command(Verb::open_link, concat("#sudoku?puzzle=", given, std::string(15, '.'))));
    app.tick(0, [] { return false; });
  }
  // Undo, the history and the saved work are bounded, but fill slowly. This fills them alike.
  for (std::size_t turn = 0; turn < CountHistory::capacity; ++turn) {
    app.send(text_command(Verb::open_link, concat("#count?n=", 4 + turn % 2)));
    app.send({Verb::toggle_play});
    while (app.screens().count.busy()) app.tick(0, [] { return false; });
  }
  for (std::size_t turn = 0; turn < UndoStack::deepest; ++turn) {
    const std::size_t n = 4 + turn % 2;
    for (const std::string& link :
         {concat("#count?n=", n), concat("#experiment?algorithm=mrv&n=", n), concat("#grade?n=", n),
          concat("#sudoku?max-steps=", n), concat("#model?max-steps=", n),
          concat("#code?example=", n == 4 ? "queens" : "mistake"),
          concat("#queens?algorithm=annealing&changes=1:decay:0.5&seed=", turn)})
      app.send(text_command(Verb::open_link, link));
  }
  app.send(text_command(Verb::open_link, "#queens"));
  app.send({Verb::save});
  app.tick(0, [] { return false; });
}

}  // namespace

TEST_CASE("random commands never break the app, and its link always reproduces its state") {
#ifdef STEPBACK_SANITIZE
  constexpr int commands = 100'000;
  std::size_t settled_bytes = 0;
#else
  constexpr int commands = 10'000;
#endif
  Monkey monkey(1);
  App app;
  Mask seen = 0;
  std::set<std::string> kinds_saved;
  for (int sent = 1; sent <= commands; ++sent) {
    app.send(monkey.next(app));
    if (monkey.below(100) == 0) ask_as_course_page(app, monkey);
    if (monkey.below(200) == 0) app.send(text_command(Verb::remove_saved, monkey.saved_key(app)));
    // A frame may finish each kind of work in hand after its time is spent, but must then end.
    int asked = 0;
    if (monkey.below(4) > 0) app.tick(0.05, [&] { return ++asked > 1; });
    REQUIRE(asked < 20);
    for (const Effect& effect : app.take_effects()) {
      if (effect.kind == Effect::Kind::download)
        kinds_saved.insert(effect.file_name.substr(effect.file_name.rfind('.') + 1));
    }
    seen |= bit(static_cast<int>(app.screen()));
    if (sent % 5 == 0) check_link(app, sent % 1000 == 0);
#ifdef STEPBACK_SANITIZE
    if (sent % (commands / 5) != 0) continue;
    return_to_start(app);
    if (settled_bytes == 0) settled_bytes = __sanitizer_get_current_allocated_bytes();
    // Over five seeds, this reading has been from 0.5 MB below the first to 1.3 MB above it.
    CHECK(__sanitizer_get_current_allocated_bytes() < settled_bytes + 2'500'000);
#endif
  }
  CHECK(seen == first_bits(static_cast<int>(app.screens().all.size())));
  for (const char* kind : {"svg", "html", "csv"})
    CHECK_MESSAGE(kinds_saved.contains(kind), text(kind));
}
