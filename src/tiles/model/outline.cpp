#include "tiles/model/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/words.hpp"

namespace abut::tiles {
namespace {

/// Cells and holes together.
constexpr std::size_t most_places = 16 * max_tiles;
/// A polygon with a longer side has more than `max_tiles` cells.
constexpr std::size_t longest_side = 90;

enum class Polygon : bool { hexagon, triangle };

std::string polygon_name(Polygon polygon, std::size_t side) {
  return fmt::format("{}:{}", polygon == Polygon::hexagon ? "hexagon" : "triangle", side);
}

std::size_t cells_in(Polygon polygon, Shape shape, std::size_t side) {
  if (shape == Shape::triangle) return (polygon == Polygon::hexagon ? 6 : 1) * side * side;
  return polygon == Polygon::hexagon ? 3 * side * (side - 1) + 1 : side * (side + 1) / 2;
}

/// Hexagons lie in straight columns and triangles in straight rows, so a polygon is one run of
/// cells in each of those. A triangle of hexagons points to the right.
void set_polygon(Puzzle& puzzle, Polygon polygon, std::size_t side) {
  const bool is_hexagon = polygon == Polygon::hexagon;
  const int n = static_cast<int>(side);
  const auto is_inside = [&](int row, int column) {
    if (puzzle.shape == Shape::triangle) {
      const int indent = row < n ? n - 1 - row : row - n;
      return indent <= column && column + indent < static_cast<int>(puzzle.width);
    }
    // In half rows, from the line through the middle of the longest column.
    const int longest = is_hexagon ? n - 1 : 0;
    const int middle = static_cast<int>(puzzle.height) - 1 + longest % 2;
    return std::abs(2 * row + column % 2 - middle) + std::abs(column - longest) <
           static_cast<int>(puzzle.height);
  };
  if (puzzle.shape == Shape::triangle) {
    puzzle.width = (is_hexagon ? 4 : 2) * side - 1;
    puzzle.height = (is_hexagon ? 2 : 1) * side;
  } else {
    puzzle.width = puzzle.height = is_hexagon ? 2 * side - 1 : side;
  }
  for (std::size_t place = 0; place < puzzle.width * puzzle.height; ++place) {
    puzzle.holes.push_back(
        !is_inside(static_cast<int>(place / puzzle.width), static_cast<int>(place % puzzle.width)));
  }
}

void set_named_polygon(Puzzle& puzzle, std::string_view name) {
  const Polygon polygon = name.starts_with('h') ? Polygon::hexagon : Polygon::triangle;
  const std::size_t side = to_number<std::size_t>(name.substr(name.find(':') + 1)).value_or(0);
  if (side == 0) throw Error("a board's side must be a number from 1, as in hexagon:3");
  if (puzzle.shape == Shape::square)
    throw Error(
        fmt::format("squares can't fill the board {}; is the shape hex or triangle?", name));
  if (side > longest_side || cells_in(polygon, puzzle.shape, side) > max_tiles)
    throw Error(fmt::format("the board {} is past the limit of {} cells", name, max_tiles));
  set_polygon(puzzle, polygon, side);
}

/// The first arrow settles which way every triangle points, and the others must agree with it.
void read_arrows(Puzzle& puzzle, std::string_view marks) {
  const std::size_t first_arrow = marks.find_first_of("^v");
  if (first_arrow == std::string_view::npos) return;
  if (puzzle.shape != Shape::triangle) throw Error("only a board of triangles may have ^ and v");
  const auto points_down = [&](std::size_t place) {
    const auto parity = [&](std::size_t at) { return (at / puzzle.width + at % puzzle.width) % 2; };
    return (parity(place) == parity(first_arrow)) == (marks[first_arrow] == 'v');
  };
  puzzle.starts_down = points_down(marks.find_first_not_of('#'));
  for (std::size_t place = 0; place < marks.size(); ++place) {
    if (marks[place] != (points_down(place) ? '^' : 'v')) continue;
    throw Error(fmt::format(
        "the triangle at row {}, column {} points the wrong way; they point up and down in turn",
        place / puzzle.width + 1, place % puzzle.width + 1));
  }
}

void set_drawing(Puzzle& puzzle, std::string_view drawing) {
  std::string marks;
  puzzle.width = std::min(drawing.find('/'), drawing.size());
  for (puzzle.height = 0; !drawing.empty(); ++puzzle.height) {
    const std::string_view row = drawing.substr(0, drawing.find('/'));
    if (row.size() != puzzle.width) {
      throw Error(fmt::format("row {} of the board has {}, and the first has {}", puzzle.height + 1,
                              counted(row.size(), "mark"), puzzle.width));
    }
    marks += row;
    drawing.remove_prefix(std::min(row.size() + 1, drawing.size()));
  }
  for (const char mark : marks) puzzle.holes.push_back(mark == '#');
  read_arrows(puzzle, marks);
}

std::size_t hole_count(const Puzzle& puzzle) {
  return static_cast<std::size_t>(std::count(puzzle.holes.begin(), puzzle.holes.end(), true));
}

/// A name such as "hexagon:3", or empty text if the board is no regular hexagon or triangle.
std::string name_as_polygon(const Puzzle& puzzle) {
  if (puzzle.shape == Shape::square || puzzle.starts_down) return "";
  const std::size_t side_of_hexagon = (puzzle.height + 1) / 2;
  for (const auto& [polygon, side] : {std::pair(Polygon::hexagon, side_of_hexagon),
                                      std::pair(Polygon::triangle, puzzle.height)}) {
    if (cells_in(polygon, puzzle.shape, side) != cell_count(puzzle)) continue;
    Puzzle named{.shape = puzzle.shape};
    set_polygon(named, polygon, side);
    if (named.width == puzzle.width && named.holes == puzzle.holes)
      return polygon_name(polygon, side);
  }
  return "";
}

}  // namespace

void validate_size(std::uint64_t width, std::uint64_t height) {
  if (width == 0 || height == 0) throw Error("a board needs at least one row and one column");
  if (width > max_tiles / height) {
    throw Error(
        fmt::format("a {}x{} board is past the limit of {} tiles", width, height, max_tiles));
  }
}

void validate_board(const Puzzle& puzzle) {
  const std::size_t width = puzzle.width;
  const std::size_t height = puzzle.height;
  if (puzzle.holes.empty() || width == 0 || height == 0) {
    validate_size(width, height);
  } else if (std::max(width, height) > max_tiles) {
    throw Error(fmt::format("a board has at most {} rows and columns", max_tiles));
  } else if (width > most_places / height) {
    throw Error(fmt::format("a {}x{} board is past the limit of {} cells and holes together", width,
                            height, most_places));
  } else if (puzzle.holes.size() != width * height) {
    throw Error(fmt::format("a {}x{} board has {} places, but the holes are given for {}", width,
                            height, width * height, puzzle.holes.size()));
  }
  if (cell_count(puzzle) == 0) throw Error("the board has no cells");
  if (cell_count(puzzle) > max_tiles)
    throw Error(fmt::format("the board is past the limit of {} cells", max_tiles));
  if (puzzle.starts_down && puzzle.shape != Shape::triangle)
    throw Error("only a triangle can point down");

  const auto require_even = [&](std::size_t length, std::string_view lines) {
    if (length % 2 == 0) return;
    throw Error(fmt::format("a board of {}s can wrap only around an even number of {}, not {}",
                            shape_noun(puzzle.shape), lines, length));
  };
  if (puzzle.wrap.x && puzzle.shape != Shape::square) require_even(width, "columns");
  if (puzzle.wrap.y && puzzle.shape == Shape::triangle) require_even(height, "rows");
}

std::size_t cell_count(const Puzzle& puzzle) {
  return puzzle.width * puzzle.height - hole_count(puzzle);
}

std::string_view shape_noun(Shape shape) {
  return shape == Shape::square ? "square" : shape == Shape::hex ? "hexagon" : "triangle";
}

Puzzle with_board(Puzzle puzzle, std::string_view board) {
  std::string text =
      board.empty() ? usual_board(puzzle.shape, puzzle.tiles.size()) : lower_case(board);
  if (text.empty()) {
    throw Error(fmt::format("{} fill no usual board, so the board must be given",
                            counted(puzzle.tiles.size(), shape_noun(puzzle.shape))));
  }
  const std::string spaced = text;
  std::erase(text, ' ');
  puzzle.holes.clear();
  puzzle.starts_down = false;
  if (text.starts_with("hexagon:") || text.starts_with("triangle:")) {
    set_named_polygon(puzzle, text);
  } else if (text.find_first_not_of(".#^v/") == std::string::npos) {
    // Spaces could divide either the cells or the rows.
    if (spaced != text && text.find('/') == std::string::npos)
      throw Error("the rows of a drawing need a slash between them, as in #.#/...");
    set_drawing(puzzle, text);
  } else {
    const std::size_t cross = std::min(text.find('x'), text.size() - 1);
    puzzle.width = to_number<std::size_t>(text.substr(0, cross)).value_or(0);
    puzzle.height = to_number<std::size_t>(text.substr(cross + 1)).value_or(0);
    if (text[cross] != 'x' || puzzle.width == 0 || puzzle.height == 0)
      throw Error(
          "a board is hexagon:N, triangle:N, a size such as 6x4, or a drawing of its cells");
  }
  if (hole_count(puzzle) == 0) puzzle.holes.clear();
  validate_board(puzzle);
  return puzzle;
}

std::string board_name(const Puzzle& puzzle) {
  validate_board(puzzle);
  if (hole_count(puzzle) == 0 && !puzzle.starts_down)
    return fmt::format("{}x{}", puzzle.width, puzzle.height);
  if (std::string name = name_as_polygon(puzzle); !name.empty()) return name;
  std::string drawing;
  for (std::size_t place = 0; place < puzzle.width * puzzle.height; ++place) {
    if (place > 0 && place % puzzle.width == 0) drawing += '/';
    drawing += !puzzle.holes.empty() && puzzle.holes[place] ? '#' : '.';
  }
  if (puzzle.starts_down) drawing[drawing.find('.')] = 'v';
  return drawing;
}

std::string board_in_words(const Puzzle& puzzle) {
  const auto [x, y] = puzzle.wrap;
  const std::string_view surface = x && y ? "torus" : x || y ? "cylinder" : "board";
  if (const std::string name = name_as_polygon(puzzle); !name.empty())
    return fmt::format("the {} {}", surface, name);
  const std::size_t holes = hole_count(puzzle);
  const std::string width = std::to_string(puzzle.width);
  const bool begins_with_vowel = width[0] == '8' || width == "11" || width == "18";
  return fmt::format("{} {}x{} {}{}", begins_with_vowel ? "an" : "a", width, puzzle.height, surface,
                     holes == 0 ? "" : " with " + counted(holes, "hole"));
}

std::string usual_board(Shape shape, std::size_t tiles) {
  for (std::size_t side = 1; side <= longest_side; ++side) {
    if (shape == Shape::square) {
      if (side * side == tiles) return fmt::format("{0}x{0}", side);
    } else if (cells_in(Polygon::hexagon, shape, side) == tiles) {
      return polygon_name(Polygon::hexagon, side);
    } else if (shape == Shape::triangle && side * side == tiles) {
      return polygon_name(Polygon::triangle, side);
    }
  }
  return "";
}

}  // namespace abut::tiles
