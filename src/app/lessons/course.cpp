#include "app/lessons/course.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "app/app.hpp"
#include "core/input_error.hpp"

namespace stepback {

Course::Course(Router& router, Profile& profile, Outbox& outbox)
    : router_(router), profile_(profile), outbox_(outbox), lessons_(built_in_lessons()) {
  for (const std::string& file : profile.preferences.lesson_files) {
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

bool Course::handle(const Command& command) {
  switch (command.verb) {
    case Verb::start_lesson: start(command.index); break;
    case Verb::dismiss_welcome: dismiss_welcome(); break;
    case Verb::turn_card: turn_card(command.index); break;
    case Verb::choose_reply: choose(command.index); break;
    default: return false;
  }
  return true;
}

void Course::start(int lesson) {
  leave();
  if (lesson < 0 || lesson >= std::ssize(lessons_)) return;
  const auto& progress = profile_.preferences.cards_passed;
  const auto passed = progress.find(lessons_[lesson].name);
  const bool resumes =
      passed != progress.end() && passed->second < std::ssize(lessons_[lesson].cards);
  open_card(lesson, resumes ? passed->second : 0);
  dismiss_welcome();
}

void Course::dismiss_welcome() {
  profile_.preferences.welcomed = true;
  profile_.save();
}

// "#lesson?name=…" sets up the card's run. Any other link keeps its own, as after a reload.
void Course::open_link(Fragment& link) {
  const bool own_run = link.screen() != "lesson";
  const std::string name = link.take(own_run ? "lesson" : "name").value_or(lessons_[0].name);
  const std::string number = link.take("card").value_or("1");
  const int lesson = index_of(name);
  if (own_run && lesson == none) {
    router_.open_screen(link);
    leave();
    outbox_.tell(
        concat("This link is from the lesson ", quote(name), ". Drop its file here to take it."));
    return;
  }
  if (lesson == none)
    refuse("there is no lesson named ", quote(name), "; if you have its file, drop it here");
  const auto card = static_cast<int>(parse_whole(
                        "card", number, 1, static_cast<double>(lessons_[lesson].cards.size()))) -
                    1;
  if (own_run) {
    router_.open_screen(link);
    arrive_at(lesson, card);
  } else {
    link.refuse_leftovers();
    open_card(lesson, card);
  }
}

void Course::open_card(int lesson, int card) {
  Fragment link = Fragment::parse(lessons_[lesson].cards[card].link);
  router_.open_screen(link);
  arrive_at(lesson, card);
  first_sight_ = false;
}

void Course::turn_card(int direction) {
  if (lesson_ == none) return;
  const int lesson = lesson_;
  const int card = std::max(0, card_ + (direction > 0 ? 1 : -1));
  int& passed = profile_.preferences.cards_passed[lessons_[lesson].name];
  passed = std::max(passed, card);
  profile_.save();
  if (card < std::ssize(lessons_[lesson].cards)) {
    open_card(lesson, card);
    return;
  }
  outbox_.tell(concat("You have finished “", lessons_[lesson].title, "”."));
  leave();
  if (lesson + 1 == std::ssize(lessons_)) return;
  outbox_.notice->remedy = {Verb::start_lesson, lesson + 1};
  outbox_.notice->remedy_label = "Next lesson";
  outbox_.notice->seconds_left = 30;
}

void Course::take_file(const std::string& file) {
  constexpr std::size_t most_files = 30;
  Lesson lesson = Lesson::parse(file);
  // A broken link should be found now, and not in front of a class.
  App trial;
  for (std::size_t card = 0; card < lesson.cards.size(); ++card) {
    trial.send(text_command(Verb::open_link, lesson.cards[card].link));
    if (trial.notice()) refuse("the link of card ", card + 1, ": ", trial.notice()->text);
  }
  std::vector<std::string> files = profile_.preferences.lesson_files;
  std::erase_if(files, [&](std::string_view saved) {
    const Json json = Json::parse(saved, nullptr, false);
    return json.contains("name") && json["name"] == lesson.name;
  });
  if (files.size() >= most_files)
    refuse("the app keeps at most ", most_files, " lessons of your own");
  files.push_back(file);
  profile_.preferences.lesson_files = std::move(files);
  profile_.preferences.cards_passed.erase(lesson.name);
  start(add(std::move(lesson)));
}

void Course::add_to(Fragment& address) const {
  if (lesson() == nullptr) return;
  address.add("lesson", lesson()->name);
  address.add("card", std::to_string(card_ + 1));
}

Json Course::state() const {
  return {{"name", lesson()->name},
          {"card", card_ + 1},
          {"done", done_},
          {"response", response_.text()}};
}

void Course::arrive_at(int lesson, int card) {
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
  if (lesson() == nullptr || done_ || app.shown().name() != Fragment::parse(card().link).screen())
    return;
  if (card().task == Card::Task::finish) observe_finish(app);
  if (!app.on_workbench()) return;
  const Workbench& bench = app.workbench();
  const bool stepped = card().task == Card::Task::step && !bench.player().seeking() &&
                       bench.player().step() >= card().until;
  const bool predicted = card().task == Card::Task::predict && bench.quiz() &&
                         bench.quiz()->marks().size() == bench.quiz()->length();
  const int pieces =
      card().task == Card::Task::place && bench.editor() ? bench.desk().pieces_placed() : none;
  const bool placed = pieces != none && static_cast<Count>(pieces) >= card().until;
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
