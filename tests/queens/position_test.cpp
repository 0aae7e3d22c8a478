#include "queens/position_reader.hpp"
#include "support.hpp"

using namespace stepback;
using namespace stepback::queens;

TEST_CASE("one position, as people write it") {
  for (const char* form : {"{0: 1, 1: 3, 2: 0, 3: 2}",
                           R"({"0": 1, "1": 3, "2": 0, "3": 2})",
                           "{1: 2, 2: 4, 3: 1, 4: 3}",
                           "[1, 3, 0, 2]",
                           "1 3 0 2",
                           "1\n3\n0\n2\n",
                           "[2, 4, 1, 3]",
                           "2413",
                           "cols = (1, 3, 0, 2)",
                           "Solution 1: [1 3 0 2]  # found",
                           "[\n  1,\n  3,\n  0,\n  2\n]",
                           "(0, 1), (1, 3), (2, 0), (3, 2)",
                           "[[0,1],[1,3],[2,0],[3,2]]",
                           "row,col\n0,1\n1,3\n2,0\n3,2",
                           ".Q..\n...Q\nQ...\n..Q.",
                           "- Q - -\r\n- - - Q\r\nQ - - -\r\n- - Q -",
                           "x Q x x\nx x x Q\nQ x x x\nx x Q x",
                           "· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·",
                           R"([".Q..","...Q","Q...","..Q."])",
                           "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
                           "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
                           "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
                           ",Q,,\n,,,Q\nQ,,,\n,,Q,",
                           "   0 1 2 3\n  ---------\n0 | |X| | |\n  ---------\n1 | | | |X|\n2 |X| "
                           "| | |\n3 | | |X| |\n  ---------",
                           "  +---------+\n4 | . Q . . |\n3 | . . . Q |\n2 | Q . . . |\n1 | . . Q "
                           ". |\n  +---------+\n    a b c d",
                           "1Q2/3Q/Q3/2Q1",
                           "1q2/3q/q3/2q1 w - - 0 1",
                           "b4 d3 a2 c1",
                           "Qb4, Qd3, Qa2, Qc1"}) {
    CAPTURE(std::string(form));
    CHECK(read_position(form).position == Position::of({1, 3, 0, 2}));
  }
}

TEST_CASE("an ambiguous position says how it was read, and hints settle it") {
  CHECK(text(read_position("[2, 4, 1, 3]").reading) ==
        Contains("counting from 1, on a board of size 4"));
  CHECK(read_position("[2, 4, 1, 3]", {.n = 5}).position == Position::of({2, 4, 1, 3, none}));
  CHECK(read_position("[2, 4]", {.n = 5, .first_index = 1}).position ==
        Position::of({1, 3, none, none, none}));
  CHECK(read_position("[1, 3, 0, 2]", {.by_columns = true}).position == Position::of({2, 0, 3, 1}));
  CHECK(read_position("a1 b3").position.queens == std::vector<Square>{{5, 1}, {7, 0}});
  CHECK(read_position("-Q--\n----\nQ---\n--Q-").position == Position::of({1, none, 0, 2}));
}

TEST_CASE("a broken position is refused with its cause") {
  const auto why = [](const char* form, PositionHints hints = {}) {
    return text(refusal([&] { read_position(form, hints); }));
  };
  CHECK(why("") == Contains("no position found"));
  CHECK(why(".Q..\n..Q\nQ...\n..Q.") == Contains("line 2 has 3 squares"));
  CHECK(why(".Q..\n...Q\nQ...") == Contains("3 rows of 4 squares"));
  CHECK(why("[1, 9]", {.n = 4}) == Contains("(1, 9) is off a board of size 4"));
  CHECK(why("(0, 1), (0, 1)") == Contains("twice"));
  CHECK(why("[1, 2.5]") == Contains("\"2.5\""));
  CHECK(why("1Q2/3Q/Q4/2Q1") == Contains("covers 5 squares"));
  CHECK(why("[0, 5000]") == Contains("1,000"));
}

TEST_CASE("analysis counts every pair, and forbids only squares of empty rows") {
  const Analysis analysis({4, {{0, 0}, {0, 2}, {1, 1}, {2, 2}}});
  CHECK(analysis.cost() == 6);
  CHECK(analysis.conflicted_rows() == std::vector{0, 1, 2});
  CHECK(analysis.conflicts({3, 3}) == 3);
  CHECK(analysis.forbidden({3, 3}));
  CHECK(analysis.attacked({1, 0}));
  CHECK(!analysis.forbidden({1, 0}));
  CHECK(!Analysis({4, {{0, 0}, {0, 2}}}).attacked({0, 1}));
}

TEST_CASE("a spreadsheet's heading is obeyed, and its bad cells are never passed over") {
  CHECK(queens::read_position("col,row\n1,0\n3,1\n").position.queens ==
        queens::read_position("```\nrow,col\n0,1\n1,3\n```").position.queens);
  CHECK(text(refusal([] { queens::read_position("row,col\nnan,1\n1,3\n2,0\n"); })) ==
        Contains("line 2"));
  CHECK(text(refusal([] { queens::read_position("1,,0,2"); })) == Contains("empty field"));
}
