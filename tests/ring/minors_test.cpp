// The minors kernels of every instruction set that this processor has, and their widest numbers.
#include <gmock/gmock.h>

#include "ring/count/minors_tree.hpp"
#include "support/ring_oracle.hpp"

namespace abut::test {
namespace {

using ring::minors::Matrix;

Count directed_cycles(const Matrix& matrix, const ring::minors::InstructionSet& instructions,
                      bool is_second) {
  const search::Blueprint blueprint = ring::minors::design_walk(matrix, 1, is_second);
  search::BlueprintReader reader(blueprint);
  const search::CountPlan plan = ring::minors::plan_cycles(matrix, reader, instructions);
  const auto worker = plan.make_worker(search::Watch({}));
  search::Tally total;
  for (std::size_t unit = 0; unit < plan.units; ++unit) total += worker(unit);
  return search::conclude(total, plan.divisor, false);
}

TEST(Minors, AgreeWithSubsetsOnEveryInstructionSet) {
  for (std::size_t seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const std::size_t size = 2 + seed % 10;
    const RingCase given = random_graph(dice, 2 * size, dice.between(40, 100), true);
    Matrix matrix(size);
    for (std::size_t cell = 0; cell < size * size; ++cell) {
      if (given.allows(2 * (cell / size) + 1, 2 * (cell % size) + 2))
        matrix[cell / size] |= 1U << cell % size;
    }
    const Count expected = ring::count(given.problem, {.method = "subsets"}).count;
    for (const auto& instructions : ring::minors::instruction_sets()) {
      ASSERT_EQ(directed_cycles(matrix, instructions, seed % 2 == 1), expected)
          << seed << instructions.name;
    }
  }
}

// A matrix of ones has the largest permanents, and m! (m - 1)! directed cycles.
TEST(Minors, WidenBeforeTheyOverflow) {
  Count expected = 1;
  for (std::size_t size = 2; size <= 17; ++size) {
    expected = expected * size * (size - 1);
    for (const auto& instructions : ring::minors::instruction_sets()) {
      ASSERT_EQ(directed_cycles(Matrix(size, search::first_bits(size)), instructions, false),
                expected)
          << size << instructions.name;
    }
  }
}

// Ones without the diagonal: large permanents, and determinants that are not 0. Its cycles are the
// seatings of the menage problem.
TEST(Minors, CountTheCrownGraph) {
  Count before = 0;
  Count menage = 1;  // Lucas's recurrence, from size 3.
  Count seatings = 2;
  for (std::size_t size = 4; size <= 14; ++size) {
    const auto n = static_cast<std::int64_t>(size);
    const Count next = (menage * n * (n - 2) + before * n + (n % 2 == 0 ? -4 : 4)) / (n - 2);
    before = std::exchange(menage, next);
    seatings = seatings * (n - 1);
    Matrix matrix;
    for (std::size_t row = 0; row < size; ++row)
      matrix.push_back(search::first_bits(size) ^ search::bit(row));
    for (const auto& instructions : ring::minors::instruction_sets()) {
      ASSERT_EQ(directed_cycles(matrix, instructions, false), seatings * menage)
          << size << instructions.name;
    }
  }
}

}  // namespace
}  // namespace abut::test
