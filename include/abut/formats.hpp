// Reading and writing the files that people have. Text is UTF-8. Readers throw abut::Error, with
// the line and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "abut/ring.hpp"
#include "abut/tiles.hpp"

namespace abut {

/// A file's contents.
struct Source {
  std::string_view text{};
  /// What messages call it.
  std::string name = "input";
  /// Hears what the reader decided, such as that it skipped a title.
  std::function<void(std::string_view)> on_note{};
};

/// The count whose parts these files hold, one a line. Throws Error, with their names, if parts
/// are missing, repeated, unfinished, damaged or from another count.
Count merge(std::span<const Source> files);

namespace ring {

/// Numbers and ranges such as 1..20, with any usual separators.
std::vector<Value> read_values(const Source& source);

/// Gives `sink` each graph of an edge list, DIMACS, TSPLIB or graph6 file, as values and edges.
void read_graphs(const Source& source, const std::function<void(Problem)>& sink);

}  // namespace ring

namespace tiles {

/// What overrides the file.
struct Overrides {
  /// Width and height.
  std::optional<std::pair<std::size_t, std::size_t>> size{};
  std::optional<bool> rotate{};
  std::optional<std::string> frame{};
  std::optional<Match> match{};
  /// The file's side order in the letters N, E, S and W.
  std::optional<std::string> sides{};
};

struct PuzzleFile {
  Puzzle puzzle{};
  /// In a saved game, the tiles that the player has put on the board, rightly or not.
  std::vector<Pin> placed{};
};

/// Gives `sink` each puzzle of a table, JSON, GNOME Tetravex save or board viewer link. The puzzles
/// before a fault are given before it is thrown.
void read_puzzles(const Source& source, const std::function<void(PuzzleFile)>& sink,
                  const Overrides& overrides = {});

enum class Format : std::uint8_t { table, json, zoj, link };

/// Text that `read_puzzles` reads back. Throws Error if the format can't hold the puzzle.
std::string write_puzzle(const Puzzle& puzzle, Format format = Format::table);

}  // namespace tiles
}  // namespace abut
