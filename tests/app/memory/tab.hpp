// A browser's tab around the app: storage that outlives it, and a history of addresses.
#pragma once

#include "app/app.hpp"
#include "support.hpp"

namespace stepback {

struct Device : MemoryStore {
  // Why writes fail; empty while they do not.
  std::string fault;
  std::uint32_t starts = 0;

  void write(Drawer drawer, const std::string& key, std::string_view bytes) override {
    if (!fault.empty()) throw std::runtime_error(fault);
    MemoryStore::write(drawer, key, bytes);
  }

  bool holds(std::string_view bytes) const {
    return std::ranges::any_of(keys(Drawer::device), [&](const std::string& key) {
      return read(Drawer::device, key) == bytes;
    });
  }
};

class Tab {
 public:
  explicit Tab(Device& device, const std::string& link = "")
      : device_(device), drawers_(std::make_shared<Drawers>(device)), entries_{{"", link}} {
    load();
  }

  App& app() { return *app_; }
  const Workbench& bench() { return app_->workbench(); }
  std::string address() { return app_->address(); }
  doctest::String link() { return text(address()); }
  doctest::String notice() { return text(app_->notice() ? app_->notice()->text : ""); }
  std::size_t entries() const { return entries_.size(); }
  // The files and copies that the app has given out.
  std::vector<Effect> given;

  void frame(double seconds = 1.0 / 60, int slices = 50) {
    app_->tick(seconds, [&] { return --slices <= 0; });
    // There is nothing here to draw an animation's frames.
    if (app_->animator().frame() != nullptr) app_->animator().cancel();
    for (Effect& effect : app_->take_effects()) {
      if (effect.kind != Effect::Kind::end_visit) {
        given.push_back(std::move(effect));
        continue;
      }
      entries_.resize(at_ + 1);
      entries_[at_++] = {effect.file_name, effect.text};
      entries_.emplace_back();
    }
    entries_[at_] = {app_->keeper().visit(), address()};
  }

  void settle() {
    do {
      frame();
    } while (app_->busy() && !(app_->on_workbench() && bench().player().playing()));
  }

  void send(const Command& command) {
    app_->send(command);
    settle();
  }

  void open(const std::string& link) { send(text_command(Verb::open_link, link)); }
  void paste(const std::string& bytes) { send(text_command(Verb::paste, bytes)); }
  void undo() { send({Verb::undo}); }
  void redo() { send({Verb::redo}); }

  void show(std::string_view screen) {
    const auto& all = app_->screens().all;
    send(command(Verb::show_screen,
                 std::ranges::find(all, screen, &ScreenState::name) - all.begin()));
  }

  // False if it would leave the site.
  bool go(int entries, bool settles = true) {
    const auto to = static_cast<std::ptrdiff_t>(at_) + entries;
    if (to < 0 || to >= std::ssize(entries_)) return false;
    at_ = to;
    arrive(settles);
    return true;
  }

  void type_address(const std::string& link) {
    entries_.resize(++at_);
    entries_.push_back({"", link});
    arrive(true);
  }

  void reload(bool settles = true) {
    app_->send({Verb::save});
    load(settles);
  }

  std::vector<std::string> saved() {
    std::vector<std::string> titles;
    for (const auto& item : app_->keeper().saved_work().items()) titles.push_back(item.title);
    return titles;
  }

  void open_saved(std::size_t index) {
    send(text_command(Verb::open_saved, app_->keeper().saved_work().items().at(index).key));
  }

 private:
  struct Entry {
    std::string visit;
    std::string address;
  };

  struct Drawers : Store {
    explicit Drawers(Device& shared) : device(shared) {}
    Device& device;
    mutable MemoryStore own;

    Store& of(Drawer drawer) const {
      return drawer == Drawer::tab ? own : static_cast<Store&>(device);
    }
    std::vector<std::string> keys(Drawer drawer) const override { return of(drawer).keys(drawer); }
    std::optional<std::string> read(Drawer drawer, const std::string& key) const override {
      return of(drawer).read(drawer, key);
    }
    void write(Drawer drawer, const std::string& key, std::string_view bytes) override {
      of(drawer).write(drawer, key, bytes);
    }
    void erase(Drawer drawer, const std::string& key) override { of(drawer).erase(drawer, key); }
  };

  void load(bool settles = true) {
    Services services = Services::without_workers();
    services.sitting = ++device_.starts;
    services.store = drawers_;
    app_.emplace(services);
    arrive(settles);
  }

  void arrive(bool settles) {
    app_->send(text_command(Verb::arrive, concat(entries_[at_].visit, ' ', entries_[at_].address)));
    settles ? settle() : frame(0, 1);
  }

  Device& device_;
  std::shared_ptr<Drawers> drawers_;
  std::vector<Entry> entries_;
  std::size_t at_ = 0;
  std::optional<App> app_;
};

inline const std::string tuned_link =
    "#queens?n=8&algorithm=annealing&changes=100:decay:0.99&step=300";

inline void type_sudoku(Tab& tab, std::initializer_list<int> values) {
  tab.show("sudoku");
  tab.send({Verb::edit});
  tab.send({Verb::clear_board});
  int cell = 0;
  for (const int value : values) {
    tab.send({Verb::select_cell, cell++});
    tab.send({Verb::enter_value, value - 1});
  }
}

inline void answer_rightly(Tab& tab, int questions) {
  for (int answered = 0; answered < questions; ++answered) {
    const Prediction question = *tab.bench().quiz()->question();
    for (const int pick : question.right) tab.send({Verb::pick_answer, pick});
    tab.send({Verb::toggle_play});
    tab.send({Verb::toggle_play});
  }
}

}  // namespace stepback
