#include "formats/answers/answers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "formats/ring/graphs.hpp"
#include "formats/ring/values.hpp"
#include "formats/tiles/link.hpp"
#include "tiles/model/match.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

bool is_all(const tiles::Sides& sides, std::string_view colour) {
  return std::ranges::count(sides, colour) == std::ssize(sides);
}

/// A tile that lies in a hole stays, and so makes the answer too long.
void drop_holes_of(const tiles::Puzzle& puzzle, Answer& answer) {
  const std::size_t holes = puzzle.width * puzzle.height - tiles::cell_count(puzzle);
  // Where the cells only name their tiles, the holes are all that has looks.
  if (answer.looks.size() == holes && !answer.board.empty()) answer.looks.clear();
  for (std::size_t place = 0; place < std::min(puzzle.holes.size(), answer.looks.size()); ++place) {
    if (puzzle.holes[place] && !is_all(answer.looks[place], ".")) return;
  }
  drop_holes(puzzle, answer.looks);
}

}  // namespace

std::vector<Answer> read_answers(const Source& source, const tiles::Puzzle& puzzle,
                                 const SideOrder& order) {
  std::vector<Answer> answers;
  const auto keep = [&](Draft draft) {
    Answer answer{draft.puzzle.width, {}, std::move(draft.board), draft.is_link};
    for (const tiles::Tile& tile : draft.puzzle.tiles) {
      answer.looks.push_back(from_columns(
          tile.sides, draft.side_order.value_or(draft.order_is_fixed ? clockwise : order)));
    }
    if (draft.has_tiles_in_holes) drop_holes_of(puzzle, answer);
    answers.push_back(std::move(answer));
  };
  is_link(source.text) ? keep(read_link_cells(source)) : read_drafts(source, puzzle.shape, keep);
  return answers;
}

namespace {

/// Undoes the escapes such as \x1b with which answers show what could steer a terminal.
std::string unescaped(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const auto byte = text.starts_with("\\x") && text.size() >= 4
                          ? to_number<unsigned char>(text.substr(2, 2), 16)
                          : std::nullopt;
    bytes += byte ? static_cast<char>(*byte) : text[0];
    text.remove_prefix(byte ? 4 : 1);
  }
  return bytes;
}

/// The names on a line. They are known, so the right way to divide it is the one that finds most.
std::vector<std::string> names_on(const Line& line, const Source& source, const Names& names) {
  std::vector<std::string> best;
  std::ptrdiff_t most_known = -1;
  const auto consider = [&](const std::vector<Cell>& cells, bool has_escapes) {
    std::vector<std::string> words;
    for (const Cell& cell : cells) {
      const std::string word =
          has_escapes && names.find(unescaped(cell.text)) ? unescaped(cell.text) : cell.text;
      if (!word.empty()) words.push_back(word);
    }
    const std::ptrdiff_t known = std::ranges::count_if(
        words, [&](const std::string& word) { return names.find(word).has_value(); });
    if (known > most_known) std::tie(best, most_known) = std::pair(words, known);
    return known == std::ssize(words) && known > 0;
  };
  for (const char separator : {whole_line, white_space, ',', ';', '\t', '|'}) {
    if (consider(cells_of(line.text, separator), true)) return best;
  }
  if (!has_any(trimmed(line.text).substr(0, 1), "[{")) return best;
  std::vector<Cell> cells;
  const Source alone{line.text, source.name};
  for_each_listed_value(alone, [&](const Cell& cell, std::size_t) { cells.push_back(cell); });
  most_known = -1;
  consider(cells, false);
  return best;
}

std::vector<std::vector<ring::Value>> read_named_rings(const Source& source, std::size_t size,
                                                       Names& names) {
  std::vector<std::vector<ring::Value>> rings;
  const Names known = names;
  Lines lines(source);
  for (Line line; lines.next(line);) {
    const std::vector<std::string> words = names_on(line, source, known);
    const auto is_known = [&](const std::string& word) { return known.find(word).has_value(); };
    if (!std::ranges::all_of(words, is_known)) refuse_verdict(source, line);
    if (std::ranges::none_of(words, is_known) && (rings.empty() || line.text.starts_with('#')))
      continue;  // A title or a comment.
    if (rings.empty() || rings.front().size() >= size) rings.emplace_back();
    for (const std::string& word : words) rings.back().push_back(names.add(word));
  }
  if (rings.empty()) throw Error(source.name + " has none of the names");
  return rings;
}

}  // namespace

std::vector<std::vector<ring::Value>> read_rings(const Source& source,
                                                 std::optional<std::size_t> size, Names* names) {
  if (names != nullptr) return read_named_rings(source, size.value_or(0), *names);
  if (auto tour = read_tour(source)) return {std::move(*tour)};
  std::vector<std::vector<ring::Value>> rings;
  Lines lines(source);
  for (Line line; lines.next(line);) {
    refuse_verdict(source, line);
    if (!strip_comment(line)) continue;
    try {
      std::vector<ring::Value> values;
      if (has_any(line.text, "[{("))
        values = ring::read_values({line.text});
      else
        append_numbers(line.text, values);
      rings.push_back(std::move(values));
    } catch (const Error&) {
      if (rings.empty() && size) break;  // A title, or JSON on many lines.
      fail(source, line.number, excerpt(line.text) + " is not a row of values");
    }
    if (rings.size() == 1 && rings[0].size() < size) {
      rings.clear();
      break;
    }
  }
  if (rings.empty()) rings.push_back(ring::read_values({source.text, source.name, source.on_note}));
  return rings;
}

tiles::Sketch sketch_of(const tiles::Puzzle& puzzle, const Answer& answer) {
  if (answer.width != 0 && answer.width != puzzle.width) {
    throw Error(
        fmt::format("the board is {} wide, and the puzzle is {} wide", answer.width, puzzle.width));
  }
  const auto is_a_tile = [&](const tiles::Placement& placement) {
    return placement.tile < puzzle.tiles.size();
  };
  if (answer.looks.empty() && std::ranges::all_of(answer.board, is_a_tile))
    return tiles::sketch_of(puzzle, answer.board);
  const std::vector<tiles::Sides> looks =
      answer.is_lettered ? in_colours_of(puzzle, answer.looks) : answer.looks;
  tiles::Sketch sketch(looks.begin(), looks.end());
  for (std::size_t cell = 0; cell < sketch.size(); ++cell) {
    const tiles::Sides& given = answer.looks[cell];
    const bool is_blank = is_all(given, answer.is_lettered ? "a" : ".");
    if (is_blank &&
        (answer.is_lettered || std::ranges::count(puzzle.tiles, given, &tiles::Tile::sides) == 0))
      sketch[cell].reset();
  }
  return sketch;
}

Result check_answer(const tiles::Puzzle& puzzle, const Answer& answer) {
  const auto invalid = [](std::string reason) {
    return Result{Status::invalid, std::move(reason)};
  };
  if (answer.width != 0 && answer.width != puzzle.width) {
    return invalid(fmt::format("the answer is {} wide, and the puzzle is {} wide", answer.width,
                               puzzle.width));
  }
  if (answer.is_lettered) return tiles::check(puzzle, in_colours_of(puzzle, answer.looks));
  if (answer.board.empty()) return tiles::check(puzzle, answer.looks);
  Result result = tiles::check(puzzle, answer.board);
  if (result.status != Status::valid || answer.looks.empty()) return result;
  for (std::size_t cell = 0; cell < answer.board.size(); ++cell) {
    const auto [tile, turns] = answer.board[cell];
    const tiles::Sides sides = tiles::turned(puzzle.tiles[tile].sides, turns);
    if (cell < answer.looks.size() &&
        tiles::canonical(puzzle.match, sides) == tiles::canonical(puzzle.match, answer.looks[cell]))
      continue;
    return invalid(fmt::format("the sides at {} are not those of {} after its turns",
                               tiles::Topology(puzzle).name(cell), tiles::tile_name(puzzle, tile)));
  }
  return result;
}

}  // namespace abut::formats

abut::tiles::Sketch abut::tiles::read_board(const Source& source, const Puzzle& puzzle) {
  const std::vector<formats::Answer> boards =
      formats::read_answers(source, puzzle, formats::clockwise);
  if (boards.size() != 1) throw Error(source.name + " must hold just one board");
  return formats::sketch_of(puzzle, boards.front());
}
