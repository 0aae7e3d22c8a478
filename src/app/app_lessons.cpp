// Opening lessons, turning their cards, and remembering progress.

#include <algorithm>
#include <nlohmann/json.hpp>
#include "app/app.hpp"
#include "core/input_error.hpp"

namespace stepback {

bool App::handle_lessons(const Command& command) {
  switch (command.verb) {
    case Verb::start_lesson: {
      course_.leave();
      if (command.index < 0 || command.index >= std::ssize(course_.lessons())) break;
      const Lesson& lesson = course_.lessons()[command.index];
      const auto passed = preferences_.cards_passed.find(lesson.name);
      const bool resumes =
          passed != preferences_.cards_passed.end() && passed->second < std::ssize(lesson.cards);
      open_card(command.index, resumes ? passed->second : 0);
      [[fallthrough]];
    }
    case Verb::dismiss_welcome:
      preferences_.welcomed = true;
      save_preferences();
      break;
    case Verb::turn_card: turn_card(command.index); break;
    case Verb::choose_reply: course_.choose(command.index); break;
    default: return false;
  }
  return true;
}

// "#lesson?name=…" sets up the card's run. Any other link keeps its own, as after a reload.
void App::open_lesson_link(Fragment& fragment) {
  const bool own_run = fragment.screen() != "lesson";
  const std::string name =
      fragment.take(own_run ? "lesson" : "name").value_or(course_.lessons()[0].name);
  const std::string number = fragment.take("card").value_or("1");
  const int lesson = course_.index_of(name);
  if (own_run && lesson == none) {
    open_screen(fragment);
    course_.leave();
    outbox_.tell(
        concat("This link is from the lesson ", quote(name), ". Drop its file here to take it."));
    return;
  }
  if (lesson == none)
    refuse("there is no lesson named ", quote(name), "; if you have its file, drop it here");
  const auto card =
      static_cast<int>(parse_whole("card", number, 1,
                                   static_cast<double>(course_.lessons()[lesson].cards.size()))) -
      1;
  if (own_run) {
    open_screen(fragment);
    course_.open(lesson, card);
  } else {
    fragment.refuse_leftovers();
    open_card(lesson, card);
  }
}

void App::open_card(int lesson, int card) {
  Fragment link = Fragment::parse(course_.lessons()[lesson].cards[card].link);
  open_screen(link);
  course_.open(lesson, card);
  first_sight_ = false;
}

void App::turn_card(int direction) {
  if (course_.lesson() == nullptr) return;
  const int lesson = course_.lesson_index();
  const int card = std::max(0, course_.card_index() + (direction > 0 ? 1 : -1));
  int& passed = preferences_.cards_passed[course_.lesson()->name];
  passed = std::max(passed, card);
  save_preferences();
  if (card < std::ssize(course_.lesson()->cards)) {
    open_card(lesson, card);
    return;
  }
  outbox_.tell(concat("You have finished “", course_.lesson()->title, "”."));
  course_.leave();
  if (lesson + 1 == std::ssize(course_.lessons())) return;
  outbox_.notice->remedy = {Verb::start_lesson, lesson + 1};
  outbox_.notice->remedy_label = "Next lesson";
  outbox_.notice->seconds_left = 30;
}

void App::add_lesson(const std::string& file) {
  constexpr std::size_t most_files = 30;
  Lesson lesson = Lesson::parse(file);
  // A broken link should be found now, and not in front of a class.
  App trial;
  for (std::size_t card = 0; card < lesson.cards.size(); ++card) {
    trial.send(text_command(Verb::open_link, lesson.cards[card].link));
    if (trial.notice()) refuse("the link of card ", card + 1, ": ", trial.notice()->text);
  }
  std::vector<std::string> files = preferences_.lesson_files;
  std::erase_if(files, [&](const std::string& saved) {
    const Json json = Json::parse(saved, nullptr, false);
    return json.contains("name") && json["name"] == lesson.name;
  });
  if (files.size() >= most_files)
    refuse("the app keeps at most ", most_files, " lessons of your own");
  files.push_back(file);
  preferences_.lesson_files = std::move(files);
  preferences_.cards_passed.erase(lesson.name);
  handle_lessons({Verb::start_lesson, course_.add(std::move(lesson))});
}

}  // namespace stepback
