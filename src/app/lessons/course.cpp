#include "app/lessons/course.hpp"

#include <algorithm>

#include "app/app.hpp"
#include "core/input_error.hpp"

namespace stepback {

bool Course::handle(const Command& command) {
  const auto& lessons = library_.lessons();
  const Library::Entry picked =
      command.index >= 0 && command.index < std::ssize(lessons) ? lessons[command.index] : nullptr;
  switch (command.verb) {
    case Verb::start_lesson: picked ? start(picked) : leave(); break;
    case Verb::remove_lesson:
      if (picked && picked->own()) remove(picked);
      break;
    case Verb::dismiss_welcome: profile_.note_welcomed(); break;
    case Verb::turn_card: turn_card(command.index); break;
    case Verb::choose_reply: choose(command.index); break;
    default: return false;
  }
  return true;
}

void Course::leave() {
  watch_.reset();
  if (lesson_) left_ = std::exchange(lesson_, nullptr);
}

void Course::start(const Library::Entry& lesson) {
  int card = 0;
  while (card < std::ssize(lesson->cards) && library_.passed(*lesson, card)) ++card;
  open_card(lesson, card % static_cast<int>(lesson->cards.size()));
  profile_.note_welcomed();
}

void Course::remove(const Library::Entry& lesson) {
  if (lesson_ && lesson_->name == lesson->name) leave();
  left_.reset();
  library_.put(lesson->given_name, "");
  outbox_.tell_undoable(concat("Removed “", lesson->title, "”."),
                        [this, lesson] { library_.put(lesson->given_name, lesson->file); });
}

// "#lesson?name=…" sets up the card's run. Any other link keeps its own, as after a reload.
void Course::open_link(Fragment& link) {
  const bool own_run = link.screen() != "lesson";
  const std::string name =
      link.take(own_run ? "lesson" : "name").value_or(library_.lessons()[0]->name);
  const std::string number = link.take("card").value_or("1");
  const int index = library_.index_of(name);
  if (own_run && index == none) {
    router_.open_screen(link);
    leave();
    outbox_.tell(
        concat("This link is from the lesson ", quote(name), ". Drop its file here to take it."));
    return;
  }
  if (index == none)
    refuse("there is no lesson named ", quote(name), "; if you have its file, drop it here");
  const Library::Entry lesson = library_.lessons()[index];
  const auto card =
      static_cast<int>(parse_whole("card", number, 1, static_cast<double>(lesson->cards.size()))) -
      1;
  if (own_run) {
    router_.open_screen(link);
    arrive_at(lesson, card);
  } else {
    link.refuse_leftovers();
    open_card(lesson, card);
  }
}

void Course::open_card(const Library::Entry& lesson, int card) {
  Fragment link = Fragment::parse(lesson->cards[card].link);
  router_.open_screen(link);
  arrive_at(lesson, card);
  first_sight_ = false;
}

void Course::turn_card(int direction) {
  const Library::Entry lesson = lesson_ ? lesson_ : direction == 0 ? left_ : nullptr;
  if (!lesson) return;
  const int card = std::max(0, card_ + std::clamp(direction, -1, 1));
  card < std::ssize(lesson->cards) ? open_card(lesson, card) : finish_lesson();
}

void Course::finish_lesson() {
  const int passed = library_.cards_passed(*lesson_);
  const bool all = passed == std::ssize(lesson_->cards);
  outbox_.tell(all ? concat("You have finished “", lesson_->title, "”.")
                   : concat("You have passed ", passed, " of ",
                            plural(lesson_->cards.size(), "card"), " in “", lesson_->title, "”."));
  const int index = library_.index_of(lesson_->name);
  leave();
  const int next = all ? index + 1 : index;
  if (index == none || next == std::ssize(library_.lessons())) return;
  outbox_.notice->remedy = {Verb::start_lesson, next};
  outbox_.notice->remedy_label = all ? "Next lesson" : "Do the rest";
  outbox_.notice->seconds_left = 30;
}

void Course::take_file(const std::string& file) {
  const Lesson lesson = Lesson::parse(file);
  // A broken link should be found now, and not in front of a class.
  App trial;
  for (std::size_t card = 0; card < lesson.cards.size(); ++card) {
    trial.send(text_command(Verb::open_link, lesson.cards[card].link));
    if (trial.notice() && trial.notice()->is_error)
      refuse("the link of card ", card + 1, ": ", trial.notice()->text);
  }
  const Library::Entry earlier = library_.own_named(lesson.name);
  library_.put(lesson.name, file);
  start(library_.own_named(lesson.name));
  if (!earlier || earlier->file == file) return;
  outbox_.tell_undoable(
      concat("This replaces your lesson of the same name, “", earlier->title, "”."),
      [this, earlier] {
        library_.put(earlier->given_name, earlier->file);
        start(library_.own_named(earlier->given_name));
      });
}

void Course::add_to(Fragment& address) const {
  if (!lesson_) return;
  address.add("lesson", lesson_->name);
  address.add("card", std::to_string(card_ + 1));
}

void Course::add_to(Json& surroundings) const {
  // By a reload the address has become a link, so it cannot tell.
  if (first_sight_) surroundings["first_sight"] = true;
  if (!lesson_) return;
  Json& open = surroundings["card"];
  open["lesson"] = lesson_->name;
  open["number"] = card_ + 1;
  surroundings["choice"] = choice_;
  surroundings["done"] = done_;
}

void Course::return_to(const Json& surroundings) {
  leave();
  first_sight_ = member_of(surroundings, "first_sight") == true;
  const Json& open = member_of(surroundings, "card");
  const int index = library_.index_of(text_in(open, "lesson"));
  const double number = number_in(open, "number");
  if (index == none || number < 1 ||
      number > static_cast<double>(library_.lessons()[index]->cards.size()))
    return;
  arrive_at(library_.lessons()[index], static_cast<int>(number) - 1);
  // The file may have been replaced since, so this alone passes no card.
  if (member_of(surroundings, "done") == true && !card_passed()) return;
  done_ = member_of(surroundings, "done") == true;
  const int choice = static_cast<int>(std::clamp(number_in(surroundings, "choice", -1), -1.0, 9.0));
  if (choice >= 0 && choice < std::ssize(card().choices) &&
      (done_ || !card().choices[choice].right))
    choose(choice);
}

Json Course::state() const {
  return {{"name", lesson_->name},
          {"card", card_ + 1},
          {"done", done_},
          {"passed", library_.cards_passed(*lesson_)},
          {"response", response_.text()}};
}

void Course::arrive_at(Library::Entry lesson, int card) {
  watch_.emplace(lesson->cards[card]);
  lesson_ = std::move(lesson);
  card_ = card;
  choice_ = none;
  done_ = strayed_ = false;
  response_ = {};
}

void Course::pass() {
  if (!std::exchange(done_, true)) library_.note_passed(*lesson_, card_);
}

void Course::choose(int choice) {
  if (!lesson_ || choice < 0 || choice >= std::ssize(card().choices)) return;
  choice_ = choice;
  const Card::Choice& chosen = card().choices[choice];
  response_ = say(chosen.right ? good("✓ ") : warn("Not quite. "), chosen.reply.sentence);
  if (chosen.right) pass();
}

void Course::observe(const App& app) {
  using Standing = CardWatch::Standing;
  using Standing::done, Standing::elsewhere, Standing::under_way, Standing::unset;
  if (!lesson_) return;
  const Standing standing = watch_->standing(app);
  strayed_ = standing == Standing::strayed || standing == elsewhere;
  if (card().task == Card::Task::choose) return;
  if (standing == done) pass();

  // Its closing words are about its own run, and would be untrue beside another.
  const bool quiz = card().task == Card::Task::predict;
  if (standing == done || (done_ && standing == under_way && card().settings.empty() && !quiz)) {
    response_ = say(quiz ? strong(capitalised(app.workbench().quiz()->score()), ". ") : good("✓ "),
                    card().then.sentence);
  } else if (done_) {
    response_ = say(good("✓ "), "You have passed this card.");
  } else if (standing == unset) {
    response_ = say(warn("Not yet. "), card().otherwise.sentence);
  } else if (standing == Standing::strayed) {
    response_ =
        say(warn("Not yet. "), "This card counts only what it asks for, from its own start. ",
            strong("Reset"), " sets that up again.");
  } else {
    response_ = {};
  }
}

}  // namespace stepback
