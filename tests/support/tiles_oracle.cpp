#include "support/tiles_oracle.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <numeric>
#include <string>

namespace abut::test {
namespace {

using tiles::Puzzle;
using tiles::Sides;
using Rule = tiles::Match::Rule;

/// A quarter turn clockwise of a picture that is `width` wide.
Picture quarter_turn(const Picture& picture, std::size_t width) {
  Picture turned;
  for (std::size_t column = 0; column < width; ++column) {
    for (std::size_t row = picture.size() / width; row-- > 0;) {
      turned.push_back(after_turns(picture[row * width + column], 1));
    }
  }
  return turned;
}

Picture half_turn(const Puzzle& puzzle, const Picture& picture) {
  return quarter_turn(quarter_turn(picture, puzzle.width), puzzle.height);
}

/// The seams that a next tile would break. Nothing if it would not hold the frame or a pin.
std::optional<std::size_t> cost_of_next(const Puzzle& puzzle, const Picture& laid,
                                        const Sides& sides) {
  const std::size_t row = laid.size() / puzzle.width;
  const std::size_t column = laid.size() % puzzle.width;
  const auto framed = [&](std::size_t side) {
    return !puzzle.frame || sides[side] == puzzle.frame;
  };
  const auto breaks = [&](std::size_t side, std::size_t back) {
    return mate_of(puzzle.match, sides[side]) != laid[laid.size() - back][(side + 2) % 4];
  };
  const auto obeys = [&](const tiles::Pin& pin) {
    return pin.row != row || pin.column != column ||
           sides == after_turns(puzzle.tiles[pin.placement.tile].sides, pin.placement.turns);
  };
  const bool is_held = (row > 0 || framed(0)) && (column > 0 || framed(3)) &&
                       (column + 1 < puzzle.width || framed(1)) &&
                       (row + 1 < puzzle.height || framed(2)) &&
                       std::ranges::all_of(puzzle.pins, obeys);
  if (!is_held) return std::nullopt;
  return std::size_t{row > 0 && breaks(0, puzzle.width)} + std::size_t{column > 0 && breaks(3, 1)};
}

using Stock = std::map<std::set<Sides>, int>;

Stock stock_of(const Puzzle& puzzle) {
  Stock stock;
  for (const tiles::Tile& tile : puzzle.tiles) {
    std::set<Sides> ways;
    for (std::size_t turns = 0; turns < (puzzle.rotate ? 4 : 1); ++turns) {
      ways.insert(after_turns(tile.sides, turns));
    }
    ++stock[ways];
  }
  return stock;
}

/// Finds boards with at most so many `breaks`, until it has `enough`.
// NOLINTNEXTLINE(misc-no-recursion)
void lay_rest(const Puzzle& puzzle, Stock& stock, Picture& laid, std::size_t breaks,
              std::size_t enough, std::set<Picture>& found) {
  if (laid.size() == puzzle.tiles.size()) found.insert(laid);
  for (auto& [ways, copies] : stock) {
    for (const Sides& sides : ways) {
      if (copies == 0 || found.size() == enough) continue;
      const std::size_t cost = cost_of_next(puzzle, laid, sides).value_or(SIZE_MAX);
      if (cost > breaks) continue;
      --copies;
      laid.push_back(sides);
      lay_rest(puzzle, stock, laid, breaks - cost, enough, found);
      laid.pop_back();
      ++copies;
    }
  }
}

Picture random_answer(Dice& dice, const Puzzle& puzzle, const std::vector<std::string>& colours) {
  const std::size_t width = puzzle.width;
  Picture picture(width * puzzle.height);
  const auto outward = [&] { return puzzle.frame.value_or(dice.pick(colours)); };
  for (std::size_t cell = 0; cell < picture.size(); ++cell) {
    picture[cell] = {cell < width ? outward() : mate_of(puzzle.match, picture[cell - width][2]),
                     cell % width + 1 == width ? outward() : dice.pick(colours),
                     cell + width >= picture.size() ? outward() : dice.pick(colours),
                     cell % width == 0 ? outward() : mate_of(puzzle.match, picture[cell - 1][1])};
  }
  return picture;
}

/// Makes the tiles their own image under a half or a quarter turn, whether or not they still fit.
void make_symmetric(Dice& dice, const Puzzle& puzzle, Picture& picture) {
  const bool quarters = puzzle.width == puzzle.height && dice.one_in(2);
  for (std::size_t cell = 0; cell < picture.size(); ++cell) {
    for (std::size_t side = 0; side < 4; ++side) {
      picture[cell][side] =
          (quarters ? quarter_turn(picture, puzzle.width) : half_turn(puzzle, picture))[cell][side];
    }
  }
}

}  // namespace

std::string mate_of(const tiles::Match& match, std::string colour) {
  if (match.rule == Rule::sign) return std::to_string(-std::stoi(colour));
  if (match.rule == Rule::sum) return std::to_string(match.total - std::stoi(colour));
  if (match.rule == Rule::letter_case) colour[0] ^= 'a' ^ 'A';
  if (match.rule == Rule::halves) colour.replace(2, 4, colour[2] == 'h' ? "tail" : "head");
  return colour;
}

Sides after_turns(Sides sides, std::size_t turns) {
  for (; turns > 0; --turns) {
    const std::string last = sides.back();
    sides.pop_back();
    sides.insert(sides.begin(), last);
  }
  return sides;
}

std::vector<std::string> random_colours(Dice& dice, const tiles::Match& match, std::size_t least) {
  std::vector<std::string> colours;
  for (std::size_t index = dice.between(least, 4); index-- > 0;) {
    const std::string letter(1, static_cast<char>('a' + index));
    colours.push_back(match.rule == Rule::letter_case ? letter
                      : match.rule == Rule::halves    ? letter + "/head"
                                                      : std::to_string(index));
    colours.push_back(mate_of(match, colours.back()));
  }
  return colours;
}

Puzzle random_puzzle(Dice& dice, std::size_t most_cells) {
  Puzzle puzzle;
  puzzle.width = dice.between(1, 4);
  puzzle.height = dice.between(1, std::min<std::size_t>(5, most_cells / puzzle.width));
  puzzle.rotate = dice.one_in(2);
  puzzle.match = dice.pick<tiles::Match>(
      {{}, {}, {}, {Rule::sign}, {Rule::letter_case}, {Rule::sum, 4}, {Rule::halves}});
  const bool is_roomy = puzzle.rotate && puzzle.width * puzzle.height > 6;
  const std::vector<std::string> colours = random_colours(dice, puzzle.match, is_roomy ? 4 : 1);
  if (dice.one_in(3) || (is_roomy && puzzle.width * puzzle.height > 8))
    puzzle.frame = dice.pick(colours);
  Picture picture = random_answer(dice, puzzle, colours);
  if (dice.one_in(5)) make_symmetric(dice, puzzle, picture);
  if (dice.one_in(4))
    picture[dice.between(0, picture.size() - 1)][dice.between(0, 3)] = dice.pick(colours);

  std::vector<std::size_t> cells(picture.size());
  std::iota(cells.begin(), cells.end(), 0);
  dice.shuffle(cells);
  const std::size_t pins = dice.one_in(4) ? dice.between(1, 2) : 0;
  const std::size_t pin_shift = dice.one_in(4) ? 1 : 0;
  for (const std::size_t cell : cells) {
    const auto turns = static_cast<unsigned>(puzzle.rotate ? dice.between(0, 3) : 0);
    const std::size_t spot = (cell + pin_shift) % cells.size();
    if (puzzle.pins.size() < pins) {
      puzzle.pins.push_back(
          {spot / puzzle.width, spot % puzzle.width, {puzzle.tiles.size(), turns}});
    }
    puzzle.tiles.push_back({after_turns(picture[cell], 4 - turns)});
  }
  return puzzle;
}

std::set<Picture> all_boards(const Puzzle& puzzle) {
  Stock stock = stock_of(puzzle);
  Picture laid;
  std::set<Picture> found;
  lay_rest(puzzle, stock, laid, 0, SIZE_MAX, found);
  return found;
}

std::optional<std::size_t> breaks_of(const Puzzle& puzzle, const Picture& picture) {
  std::size_t breaks = 0;
  Picture laid;
  for (const Sides& sides : picture) {
    const std::optional<std::size_t> cost = cost_of_next(puzzle, laid, sides);
    if (!cost) return std::nullopt;
    breaks += *cost;
    laid.push_back(sides);
  }
  return breaks;
}

std::optional<std::size_t> fewest_breaks(const Puzzle& puzzle) {
  Stock stock = stock_of(puzzle);
  Picture laid;
  std::set<Picture> found;
  for (std::size_t breaks = 0; breaks <= 2 * puzzle.tiles.size(); ++breaks) {
    lay_rest(puzzle, stock, laid, breaks, 1, found);
    if (!found.empty()) return breaks;
  }
  return std::nullopt;
}

Picture picture_of(const Puzzle& puzzle, const tiles::Board& board) {
  Picture picture;
  for (const auto [tile, turns] : board)
    picture.push_back(after_turns(puzzle.tiles.at(tile).sides, turns));
  return picture;
}

Picture least_turn(const Puzzle& puzzle, Picture picture) {
  Picture least = picture;
  for (int turn = 0; turn < 3; ++turn) {
    picture = puzzle.width == puzzle.height ? quarter_turn(picture, puzzle.width)
                                            : half_turn(puzzle, picture);
    least = std::min(least, picture);
  }
  return least;
}

}  // namespace abut::test
