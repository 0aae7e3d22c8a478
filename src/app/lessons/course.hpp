// Taking a lesson: the card that is open, and how far the learner has come with it.
#pragma once

#include "app/lessons/card_watch.hpp"
#include "app/lessons/library.hpp"
#include "app/profile.hpp"
#include "app/screen_state.hpp"

namespace stepback {

class Course {
 public:
  Course(Router& router, Library& library, Profile& profile, Outbox& outbox)
      : router_(router), library_(library), profile_(profile), outbox_(outbox) {}

  static bool has_lesson(const Fragment& link) {
    return link.screen() == "lesson" || link.has("lesson");
  }

  // These throw InputError. The first returns false for a command that is not about lessons.
  bool handle(const Command& command);
  void open_link(Fragment& link);
  void take_file(const std::string& file);

  // The page was opened with no link, so the first lesson may be offered.
  void set_first_sight(bool first) { first_sight_ = first; }
  bool welcoming() const { return first_sight_ && !profile_.welcomed(); }

  const Library& library() const { return library_; }
  void leave();
  // Sees whether the card's task has been done.
  void observe(const App& app);

  // Null outside a lesson.
  const ShelvedLesson* lesson() const { return lesson_.get(); }
  // The one that was open last; null while one is, or if none has been.
  const ShelvedLesson* lesson_left() const { return lesson_ ? nullptr : left_.get(); }
  int card_index() const { return card_; }
  const Card& card() const { return lesson()->cards[card_]; }
  // Since it was opened; and then or at any time before.
  bool card_done() const { return done_; }
  bool card_passed() const { return library_.passed(*lesson_, card_); }
  // The screen does not show what the card set up.
  bool strayed() const { return strayed_; }
  // The card asks what will happen, so the screen must not say.
  bool asks_for_guess() const { return lesson_ && card().task == Card::Task::choose && !done_; }
  int choice() const { return choice_; }
  // To what the learner has done; empty while there is nothing to say.
  const Sentence& response() const { return response_; }

  // Adds the open card, if there is one, to an address.
  void add_to(Fragment& address) const;
  Json state() const;
  // The open card and its answer, for the history. Returning to one leaves the screen alone.
  void add_to(Json& surroundings) const;
  void return_to(const Json& surroundings);

 private:
  void start(const Library::Entry& lesson);
  void remove(const Library::Entry& lesson);
  void open_card(const Library::Entry& lesson, int card);
  // The same, where the card's screen is open already.
  void arrive_at(Library::Entry lesson, int card);
  void turn_card(int direction);
  void finish_lesson();
  void choose(int choice);
  void pass();

  Router& router_;
  Library& library_;
  Profile& profile_;
  Outbox& outbox_;
  bool first_sight_ = false;
  Library::Entry lesson_;
  Library::Entry left_;
  int card_ = 0;
  std::optional<CardWatch> watch_;
  int choice_ = none;
  bool done_ = false;
  bool strayed_ = false;
  Sentence response_;
};

}  // namespace stepback
