// Edge-matching puzzles of squares, hexagons or triangles. The default rules are those of Tetravex.
//
//   abut::tiles::Puzzle puzzle{.width = 2, .height = 1,
//                              .tiles = {{{"1", "2", "3", "4"}}, {{"5", "4", "6", "7"}}}};
//   abut::tiles::Board board = abut::tiles::solve(puzzle).answer;
//
//   const auto lozenges = abut::tiles::with_board({.tiles = {{{"1", "0", "0"}}}, .rotate = true,
//                                                  .frame = "0", .reuse = true,
//                                                  .shape = abut::tiles::Shape::triangle},
//                                                 "hexagon:4");
//   std::cout << abut::tiles::count(lozenges).count;  // 232848
//
// Every function throws abut::Error for a puzzle or options that make no sense.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "abut/error.hpp"
#include "abut/run.hpp"
#include "abut/wrap.hpp"

namespace abut::tiles {

/// The most tiles in a puzzle, and the most cells of a board.
inline constexpr std::size_t max_tiles = 4096;

enum class Shape : std::uint8_t { square, hex, triangle };

/// A tile's colours, clockwise from the top of a square or a hexagon, or from the horizontal side
/// of a triangle. A colour is any word or number. Until colours are given there are four blank
/// ones, since the default shape is the square.
class Sides : public std::vector<std::string> {
 public:
  /// The colours at the top, right, bottom and left.
  using OfSquare = std::array<std::string, 4>;

  Sides() : vector(4) {}
  Sides(std::initializer_list<std::string> colours) : vector(colours) {}
  Sides(const OfSquare& colours) : vector(colours.begin(), colours.end()) {}
  explicit Sides(std::vector<std::string> colours) : vector(std::move(colours)) {}

  /// Throws Error unless there are four.
  operator OfSquare() const;
  bool operator==(const Sides&) const = default;

  /// For a square: `auto [top, right, bottom, left] = tile.sides`.
  template <std::size_t side>
  [[nodiscard]] const std::string& get() const {
    return at(side);
  }
  template <std::size_t side>
  std::string& get() {
    return at(side);
  }
};

struct Tile {
  Sides sides{};
  /// What is written on the piece, if anything.
  std::string id{};

  bool operator==(const Tile&) const = default;
};

/// Which colours may touch.
struct Match {
  enum class Rule : std::uint8_t {
    equal,
    sign,         ///< 3 meets -3.
    letter_case,  ///< A meets a.
    sum,          ///< Two numbers add up to `total`.
    halves,       ///< cat/head meets cat/tail, and xU meets xD.
  };
  Rule rule = Rule::equal;
  std::int64_t total = 0;

  bool operator==(const Match&) const = default;
};

struct Placement {
  /// An index into `Puzzle::tiles`.
  std::size_t tile = 0;
  /// Clockwise, by one side at a time: 0 to 3 for a square, 5 for a hexagon and 2 for a triangle.
  unsigned turns = 0;

  bool operator==(const Placement&) const = default;
};

/// Fixes a tile's cell and turn. Rows and columns count from 0, from the top left.
struct Pin {
  std::size_t row = 0;
  std::size_t column = 0;
  Placement placement{};

  bool operator==(const Pin&) const = default;
};

struct Puzzle {
  std::size_t width = 0;
  std::size_t height = 0;
  std::vector<Tile> tiles{};
  bool rotate = false;
  /// The colour of every outward side. It may occur inside too.
  std::optional<std::string> frame{};
  Match match{};
  std::vector<Pin> pins{};

  /// There may be more tiles than cells, and then some stay out.
  bool spare = false;
  /// Each tile may be used any number of times, as Wang tiles are.
  bool reuse = false;

  /// Hexagons have a flat top, and every second column lies half a cell lower than the first.
  /// Triangles point up and down in turn, both along a row and down a column.
  Shape shape = Shape::square;
  /// Empty, or for each of the `width * height` places, row by row, whether it has no cell.
  std::vector<bool> holes{};
  /// For triangles, whether the first cell points down instead of up.
  bool starts_down = false;
  Wrap wrap{};

  bool operator==(const Puzzle&) const = default;
};

/// Sets the width, the height, the holes and `starts_down`, to suit the puzzle's shape. A board is
/// "hexagon:N", "triangle:N", "WxH", or a drawing such as "#.#/..." with a slash between its rows.
/// There, . is a cell and # a hole, and ^ or v is a triangle that points that way. Empty text
/// stands for the square of squares, or else the hexagon or triangle, that the tiles just fill.
Puzzle with_board(Puzzle puzzle, std::string_view board);
/// The text for which `with_board` gives the puzzle's board.
std::string board_name(const Puzzle& puzzle);

/// One placement for each cell, row by row. Holes are left out, here and wherever cells are
/// numbered. Boards that look the same are the same answer.
using Board = std::vector<Placement>;
using Solution = SolveResult<Board>;

/// The sides of a tile after it is turned clockwise by so many sides.
Sides turned(const Sides& sides, unsigned turns);

/// Any one answer, and always the same one on one thread. Methods: "search", "batch", "sat".
/// In every verb, "batch" needs a full rectangle of squares that uses each tile once.
Solution solve(const Puzzle& puzzle, const Options& options = {});

/// Gives `sink` each answer, on the caller's thread and in an order that the number of threads
/// does not change, until it returns false. Methods: "search", "batch".
CountResult list(const Puzzle& puzzle, const std::function<bool(const Board&)>& sink,
                 const Options& options = {});

/// How many answers `list` would give. Methods: "search", "batch", "merge".
CountResult count(const Puzzle& puzzle, const Options& options = {});

/// Gives `sink` random answers, on the caller's thread, until it has had `options.limit` or returns
/// false. They are independent, and each answer of `list` has exactly the same chance. The status
/// is `impossible` if there is none. Throws Error if an exact draw is out of reach. Methods:
/// "search", "merge".
CountResult sample(const Puzzle& puzzle, const std::function<bool(const Board&)>& sink,
                   const Options& options = {});

/// Whether `board` is right and, if not, where it breaks.
Result check(const Puzzle& puzzle, const Board& board);

/// As above, for a board known only by how each cell looks.
Result check(const Puzzle& puzzle, const std::vector<Sides>& looks);

/// Whether a witness proves that the puzzle has no answer.
bool proves_impossible(const Witness& witness, const Puzzle& puzzle);

/// A board known by how each cell looks, in which cells may be empty.
using Sketch = std::vector<std::optional<Sides>>;

Sketch sketch_of(const Puzzle& puzzle, const Board& board);

/// Counts the inner seams that match. It is `invalid` if the board has other tiles than the puzzle,
/// or does not hold the frame and the pins.
ScoreResult score(const Puzzle& puzzle, const Sketch& board);

using BestBoard = BestResult<Board>;

/// The board with the most matching seams that can be found, and none with fewer than `start`. It
/// is `impossible` only if the frame can't be held. `on_better` gets each new best, from any of the
/// run's threads but never from two at once.
BestBoard best(const Puzzle& puzzle, const Options& options = {}, const Sketch& start = {},
               const std::function<void(const BestBoard&)>& on_better = {});

/// What `generate` deals.
struct Recipe {
  std::size_t width = 3;
  std::size_t height = 3;
  /// Not counting the frame. Under a rule other than `equal`, a colour and its mate count as one.
  std::size_t colours = 10;
  std::uint64_t seed = 0;
  bool rotate = false;
  std::optional<std::string> frame{};
  Match match{};
  /// How many tiles to pin in their dealt places.
  std::size_t pins = 0;
  /// Deals until a puzzle has exactly one solution up to symmetry, or a limit stops the run.
  bool unique = false;
  /// So many more colours, which are the only ones between two tiles on the rim.
  std::size_t border_colours = 0;
  /// No two tiles are alike, and none is its own turn.
  bool distinct = false;
  /// Colours are equally frequent, as far as can be.
  bool balanced = false;

  /// So many more tiles than cells.
  std::size_t spare = 0;
  /// Gives one of each different tile of the dealt board, for a puzzle that reuses them.
  bool reuse = false;
  Shape shape = Shape::square;
  /// As for `with_board`. Unless it is empty, it replaces the width and the height.
  std::string board{};
  Wrap wrap{};
};

/// A solvable puzzle. The same recipe gives the same puzzle on every platform.
SolveResult<Puzzle> generate(const Recipe& recipe, const Options& options = {});

}  // namespace abut::tiles

template <>
struct std::tuple_size<abut::tiles::Sides> : std::integral_constant<std::size_t, 4> {};
template <std::size_t side>
struct std::tuple_element<side, abut::tiles::Sides> : std::type_identity<std::string> {};
