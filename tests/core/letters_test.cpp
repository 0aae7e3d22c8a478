#include "core/letters.hpp"

#include <doctest/doctest.h>

#include "core/text.hpp"

namespace stepback {

TEST_CASE("letters: a character stays with what belongs to it") {
  for (const std::string letter : {"a", "é", "e\u0323\u0302", "и\u0306", "\u1112\u1161\u11AB",
                                   "か\u3099", "𠮷", "葛\U000E0100", "👩🏽\u200D🏫", "\xFF"}) {
    CHECK(first_letters(concat(letter, letter, 'z'), 1) == letter);
    CHECK(first_letters(concat(letter, letter, 'z'), 2) == letter + letter);
    CHECK(first_letters(letter, 9) == letter);
  }
  CHECK(first_letters("a\u200D b", 1) == "a\u200D");
}

TEST_CASE("letters: a quotation is cut between letters, and is short whatever it holds") {
  for (const std::string letter : {"x", "ж", "漢", "𠮷", "\u1112\u1161\u11AB"}) {
    std::string forty;
    for (int i = 0; i < 40; ++i) forty += letter;
    CHECK(quote(forty) == concat('"', forty, '"'));
    CHECK(quote(forty + letter) == concat('"', forty, "…\""));
  }
  std::string pile = "a";
  for (int i = 0; i < 10000; ++i) pile += "\u0301";
  CHECK(quote(pile).size() < 1500);
  CHECK(quote("a\nb") == "\"a\\x0ab\"");
}

TEST_CASE("letters: the first that has a direction gives it to the text") {
  CHECK(runs_right_to_left("1/3  «שלום» Finish"));
  CHECK(runs_right_to_left("✓ مرحبا"));
  CHECK_FALSE(runs_right_to_left("Press שלום"));
  CHECK_FALSE(runs_right_to_left("漢字 שלום"));
  CHECK_FALSE(runs_right_to_left(concat(left_to_right_mark, "שלום")));
  CHECK(runs_right_to_left(concat(right_to_left_mark, "Finish")));
  CHECK(has_right_to_left("Press שלום"));
  CHECK_FALSE(has_right_to_left("Привет 漢字 \uFEFF"));
}

}  // namespace stepback
