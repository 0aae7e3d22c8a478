#pragma once
// The lessons, and how far the learner has come with the card that is open.

#include "study/lesson.hpp"

namespace stepback {

class App;

class Course {
 public:
  // A saved lesson that can no longer be read is passed over, and stays saved.
  explicit Course(const std::vector<std::string>& own_files);

  const std::vector<Lesson>& lessons() const { return lessons_; }
  // Replaces any lesson of the same name. Returns its index.
  int add(Lesson lesson);
  // -1 if there is none.
  int index_of(std::string_view name) const;

  void open(int lesson, int card);
  void leave() { lesson_ = none; }
  void choose(int choice);
  // Sees whether the card's task has been done.
  void observe(const App& app);

  // Null outside a lesson.
  const Lesson* lesson() const { return lesson_ == none ? nullptr : &lessons_[lesson_]; }
  int lesson_index() const { return lesson_; }
  int card_index() const { return card_; }
  const Card& card() const { return lesson()->cards[card_]; }
  bool card_done() const { return done_; }
  int choice() const { return choice_; }
  // To what the learner has done; empty while there is nothing to say.
  const Sentence& response() const { return response_; }

 private:
  void observe_finish(const App& app);
  void succeed(const Sentence& words);

  std::vector<Lesson> lessons_;
  int lesson_ = none;
  int card_ = 0;
  int choice_ = none;
  bool done_ = false;
  Sentence response_;
};

}  // namespace stepback
