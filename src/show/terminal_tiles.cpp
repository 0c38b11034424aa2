// A board in characters. Squares share the lines between them, and the other shapes stand apart,
// each with its own slanted corners:
//
//     ┌───────┐       ╱ a ╲         ╱╲        a
//     │   a   │     f  id  b      ╱b  c╲    ╲c  b╱
//     │ d   b │     e      c        a         ╲╱
//     │   c   │       ╲ d ╱
#include <fmt/color.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "show/labels.hpp"
#include "show/palette.hpp"
#include "show/terminal.hpp"
#include "tiles/model/check.hpp"

namespace abut::show {
namespace {

using tiles::Cell;
using tiles::Side;

std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (; times > 0; --times) result += text;
  return result;
}

class TerminalBoard {
 public:
  TerminalBoard(const tiles::Puzzle& puzzle, const tiles::Board& board, bool in_colour)
      : puzzle_(puzzle),
        topology_(puzzle),
        board_(board),
        palette_(palette_of(puzzle)),
        in_colour_(in_colour) {
    for (const auto& [colour, paint] : palette_)
      side_width_ = std::max(side_width_, width_of(printable(colour)) + 2);
    for (const tiles::Tile& tile : puzzle.tiles)
      middle_width_ = std::max(middle_width_, width_of(printable(tile.id)) + 2);
    for (const tiles::Seam& seam : tiles::broken_seams(puzzle, tiles::sketch_of(puzzle, board))) {
      broken_.emplace(seam.cell, seam.side);
      broken_.emplace(seam.other, topology_.facing(seam.side));
    }
  }

  [[nodiscard]] std::string squares() const {
    std::string text = rule(0, "┌", "┬", "┐");
    for (std::size_t row = 0; row < puzzle_.height; ++row) {
      std::array<std::string, 3> lines;
      for (std::size_t column = 0; column <= puzzle_.width; ++column) {
        const bool is_cut =
            is_broken(row, column, tiles::left) || is_broken(row, column - 1, tiles::right);
        for (std::string& line : lines) line += is_cut ? marked("╳") : "│";
        if (column == puzzle_.width) break;
        const std::optional<Cell> cell = topology_.cell_at(row, column);
        const std::string hole = repeated("░", tile_width());
        lines[0] += cell ? " " + patch(*cell, tiles::top, tile_width() - 2) + " " : hole;
        lines[1] += cell ? across(*cell, tiles::left, tiles::right, true) : hole;
        lines[2] += cell ? " " + patch(*cell, tiles::bottom, tile_width() - 2) + " " : hole;
      }
      text += fmt::format("{}\n", fmt::join(lines, "\n"));
      text +=
          row + 1 < puzzle_.height ? rule(row + 1, "├", "┼", "┤") : rule(row + 1, "└", "┴", "┘");
    }
    return text;
  }

  /// Hexagons or triangles.
  [[nodiscard]] std::string slanted() const {
    const bool is_hex = puzzle_.shape == tiles::Shape::hex;
    std::map<std::size_t, std::map<std::size_t, std::string>> by_line_and_column;
    for (Cell cell = 0; cell < topology_.cells(); ++cell) {
      const std::size_t column = topology_.column(cell);
      std::size_t line =
          is_hex ? 4 * topology_.row(cell) + 2 * (column % 2) : 3 * topology_.row(cell);
      for (const std::string& text : is_hex ? hexagon(cell) : triangle(cell))
        by_line_and_column[line++][column] = text;
    }
    std::string text;
    for (const auto& [line, pieces] : by_line_and_column) {
      for (std::size_t next = 0; const auto& [column, piece] : pieces) {
        text += std::string((column - next) * (tile_width() + 2), ' ') + piece;
        next = column + 1;
      }
      text.erase(text.find_last_not_of(' ') + 1);
      text += '\n';
    }
    return text;
  }

 private:
  [[nodiscard]] std::size_t tile_width() const { return 2 * side_width_ + middle_width_; }
  [[nodiscard]] std::string marked(const std::string& marks) const {
    return in_colour_ ? fmt::format(fg(fmt::terminal_color::bright_red), "{}", marks) : marks;
  }
  [[nodiscard]] bool is_broken(std::size_t row, std::size_t column, Side side) const {
    const std::optional<Cell> cell = topology_.cell_at(row, column);
    return cell && broken_.contains({*cell, side});
  }

  /// A side's colour. Where no line can show a break, a cross in the label does.
  [[nodiscard]] std::string patch(Cell cell, std::size_t side, std::size_t width) const {
    const auto [tile, turns] = board_[cell];
    const std::string colour = tiles::turned(puzzle_.tiles[tile].sides, turns)[side];
    const bool is_crossed = puzzle_.shape != tiles::Shape::square && broken_.contains({cell, side});
    const std::string text =
        fmt::format("{:^{}}", printable(colour) + (is_crossed ? "╳" : ""), width);
    const auto [fill, ink] = palette_.at(colour);
    return in_colour_ ? fmt::format(fg(fmt::rgb(ink)) | bg(fmt::rgb(fill)), "{}", text) : text;
  }

  [[nodiscard]] std::string across(Cell cell, std::size_t left, std::size_t right,
                                   bool has_id) const {
    const std::string id = has_id ? printable(puzzle_.tiles[board_[cell].tile].id) : "";
    return fmt::format("{}{:^{}}{}", patch(cell, left, side_width_), id, middle_width_,
                       patch(cell, right, side_width_));
  }

  /// The line above a row of squares.
  [[nodiscard]] std::string rule(std::size_t row, std::string_view first, std::string_view between,
                                 std::string_view last) const {
    std::string line(first);
    for (std::size_t column = 0; column < puzzle_.width; ++column) {
      const bool is_cut =
          is_broken(row, column, tiles::top) || is_broken(row - 1, column, tiles::bottom);
      line += is_cut ? marked(repeated("╳", tile_width())) : repeated("─", tile_width());
      line += column + 1 < puzzle_.width ? between : last;
    }
    return line + '\n';
  }

  // Each line of these two is two columns wider than a tile.

  [[nodiscard]] std::vector<std::string> hexagon(Cell cell) const {
    return {" ╱ " + patch(cell, 0, tile_width() - 4) + " ╲ ", "╱" + across(cell, 5, 1, true) + "╲",
            "╲" + across(cell, 4, 2, false) + "╱",
            " ╲ " + patch(cell, 3, tile_width() - 4) + " ╱ "};
  }

  [[nodiscard]] std::vector<std::string> triangle(Cell cell) const {
    const auto tip = [&](const char* corner) {
      return fmt::format("{:^{}}", corner, tile_width() + 2);
    };
    const std::string base = " " + patch(cell, 0, tile_width()) + " ";
    if (topology_.points_up(cell)) return {tip("╱ ╲"), "╱" + across(cell, 1, 2, true) + "╲", base};
    return {base, "╲" + across(cell, 2, 1, true) + "╱", tip("╲ ╱")};
  }

  const tiles::Puzzle& puzzle_;
  tiles::Topology topology_;
  const tiles::Board& board_;
  std::map<std::string, Paint> palette_;
  bool in_colour_;
  std::size_t side_width_ = 0;
  std::size_t middle_width_ = 3;
  /// Both sides of each seam that does not match.
  std::set<std::pair<Cell, std::size_t>> broken_;
};

}  // namespace

std::string draw_for_terminal(const tiles::Puzzle& puzzle, const tiles::Board& board,
                              bool in_colour) {
  const TerminalBoard drawing(puzzle, board, in_colour);
  return puzzle.shape == tiles::Shape::square ? drawing.squares() : drawing.slanted();
}

}  // namespace abut::show
