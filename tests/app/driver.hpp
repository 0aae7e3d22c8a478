#pragma once

#include "app/app.hpp"
#include "support.hpp"

namespace stepback {

// Uses the app as a platform would, with time counted in slices instead of read from a clock.
struct Driver {
  App app;

  explicit Driver(const std::string& link = "") { open(link); }

  void frame(double seconds = 1.0 / 60, int slices = 50) {
    app.tick(seconds, [&] { return --slices <= 0; });
  }

  void settle() {
    do {
      frame();
    } while (app.busy() && !playing());
  }

  void send(const Command& command) {
    app.send(command);
    if (!playing()) settle();
  }

  void open(const std::string& link) { send(text_command(Verb::open_link, link)); }
  void paste(const std::string& bytes) { send(text_command(Verb::paste, bytes)); }
  const Workbench& bench() const { return app.workbench(); }
  const Player& player() const { return bench().player(); }
  bool playing() const { return app.on_workbench() && player().playing(); }
  const Machine& machine() const { return player().first().machine(); }
  doctest::String address() const { return text(app.address()); }
  doctest::String notice() const { return text(app.notice() ? app.notice()->text : ""); }
};

}  // namespace stepback
