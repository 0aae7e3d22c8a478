#include "app/course.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "app/app.hpp"
#include "core/input_error.hpp"

namespace stepback {

Course::Course(const std::vector<std::string>& own_files) : lessons_(built_in_lessons()) {
  for (const std::string& file : own_files) {
    try {
      add(Lesson::parse(file));
    } catch (const InputError&) {
      continue;
    }
  }
}

int Course::add(Lesson lesson) {
  leave();
  const int index = index_of(lesson.name);
  (index == none ? lessons_.emplace_back() : lessons_[index]) = std::move(lesson);
  return index == none ? static_cast<int>(lessons_.size()) - 1 : index;
}

int Course::index_of(std::string_view name) const {
  const auto found = std::ranges::find(lessons_, name, &Lesson::name);
  return found == lessons_.end() ? none : static_cast<int>(found - lessons_.begin());
}

void Course::open(int lesson, int card) {
  lesson_ = lesson;
  card_ = card;
  choice_ = none;
  done_ = false;
  response_ = {};
}

void Course::succeed(const Sentence& words) {
  done_ = true;
  response_ = say(good("✓ "), words);
}

void Course::choose(int choice) {
  if (lesson() == nullptr || choice < 0 || choice >= std::ssize(card().choices)) return;
  choice_ = choice;
  const Card::Choice& chosen = card().choices[choice];
  response_ = say(warn("Not quite. "), chosen.reply.sentence);
  if (chosen.right) succeed(chosen.reply.sentence);
}

void Course::observe(const App& app) {
  if (lesson() == nullptr || done_ ||
      name_of(app.screen()) != Fragment::parse(card().link).screen())
    return;
  if (card().task == Card::Task::finish) observe_finish(app);
  if (!app.on_workbench()) return;
  const Workbench& bench = app.workbench();
  const bool stepped = card().task == Card::Task::step && !bench.player().seeking() &&
                       bench.player().step() >= card().until;
  const bool predicted = card().task == Card::Task::predict && bench.quiz() &&
                         bench.quiz()->marks().size() == bench.quiz()->length();
  const bool placed = card().task == Card::Task::place && app.screen() == Screen::queens &&
                      bench.editor() &&
                      queens::position_of(bench.editor()->draft()).queens.size() >= card().until &&
                      queens::Analysis(bench.editor()->position()).valid();
  if (stepped || placed) succeed(card().then.sentence);
  if (!predicted) return;
  done_ = true;
  response_ = say(strong(capitalised(bench.quiz()->score()), ". "), card().then.sentence);
}

void Course::observe_finish(const App& app) {
  Json params;
  response_ = {};
  if (app.on_workbench()) {
    if (!app.workbench().player().at_end()) return;
    params = parameters_json(app.workbench().spec(), app.workbench().player().step());
  } else {
    Json state = app.state();
    if (state["status"] != "done") return;
    params = state["params"];
  }
  const auto is_set = [&](const auto& setting) {
    return setting_text(params[setting.first]) == setting.second;
  };
  if (std::ranges::all_of(card().settings, is_set)) {
    succeed(card().then.sentence);
  } else {
    response_ = say(warn("Not yet. "), card().otherwise.sentence);
  }
}

}  // namespace stepback
