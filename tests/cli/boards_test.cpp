// Hexagons, triangles, holes, tori and Wang tiles on the command line.
#include <fmt/format.h>

#include "show/terminal.hpp"
#include "support/shell.hpp"

namespace abut::test {
namespace {

using BoardsCommand = Shell;

TEST_F(BoardsCommand, ReadsBackAllThatItPrints) {
  write("ring", "A ring\n. . .\n. # .\n. . .\n");
  for (const std::string rules :
       {"--shape hex --board hexagon:2 --rotate", "--shape triangle --board triangle:3 --pinned 1",
        "--board ring --spare 2 --rotate", "--shape triangle --size 4x2 --wrap --reuse --rotate"}) {
    ASSERT_EQ(sh("abut tiles generate --seed 1 " + rules + " >puzzle").exit_code, 0) << rules;
    const std::string count = sh("abut tiles count puzzle").out;
    for (const std::string flag : {"", " --json"}) {
      EXPECT_THAT(
          sh(fmt::format(
              "abut tiles list puzzle {} | abut tiles check puzzle --answer - | grep -cx valid",
              flag)),
          prints(count))
          << rules;
      EXPECT_THAT(sh(fmt::format("abut tiles convert puzzle {} | abut tiles count -", flag)),
                  prints(count));
      EXPECT_THAT(sh(fmt::format("abut tiles solve puzzle {} | abut tiles solve - | abut tiles "
                                 "check puzzle --answer -",
                                 flag)),
                  prints("valid\n"))
          << rules;
    }
    EXPECT_THAT(sh("abut tiles solve puzzle --svg a.svg --replay a.html >a && abut tiles draw "
                   "puzzle --svg b.svg && grep -l polygon a.svg b.svg a.html"),
                prints("a.svg\nb.svg\na.html\n"));
  }
}

TEST_F(BoardsCommand, HolesAreNullInJson) {
  write("tiles", "board: \".#/..\"\nreuse\n1 1 1 1\n");
  const std::string tile = R"({"tile": 1, "turns": 0, "sides": ["1", "1", "1", "1"]})";
  EXPECT_THAT(
      sh("abut tiles solve tiles --json"),
      prints(fmt::format(
          R"({{"status": "solved", "board": [[{0}, null], [{0}, {0}]], "cells": ".#/..", "reuse": true}})"
          "\n",
          tile)));
}

TEST_F(BoardsCommand, EachWayToGiveTheCellsIsTheSameBoard) {
  write("lozenge", "1 0 0\n");
  write("cells", "#.....#\n.......\n.......\n#.....#\n");
  write("named", "shape: triangle\nboard: cells\n1 0 0\n");
  write("arrows",
        "Title\r\nx,^,v,^,v,^,x\r\n^,v,^,v,^,v,^\r\n\r\no,o,o,o,o,o,o\r\nX,o,o,o,o,o,X\r\n");
  for (const char* const board :
       {"lozenge --board hexagon:2", "lozenge --board cells", "lozenge --board arrows", "named"}) {
    EXPECT_THAT(
        sh(fmt::format("abut tiles count {} --shape triangle --rotate --frame 0 --reuse", board)),
        prints("20\n"));
  }
  EXPECT_THAT(sh("abut tiles solve named --reuse --svg cells"),
              refuses("would overwrite the input"));
  EXPECT_THAT(sh("abut tiles count --wrap examples/domino.txt --size 4x4"), prints("272\n"));
  EXPECT_THAT(sh("abut tiles count examples/domino.txt --size 4x4 --wrap x"), prints("121\n"));
}

TEST_F(BoardsCommand, HeadingsMayNameTheSidesInAnyOrder) {
  write("hexagon", "ID,NW,N,NE,SE,S,SW\nA,6,1,2,3,4,5\n");
  EXPECT_THAT(sh("abut tiles convert hexagon --shape hex"),
              prints("size: 1x1\nshape: hex\nid top upper-right lower-right bottom lower-left "
                     "upper-left\nA 1 2 3 4 5 6\n"));
  write("triangle", "Side 1;Side 2;Side 3\nred;green;blue\n");
  EXPECT_THAT(sh("abut tiles convert triangle --shape triangle"),
              prints("size: 1x1\nshape: triangle\nred green blue\n"));
}

TEST_F(BoardsCommand, ReadsWhatASpreadsheetSaves) {
  for (const std::string heading : {"No,NE,E,SE,SW,W,NW", "Tile,A,B,C,D,E,F", "ID,1,2,3,4,5,6",
                                    "ID,Side A,Side B,Side C,Side D,Side E,Side F"}) {
    write("hexagon", "shape: hex,,,,,,\nrotate:,yes,,,,,\n" + heading + "\nX,6,5,4,3,2,1\n");
    EXPECT_THAT(sh("abut tiles convert hexagon | tail -n 3 | grep -v top"),
                prints("rotate: yes\nX 6 5 4 3 2 1\n"))
        << heading;
  }
  write("domino", "wrap xy\nsize: 4x4\nreuse\nrotate\nframe: 0\n1 0 0 0\n");
  EXPECT_THAT(sh("abut tiles count domino; abut tiles count domino --no-wrap"),
              prints("272\n36\n"));
  write("cells", "\u2026.\n....\n");
  EXPECT_THAT(sh("abut tiles count domino --board cells"),
              refuses("cells, line 1: cell 1 is '\u2026'"));
  EXPECT_THAT(sh("seq 9 | sed 's/$/ a b c/' | abut tiles count -"),
              exits_saying(0, "if it numbers triangles"));
}

TEST_F(BoardsCommand, SaysWhatIsWrong) {
  for (const auto& [text, flags, words] : std::vector<std::array<std::string, 3>>{
           {"1 2 3 4 5 6\n6 5 4 3 2 1\n", "",
            "line 1: a tile has four sides, and '1 2 3 4 5 6' has 6 values; for hexagons, use "
            "--shape hex"},
           {"1 0 0 0 0 0\n", "--reuse --size 2x2", "use --shape hex"},
           {"a b c\nd e f\n", "", "use --shape triangle"},
           {"[[1, 2, 3]]", "", "use --shape triangle"},
           {"size: 2x1\n1 1 1\n2 1\n2 2 2\n", "--shape triangle --reuse",
            "line 3: a triangle has three sides"},
           {"1 2 3\n1 2 3 4 5 6\n", "--shape triangle", "line 2: a triangle has three sides"},
           {"1 2 3 4 5 6\n1 2 3 4 5\n", "--shape hex", "line 2: a hexagon has six sides"},
           {"1 2 3\n", "--shape triangle --board triangle:2 --spare",
            "1 tile for the board triangle:2, which needs 4"},
           {"1 2 3 4\n1 2 3 4\n", "--size 1x1", "use --spare"},
           {"1 2 3 4\n", "--reuse", "needs --board or --size"},
           {"Side 1,Side 2,Side 3,Side 4,Side 5,Side 6\n1,2,3,4,5,6\n", "",
            "names 6 sides, not 4; for hexagons"},
           {"ID,Base,Left,Right\nA,1,2,3\n", "", "use --shape triangle"},
           {"top,right,bottom,left\n1,2,3,4\n", "--shape triangle", "use --shape square"},
           {"ID,Top,Right,Bottom,Left,Count\nA,1,2,3,4,5\n", "--spare --size 1x1",
            "a column of counts"},
           {"warp: xy\n1 0 0 0\n", "", "'warp' is not one of"},
           {"board: . . # / . . .\n1 0 0 0\n", "--reuse", "put the drawing in double quotes"},
           {"board: ... ...\n1 0 0 0\n", "--reuse", "need a slash"},
           {"1 2 3\n", "--reuse --shape triangle --board hexagon:0",
            "abut: --board: a board's side"},
           {"1 2 3\n", "--reuse --shape triangle --board hexagon", "is not hexagon:N"},
           {"1 1 1\n1 0 0 0\n0 1 0 1\n", "--reuse --size 2x2", "line 1: '1 1 1' may be a tile"},
           {",4,1\n1,1,4\n4,4,1\n", "--reuse --shape triangle --size 2x1", "line 1"},
           {"red blue\nred red blue\nred red red\n", "--spare --shape triangle --size 1x1",
            "line 1"},
           {"My Wang set\nred red blue\n", "--reuse --shape triangle --size 2x1",
            "may be a title or a tile"},
           {"size: 2x1\nMy own Wang set\nred red red red\n", "--reuse",
            "line 2: this line may be a title"},
           {"2x1\nMy own Wang set\nred red red red\n", "--reuse --header",
            "line 2: this line may be a title"},
           {"1,2,3\nred,red,blue\n", "--reuse --shape triangle --size 2x1",
            "line 1: this line may be a title"},
           {"1 2 3\n1 2 3\n", "--shape triangle", "2 triangles don't make a hexagon or a triangle"},
           {"1 2 3 4\n", "--reuse --board hexagon:2", "squares can't fill"},
           {"1 2 3\n", "--reuse --shape triangle --board hexagon:999999999", "past the limit"},
           {"1 2 3\n", "--reuse --shape triangle --size 3x2 --wrap", "an even number of columns"},
           {"1 2 3\n", "--reuse --shape triangle --board ^^",
            "row 1, column 2 points the wrong way"},
           {"pin: 1 1 1\n1 2 3 4\n", "--reuse --board '#.'", "is on a hole"},
           {"1 2 3 4\n", "--reuse --size 2x2 --method batch", "a full rectangle of squares"}}) {
    write("tiles", text);
    EXPECT_THAT(sh("abut tiles count tiles " + flags), refuses(words)) << text;
  }
  for (const std::string format : {"zoj", "link"}) {
    EXPECT_THAT(sh("abut tiles convert examples/macmahon-triangles.txt --to " + format),
                refuses("of squares that uses each tile once"));
  }
}

TEST_F(BoardsCommand, WritesAFirstTileOfItsOwnColoursSoThatItIsNoTitle) {
  write("tiles", "size: 1x1\nsand sea rock snow\nred red red red\n");
  EXPECT_THAT(sh("abut tiles convert tiles --reuse --no-header | abut tiles count -"),
              prints("2\n"));
}

TEST_F(BoardsCommand, CountsInPartsAndFromACheckpoint) {
  ASSERT_EQ(sh("abut tiles generate --shape triangle --board triangle:4 --colours 8 --rotate "
               "--seed 1 >puzzle")
                .exit_code,
            0);
  const std::string count = sh("abut tiles count puzzle").out;
  for (const std::string method : {"search", "merge"}) {
    EXPECT_THAT(sh(fmt::format("for i in 0 1 2; do abut tiles count puzzle --method {} --part $i/3 "
                               "2>/dev/null; done | abut merge -",
                               method)),
                prints(count));
    EXPECT_THAT(sh(fmt::format(
                    "for i in 0 1; do abut tiles count puzzle --method {0} --checkpoint {0}; done",
                    method)),
                prints(count + count));
  }
  EXPECT_THAT(sh("abut tiles count puzzle --reuse --checkpoint merge"),
              refuses("belongs to another problem"));
}

TEST_F(BoardsCommand, NamesTheSideOfEachBreakOnATorus) {
  write("tiles", "size: 2x1\nwrap: xy\n1 2 1 3\n4 5 6 2\n");
  EXPECT_THAT(sh("abut tiles score tiles --answer tiles"),
              prints("2/4\nrow 1, column 1 has 3 on its left side, against 5\nrow 1, column 2 has "
                     "4 on its top side, against 6\n"));
}

TEST(BoardsOnATerminal, HaveTheirColoursOnTheRightSides) {
  const tiles::Puzzle triangles = puzzles_in("size: 2x1\nshape: triangle\na b c\nd e c\n").at(0);
  EXPECT_EQ(show::draw_for_terminal(triangles, {{0}, {1}}, false),
            "    ╱ ╲         d\n╱ b     c ╲╲ c     e ╱\n     a         ╲ ╱\n");
  const tiles::Puzzle hexagon = puzzles_in("shape: hex\na b c d e f\n").at(0);
  EXPECT_EQ(show::draw_for_terminal(hexagon, {{0}}, false),
            " ╱   a   ╲\n╱ f     b ╲\n╲ e     c ╱\n ╲   d   ╱\n");
}

}  // namespace
}  // namespace abut::test
