// Tiles in JSON: puzzles with "n" rows, "m" columns and "pieces", and the boards that --json
// prints.
#include <fmt/format.h>

#include <algorithm>
#include <boost/interprocess/streams/bufferstream.hpp>
#include <nlohmann/json.hpp>
#include <tuple>

#include "base/words.hpp"
#include "formats/tiles/settings.hpp"
#include "tiles/model/topology.hpp"

namespace abut::formats {
namespace {

using nlohmann::json;

/// Calls `parse()`, which reads JSON from the front of `text`, on line `line` of the source.
template <class Parse>
void parse_at(const Source& source, std::size_t line, std::string_view text, Parse parse) {
  try {
    at_line(source, line, parse);
  } catch (const json::parse_error& error) {
    const std::string_view message = error.what();
    fail(source, line + std::ranges::count(text.substr(0, error.byte - 1), '\n'),
         fmt::format("bad JSON{}", message.substr(message.find(": "), 200)));
  } catch (const json::exception&) {
    fail(source, line, "bad JSON: a number is too large");
  }
}

/// Calls `use(value, line)` for each JSON value of a text.
template <class Use>
void for_each_value(const Source& source, Use use) {
  constexpr std::size_t most_bytes = 4 << 20;  // A parsed value is many times larger.
  std::size_t line = 1 + source.reading.skip;
  for (std::string_view rest = body_of(source); !trimmed(rest).empty();) {
    const auto skip = [&](std::size_t bytes) {
      line += std::ranges::count(rest.substr(0, bytes), '\n');
      rest.remove_prefix(bytes);
    };
    skip(rest.find_first_not_of(" \t\r\n"));
    const std::string_view window = rest.substr(0, most_bytes);
    boost::interprocess::ibufferstream in(window.data(), window.size());
    json value;
    parse_at(source, line, rest, [&] {
      try {
        in >> value;
      } catch (const json::parse_error& error) {
        if (error.byte > most_bytes) throw Error("a puzzle in JSON is past the limit of 4 MB");
        throw;
      }
    });
    use(value, line);
    skip(in.eof() ? rest.size() : static_cast<std::size_t>(in.tellg()));
  }
}

/// In any letter case. Null counts as missing.
const json* member(const json& object, std::string_view key) {
  if (!object.is_object()) return nullptr;
  for (auto entry = object.begin(); entry != object.end(); ++entry) {
    if (lower_case(entry.key()) == key && !entry->is_null()) return &*entry;
  }
  return nullptr;
}

std::string word(const json& value, std::string_view what) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number()) throw Error(fmt::format("{} must be a word or a number", what));
  const std::string text = value.dump();
  return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

std::size_t number(const json& object, std::string_view key, std::size_t least, std::size_t most) {
  const json* const value = member(object, key);
  if (value == nullptr) throw Error(fmt::format("\"{}\" is missing", key));
  try {
    return static_cast<std::size_t>(parse_number(word(*value, "it"), least, most));
  } catch (const Error& error) {
    throw Error(fmt::format("\"{}\": {}", key, error.what()));
  }
}

const json& array(const json& value, std::string_view what) {
  if (!value.is_array()) throw Error(fmt::format("{} must be an array", what));
  return value;  // NOLINT(*-const-ref-from-parameter): every value lives in the document.
}

void add_tile(const Source& source, const json& sides, const json* id, Draft& draft) {
  const std::string name = fmt::format("piece {}", draft.puzzle.tiles.size() + 1);
  const std::size_t wanted = tiles::side_count(draft.puzzle.shape);
  if (array(sides, name).size() != wanted) {
    throw Error(fmt::format("{} has {} sides, not {}{}", name, sides.size(), wanted,
                            draft.puzzle.tiles.empty()
                                ? advice_on_shape(source, sides.size(), draft.puzzle.shape)
                                : ""));
  }
  if (draft.puzzle.tiles.size() == tiles::max_tiles)
    throw Error(fmt::format("this is past the limit of {} tiles", tiles::max_tiles));
  tiles::Tile& tile = draft.puzzle.tiles.emplace_back();
  tile.sides.clear();
  for (const json& side : sides) tile.sides.push_back(word(side, "each side of " + name));
  if (id != nullptr) tile.id = word(*id, "the ID of " + name);
}

tiles::Placement placement(const json& object) {
  const auto turns =
      member(object, "turns") == nullptr ? 0 : number(object, "turns", 0, tiles::most_sides - 1);
  return {number(object, "tile", 1, tiles::max_tiles) - 1, static_cast<unsigned>(turns)};
}

void read_pieces(const Source& source, const json& object, const json& pieces, Draft& draft) {
  const json* const ids = member(object, "ids");
  if (ids != nullptr && array(*ids, "\"ids\"").size() != pieces.size())
    throw Error(R"("ids" and "pieces" differ in length)");
  for (const json& piece : array(pieces, "\"pieces\"")) {
    add_tile(source, piece, ids == nullptr ? nullptr : &(*ids)[draft.puzzle.tiles.size()], draft);
  }
  if (member(object, "n") != nullptr || member(object, "m") != nullptr) {
    draft.puzzle.height = number(object, "n", 1, tiles::max_tiles);
    draft.puzzle.width = number(object, "m", 1, tiles::max_tiles);
  }
  if (member(object, "width") != nullptr || member(object, "height") != nullptr) {
    draft.puzzle.height = number(object, "height", 1, tiles::max_tiles);
    draft.puzzle.width = number(object, "width", 1, tiles::max_tiles);
  }
  if (const json* const size = member(object, "size"))
    std::tie(draft.puzzle.width, draft.puzzle.height) = parse_size(word(*size, R"("size")"));
  if (const json* const sides = member(object, "sides"))
    draft.side_order = parse_side_order(word(*sides, R"("sides")"));
}

void read_board(const Source& source, const json& rows, Draft& draft) {
  const json blank = std::vector<std::string>(tiles::side_count(draft.puzzle.shape), ".");
  draft.order_is_fixed = draft.has_tiles_in_holes = true;
  for (const json& row : array(rows, "\"board\"")) {
    if (array(row, "a row of \"board\"").size() != rows[0].size())
      throw Error("the rows of \"board\" differ in length");
    draft.puzzle.width = row.size();
    ++draft.puzzle.height;
    for (const json& cell : row) {
      if (cell.is_null()) add_tile(source, blank, nullptr, draft);
      if (const json* const sides = member(cell, "sides"))
        add_tile(source, *sides, member(cell, "id"), draft);
      if (member(cell, "tile") != nullptr) draft.board.push_back(placement(cell));
    }
  }
}

void note_unknown_members(const Source& source, const json& object) {
  constexpr std::string_view known =
      "score most proved n m width height size sides pieces ids rotate frame match pins status "
      "problem board shape cells wrap spare reuse";
  for (auto entry = object.begin(); object.is_object() && entry != object.end(); ++entry) {
    if (!is_among(entry.key(), known))
      note(source, "the member " + excerpt(entry.key()) + " is ignored");
  }
}

bool flag(const json& object, std::string_view key) {
  const json* const value = member(object, key);
  if (value != nullptr && !value->is_boolean())
    throw Error(fmt::format("\"{}\" must be true or false", key));
  return value != nullptr && value->get<bool>();
}

/// In a solved board, "board" holds the tiles, so the cells are then called "cells".
void read_cells(const json& object, GivenShape given, Draft& draft) {
  if (const json* const shape = member(object, "shape"))
    draft.puzzle.shape = parse_shape(word(*shape, R"("shape")"));
  draft.puzzle.shape = given.value_or(draft.puzzle.shape);
  if (const json* const wrap = member(object, "wrap"))
    draft.puzzle.wrap =
        parse_wrap_setting(wrap->is_boolean() ? wrap->dump() : word(*wrap, R"("wrap")"));
  if (const json* const cells = member(object, "cells")) draft.cells = word(*cells, R"("cells")");
  const json* const board = member(object, "board");
  if (board == nullptr || member(object, "pieces") == nullptr) return;
  // An array of anything but text is a solved board that stands beside its puzzle.
  if (board->is_string()) draft.cells = board->get<std::string>();
  if (!board->is_array() || board->empty() || !board->front().is_string()) return;
  std::string drawing;
  for (const json& row : *board) drawing += word(row, R"(a row of "board")") + "/";
  draft.cells = drawing;
}

void read_rules(const json& object, tiles::Puzzle& puzzle) {
  puzzle.rotate = flag(object, "rotate");
  puzzle.spare = flag(object, "spare");
  puzzle.reuse = flag(object, "reuse");
  if (const json* const frame = member(object, "frame")) puzzle.frame = word(*frame, "\"frame\"");
  if (const json* const match = member(object, "match"))
    puzzle.match = parse_match(word(*match, "\"match\""));
  const json* const pins = member(object, "pins");
  if (pins == nullptr) return;
  for (const json& pin : array(*pins, "\"pins\"")) {
    puzzle.pins.push_back({number(pin, "row", 1, tiles::max_tiles) - 1,
                           number(pin, "column", 1, tiles::max_tiles) - 1, placement(pin)});
  }
}

}  // namespace

void read_json_puzzles(const Source& source, GivenShape shape, const DraftSink& sink) {
  for_each_value(source, [&](const json& value, std::size_t line) {
    Draft draft{.title = "JSON", .line = line};
    at_line(source, line, [&] {
      read_cells(value, shape, draft);
      if (const json* const pieces = value.is_array() ? &value : member(value, "pieces")) {
        read_pieces(source, value, *pieces, draft);
      } else if (const json* const rows = member(value, "board")) {
        read_board(source, *rows, draft);
      } else {
        throw Error(R"(the JSON has neither "pieces" nor "board")");
      }
      read_rules(value, draft.puzzle);
    });
    note_unknown_members(source, value);
    sink(std::move(draft));
  });
}

}  // namespace abut::formats
