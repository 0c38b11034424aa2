// Published values for other boards, and boards that are too large for the brute force.
#include <gmock/gmock.h>

#include <set>

#include "support/files.hpp"

namespace abut::test {
namespace {

tiles::Puzzle example_on(const std::string& name, const std::string& board, Wrap wrap = {}) {
  return puzzles_in(source_file("examples/" + name + ".txt"), {.board = board, .wrap = wrap}).at(0);
}

TEST(KnownBoards, MacMahonsTriangles) {
  EXPECT_EQ(tiles::count(example_on("macmahon-triangles", "hexagon:2")).count, 11853792);
}

TEST(KnownBoards, Dominoes) {
  EXPECT_EQ(tiles::count(example_on("domino", "8x8")).count, 12988816);
  EXPECT_EQ(tiles::count(example_on("domino", "8x8", {true, true})).count, 311853312);
  EXPECT_EQ(tiles::count(example_on("domino", "14x14")).count.to_string(),
            "112202208776036178000000");
}

TEST(KnownBoards, LozengesFollowTheBoxFormula) {
  const tiles::Puzzle lozenge{.tiles = {{{"1", "0", "0"}}},
                              .rotate = true,
                              .frame = "0",
                              .reuse = true,
                              .shape = tiles::Shape::triangle};
  EXPECT_EQ(tiles::count(tiles::with_board(lozenge, "hexagon:4")).count, 232848);
  EXPECT_EQ(tiles::count(tiles::with_board(lozenge, "hexagon:6")).count, 1478619421136);
  // Burnside's lemma on the plane partitions in a box of 4: of 232848, 400 are self-complementary,
  // 132 are cyclically symmetric, and 4 are both.
  EXPECT_EQ(tiles::count(tiles::with_board(lozenge, "hexagon:4"), {.up_to_symmetry = true}).count,
            (232848 + 400 + 2 * 132 + 2 * 4) / 6);
}

TEST(KnownBoards, CountingRulesOutOddAndMutilatedBoards) {
  using testing::HasSubstr;
  EXPECT_THAT(tiles::solve(example_on("domino", "31x31", {true, true})).reason,
              HasSubstr("always an odd number"));
  tiles::Puzzle puzzle = example_on("domino", "40x40");
  puzzle.holes.resize(1600);
  puzzle.holes.front() = puzzle.holes.back() = true;
  EXPECT_THAT(
      tiles::solve(puzzle).reason,
      HasSubstr("at least 800 inner sides of colour 1, and the others can meet at most 798"));
}

// Each room has lost two cells of one shade, and only one domino can cross the corridor.
TEST(KnownBoards, MergingRulesOutWhatOnlyALocalCountShows) {
  tiles::Puzzle rooms = example_on("domino", "26x12");
  rooms.holes.resize(312);
  for (std::size_t row = 1; row < 12; ++row)
    rooms.holes[26 * row + 12] = rooms.holes[26 * row + 13] = true;
  for (const std::size_t place : {26 * 4 + 4, 26 * 7 + 7, 26 * 4 + 19, 26 * 7 + 22})
    rooms.holes[place] = true;
  const tiles::Solution solution = tiles::solve(rooms);
  EXPECT_EQ(solution.status, Status::impossible);
  EXPECT_EQ(solution.stats.method, "merge");
}

TEST(KnownBoards, AnAperiodicSetTilesAPatchButNoTorus) {
  const tiles::Puzzle patch = example_on("jeandel-rao", "40x40");
  const tiles::Solution solution = tiles::solve(patch);
  EXPECT_EQ(tiles::check(patch, solution.answer).status, Status::valid);
  EXPECT_EQ(solution.stats.method, "strips");
  for (const char* size : {"1x1", "5x7", "8x8", "20x12"})
    EXPECT_EQ(tiles::solve(example_on("jeandel-rao", size, {true, true})).status,
              Status::impossible);
  EXPECT_EQ(tiles::count(example_on("jeandel-rao", "24x24", {true, true})).count, 0);
}

// Each corner of a tile has a height, and no tile joins heights that are two apart.
TEST(KnownBoards, AMapHoldsItsPinsAndDiffersForEachSeed) {
  tiles::Puzzle map{.width = 64, .height = 64, .reuse = true, .wrap = {true, true}};
  for (int corners = 0; corners < 256; ++corners) {
    const std::array heights{corners & 3, corners >> 2 & 3, corners >> 4 & 3, corners >> 6};
    if (std::ranges::max(heights) - std::ranges::min(heights) > 1) continue;
    const auto edge = [&](std::size_t from, std::size_t to) {
      return std::to_string(4 * heights[from] + heights[to]);
    };
    map.tiles.push_back({{edge(0, 1), edge(1, 3), edge(2, 3), edge(0, 2)}});
  }
  map.pins = {{10, 10, {0}}, {10, 14, {map.tiles.size() - 1}}, {50, 3, {0}}};
  std::set<tiles::Sketch> maps;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const tiles::Solution solution = tiles::solve(map, {.seed = seed});
    EXPECT_EQ(tiles::check(map, solution.answer).status, Status::valid);
    maps.insert(tiles::sketch_of(map, solution.answer));
  }
  EXPECT_EQ(maps.size(), 3);
}

// Large enough that the search is divided, and that colours share their sets of tiles.
TEST(KnownBoards, LargerBoardsAgreeOnAnyThreadsAndMethods) {
  const tiles::Puzzle triangles = tiles::generate({.colours = 8,
                                                   .seed = 1,
                                                   .rotate = true,
                                                   .shape = tiles::Shape::triangle,
                                                   .board = "triangle:4"})
                                      .answer;
  const Count merged = tiles::count(triangles, {.method = "merge"}).count;
  for (const unsigned threads : {1, 3})
    EXPECT_EQ(tiles::count(triangles, {.threads = threads, .method = "search"}).count, merged);

  const tiles::Puzzle hexagons = tiles::generate({.colours = 900,
                                                  .seed = 1,
                                                  .rotate = true,
                                                  .frame = "0",
                                                  .shape = tiles::Shape::hex,
                                                  .board = "hexagon:11"})
                                     .answer;
  EXPECT_EQ(tiles::count(hexagons, {.up_to_symmetry = true}).count, 1);
}

TEST(KnownBoards, SidesOfASquareStillServeAsAnArray) {
  tiles::Tile tile;
  for (std::size_t side = 0; side < tile.sides.size(); ++side)
    tile.sides[side] = std::to_string(side);
  const auto& [top, right, bottom, left] = tile.sides;
  const std::array<std::string, 4> array = tiles::turned(tile.sides, 1);
  EXPECT_EQ(tiles::Sides(array), (tiles::Sides{left, top, right, bottom}));
}

}  // namespace
}  // namespace abut::test
