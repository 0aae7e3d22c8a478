#pragma once
// A lesson file. docs/lessons.md gives the format.

#include <map>
#include <optional>
#include "core/solver.hpp"
#include "runs/sentence.hpp"

namespace stepback {

// A number in a card's text, and where the app's own state holds it.
struct Claim {
  std::string shown;
  std::string path;
  std::string overrides;  // of the card's link
};

// Text in which **this** is strong, and {shown|path|overrides} is a claim. Other braces are text.
struct LessonText {
  Sentence sentence;
  std::vector<Claim> claims;
  std::string unclaimed;  // the rest of the words

  static LessonText parse(std::string_view text);
};

struct Card {
  enum class Task { step, finish, place, predict, choose };

  struct Choice {
    LessonText text;
    LessonText reply;
    bool right = false;
  };

  std::string link;
  LessonText text;
  Task task;
  Count until = 0;  // the step to reach, or the number of queens to place
  std::map<std::string, std::string> settings;  // what must be set for a finish to count
  std::vector<Choice> choices;
  LessonText then;
  LessonText otherwise;  // after a finish with the wrong settings
};

struct Lesson {
  static constexpr int version = 1;
  static constexpr std::size_t longest_file = std::size_t{64} << 10U;

  std::string name;
  std::string title;
  std::vector<Card> cards;

  // Also true of a lesson with a fault, so that parse() can name it.
  static bool looks_like_one(std::string_view bytes);
  // Throws InputError, naming the card and the field.
  static Lesson parse(std::string_view json);
};

// The files of lessons/, in order of name.
std::vector<Lesson> built_in_lessons();

}  // namespace stepback
