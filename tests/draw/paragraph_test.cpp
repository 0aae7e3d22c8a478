#include "draw/paragraph.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/letters.hpp"

namespace stepback::draw {
namespace {

using Rows = std::vector<std::string>;

// Every letter is as wide as the type is high, and all but ASCII and the ellipsis is borrowed.
class SquaredPaper final : public Canvas {
 public:
  struct Writing {
    Point at;
    std::string text;
    TextStyle style;
  };
  std::vector<Writing> written;

  // Words that were drawn apart are joined by a space.
  Rows rows() const {
    Rows all;
    float end = 0;
    for (const Writing& writing : written) {
      all.resize(static_cast<std::size_t>(writing.at.y / 14) + 1);
      all.back() += (!all.back().empty() && writing.at.x > end + 1 ? " " : "") + writing.text;
      end = writing.at.x + width_of(writing.text, writing.style);
    }
    return all;
  }

  void text(Point middle, std::string_view text, TextStyle style) override {
    written.push_back({middle, std::string(text), style});
  }
  float width_of(std::string_view text, TextStyle style) const override {
    float width = 0;
    while (!text.empty()) {
      const std::string_view letter = take_letter(text);
      if (letter != left_to_right_mark && letter != right_to_left_mark) width += style.size;
    }
    return width;
  }
  bool borrows(std::string_view text, Face /*face*/) const override {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; });
  }

  void fill(Rect, Colour, float) override {}
  void outline(Rect, Colour, float, float) override {}
  void polyline(std::span<const Point>, Colour, float) override {}
  void polygon(std::span<const Point>, Colour) override {}
  void disc(Point, float, Colour) override {}
  void ring(Point, float, Colour, float) override {}
  void push_clip(Rect) override {}
  void pop_clip() override {}
  float pixels_a_unit() const override { return 1; }
};

SquaredPaper wrapped_to(int letters, const Sentence& sentence) {
  SquaredPaper paper;
  Painter paint(paper, {0, 0, 1000, 1000}, light_theme);
  const float width = 10 * static_cast<float>(letters);
  draw_paragraph(paint, {0, 0, width, 0}, sentence, {10, {}});
  CHECK(paragraph_height(paint, sentence, width, 10) ==
        doctest::Approx(14.0 * static_cast<double>(paper.rows().size())));
  return paper;
}

std::string on_one_line(float width, std::string_view text) {
  SquaredPaper paper;
  Painter(paper, {0, 0, 1000, 1000}, light_theme).text({0, 0, width, 14}, text, {10, {}});
  return paper.written.at(0).text;
}

}  // namespace

TEST_CASE("paragraphs keep their words whole, and their line breaks") {
  CHECK(wrapped_to(9, say("one two ", strong("three"), ", four")).rows() ==
        Rows{"one two", "three,", "four"});
  CHECK(wrapped_to(20, say("one\n\ntwo three")).rows() == Rows{"one", "", "two three"});
  CHECK(wrapped_to(20, say("раз\n\nдва три")).rows() == Rows{"раз", "", "два три"});
  CHECK(wrapped_to(6, say("여덟 개의 퀸을 놓으세요")).rows() ==
        Rows{"여덟 개의", "퀸을", "놓으세요"});
}

TEST_CASE("paragraphs without spaces fill their lines, and keep punctuation with its text") {
  CHECK(wrapped_to(4, say("在棋盘上放八个皇后")).rows() == Rows{"在棋盘上", "放八个皇", "后"});
  CHECK(wrapped_to(4, say("在棋", strong("盘上"), "。放")).rows() == Rows{"在棋盘", "上。放"});
  CHECK(wrapped_to(5, say("次に押す「完了」")).rows() == Rows{"次に押す", "「完了」"});
  CHECK(wrapped_to(5, say("然后按MRV吧")).rows() == Rows{"然后按", "MRV吧"});

  const std::string text = "「クイーン」を8個、置きます。（か\u3099っこう）Finishを押す！𠮷。";
  for (int letters = 6; letters < 30; ++letters) {
    std::string whole;
    for (const std::string& row : wrapped_to(letters, say(text)).rows()) {
      for (const char* closing : {"」", "、", "。", "）", "！", "ー", "っ", "\u3099"})
        CHECK_FALSE(row.starts_with(closing));
      CHECK_FALSE((row.ends_with("「") || row.ends_with("（")));
      whole += row;
    }
    CHECK(whole == text);
  }
}

TEST_CASE("paragraphs break a foreign word that is longer than a line, and lose none of it") {
  CHECK(wrapped_to(4, say("วางควีนแปดตัว")).rows() == Rows{"วางค", "วีนแป", "ดตัว"});
}

TEST_CASE("paragraphs with one foreign letter are all in one font") {
  const SquaredPaper paper = wrapped_to(6, say("Łódź and ", strong("Gdynia")));
  CHECK(paper.written.size() == 3);
  for (const auto& writing : paper.written) CHECK(writing.style.borrowed);
  CHECK(paper.written.back().style.face == Face::bold);
}

TEST_CASE("paragraphs hand over right-to-left text in whole lines, which know their direction") {
  const SquaredPaper hebrew = wrapped_to(12, say("לחצו ", strong("כאן"), " על Finish."));
  CHECK(hebrew.written.size() == 2);
  CHECK(hebrew.rows() == Rows{"\u200Fלחצו כאן על", "\u200FFinish."});
  CHECK(hebrew.written.back().at.x == 50);

  const SquaredPaper english = wrapped_to(13, say("It is called ", strong("שמונה"), " מלכות"));
  CHECK(english.rows() == Rows{"It is called", "\u200Eשמונה מלכות"});
  CHECK(english.written.back().at.x == 0);
  CHECK(wrapped_to(30, say("אב is taken")).rows() == Rows{"\u200Eאב is taken"});
  CHECK(wrapped_to(30, say("Took אב. 2 wait")).rows() == Rows{"\u200ETook אב.\u200E 2 wait"});
}

TEST_CASE("paragraphs apart, a line break is a space, and a cut falls between letters") {
  CHECK(on_one_line(200, "one\r\ntwo\nthree") == "one two three");
  CHECK(on_one_line(32, "abcdefgh") == "abc…");
  CHECK(on_one_line(24, "\u1112\u1161\u11AB\u1100\u1173\u11AF𠮷𠮷") ==
        "\u1112\u1161\u11AB\u1100\u1173\u11AF…");
  CHECK(on_one_line(1, "漢字") == "…");
}

}  // namespace stepback::draw
