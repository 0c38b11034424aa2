#include <fmt/format.h>

#include "support/shell.hpp"

namespace abut::test {
namespace {

using TilesCommand = Shell;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(TilesCommand, PipesGetAPuzzleFileOrJson) {
  write("pair", "id top right bottom left\nA 1 2 3 4\nB 5 4 6 7\n");
  EXPECT_THAT(sh("abut tiles solve pair --size 2x1"),
              prints("size: 2x1\nid top right bottom left\nB 5 4 6 7\nA 1 2 3 4\n"));
  EXPECT_THAT(
      sh("abut tiles solve pair --size 2x1 --json"),
      prints(
          R"({"status": "solved", "board": [[{"tile": 2, "turns": 0, "sides": ["5", "4", "6", "7"], "id": "B"}, )"
          R"({"tile": 1, "turns": 0, "sides": ["1", "2", "3", "4"], "id": "A"}]]})"
          "\n"));
  EXPECT_THAT(sh("abut tiles solve pair --size 1x2"),
              FieldsAre(1, StartsWith("impossible: "), testing::_));
}

TEST_F(TilesCommand, ReadsBackAllThatItPrints) {
  for (const std::string puzzle :
       {"examples/framed.txt", "examples/animals.csv --rotate --match halves"}) {
    for (const std::string flag : {"", " --json"}) {
      const std::string set_up = fmt::format("puzzle='{}' flag='{}'; ", puzzle, flag);
      EXPECT_THAT(
          sh(set_up + "abut tiles list $puzzle $flag | abut tiles check $puzzle --answer -"),
          prints("valid\nvalid\nvalid\nvalid\n"));
      EXPECT_THAT(sh(set_up + "abut tiles solve $puzzle $flag | abut tiles count -"),
                  prints("4\n"));
      EXPECT_THAT(sh(set_up + "abut tiles convert $puzzle $flag | abut tiles count -"),
                  prints("4\n"));
    }
  }
  EXPECT_THAT(sh("abut tiles count \"$(abut tiles convert examples/framed.txt --to link)\""),
              prints("4\n"));
  EXPECT_THAT(sh("abut tiles generate --to zoj | abut judge zoj1008"),
              prints("Game 1: Possible\n"));
  EXPECT_THAT(sh("abut tiles check examples/tetravex.txt --answer examples/tetravex.txt"),
              FieldsAre(1, StartsWith("invalid: row 1"), ""));
}

TEST_F(TilesCommand, AnswersEachGameWithTheHighestExitCode) {
  write("games", "1\n1 2 3 4\n2\n1 1 1 1\n2 2 2 2\n3 3 3 3\n4 4 4 4\n1\n5 6 7 8\n0\n");
  EXPECT_THAT(sh("abut tiles count games"), prints("1\n0\n1\n"));
  EXPECT_EQ(sh("abut tiles solve games").exit_code, 1);
  EXPECT_THAT(sh("head -n 5 games | abut tiles count -"),
              FieldsAre(2, "1\n", HasSubstr("line 3: 2 tiles for a 2x2")));
}

TEST_F(TilesCommand, SuggestsTheFlagsThatAreMissing) {
  EXPECT_THAT(sh("abut tiles solve examples/animals.csv"),
              exits_saying(1, "--rotate --match halves"));
  EXPECT_THAT(sh("abut tiles convert examples/tetravex.txt --sides NESW | awk 'NF == 4 { print $1, "
                 "$3, $4, $2 }' | abut tiles solve -"),
              exits_saying(1, "--sides NSWE"));
}

TEST_F(TilesCommand, HelpsAPlayer) {
  EXPECT_THAT(sh("abut tiles solve - --hint <data/gnome-gsettings.txt"),
              FieldsAre(0, "put tile 4 (4 4 6 9) at row 1, column 2\n",
                        HasSubstr("2x2 game with 10 colours, after 1 move")));
  EXPECT_THAT(
      sh(R"(sed 's/\[(0x00, 0x00/[(0x01, 0x00/' data/gnome-keyfile.txt | abut tiles solve - --keep-placed)"),
      FieldsAre(1, HasSubstr("shifted 1 cell to the left"), testing::_));
}

TEST_F(TilesCommand, TakesPinsFromALink) {
  EXPECT_THAT(sh("abut tiles count data/viewer-link.txt --pins "
                 "\"#board_w=3&board_h=3&board_edges=abba$(printf 'a%.0s' {1..32})\""),
              prints("1\n"));
}

TEST_F(TilesCommand, KnowsItsOwnSolvedLinks) {
  EXPECT_THAT(sh(R"(
    abut tiles generate --rotate --frame grey --seed 1 >puzzle
    abut tiles solve puzzle | abut tiles convert - --to link >link
    abut tiles check puzzle --answer link && abut tiles count puzzle --pins link)"),
              prints("valid\n1\n"));
}

TEST_F(TilesCommand, LosesNothingInSilence) {
  write("puzzle", "Top,Right,Bottom,Left,Copies\n1,\u22123,2,2,1\n1,1,1,3,1\n");
  EXPECT_THAT(sh("abut tiles count puzzle --size 2x1 --match sign"),
              FieldsAre(0, "1\n", HasSubstr("'Copies' is ignored")));
  EXPECT_THAT(sh("abut tiles draw puzzle --size 2x1 --svg ./puzzle"),
              refuses("would overwrite the input"));
  EXPECT_THAT(sh(R"(echo '{"pieces": [[1,2,3,4]], "rotation": true}' | abut tiles count -)"),
              exits_saying(0, "'rotation' is ignored"));
}

TEST_F(TilesCommand, CountsAsTheRowScanDoes) {
  EXPECT_THAT(sh("abut tiles count cases/framed/6x6.txt --rotate --frame 0 --up-to-symmetry; "
                 "tiles_rowscan <cases/framed/6x6.txt"),
              prints(StartsWith("434\n434 solutions")));
}

}  // namespace
}  // namespace abut::test
