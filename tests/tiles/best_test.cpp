// The best board against the brute force.
#include <gmock/gmock.h>

#include <map>

#include "abut/formats.hpp"
#include "search/engine.hpp"
#include "support/break_bounds.hpp"
#include "support/files.hpp"
#include "support/tiles_oracle.hpp"
#include "tiles/backtrack/bitset_search.hpp"
#include "tiles/beam/beam.hpp"
#include "tiles/best/break_bound.hpp"

namespace abut::test {
namespace {

/// Sides change places, as in a misprint.
tiles::Puzzle misprinted(Dice& dice, std::size_t most_cells) {
  tiles::Puzzle puzzle = random_puzzle(dice, most_cells);
  const auto any_side = [&]() -> std::string& {
    return puzzle.tiles[dice.between(0, puzzle.tiles.size() - 1)].sides[dice.between(0, 3)];
  };
  for (std::size_t swaps = dice.between(0, 5); swaps > 0; --swaps) {
    std::string& first = any_side();
    std::string& second = any_side();
    if ((first != puzzle.frame && second != puzzle.frame) || dice.one_in(6))
      std::swap(first, second);
  }
  return puzzle;
}

TEST(BestBoard, IsProvedAndAsGoodAsTheBruteForceOnAnyThreads) {
  std::map<std::optional<std::size_t>, int> seen;
  for (std::size_t seed = 0; seed < 1200 && !HasFailure(); ++seed) {
    Dice dice(seed);
    const tiles::Puzzle puzzle = misprinted(dice, 6);
    SCOPED_TRACE(std::to_string(seed) + "\n" + tiles::write_puzzle(puzzle));
    const std::optional<std::size_t> fewest = fewest_breaks(puzzle);
    ++seen[fewest];
    const tiles::BestBoard best = tiles::best(
        puzzle,
        {.threads = 1 + static_cast<unsigned>(seed % 3), .time_limit = Seconds(200), .seed = seed});
    ASSERT_EQ(best.status, fewest ? Status::best : Status::impossible);
    if (!fewest) continue;
    EXPECT_TRUE(best.proved);
    EXPECT_EQ(breaks_of(puzzle, picture_of(puzzle, best.answer)), fewest);
    EXPECT_EQ(best.score + *fewest, best.most);
    EXPECT_EQ(best.most, 2 * puzzle.tiles.size() - puzzle.width - puzzle.height);
  }
  EXPECT_GT(seen[std::nullopt], 10);
  EXPECT_GT(seen[3], 10);
}

// A beam that finds the optimum first would hide a bound that is too high.
TEST(BestBoard, TheBoundsAloneAreRight) {
  for (std::size_t seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    Dice dice(seed + 5000);
    const tiles::Puzzle puzzle = misprinted(dice, 6);
    SCOPED_TRACE(std::to_string(seed) + "\n" + tiles::write_puzzle(puzzle));
    const std::optional<std::size_t> fewest = fewest_breaks(puzzle);
    if (!fewest) continue;
    const tiles::Model model(puzzle);
    expect_bounds_to_agree(model, *fewest);
  }
}

TEST(BestBoard, ScoreCountsAnyBoard) {
  for (std::size_t seed = 0; seed < 1000; ++seed) {
    Dice dice(seed);
    const tiles::Puzzle puzzle = misprinted(dice, 12);
    tiles::Board board;
    for (std::size_t tile = 0; tile < puzzle.tiles.size(); ++tile)
      board.push_back({tile, static_cast<unsigned>(puzzle.rotate ? dice.between(0, 3) : 0)});
    dice.shuffle(board);
    const ScoreResult scored = tiles::score(puzzle, tiles::sketch_of(puzzle, board));
    const auto breaks =
        scored.status == Status::scored ? std::optional(scored.breaks.size()) : std::nullopt;
    ASSERT_EQ(breaks, breaks_of(puzzle, picture_of(puzzle, board))) << seed;
  }
}

tiles::Puzzle like_eternity(std::size_t side, std::size_t colours) {
  return tiles::generate({.width = side,
                          .height = side,
                          .colours = colours,
                          .seed = 1,
                          .rotate = true,
                          .frame = "0",
                          .pins = 1,
                          .border_colours = 4,
                          .distinct = true,
                          .balanced = true})
      .answer;
}

TEST(BestBoard, AWiderBeamBreaksFewerSeams) {
  const tiles::Puzzle puzzle = like_eternity(12, 13);
  const tiles::Model model(puzzle);
  const auto breaks_at = [&](std::size_t width) {
    const tiles::BeamTables tables(model, tiles::pinned_layout(model), {.tail = 3});
    const tiles::Layout layout =
        run_beam(tables, {.width = width}, RunContext({})).layout.value_or(tiles::Layout());
    return breaks_of(puzzle, picture_of(puzzle, model.board_of(layout))).value_or(SIZE_MAX);
  };
  EXPECT_LE(breaks_at(4000), 16);
  EXPECT_GT(breaks_at(10), 18);
}

TEST(BestBoard, NeverEndsBelowItsStart) {
  const tiles::Puzzle puzzle = like_eternity(10, 11);
  std::stop_source stop;
  const tiles::BestBoard first =
      tiles::best(puzzle, {.time_limit = Seconds(200), .stop = stop.get_token()}, {},
                  [&](const tiles::BestBoard& better) {
                    if (better.breaks.size() < 14) stop.request_stop();
                  });
  ASSERT_LT(first.breaks.size(), 14);
  tiles::Sketch start = tiles::sketch_of(puzzle, first.answer);
  for (const std::size_t cell : {0, 45, 46}) {
    EXPECT_GE(tiles::best(puzzle, {.stop = stop.get_token()}, start).score,
              tiles::score(puzzle, start).score);
    start[cell].reset();
  }
  start[55] = tiles::Sides{"1", "1", "1", "99"};
  EXPECT_THAT([&] { tiles::best(puzzle, {}, start); }, fails_with("1 1 1 99"));
}

TEST(BestBoard, SolveUsesTheBeamWhereAnswersAbound) {
  const tiles::Puzzle puzzle =
      tiles::generate({.width = 12, .height = 12, .colours = 5, .seed = 1}).answer;
  const tiles::Solution solution = tiles::solve(puzzle, {.threads = 1});
  EXPECT_EQ(breaks_of(puzzle, picture_of(puzzle, solution.answer)), 0);
  EXPECT_EQ(solution.stats.method, "beam");
}

TEST(Generate, ObeysTheOptionsForColoursAndTwins) {
  const tiles::Puzzle puzzle = like_eternity(16, 17);
  std::set<tiles::Sides> looks;
  std::array<std::map<std::string, int>, 2> uses;
  for (const tiles::Tile& tile : puzzle.tiles) {
    for (unsigned side = 0; side < 4; ++side) {
      const tiles::Sides sides = tiles::turned(tile.sides, side);
      looks.insert(sides);
      if (sides[0] != "0") ++uses[sides[1] == "0" || sides[3] == "0" ? 1 : 0][sides[0]];
    }
  }
  EXPECT_EQ(looks.size(), 4 * 256);
  EXPECT_THAT(uses[0],
              testing::AllOf(testing::SizeIs(17),
                             testing::Each(testing::Pair(testing::_, testing::AnyOf(48, 50)))));
  EXPECT_THAT(uses[1],
              testing::AllOf(testing::SizeIs(4), testing::Each(testing::Pair(testing::_, 30))));
  for (const auto& [colour, count] : uses[1]) EXPECT_FALSE(uses[0].contains(colour));
}

}  // namespace
}  // namespace abut::test
