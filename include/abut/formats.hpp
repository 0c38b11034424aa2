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

/// What settles how a file is read, where its contents don't.
struct Reading {
  /// Such as "edges" or "matrix". Empty lets the contents decide.
  std::string format{};
  /// So many lines at the start are ignored.
  std::size_t skip = 0;
  /// Whether the first line gives counts or names, or else is data.
  std::optional<bool> header{};
  /// The name or the number of the column that holds the values.
  std::string column{};
  /// Each pair of a graph is one-way.
  bool directed = false;
  /// What divides the cells of a table: "comma", "semicolon", "tab", "bar", "space" or "none".
  std::string separator{};
  /// Pairs to avoid are two-way, even if the problem or the file is directed.
  bool both_ways = false;
  /// Pairs to avoid may have numbers that are not among the values.
  bool ignore_unknown = false;
  /// A heading that a rule names. It shows that a file of values is a table, and which row has its
  /// headings.
  std::string known_heading{};
  /// The numbers in a grid give only the order of their cells, and not their steps.
  bool waypoints = false;
};

/// An option that would settle how a file is read, by its name in `Request`.
struct Remedy {
  std::string field;
  /// A flag's is "true" or "false". Where the user must choose, it is empty or a pattern such as
  /// WxH.
  std::string value{};
  /// What the user may choose from, if the file tells.
  std::vector<std::string> choices{};
};

/// A file's contents.
struct Source {
  std::string_view text{};
  /// What messages call it.
  std::string name = "input";
  /// Hears what the reader decided, such as that it skipped a title.
  std::function<void(std::string_view)> on_note{};
  Reading reading{};
  /// Hears what was understood, before each problem is given. An example is "g.txt was read as an
  /// edge list: 6 vertices and 9 edges, two-way".
  std::function<void(std::string_view)> on_read{};
  /// Words a remedy for an error or a note. By default it is a flag, such as "--format edges".
  std::function<std::string(const Remedy&)> spell{};
};

/// A file that is read only as far as it is needed.
struct Stream {
  /// Fills the front of a buffer, and returns the number of bytes, which is 0 at the end.
  std::function<std::size_t(std::span<char>)> read{};
  /// Its name, its notes and how to read it. Any text here comes before what `read` gives.
  Source source{};
  /// An empty file is refused, whereas an empty pipe is a stream of no graphs.
  bool is_file = false;
};

/// The count whose parts these files hold, one a line. Throws Error, with their names, if parts
/// are missing, repeated, unfinished, damaged or from another count.
Count merge(std::span<const Source> files);

/// As the "witness" of the command line's JSON. With `names`, value v is written as `names[v]`.
std::string write_witness(const Witness& witness, std::span<const std::string> names = {});

/// Such as "90s" and "4G".
Seconds read_duration(std::string_view text);
std::uint64_t read_bytes(std::string_view text);

namespace ring {

/// Such as "prime" or "1,2,5..n", and such as "knight" or "2,3".
Set read_set(std::string_view text, std::optional<Value> n = std::nullopt);
std::vector<Leap> read_moves(std::string_view text);

/// Numbers and ranges such as 1..20, with any usual separators.
std::vector<Value> read_values(const Source& source);

/// The same, or names. It sets a problem's `values`, any `names`, and the `columns` of a table.
Problem read_named_values(const Source& source);

/// Gives `sink` each graph of a file, in any format of the manual.
void read_graphs(const Source& source, const std::function<void(Problem)>& sink);

/// Adds to `problem.avoid` the pairs of a graph file, or those within each row of a file of groups.
/// The problem must have its names, if any. If it has its values, the file may hold no others.
void read_pairs_to_avoid(const Source& source, Problem& problem);

/// Adds pairs to `problem.avoid`. If only one of the two is one-way, the other's pairs are given in
/// both directions, so that both keep their meaning.
void add_pairs_to_avoid(std::vector<Edge> pairs, bool are_one_way, Problem& problem);

/// Adds to `problem.together` the pairs of a file, a pair in each row. The problem must have its
/// values and any names.
void read_pairs_together(const Source& source, Problem& problem);
/// Adds pairs to `problem.together`. Throws Error unless they have the problem's direction.
void add_pairs_together(const std::vector<Edge>& pairs, bool are_one_way, Problem& problem);

/// Which two columns of a table with these headings hold the ends of its edges. Throws Error if the
/// headings don't tell.
std::pair<std::size_t, std::size_t> edge_columns(std::span<const std::string> headings);

enum class GraphFormat : std::uint8_t { edges, dimacs, graph6, json };
/// By its name, such as "dimacs".
GraphFormat read_graph_format(std::string_view text);

/// Gives `sink` the graph of who may be neighbours, in pieces of text that `read_graphs` reads
/// back. DIMACS and graph6 number the values in rising order, from 1 and from 0. The status is
/// `counted`, with the number of edges, unless a limit stops it.
CountResult write_graph(const Problem& problem, GraphFormat format,
                        const std::function<void(std::string_view)>& sink,
                        const Options& options = {});

/// Tours of a board drawn with . for a cell, # for a hole, S and E for the ends of a chain, and
/// numbers for clues. Without `leaps`, the moves are those that the file names, or else steps.
Problem read_grid(const Source& source, const std::vector<Leap>& leaps = {}, Wrap wrap = {});

/// A path puzzle as text that `read_grid` reads back. The `leaps` are those that made its edges.
std::string write_grid(const Problem& puzzle, const std::vector<Leap>& leaps = {{0, 1}});

/// The board of a tour, with each cell's step.
std::string write_steps(const Problem& problem, std::span<const Value> answer);

/// Each value and the next as a row of CSV, which `read_pairs_to_avoid` reads back.
std::string write_pairs(const Problem& problem, std::span<const Value> answer);

/// Gives `sink` those lines of graph6, sparse6 or digraph6 for which `solve` has the status
/// `wanted`: unchanged, in order, and on the caller's thread, until it returns false. `rules` has
/// all but the graph. Memory is constant, and the result counts the lines given.
CountResult filter_graphs(const Stream& stream, Status wanted,
                          const std::function<bool(std::string_view)>& sink,
                          const Problem& rules = {}, const Options& options = {});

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
  std::optional<Shape> shape{};
  /// As for `with_board`.
  std::optional<std::string> board{};
  std::optional<Wrap> wrap{};
  std::optional<bool> spare{};
  std::optional<bool> reuse{};
  /// For a header line "board: FILE", gives what `read_outline` makes of that file. Without it,
  /// such a line is refused.
  std::function<std::string(const std::string& file)> open_board{};
};

/// A board that is drawn in a file, with . for a cell and # for a hole, as text for `with_board`.
std::string read_outline(const Source& source);
/// Whether `with_board` can take the text as it is, so that it does not name a file.
bool spells_a_board(std::string_view text);

/// "square", "hex" or "triangle".
Shape read_shape(std::string_view text);
std::string write_shape(Shape shape);

struct PuzzleFile {
  Puzzle puzzle{};
  /// In a saved game, the tiles that the player has put on the board, rightly or not.
  std::vector<Pin> placed{};
};

/// Gives `sink` each puzzle of a table, JSON, GNOME Tetravex save or board viewer link. The puzzles
/// before a fault are given before it is thrown.
void read_puzzles(const Source& source, const std::function<void(PuzzleFile)>& sink,
                  const Overrides& overrides = {});

/// One board of the puzzle, in which cells may be empty: a table, JSON or a viewer link.
Sketch read_board(const Source& source, const Puzzle& puzzle);

/// Such as "equal" or "sum:9".
Match read_match(std::string_view text);
std::string write_match(const Match& match);

enum class Format : std::uint8_t { table, json, zoj, link };

/// Text that `read_puzzles` reads back. Throws Error if the format can't hold the puzzle.
std::string write_puzzle(const Puzzle& puzzle, Format format = Format::table);

}  // namespace tiles
}  // namespace abut
