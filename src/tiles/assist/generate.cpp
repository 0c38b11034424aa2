// Dealing a puzzle: colour every seam of a finished board, then shuffle and turn its tiles.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "abut/tiles.hpp"
#include "base/random.hpp"
#include "base/words.hpp"
#include "run/context.hpp"
#include "tiles/assist/painter.hpp"
#include "tiles/model/match.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {
namespace {

using Rule = Match::Rule;
using Pair = Mates;

constexpr std::size_t most_colours = 10'000;

/// a, b, ..., z, aa, ab, ...
std::string letters(std::size_t index, char first) {
  std::string word;
  for (++index; index > 0; index = (index - 1) / 26) {
    word.insert(word.begin(), static_cast<char>(first + (index - 1) % 26));
  }
  return word;
}

Pair mates(const Match& match, std::size_t index) {
  const auto number = static_cast<std::int64_t>(index);
  switch (match.rule) {
    case Rule::equal:
      break;
    case Rule::sign:
      return {std::to_string(number + 1), std::to_string(-number - 1)};
    case Rule::letter_case:
      return {letters(index, 'a'), letters(index, 'A')};
    case Rule::sum: {
      // Outwards from the middle, so that no pair comes twice.
      const std::int64_t low = ((match.total - 1) >> 1) - number;
      return {std::to_string(low), std::to_string(match.total - low)};
    }
    case Rule::halves:
      return {letters(index, 'a') + "/head", letters(index, 'a') + "/tail"};
  }
  return {std::to_string(number), std::to_string(number)};
}

std::vector<Pair> palette(const Recipe& recipe) {
  const std::string frame = canonical(recipe.match, recipe.frame.value_or(""));
  std::vector<Pair> pairs;
  for (std::size_t index = 0; pairs.size() < recipe.colours + recipe.border_colours; ++index) {
    const Pair pair = mates(recipe.match, index);
    const bool like_frame = recipe.frame && (pair.first == frame || pair.second == frame ||
                                             meet(recipe.match, pair.first, frame) ||
                                             meet(recipe.match, pair.second, frame));
    if (!like_frame) pairs.push_back(pair);
  }
  return pairs;
}

Pair random_mates(const std::vector<Pair>& pairs, Random& random) {
  Pair pair = pairs[random.below(pairs.size())];
  if (random.below(2) == 1) std::swap(pair.first, pair.second);
  return pair;
}

std::vector<Sides> finished_board(const Recipe& recipe, const Topology& topology,
                                  const std::vector<Pair>& pairs, Random& random) {
  // A seed must always deal the same puzzle, so the order in which sides are painted can't change.
  constexpr std::array order_for_squares{top, left, right, bottom};
  const std::span<const Side> sides =
      recipe.shape == Shape::square ? order_for_squares : topology.sides();
  std::vector<Sides> board(topology.cells(), Sides(std::vector<std::string>(sides.size())));
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    for (const Side side : sides) {
      if (const std::optional<Cell> other = topology.neighbour(cell, side); !other) {
        board[cell][side] = recipe.frame ? *recipe.frame : random_mates(pairs, random).first;
      } else if (topology.leads(cell, side)) {
        std::tie(board[cell][side], board[*other][topology.facing(side)]) =
            random_mates(pairs, random);
      }
    }
  }
  return board;
}

/// A spare tile has frame sides where some tile of the board has them, so that it can't be told
/// apart by its looks.
void add_spare_tiles(const Recipe& recipe, const std::vector<Pair>& pairs,
                     std::vector<Sides>& tiles, Random& random) {
  constexpr std::size_t most_attempts = 1000;
  const std::size_t cells = tiles.size();
  std::set<Sides> pieces;
  for (const Sides& sides : tiles) pieces.insert(least_turn(sides, recipe.rotate));
  for (std::size_t attempts = 0; tiles.size() < cells + recipe.spare;) {
    Sides sides = tiles[random.below(cells)];
    for (std::string& colour : sides) {
      if (colour != recipe.frame) colour = random_mates(pairs, random).first;
    }
    bool is_faulty = !pieces.insert(least_turn(sides, recipe.rotate)).second;
    for (unsigned turns = 1; recipe.rotate && turns < sides.size(); ++turns)
      is_faulty |= sides == turned(sides, turns);
    attempts = recipe.distinct && is_faulty ? attempts + 1 : 0;
    if (attempts == most_attempts)
      throw Error("there are too few colours for all tiles to be distinct");
    if (attempts == 0) tiles.push_back(std::move(sides));
  }
}

/// Keeps the first of the tiles that are alike, and moves the pins of the others to it.
void drop_twins(Puzzle& puzzle) {
  std::map<Sides, Placement> by_look;
  std::vector<Tile> different;
  for (const Tile& tile : puzzle.tiles) {
    if (by_look.contains(tile.sides)) continue;
    for (unsigned turns = 0; turns < turns_allowed(puzzle); ++turns)
      by_look.try_emplace(turned(tile.sides, turns), Placement{different.size(), turns});
    different.push_back(tile);
  }
  for (auto& [row, column, placement] : puzzle.pins)
    placement = by_look.at(turned(puzzle.tiles[placement.tile].sides, placement.turns));
  puzzle.tiles = std::move(different);
}

/// The recipe's board and rules, with no tiles yet.
Puzzle empty_puzzle(const Recipe& recipe) {
  const Puzzle puzzle{.width = recipe.width,
                      .height = recipe.height,
                      .rotate = recipe.rotate,
                      .frame = recipe.frame,
                      .match = recipe.match,
                      .spare = recipe.spare > 0,
                      .reuse = recipe.reuse,
                      .shape = recipe.shape,
                      .wrap = recipe.wrap};
  return recipe.board.empty() ? puzzle : with_board(puzzle, recipe.board);
}

Puzzle deal(const Recipe& recipe, const std::vector<Pair>& pairs, Random& random,
            const RunContext& context) {
  Puzzle puzzle = empty_puzzle(recipe);
  const Topology topology(puzzle);
  const bool is_constrained = recipe.border_colours > 0 || recipe.distinct || recipe.balanced;
  std::vector<Sides> tiles = is_constrained ? paint_board(recipe, topology, pairs, random, context)
                                            : finished_board(recipe, topology, pairs, random);
  if (recipe.spare > 0) add_spare_tiles(recipe, pairs, tiles, random);
  std::vector<std::size_t> homes(tiles.size());
  std::iota(homes.begin(), homes.end(), 0);
  random.shuffle(homes);
  const auto sides = static_cast<unsigned>(topology.sides().size());
  for (const std::size_t home : homes) {
    const auto turns = static_cast<unsigned>(recipe.rotate ? random.below(sides) : 0);
    if (puzzle.pins.size() < recipe.pins && home < topology.cells())
      puzzle.pins.push_back(
          {topology.row(home), topology.column(home), {puzzle.tiles.size(), turns}});
    puzzle.tiles.push_back({turned(tiles[home], sides - turns)});
  }
  if (recipe.reuse) drop_twins(puzzle);
  return puzzle;
}

void validate(const Recipe& recipe) {
  const std::size_t cells = Topology(empty_puzzle(recipe)).cells();
  if (recipe.colours == 0 || std::max(recipe.colours, recipe.border_colours) > most_colours) {
    throw Error(fmt::format("the number of colours must be from 1 to {}", most_colours));
  }
  if (recipe.pins > cells) throw Error("there are more pins than tiles on the board");
  if (recipe.spare > max_tiles - cells)
    throw Error(fmt::format("with its spare tiles, this is past the limit of {} tiles", max_tiles));
  constexpr std::int64_t largest_total = 1'000'000'000'000'000'000;
  if (recipe.match.total > largest_total || recipe.match.total < -largest_total) {
    throw Error("the sum of the match rule is past the limit of 10^18");
  }
}

}  // namespace

SolveResult<Puzzle> generate(const Recipe& recipe, const Options& options) {
  validate(recipe);
  using Dealt = SolveResult<Puzzle>;
  return run_within_limits<Dealt>(options, [&](const RunContext& context, Dealt& result) {
    context.name_method(Method::deal);
    const std::vector<Pair> pairs = palette(recipe);
    Random random(recipe.seed);
    Options two_answers = options;
    two_answers.limit = 2;
    two_answers.up_to_symmetry = true;
    for (std::uint64_t deals = 1;; ++deals) {
      Puzzle puzzle = deal(recipe, pairs, random, context);
      if (options.time_limit) two_answers.time_limit = *options.time_limit - context.stats().time;
      if (recipe.unique) {
        const CountResult found = list(puzzle, [](const Board&) { return true; }, two_answers);
        if (found.status == Status::stopped) {
          throw Stopped(fmt::format(
              "{}, and no puzzle with a unique solution was found in {}; ask for more colours, "
              "some pinned tiles or a smaller board",
              found.reason, counted(deals, "deal")));
        }
        if (found.count != 1) continue;
      }
      result.status = Status::solved;
      result.answer = std::move(puzzle);
      return;
    }
  });
}

}  // namespace abut::tiles
