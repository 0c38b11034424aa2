#include <gtest/gtest.h>

#include "support/tiles_oracle.hpp"
#include "tiles/batch/lanes.hpp"
#include "tiles/presolve/prepare.hpp"
#include "tiles/tree/subtree_search.hpp"

namespace abut::test {
namespace {

std::vector<tiles::Layout> first_layouts(const tiles::Tree& tree) {
  std::vector<tiles::Layout> layouts;
  const auto keep = [&](const tiles::Layout& layout) {
    layouts.push_back(layout);
    return layouts.size() < 3000;
  };
  const tiles::Prefixes root;
  const std::vector<std::size_t> chosen{0};
  tiles::SubtreeSearch subtrees(tree, RunContext(Options()));
  subtrees.start(root, chosen);
  subtrees.resume(keep, 200'000);
  return layouts;
}

// Lists and the plans of long counts must not depend on the processor. The boards are large enough
// to fill a batch, which those of the brute force seldom do.
TEST(Lanes, GiveTheSameAnswersInTheSameOrder) {
  if (!tiles::lanes::available()) GTEST_SKIP() << "this processor has no AVX-512";
  std::size_t compared = 0;
  for (std::size_t seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    const tiles::Puzzle like = random_puzzle(dice, 6);
    const tiles::Puzzle puzzle = tiles::generate({4 + seed % 3, 4 + seed % 2, 3 + seed % 5, seed,
                                                  like.rotate, like.frame, like.match})
                                     .answer;
    tiles::Prepared prepared(puzzle);
    ASSERT_FALSE(prepared.narrow({}, RunContext(Options())));
    tiles::Tree tree(prepared.model, tiles::usual_pattern(prepared.model), Method::batch);
    if (!tree.tables) FAIL() << "no batches for seed " << seed;
    tiles::BatchTables& tables = *tree.tables;
    tables.in_lanes = true;
    const std::vector<tiles::Layout> in_lanes = first_layouts(tree);
    tables.in_lanes = false;
    ASSERT_EQ(in_lanes, first_layouts(tree)) << seed;
    compared += in_lanes.size();
  }
  EXPECT_GT(compared, 30'000);
}

}  // namespace
}  // namespace abut::test
