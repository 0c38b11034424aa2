#include "formats/json_writer.hpp"

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "formats/specs.hpp"

namespace abut::formats {
namespace {

/// Other programs that read puzzles expect numbers as numbers.
Json json_colour(const std::string& colour) {
  const std::int32_t number = to_number<std::int32_t>(colour).value_or(0);
  return std::to_string(number) == colour ? Json(number) : Json(colour);
}

/// `key_for_cells` is "board", unless that member holds the tiles of a solved board.
Json json_rules(const tiles::Puzzle& puzzle, const char* key_for_cells) {
  Json rules = Json::object();
  if (puzzle.shape != tiles::Shape::square) rules["shape"] = shape_name(puzzle.shape);
  if (const std::string cells = cells_beyond_size(puzzle); !cells.empty())
    rules[key_for_cells] = cells;
  if (puzzle.wrap != Wrap()) rules["wrap"] = wrap_name(puzzle.wrap);
  if (puzzle.spare) rules["spare"] = true;
  if (puzzle.reuse) rules["reuse"] = true;
  if (puzzle.rotate) rules["rotate"] = true;
  if (puzzle.frame) rules["frame"] = *puzzle.frame;
  if (puzzle.match != tiles::Match()) rules["match"] = match_name(puzzle.match);
  return rules;
}

}  // namespace

// The library puts spaces only in its layout of many lines. No string holds a bare line feed.
std::string json_text(const Json& json) {
  std::string line;
  for (const char c : json.dump(0, ' ', false, Json::error_handler_t::replace)) {
    // The library leaves DEL and the C1 controls as they are, and those can steer a terminal.
    const auto byte = static_cast<unsigned char>(c);
    const bool is_c1 = line.ends_with('\xc2') && byte < 0xa0;
    if (is_c1) line.pop_back();
    if (is_c1 || byte == 0x7f)
      line += fmt::format("\\u{:04x}", byte);
    else if (c != '\n' || line.back() == ',')
      line += c == '\n' ? ' ' : c;
  }
  return line;
}

Json joined(Json first, const Json& second) {
  first.update(second);
  return first;
}

ring::LineStyle json_values_style(Json members) {
  members["values"] = Json::array();
  const std::string line = json_line(members);
  const std::size_t close = line.rfind(']');
  return {line.substr(0, close), ", ", line.substr(close)};
}

std::string_view status_name(Status status) {
  constexpr std::array names{"solved", "impossible", "counted", "stopped", "valid",  "invalid",
                             "part",   "estimated",  "best",    "scored",  "longest"};
  return names.at(static_cast<std::size_t>(status));
}

Json json_reason(const Result& result, std::span<const std::string> names) {
  Json members = Json::object();
  if (!result.reason.empty()) members["reason"] = result.reason;
  if (result.witness) members["witness"] = json_witness(*result.witness, names);
  return members;
}

Json json_puzzle(const tiles::Puzzle& puzzle) {
  Json json = json_rules(puzzle, "board");
  if (!json.contains("board")) json = joined({{"n", puzzle.height}, {"m", puzzle.width}}, json);
  const bool has_ids =
      std::ranges::any_of(puzzle.tiles, [](const tiles::Tile& tile) { return !tile.id.empty(); });
  for (const auto& [sides, id] : puzzle.tiles) {
    Json& piece = json["pieces"].emplace_back();
    for (const std::string& colour : sides) piece.push_back(json_colour(colour));
    if (has_ids) json["ids"].push_back(id);
  }
  for (const auto& [row, column, placement] : puzzle.pins) {
    json["pins"].push_back({{"row", row + 1},
                            {"column", column + 1},
                            {"tile", placement.tile + 1},
                            {"turns", placement.turns}});
  }
  return json;
}

Json json_placement(const tiles::Puzzle& puzzle, const tiles::Placement& placement) {
  const auto& [sides, id] = puzzle.tiles[placement.tile];
  Json json{{"tile", placement.tile + 1},
            {"turns", placement.turns},
            {"sides", std::vector<std::string>(tiles::turned(sides, placement.turns))}};
  if (!id.empty()) json["id"] = id;
  return json;
}

Json json_board(const tiles::Puzzle& puzzle, const tiles::Board& board) {
  Json rows;
  auto placement = board.begin();
  for (std::size_t place = 0; place < puzzle.width * puzzle.height; ++place) {
    const bool is_hole = !puzzle.holes.empty() && puzzle.holes[place];
    rows[place / puzzle.width].push_back(is_hole ? Json() : json_placement(puzzle, *placement++));
  }
  return joined({{"board", std::move(rows)}}, json_rules(puzzle, "cells"));
}

}  // namespace abut::formats
