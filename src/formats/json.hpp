// JSON: puzzles with "n" rows, "m" columns and "pieces", and the answers that --json prints.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/draft.hpp"

namespace abut::formats {

bool is_json(const Source& source);

/// An array of numbers, or an object with one under "values".
std::vector<ring::Value> read_json_values(const Source& source);

/// One object after another, each a puzzle or a solved board.
void read_json_puzzles(const Source& source, const DraftSink& sink);

/// A JSON string. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

std::string write_json_puzzle(const tiles::Puzzle& puzzle);

/// The members of an object that give the rules, each after a comma.
std::string json_rules(const tiles::Puzzle& puzzle);

/// The members of an object for one tile as it lies: "tile", "turns", "sides" and any "id".
std::string json_placement(const tiles::Puzzle& puzzle, const tiles::Placement& placement);

/// Rows of placements.
std::string json_board(const tiles::Puzzle& puzzle, const tiles::Board& board);

}  // namespace abut::formats
