// Recognises a tile format, and finishes what its reader drafts.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "abut/option_error.hpp"
#include "base/words.hpp"
#include "formats/json_writer.hpp"
#include "formats/literal.hpp"
#include "formats/recognition.hpp"
#include "formats/tiles/finish.hpp"
#include "formats/tiles/gnome.hpp"
#include "formats/tiles/link.hpp"
#include "formats/tiles/table_writer.hpp"
#include "formats/tiles/zoj.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

void read_games(const Source& source, const DraftSink& sink) {
  Tokens tokens(source);
  while (auto puzzle = read_zoj_game(tokens))
    sink({.title = "a ZOJ game", .line = tokens.line(), .puzzle = std::move(*puzzle)});
  if (tokens.number("what follows the last game", 0, 0))
    tokens.fail("there is more after the 0 that ends the games");
}

/// ZOJ games in which tiles don't have a line each, as the judge allows. Empty if it is not that,
/// or if every line has six numbers, as hexagons do.
std::vector<Draft> loosely_laid_games(const Source& source) {
  Lines lines(source);
  bool loose = false;
  bool are_all_six = true;
  for (Line line; (!loose || are_all_six) && lines.next(line);) {
    const std::size_t words = words_of(line.text.substr(0, 100)).size();
    loose |= words > 4;
    are_all_six &= words == 6;
  }
  std::vector<Draft> games;
  try {
    if (loose && !are_all_six)
      read_games(source, [&](Draft game) { games.push_back(std::move(game)); });
  } catch (const Error&) {
    games.clear();  // The table reader's message will be the better one.
  }
  return games;
}

/// Rows of numbers may be a table, or ZOJ games in another layout.
void read_rows(const Source& source, GivenShape shape, const DraftSink& sink) {
  using Drafts = std::vector<Draft>;
  Drafts games = shape.value_or(tiles::Shape::square) == tiles::Shape::square
                     ? loosely_laid_games(source)
                     : Drafts();
  // With no rival, each puzzle is passed on at once, even if a fault follows it.
  if (games.empty()) return read_tables(source, shape, sink);
  const auto read_table = [&](const Source& attempt) {
    Drafts drafts;
    read_tables(attempt, shape, [&](Draft draft) { drafts.push_back(std::move(draft)); });
    return drafts;
  };
  const auto tiles_of = [](const Draft& draft) { return draft.puzzle.tiles; };
  for (Draft& draft :
       recognise<Drafts>(
           source,
           {{"zoj", "ZOJ games", [&](const Source&) { return games; }},
            {"table", "a table", read_table}},
           [&](const Drafts& a, const Drafts& b) {
             return std::ranges::equal(a, b, {}, tiles_of, tiles_of);
           },
           [](const Drafts& drafts) { return counted(drafts[0].puzzle.tiles.size(), "tile"); })
           .first)
    sink(std::move(draft));
}

/// Colours are compared as written, which makes a slip in spelling look like an impossible puzzle.
void note_lookalikes(const Source& source, const tiles::Puzzle& puzzle) {
  using MatchRule = tiles::Match::Rule;
  if (puzzle.match.rule == MatchRule::letter_case || puzzle.match.rule == MatchRule::sum) return;
  std::map<std::string, std::string> spellings;
  for (const tiles::Tile& tile : puzzle.tiles) {
    for (const std::string& colour : tile.sides) {
      const auto number =
          puzzle.match.rule == MatchRule::sign ? std::nullopt : whole_number(colour);
      const auto [entry, is_new] =
          spellings.try_emplace(number ? std::to_string(*number) : lower_case(colour), colour);
      if (entry->second == colour) continue;
      note(source,
           fmt::format("{} and {} are read as different colours; spell them alike if they are one",
                       excerpt(entry->second), excerpt(colour)));
      return;
    }
  }
}

/// Triangles with a row number in front have four values a line, so they read as squares without
/// an error. This warns the user when the first column counts up from 1.
void note_numbered_rows(const Source& source, const Draft& draft, const tiles::Puzzle& puzzle) {
  constexpr std::size_t fewest_rows = 9;
  if (puzzle.shape != tiles::Shape::square || draft.side_order ||
      draft.tile_lines.size() < fewest_rows)
    return;
  for (std::size_t tile = 0; tile < puzzle.tiles.size(); ++tile) {
    if (puzzle.tiles[tile].sides[0] != std::to_string(tile + 1)) return;
  }
  note(source,
       "the first column counts 1, 2, 3 and is read as colours; if it numbers triangles, add the "
       "header ID,base,left,right and use " +
           advise(source, "shape", "triangle"));
}

std::size_t line_of(const Draft& draft, const tiles::ItemError& error) {
  const auto& lines =
      error.item == tiles::ItemError::Item::tile ? draft.tile_lines : draft.pin_lines;
  return error.index < lines.size() ? lines[error.index] : draft.line;
}

std::string described(const tiles::Puzzle& puzzle) {
  const std::string_view noun =
      puzzle.shape == tiles::Shape::square ? "tile" : tiles::shape_noun(puzzle.shape);
  return fmt::format("{} for {}, which {}{}", counted(puzzle.tiles.size(), noun),
                     tiles::board_in_words(puzzle), puzzle.rotate ? "may turn" : "may not turn",
                     puzzle.reuse   ? " and may be reused"
                     : puzzle.spare ? " and may stay out"
                                    : "");
}

}  // namespace

std::size_t square_side(std::size_t tiles) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(tiles)));
  return side * side == tiles ? side : 0;
}

std::string advice_on_shape(const Source& source, std::size_t sides, tiles::Shape expected) {
  for (const tiles::Shape shape :
       {tiles::Shape::square, tiles::Shape::hex, tiles::Shape::triangle}) {
    if (shape != expected && sides == tiles::side_count(shape))
      return fmt::format("; for {}s, use {}", tiles::shape_noun(shape),
                         advise(source, "shape", shape_name(shape)));
  }
  return "";
}

void read_drafts(const Source& source, GivenShape shape, const DraftSink& sink) {
  if (!source.reading.column.empty())
    throw Error(advise(source, "column") + " is for a file of values");
  const std::string format = named_format(source, "table json gnome link zoj");
  const auto is_chosen = [&](std::string_view name, bool is_announced) {
    return format.empty() ? is_announced : format == name;
  };
  // These formats announce themselves, and so does what abut writes, whatever its colours are.
  if (is_chosen("table",
                body_of(source).starts_with("size:") || body_of(source).starts_with("board:")))
    return read_tables(source, shape, sink);
  Literal start(source);
  if (is_chosen("json", start.peek() == '{' || (start.take('[') && start.peek() == '[')))
    return read_json_puzzles(source, shape, sink);
  if (is_chosen("gnome", is_gnome_save(source))) return sink(read_gnome_save(source));
  if (is_chosen("link", is_link(source.text))) return sink(read_link(source));
  format.empty() ? read_rows(source, shape, sink) : read_games(source, sink);
}

}  // namespace abut::formats

namespace abut::tiles {

using namespace formats;

void read_puzzles(const Source& source, const std::function<void(PuzzleFile)>& sink,
                  const Overrides& overrides) {
  bool is_reading = true;
  try {
    read_drafts(source, overrides.shape, [&](Draft draft) {
      if (draft.order_hint != 0 && !draft.side_order && !overrides.sides)
        fail(source, draft.order_hint,
             fmt::format("this line may give the order of the sides; say it with {}, such as {} "
                         "for left, top, right and bottom, or {} for the usual order",
                         advise(source, "sides"), advise(source, "sides", "WNES"),
                         advise(source, "sides", "NESW")));
      const bool has_free_number = overrides.spare.value_or(draft.puzzle.spare) ||
                                   overrides.reuse.value_or(draft.puzzle.reuse);
      if (draft.doubt && has_free_number) fail(source, draft.doubt->first, draft.doubt->second);
      PuzzleFile file;
      try {
        file = finish(source, draft, overrides);
      } catch (const OptionError&) {
        throw;
      } catch (const ItemError& error) {
        fail(source, line_of(draft, error), error.what());
      } catch (const Error& error) {
        fail(source, draft.line, error.what());
      }
      const Puzzle& puzzle = file.puzzle;
      note_lookalikes(source, puzzle);
      note_numbered_rows(source, draft, puzzle);
      report_reading(source, draft.title, described(puzzle));
      is_reading = false;
      sink(std::move(file));
    });
  } catch (const Error&) {
    if (is_reading)
      refuse_foreign_format(source, "a table with the four colours of one tile on each line");
    throw;
  }
}

std::string write_puzzle(const Puzzle& puzzle, Format format) {
  validate(puzzle);
  switch (format) {
    case Format::json:
      return json_line(json_puzzle(puzzle));
    case Format::zoj:
      return write_zoj_game(puzzle);
    case Format::link:
      return write_link(puzzle);
    case Format::table:
      break;
  }
  return write_table(puzzle);
}

}  // namespace abut::tiles
