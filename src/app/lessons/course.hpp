#pragma once
// The lessons, and how far the learner has come with the card that is open.

#include "app/profile.hpp"
#include "app/screen_state.hpp"
#include "study/lesson.hpp"

namespace stepback {

class App;

class Course {
 public:
  // A saved lesson that can no longer be read is passed over, and stays saved.
  Course(Router& router, Profile& profile, Outbox& outbox);

  static bool has_lesson(const Fragment& link) {
    return link.screen() == "lesson" || link.has("lesson");
  }

  // These throw InputError. The first returns false for a command that is not about lessons.
  bool handle(const Command& command);
  void open_link(Fragment& link);
  void take_file(const std::string& file);

  // The page was opened with no link, so the first lesson may be offered.
  void set_first_sight(bool first) { first_sight_ = first; }
  bool welcoming() const { return first_sight_ && !profile_.preferences.welcomed; }

  const std::vector<Lesson>& lessons() const { return lessons_; }
  // -1 if there is none.
  int index_of(std::string_view name) const;

  void leave() { lesson_ = none; }

  // Sees whether the card's task has been done.
  void observe(const App& app);

  // Null outside a lesson.
  const Lesson* lesson() const { return lesson_ == none ? nullptr : &lessons_[lesson_]; }
  int card_index() const { return card_; }
  const Card& card() const { return lesson()->cards[card_]; }
  bool card_done() const { return done_; }
  int choice() const { return choice_; }
  // To what the learner has done; empty while there is nothing to say.
  const Sentence& response() const { return response_; }
  // Adds the open card, if there is one, to an address.
  void add_to(Fragment& address) const;
  Json state() const;

 private:
  // Replaces any lesson of the same name. Returns its index.
  int add(Lesson lesson);
  void start(int lesson);
  void dismiss_welcome();
  void open_card(int lesson, int card);
  // The same, where the card's screen is open already.
  void arrive_at(int lesson, int card);
  void turn_card(int direction);
  void choose(int choice);
  void observe_finish(const App& app);
  void succeed(const Sentence& words);

  Router& router_;
  Profile& profile_;
  Outbox& outbox_;
  bool first_sight_ = false;
  std::vector<Lesson> lessons_;
  int lesson_ = none;
  int card_ = 0;
  int choice_ = none;
  bool done_ = false;
  Sentence response_;
};

}  // namespace stepback
