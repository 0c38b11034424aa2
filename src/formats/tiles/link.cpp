#include "formats/tiles/link.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "tiles/assist/renaming.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

using tiles::Sides;

constexpr std::string_view edges_key = "board_edges=";
constexpr std::size_t alphabet_size = 26;

bool is_empty_cell(const Sides& sides) { return std::ranges::count(sides, "a") == 4; }

std::string_view parameter(std::string_view link, std::string_view key) {
  const std::size_t at = link.find(key);
  if (at == std::string_view::npos)
    throw Error(fmt::format("the link has no {}", key.substr(0, key.size() - 1)));
  const std::string_view rest = link.substr(at + key.size());
  return rest.substr(0, rest.find_first_of("&#\"'<>), \t"));
}

/// The letters of the default alphabet that a link's letters stand for, from a on.
std::string_view motifs_of(std::string_view link) {
  constexpr std::string_view key = "motifs_order=";
  const std::string_view order =
      link.find(key) == std::string_view::npos ? "" : parameter(link, key);
  if (order == "jblackwood" || order == "marie") return "abglqejotchmrfkpudinsvwxyz";
  if (order == "jef") return "atojeqlgbupkfrmhcwvsnidxyz";
  if (order.empty() || order == "default") return "abcdefghijklmnopqrstuvwxyz";
  throw Error("motifs_order must be jblackwood, marie or jef, not " + excerpt(order));
}

std::size_t side_in(std::string_view link, std::string_view key) {
  constexpr std::string_view square_key = "puzzle_size=";
  const bool is_square =
      link.find(key) == std::string_view::npos && link.find(square_key) != std::string_view::npos;
  return parse_number(parameter(link, is_square ? square_key : key), 1, tiles::max_tiles);
}

}  // namespace

Draft read_link_cells(const Source& source) {
  Lines lines(source);
  Line line;
  while (lines.next(line) && !is_link(line.text)) {
  }
  Draft draft{.title = "a viewer link",
              .line = line.number,
              .puzzle = {.rotate = true, .frame = "a"},
              .order_is_fixed = true,
              .is_link = true};
  tiles::Puzzle& puzzle = draft.puzzle;
  at_line(source, line.number, [&] {
    const std::string link = lower_case(line.text);
    if (link.find(edges_key) == std::string::npos) {
      throw Error(
          "this link only names a puzzle and holds no board; copy the viewer's address once it has "
          "board_edges in it");
    }
    const std::string_view edges = parameter(link, edges_key);
    const std::string_view motifs = motifs_of(link);
    puzzle.width = side_in(link, "board_w=");
    puzzle.height = side_in(link, "board_h=");
    tiles::validate_size(puzzle.width, puzzle.height);
    if (edges.size() != 4 * puzzle.width * puzzle.height) {
      throw Error(fmt::format("board_edges has {} letters, and a {}x{} board needs {}",
                              edges.size(), puzzle.width, puzzle.height,
                              4 * puzzle.width * puzzle.height));
    }
    puzzle.tiles.resize(edges.size() / 4);
    for (std::size_t at = 0; at < edges.size(); ++at) {
      if (edges[at] < 'a' || edges[at] > 'z')
        throw Error(fmt::format("character {} of board_edges is not a letter", at + 1));
      puzzle.tiles[at / 4].sides[at % 4] = motifs[edges[at] - 'a'];
    }
  });
  return draft;
}

namespace {

void require_plain_rectangle(const tiles::Puzzle& puzzle) {
  if (!tiles::is_plain_rectangle(puzzle))
    throw Error("a link holds only a full rectangle of squares that uses each tile once");
}

bool are_the_tiles_of(const tiles::Puzzle& puzzle, std::vector<Sides> cells) {
  std::vector<Sides> stock(puzzle.tiles.size());
  std::ranges::transform(puzzle.tiles, stock.begin(), &tiles::Tile::sides);
  for (std::vector<Sides>* set : {&stock, &cells}) {
    for (Sides& sides : *set) sides = tiles::least_turn(sides, puzzle.rotate);
    std::ranges::sort(*set);
  }
  return stock == cells;
}

/// The colours in the order of the link's letters, the frame first.
std::vector<std::string> alphabet(const tiles::Puzzle& puzzle) {
  std::vector<std::string> used{puzzle.frame.value_or(puzzle.tiles.front().sides[0])};
  for (const tiles::Tile& tile : puzzle.tiles) {
    for (const std::string& colour : tile.sides) {
      if (used.size() <= alphabet_size && std::ranges::count(used, colour) == 0)
        used.push_back(colour);
    }
  }
  for (const bool numeric : {false, true}) {
    std::vector<std::string> natural(alphabet_size);
    for (std::size_t index = 0; index < alphabet_size; ++index) {
      natural[index] =
          (numeric ? std::to_string(index) : std::string(1, static_cast<char>('a' + index)));
    }
    const auto is_natural = [&](const std::string& colour) {
      return std::ranges::count(natural, colour) == 1;
    };
    if (puzzle.frame.value_or(natural[0]) == natural[0] && std::ranges::all_of(used, is_natural))
      return natural;
  }
  std::sort(used.begin() + 1, used.end());  // So that a puzzle and its solution agree.
  return used;
}

}  // namespace

bool is_link(std::string_view text) {
  return has(text, edges_key) ||
         (trimmed(text).starts_with("http") && (has(text, "#puzzle=") || has(text, "?puzzle=")));
}

bool has_undrawn_letters(std::string_view link) {
  return parameter(link, edges_key).find_first_of("xyz") != std::string_view::npos;
}

std::vector<Sides> in_colours_of(const tiles::Puzzle& puzzle, std::vector<Sides> cells) {
  require_plain_rectangle(puzzle);
  const std::vector<Sides> letters = cells;
  const std::vector<std::string> colours = alphabet(puzzle);
  for (Sides& sides : cells) {
    for (std::string& side : sides) {
      const std::size_t letter = side[0] - 'a';
      side = letter < colours.size() ? colours[letter] : fmt::format("letter {}", side);
    }
  }
  if (std::ranges::any_of(letters, is_empty_cell) || are_the_tiles_of(puzzle, cells)) return cells;
  const auto renaming = tiles::find_renaming(puzzle, letters, "a");
  for (std::size_t side = 0; renaming && side < 4 * cells.size(); ++side)
    cells[side / 4][side % 4] = renaming->at(letters[side / 4][side % 4]);
  return cells;
}

Draft read_link(const Source& source) {
  Draft draft = read_link_cells(source);
  if (const auto empty =
          std::ranges::count_if(draft.puzzle.tiles, is_empty_cell, &tiles::Tile::sides);
      empty > 0) {
    fail(source, draft.line,
         fmt::format("the link has {}, so it lacks tiles; give the tile file, and the link with {}",
                     counted(empty, "empty cell"), advise(source, "pins")));
  }
  return draft;
}

std::vector<tiles::Pin> read_link_pins(const Source& source, const tiles::Puzzle& puzzle) {
  require_plain_rectangle(puzzle);
  const Draft draft = read_link_cells(source);
  const tiles::Puzzle& shown = draft.puzzle;
  if (shown.width != puzzle.width || shown.height != puzzle.height) {
    fail(source, draft.line,
         fmt::format("the link's board is {}x{}, and the puzzle's is {}x{}", shown.width,
                     shown.height, puzzle.width, puzzle.height));
  }
  std::vector<Sides> cells(shown.tiles.size());
  std::ranges::transform(shown.tiles, cells.begin(), &tiles::Tile::sides);
  cells = in_colours_of(puzzle, std::move(cells));
  std::multimap<Sides, tiles::Placement> stock;
  for (unsigned turns = 0; turns < (puzzle.rotate ? 4 : 1); ++turns) {
    for (std::size_t tile = 0; tile < puzzle.tiles.size(); ++tile) {
      stock.emplace(tiles::turned(puzzle.tiles[tile].sides, turns), tiles::Placement{tile, turns});
    }
  }
  std::vector<tiles::Pin> pins;
  std::vector<bool> used(puzzle.tiles.size());
  for (std::size_t cell = 0; cell < shown.tiles.size(); ++cell) {
    if (is_empty_cell(shown.tiles[cell].sides)) continue;
    const auto [first, end] = stock.equal_range(cells[cell]);
    const auto found =
        std::find_if(first, end, [&](const auto& entry) { return !used[entry.second.tile]; });
    if (found == end) {
      fail(source, draft.line,
           fmt::format(
               "the puzzle has no tile left for {} at {}{}", fmt::join(shown.tiles[cell].sides, ""),
               tiles::Topology(puzzle).name(cell),
               puzzle.rotate ? "" : "; is " + advise(source, "rotate", "true") + " missing?"));
    }
    used[found->second.tile] = true;
    pins.push_back({cell / shown.width, cell % shown.width, found->second});
  }
  return pins;
}

std::string write_link(const tiles::Puzzle& puzzle) {
  require_plain_rectangle(puzzle);
  if (!puzzle.rotate || !puzzle.frame || puzzle.match != tiles::Match())
    throw Error("a link holds only a puzzle with turning tiles, a frame and equal colours");
  if (!puzzle.pins.empty()) throw Error("a link holds only a puzzle with no pins");
  const std::vector<std::string> colours = alphabet(puzzle);
  if (colours.size() > alphabet_size)
    throw Error("a link holds at most 26 colours, the frame included");
  std::string edges;
  for (const tiles::Tile& tile : puzzle.tiles) {
    for (const std::string& colour : tile.sides)
      edges += static_cast<char>('a' + (std::ranges::find(colours, colour) - colours.begin()));
    if (edges.ends_with("aaaa"))
      throw Error(
          "a link can't hold a tile with the frame's colour on every side, which it takes for an "
          "empty cell");
  }
  return fmt::format("https://e2.bucas.name/#puzzle=abut&board_w={}&board_h={}&{}{}\n",
                     puzzle.width, puzzle.height, edges_key, edges);
}

}  // namespace abut::formats
