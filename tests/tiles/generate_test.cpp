#include <gmock/gmock.h>

#include "abut/formats.hpp"
#include "support/tiles_oracle.hpp"

namespace abut::test {
namespace {

TEST(Generate, DealsTheSamePuzzleEverywhere) {
  EXPECT_EQ(tiles::write_puzzle(tiles::generate({.width = 2, .height = 2, .seed = 1}).answer),
            "size: 2x2\n9 1 8 0\n3 5 9 2\n4 0 5 1\n7 2 4 4\n");
}

TEST(Generate, DealsSolvableAndUniquePuzzlesOfEveryKind) {
  for (std::size_t seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const tiles::Puzzle like = random_puzzle(dice, 6);
    const tiles::Recipe recipe{like.width, like.height,      9,
                               seed,       like.rotate,      like.frame,
                               like.match, like.pins.size(), seed % 2 == 0};
    const tiles::Puzzle puzzle = tiles::generate(recipe).answer;
    std::set<Picture> classes;
    for (const Picture& picture : all_boards(puzzle)) classes.insert(least_turn(puzzle, picture));
    ASSERT_GE(classes.size(), 1) << seed;
    ASSERT_TRUE(!recipe.unique || classes.size() == 1) << seed;
  }
}

TEST(Generate, SaysWhenNoUniquePuzzleWasFound) {
  const auto dealt =
      tiles::generate({.width = 5, .height = 5, .colours = 2, .rotate = true, .unique = true},
                      {.time_limit = Seconds(0.1)});
  EXPECT_EQ(dealt.status, Status::stopped);
  EXPECT_THAT(dealt.reason, testing::HasSubstr("no puzzle with a unique solution"));
}

}  // namespace
}  // namespace abut::test
