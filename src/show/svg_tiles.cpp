#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/words.hpp"
#include "show/labels.hpp"
#include "show/narrator.hpp"
#include "show/svg.hpp"
#include "tiles/model/check.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::show {
namespace {

std::string moved(double x, double y, const std::string& elements) {
  return fmt::format("<g transform=\"translate({:g} {:g})\">{}</g>\n", x, y, elements);
}

/// In the tile's middle, where it stays when the tile is cut out.
std::string pin_label(const tiles::Pin& pin, const TileOutline& outline) {
  const std::array<std::string, 3> lines{"this way up", fmt::format("row {}", pin.row + 1),
                                         fmt::format("column {}", pin.column + 1)};
  // It covers the tile's number, which goes below the tile instead.
  std::string label =
      svg_label(0, outline.below() + 7, std::to_string(pin.placement.tile + 1), 9, 124,
                R"(fill="#475569")") +
      R"(<rect x="-21" y="-14" width="42" height="28" rx="4" fill="#fff" stroke="#1e293b"/>)";
  for (std::size_t line = 0; line < lines.size(); ++line)
    label +=
        svg_label(0, 8.0 * static_cast<double>(line) - 8, lines[line], 7, 46, R"(fill="#0f172a")");
  return label;
}

/// The number by which messages name a tile, above any ID.
std::string middle_label(std::size_t tile, const std::string& id) {
  const std::string number = std::to_string(tile + 1);
  const bool has_id = !id.empty() && id != number;
  return fmt::format(R"(<circle r="{}" fill="#fff" stroke="#1e293b" stroke-width=".6"/>)",
                     has_id ? 16 : 12) +
         svg_label(0, has_id ? -6 : 0, number, 13, 21, R"(fill="#0f172a")") +
         (has_id ? svg_label(0, 7, id, 10, 24, R"(fill="#334155")") : "");
}

std::string side_label(const tiles::Puzzle& puzzle, const std::string& colour, std::uint32_t ink,
                       const TileOutline& outline, std::size_t side) {
  const bool is_hex = puzzle.shape == tiles::Shape::hex;
  const auto [x, y] = outline.towards(side, is_hex ? 37 : 33);
  std::string style = fmt::format(R"(fill="#{:06x}" font-weight="bold")", ink);
  // A long label runs along its side, but never upside down.
  const bool is_long = width_of(printable(colour)) > 2;
  const double bearing = outline.bearing(side);
  const double tilt = bearing <= 90 ? bearing : bearing < 270 ? bearing - 180 : bearing - 360;
  if (is_long && tilt != 0) style += fmt::format(" transform=\"rotate({} {} {})\"", tilt, x, y);
  // On a piece that is turned by hand, 6 and 9 look alike.
  if (puzzle.rotate && colour.find_first_of("69") != std::string::npos)
    style += R"( text-decoration="underline")";
  const double room = is_hex ? 38 : puzzle.shape == tiles::Shape::square ? 54 : 90;
  return svg_label(x, y, colour, (is_long ? 16 : 21) - (is_hex ? 3 : 0), room, style);
}

/// A bar in the gap beside one side of a cell.
std::string break_mark(const BoardGeometry& geometry, std::size_t cell, std::size_t side) {
  const TileOutline outline = geometry.outline(cell);
  const Position from = outline.corner(side);
  const Position to = outline.corner(side + 1);
  const Position gap = outline.towards(side, 2);
  const Position inset{(to.x - from.x) * 0.04, (to.y - from.y) * 0.04};
  return moved(
      geometry.centres[cell].x + gap.x, geometry.centres[cell].y + gap.y,
      fmt::format(
          R"(<path d="{0}" stroke-linecap="round" stroke="#fff" stroke-width="13"/>)"
          R"(<path d="{0}" stroke-linecap="round" class="break" stroke="#dc2626" stroke-width="8"/>)",
          fmt::format("M{:g} {:g}L{:g} {:g}", from.x + inset.x, from.y + inset.y, to.x - inset.x,
                      to.y - inset.y)));
}

std::string sheet_title(const tiles::Puzzle& puzzle) {
  if (puzzle.shape == tiles::Shape::square && puzzle.holes.empty())
    return fmt::format("Fit these tiles on a board {} wide and {} high", puzzle.width,
                       puzzle.height);
  return "Fit these tiles on a board like the one below";
}

/// The empty board with the numbers of its pinned tiles, in a box of that width and height.
std::string board_sketch(const tiles::Puzzle& puzzle, const BoardGeometry& geometry, double width,
                         double height) {
  std::string cells;
  for (std::size_t cell = 0; cell < geometry.centres.size(); ++cell) {
    cells += moved(geometry.centres[cell].x, geometry.centres[cell].y,
                   fmt::format(R"(<polygon points="{}"/>)", geometry.outline(cell).points()));
  }
  for (const tiles::Pin& pin : puzzle.pins) {
    const auto [x, y] = geometry.centres[geometry.topology.cell_of(pin)];
    cells += svg_label(x, y, std::to_string(pin.placement.tile + 1), 60, 90,
                       R"(fill="#0f172a" stroke="none")");
  }
  const double scale = std::min(width / geometry.size.x, height / geometry.size.y);
  return fmt::format(
      R"svg(<g transform="translate({:g} 0) scale({:g})" fill="#e2e8f0" stroke="#475569" stroke-width="3">{}</g>)svg",
      (width - scale * geometry.size.x) / 2, scale, cells);
}

}  // namespace

std::string draw_tile(const tiles::Puzzle& puzzle, const tiles::Placement& placement,
                      const TileOutline& outline, const std::map<std::string, Paint>& palette) {
  const tiles::Tile& tile = puzzle.tiles[placement.tile];
  const tiles::Sides sides = tiles::turned(tile.sides, placement.turns);
  std::string wedges;
  std::string labels;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const auto [fill, ink] = palette.at(sides[side]);
    const Position from = outline.corner(side);
    const Position to = outline.corner(side + 1);
    wedges += fmt::format(
        R"(<path d="M{} {}L{} {}L0 0Z" fill="#{:06x}" stroke="#1e293b" stroke-width=".6"/>)",
        from.x, from.y, to.x, to.y, fill);
    labels += side_label(puzzle, sides[side], ink, outline, side);
  }
  return wedges + labels + middle_label(placement.tile, tile.id) +
         fmt::format(R"(<polygon points="{}" fill="none" stroke="#0f172a" stroke-width="2"/>)",
                     outline.points());
}

std::string draw_board(const tiles::Puzzle& puzzle, const tiles::Board& board) {
  constexpr double margin = 10;
  const BoardGeometry geometry(puzzle);
  const auto palette = palette_of(puzzle);
  std::string body;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    body += moved(geometry.centres[cell].x, geometry.centres[cell].y,
                  draw_tile(puzzle, board[cell], geometry.outline(cell), palette));
  }
  for (const auto [cell, side, other] :
       tiles::broken_seams(puzzle, tiles::sketch_of(puzzle, board))) {
    body += break_mark(geometry, cell, side);
    // A seam that goes round a joined edge shows in two places.
    const Position step = geometry.outline(cell).towards(side, BoardGeometry::pitch);
    const double detour = std::hypot(geometry.centres[cell].x + step.x - geometry.centres[other].x,
                                     geometry.centres[cell].y + step.y - geometry.centres[other].y);
    if (detour > 1) body += break_mark(geometry, other, geometry.topology.facing(side));
  }
  std::string title = tiles::board_in_words(puzzle);
  title[0] = title[0] == 'a' ? 'A' : 'T';
  return svg_document(geometry.size.x + 2 * margin, geometry.size.y + 2 * margin, title,
                      moved(margin, margin, body));
}

std::string draw_sheet(const tiles::Puzzle& puzzle) {
  constexpr double gap = 16;
  constexpr double margin = 12;
  const BoardGeometry geometry(puzzle);
  const TileOutline usual(puzzle.shape, puzzle.shape == tiles::Shape::triangle);
  const Position pitch{2 * usual.half_width() + gap, usual.above() + usual.below() + gap};
  const auto columns = std::max<std::size_t>(
      3, std::lround(std::sqrt(0.85 * static_cast<double>(puzzle.tiles.size()))));
  const double width = 2 * margin + pitch.x * static_cast<double>(columns) - gap;
  double top = 0.14 * width;
  const std::string title = sheet_title(puzzle);
  std::string body =
      svg_label(width / 2, 0.4 * top, title, 0.3 * top, width, R"(font-weight="bold")") +
      svg_label(width / 2, 0.8 * top, Subject{.puzzle = &puzzle}.rules(), 0.19 * top, width,
                R"(fill="#334155")");
  if (puzzle.shape != tiles::Shape::square || !puzzle.holes.empty()) {
    body += moved(margin, top, board_sketch(puzzle, geometry, width - 2 * margin, 0.18 * width));
    top += 0.18 * width;
  }

  // A tile that is reused may have several pins, and is then drawn once for each, and once loose.
  std::vector<std::optional<tiles::Pin>> pins(puzzle.tiles.size());
  for (const tiles::Pin& pin : puzzle.pins)
    (puzzle.reuse ? pins.emplace_back() : pins[pin.placement.tile]) = pin;
  const auto palette = palette_of(puzzle);
  for (std::size_t index = 0; index < pins.size(); ++index) {
    const std::optional<tiles::Pin>& pin = pins[index];
    const TileOutline outline = pin ? geometry.outline(geometry.topology.cell_of(*pin)) : usual;
    const std::size_t row = index / columns;
    body +=
        moved(margin + pitch.x * static_cast<double>(index % columns) + usual.half_width(),
              top + margin + pitch.y * static_cast<double>(row) + outline.above(),
              draw_tile(puzzle, pin ? pin->placement : tiles::Placement{index}, outline, palette) +
                  (pin ? pin_label(*pin, outline) : ""));
  }
  const std::size_t rows = (pins.size() + columns - 1) / columns;
  const double height = top + margin + pitch.y * static_cast<double>(rows);
  const double scale = page_scale(width, height);
  return svg_document(
      width, height, title, body,
      fmt::format(R"(width="{:.1f}mm" height="{:.1f}mm")", width * scale, height * scale));
}

}  // namespace abut::show
