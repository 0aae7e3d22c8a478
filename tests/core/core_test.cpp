#include <array>
#include <cmath>

#include "core/exp.hpp"
#include "core/lines.hpp"
#include "core/random.hpp"
#include "support.hpp"

using namespace stepback;
using namespace std::string_literals;

TEST_CASE("the generator gives PCG32's published test vector") {
  Random random(42);
  for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
    CHECK(random.next() == expected);
  }
}

TEST_CASE("bounded draws are even") {
  Random random(1);
  std::array<int, 7> counts{};
  for (int i = 0; i < 70'000; ++i) ++counts.at(random.below(7));
  // Four standard deviations
  for (const int count : counts) CHECK(std::abs(count - 10'000) < 370);
}

TEST_CASE("the quick test of a draw gives what exp itself gives, even at its very edge") {
  Random random(3);
  for (int trial = 0; trial < 20'000; ++trial) {
    const double x = trial == 0       ? 0
                     : trial % 2 == 0 ? 8 * random.unit()
                                      : std::pow(10, 24 * random.unit() - 12);
    const double chance = portable_exp(-(x * 0.3) / 0.3);
    for (const double draw : {random.unit(), 0.0, chance, std::nextafter(chance, 0),
                              chance * (1 - 1e-8), chance * (1 + 1e-8)})
      REQUIRE(is_below_exp(draw, x * 0.3, 0.3) == (draw < chance));
  }
}

TEST_CASE("our exp agrees with the library's") {
  CHECK(portable_exp(0) == 1);
  CHECK(portable_exp(-1e9) == 0);
  for (int i = 1; i < 2000; ++i) {
    const double x = -i * i * 1.7e-4;
    CHECK(std::abs(portable_exp(x) / std::exp(x) - 1) < 1e-15);
  }
}

TEST_CASE("numbers are written for people, and read back exactly") {
  CHECK(grouped(1234567) == "1,234,567");
  CHECK(abbreviated(999'600) == "1M");
  CHECK(abbreviated(12'345) == "12k");
  CHECK(exact_number(1e-9) == "1e-9");
  CHECK(exact_number(0.999) == "0.999");
  CHECK(parse_number(exact_number(0.1 + 0.2)) == 0.1 + 0.2);
  for (const char* bad : {"", "nan", "inf", "0x10", " 1", "1,5", "1e", "--1"})
    CHECK(!parse_number(bad));
}

TEST_CASE("a user's text cannot drive a terminal") {
  CHECK(printable("a\x1b[2Jb") == "a\\x1b[2Jb");
  CHECK(printable("\xC2\x9B") == "\\xc2\\x9b");
  CHECK(printable("né ♛ \xFF") == "né ♛ \\xff");
}

TEST_CASE("lines come out the same in any encoding, line ending and piece size") {
  for (const std::string& bytes :
       {"ab\né\n\nc"s, "\xEF\xBB\xBF"s + "ab\r\né\r\n\r\nc\r\n", "ab\ré\r\rc"s,
        "\xFF\xFE"s + "a\0b\0\n\0\xE9\0\n\0\n\0c\0"s, "\0a\0b\0\n\0\xE9\0\n\0\n\0c"s}) {
    for (const std::size_t piece : {1, 2, 3, 100}) {
      std::string joined;
      const auto keep = [&](const Line& line) {
        joined += concat(line.number, '=', line.text, ' ');
      };
      LineSplitter splitter;
      for (std::size_t at = 0; at < bytes.size(); at += piece)
        splitter.feed(bytes.substr(at, piece), keep);
      splitter.finish(keep);
      CHECK(joined == "1=ab 2=é 3= 4=c ");
    }
  }
}

TEST_CASE("UTF-16 keeps a character that takes two units, wherever the bytes are cut") {
  const std::string crown = "\xFF\xFE"s + "\x3D\xD8\x51\xDC.\0"s;
  for (std::size_t cut = 0; cut <= crown.size(); ++cut) {
    Decoder decoder;
    std::string decoded(decoder.decode(crown.substr(0, cut)));
    decoded += decoder.decode(crown.substr(cut));
    CHECK(decoded == "\uFEFF👑.");
  }
  CHECK(as_utf8("7") == "7");
  CHECK(plain_text("caf\xE9 \x95\xB7\xA0\x96") == "café .. -");
}
