// The grammar of all files with a tile in each row:
//
//     file     titles, then one puzzle after another, and perhaps the 0 that ends ZOJ's games
//     puzzle   a size, settings such as "rotate: yes" and headings, each optional, then its tiles
//     tile     a cell for each side, or the cells below the headings, or a character for each side
//
// The tiles of one puzzle all have the same form, so "Cats" above rows of four is a title.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/words.hpp"
#include "formats/headings.hpp"
#include "formats/tiles/doubts.hpp"
#include "formats/tiles/settings.hpp"
#include "formats/tiles/table_writer.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

/// One puzzle, while its rows are being read.
struct Sheet {
  Draft draft{.line = 0};
  std::optional<Columns> columns{};
  /// A number alone on its line: the side or the number of tiles.
  std::optional<std::size_t> lone_number{};
  bool has_size = false;
  /// It has a line "size:" or "board:", as every file does that abut writes.
  bool is_puzzle_file = false;
  bool is_packed = false;
  std::size_t tiles_per_row = 1;
  /// The line of a setting that has tiles above it and none below.
  std::size_t trailing_setting = 0;
  /// The rows that were read as a title, or as a size without its x.
  std::vector<Row> passed_rows{};
  /// Colours that are not in quotes or below headings, with how often they occur and a line.
  std::map<std::string, std::pair<std::size_t, std::size_t>> bare_colours{};
};

class TileTable {
 public:
  TileTable(const Source& source, GivenShape shape, const DraftSink& sink)
      : source_(source),
        given_shape_(shape),
        sink_(sink),
        table_(source, {separator_of(source, Spaces::divide), false, true}) {}

  void read() {
    constexpr std::size_t longest_line = 1 << 17;
    Lines lines(source_);
    for (Line line; !table_.is_list() && lines.next(line);) {
      if (line.text.size() > longest_line)
        fail(source_, line.number, "this line is far too long for a tile");
    }
    bool owes_header = source_.reading.header == true;
    for (Row row; table_.next(row);) {
      if (has_ended_) fail(source_, row.number, "there is more after the 0 that ends the games");
      if (!read_description(row, std::exchange(owes_header, false)) && !read_tiles(row))
        read_other(row);
    }
    close_sheet();
    if (puzzles_ == 0) throw Error(source_.name + " has no tiles");
  }

 private:
  [[nodiscard]] std::size_t tile_count() const { return sheet_.draft.puzzle.tiles.size(); }
  [[nodiscard]] tiles::Shape shape() const {
    return given_shape_.value_or(sheet_.draft.puzzle.shape);
  }
  [[nodiscard]] bool has_squares() const { return shape() == tiles::Shape::square; }
  [[nodiscard]] std::size_t side_count() const { return tiles::side_count(shape()); }
  [[nodiscard]] bool has_board() const { return sheet_.has_size || sheet_.draft.cells; }
  [[nodiscard]] bool is_at_top() const { return puzzles_ == 0 && tile_count() == 0; }
  [[nodiscard]] Row next_row() const {
    Row next;
    if (Table(table_).next(next)) take_pin_mark(next, side_count());
    return next;
  }

  /// Reads a setting or the headings, or skips a line that heads the tiles.
  bool read_description(const Row& row, bool is_claimed_as_header) {
    refuse_verdict(source_, row);
    if (const auto setting = as_setting(row)) {
      read_setting(row, *setting);
      return true;
    }
    if (tile_count() > 0) return false;
    refuse_headings_of_another_shape(row);
    if (const auto columns = as_columns(row, shape());
        columns && !sheet_.columns && (source_.reading.header != false || sheet_.is_puzzle_file)) {
      for (const std::string& name : columns->others) {
        note(source_, "the column " + excerpt(name) + " is ignored");
        sheet_.draft.has_copies_column |= is_among(name, "count copies quantity qty");
      }
      sheet_.columns = columns;
      sheet_.draft.side_order = columns->order;
      return true;
    }
    if (has_board() || sheet_.columns || source_.reading.header == false) return false;
    if (has_squares() && lacks_a_side(row))
      fail(source_, row.number, "this header names only three of the four sides");
    if (is_claimed_as_header) {
      if (as_size(row) && unpacked(row, side_count()).empty()) return false;
      note(source_, fmt::format("skipped line {} as a header: {}", row.number, row.shown()));
    } else if (!is_above_tiles(row) || !skips_title(row)) {
      return false;
    }
    // Four words right above the tiles may name the sides in another language.
    if (has_squares() && row.filled() == 4 && !row.text.starts_with('#') &&
        next_row().filled() == 4 && std::ranges::none_of(row.cells, looks_numeric, &Cell::text))
      sheet_.draft.order_hint = row.number;
    return true;
  }

  void refuse_headings_of_another_shape(const Row& row) const {
    const std::optional<tiles::Shape> other = other_shape_headed_by(row, shape());
    // In a file that abut wrote, a tile may have any words for its colours.
    const bool may_be_tile =
        row.filled() == side_count() && (sheet_.is_puzzle_file || source_.reading.header == false);
    if (!other || sheet_.columns || may_be_tile) return;
    const std::size_t sides = tiles::side_count(*other);
    fail(source_, row.number,
         (has_squares() && sides == 3
              ? "this header names only three of the four sides"
              : fmt::format("this header names {} sides, not {}", sides, side_count())) +
             advice_on_shape(source_, sides, shape()));
  }

  bool skips_title(const Row& row) {
    if (!skipped_as_title(row, table_)) return false;
    sheet_.passed_rows.push_back(row);
    return true;
  }

  void find_order_hint() {
    Lines lines(source_);
    for (Line line; lines.next(line) && line.number < sheet_.draft.tile_lines.front();) {
      if (names_another_order(line.text)) sheet_.draft.order_hint = line.number;
    }
  }

  /// Whether a line that has the shape of a tile is followed by what must come before any tile, or
  /// by tiles of numbers when it has none.
  [[nodiscard]] bool is_above_tiles(const Row& row) const {
    const Row next = next_row();
    if (row.is_numeric() || next.cells.empty()) return false;
    if ((as_columns(next, shape()) && next[1].size() > 1) ||
        is_among(as_setting(next).value_or(Setting()).key, "size shape board"))
      return true;
    return std::ranges::none_of(row.cells, looks_numeric, &Cell::text) &&
           std::ranges::all_of(table_.peek(), [&](Row other) {
             return take_pin_mark(other, side_count()), other.is_numeric();
           });
  }

  bool read_tiles(Row row) {
    const bool is_pinned = take_pin_mark(row, side_count());
    std::vector<Cell> sides =
        sheet_.columns ? under_headings(row, *sheet_.columns) : unpacked(row, side_count());
    if (!sheet_.columns) {
      // Above rows of four, a word of four characters is a title or a count.
      if (tile_count() == 0)
        sheet_.is_packed =
            !sides.empty() && next_row().cells.size() < std::min<std::size_t>(side_count(), 4);
      if (!sheet_.is_packed) sides = row.cells;
    }
    const std::size_t count = sides.size() / side_count();
    if (count == 0 || sides.size() % side_count() != 0 ||
        std::ranges::count(sides, "", &Cell::text) > 0 ||
        (count > 1 && !(has_squares() && row.is_numeric())))
      return false;
    if (is_comment(row)) return true;
    if (tile_count() > 0 && count != sheet_.tiles_per_row) return false;
    sheet_.tiles_per_row = count;
    if (is_pinned) sheet_.draft.pinned_in_place.push_back(tile_count() + count - 1);
    for (std::size_t first = 0; first < sides.size(); first += side_count())
      at_line(source_, row.number,
              [&] { add_tile(row, std::span(sides).subspan(first, side_count())); });
    return true;
  }

  /// As "#top right bottom left" is beside tiles of numbers.
  [[nodiscard]] bool is_comment(const Row& row) const {
    if (!row.text.starts_with('#') || sheet_.columns || std::ranges::count(row.text, '#') > 1 ||
        std::ranges::any_of(row.cells, looks_numeric, &Cell::text))
      return false;
    return tile_count() == 0
               ? next_row().is_numeric() && !next_row().cells.empty()
               : std::ranges::all_of(sheet_.draft.puzzle.tiles.back().sides, looks_numeric);
  }

  static std::vector<Cell> under_headings(const Row& row, const Columns& columns) {
    std::vector<Cell> sides;
    if (row.cells.size() > columns.count || row.cells.size() <= std::ranges::max(columns.positions))
      return sides;
    for (const std::size_t position : columns.positions) sides.push_back(row.cells[position]);
    return sides;
  }

  void add_tile(const Row& row, std::span<Cell> sides) {
    if (tile_count() == tiles::max_tiles)
      throw Error(fmt::format("this is past the limit of {} tiles", tiles::max_tiles));
    if (sheet_.columns && !sheet_.is_puzzle_file && as_columns(row, shape()) && row[1].size() > 1)
      throw Error("the headings come a second time; start each puzzle with 'size:'");
    tiles::Tile& tile = sheet_.draft.puzzle.tiles.emplace_back();
    tile.sides.clear();
    for (Cell& cell : sides) tile.sides.push_back(colour_in(cell, row.number));
    if (sheet_.columns && sheet_.columns->id) tile.id = row[*sheet_.columns->id];
    sheet_.draft.tile_lines.push_back(row.number);
    sheet_.trailing_setting = 0;
    if (sheet_.draft.line == 0) sheet_.draft.line = row.number;
  }

  std::string colour_in(Cell& cell, std::size_t line) {
    if (sheet_.is_puzzle_file && cell.kind == Cell::Kind::word) {
      if (!needs_quotes(cell.text)) return cell.text;  // As abut itself writes it.
      cell.kind = Cell::Kind::field;
    }
    if (sheet_.columns && cell.kind == Cell::Kind::field) cell.kind = Cell::Kind::headed;
    require_alphabet(cell, "colour");
    if (cell.kind == Cell::Kind::word || cell.kind == Cell::Kind::field) {
      auto& [count, last_line] = sheet_.bare_colours[cell.text];
      ++count;
      last_line = line;
    }
    return cell.text;
  }

  /// A row's number or a remark, as in "1 red" or "blue corner", would make a colour of its own.
  void refuse_colours_with_remarks() const {
    for (const auto& [colour, use] : sheet_.bare_colours) {
      const std::vector<std::string_view> words = words_of(colour);
      const auto is_colour = [&](std::string_view word) {
        return looks_numeric(word) || sheet_.bare_colours.contains(std::string(word));
      };
      const bool has_remark = use.first == 1 && words.size() > 1 &&
                              (is_colour(words.front()) || is_colour(words.back()));
      if (has_remark || (colour.size() > 1 && colour.ends_with('.')))
        fail(source_, use.second,
             excerpt(colour) +
                 " seems to be a colour with something else; if it is one colour, put it in double "
                 "quotes");
    }
  }

  void read_other(const Row& row) {
    if (row.text.starts_with('#') && !looks_numeric(row[0])) return;
    // Among triangles, two numbers are a tile that has lost a side, and not the next puzzle's size.
    const bool is_short_triangle = side_count() == 3 && row.filled() == 2;
    const bool may_begin_puzzle = sheet_.has_size && !is_short_triangle;
    if (const auto size = as_size(row);
        size && (tile_count() == 0 || may_begin_puzzle || size == "0"))
      return read_size(row, *size);
    if (tile_count() == 0 && !sheet_.columns && begins_another_shape(row)) refuse_sides(row);
    if (tile_count() == 0 && (!sheet_.columns || row.filled() < 3) &&
        row.filled() != next_row().filled() && skips_title(row))
      return;
    if (tile_count() == 0 && row.filled() < 3 && skips_title(row)) return;
    // As in "8 8 12", where the number of colours follows the size.
    if (has_squares() && is_at_top() && !sheet_.has_size && row.cells.size() == 3 &&
        row.is_numeric() && next_row().cells.size() >= 4 && source_.reading.header != false) {
      note(source_, fmt::format("line {} is read as the board's size and a count", row.number));
      return read_size(row, fmt::format("{}x{}", row[0], row[1]));
    }
    if (sheet_.columns)
      fail(source_, row.number,
           row.shown() +
               " does not have a colour under each side of the header, and no further cells");
    refuse_sides(row);
  }

  /// Whether this row and all that follow have the three or six sides of another shape. They must
  /// not be skipped one by one as titles.
  [[nodiscard]] bool begins_another_shape(const Row& row) const {
    return row.filled() != side_count() &&
           !advice_on_shape(source_, row.filled(), shape()).empty() &&
           std::ranges::all_of(table_.peek(), [&](const Row& other) {
             return other.filled() == row.filled() || as_setting(other);
           });
  }

  [[noreturn]] void refuse_sides(const Row& row) const {
    std::string advice = tile_count() == 0 ? advice_on_shape(source_, row.filled(), shape()) : "";
    if (row.filled() == side_count()) advice = ", but not in the form of the other tiles";
    if (row.filled() == side_count() + 1) {
      advice = has_squares() ? "Top,Right,Bottom,Left"
                             : fmt::to_string(fmt::join(headings_for(shape()), ","));
      advice = "; if one is an ID, add a header such as ID," + advice;
    }
    const std::string tile = has_squares()                  ? "tile has four"
                             : shape() == tiles::Shape::hex ? "hexagon has six"
                                                            : "triangle has three";
    fail(source_, row.number,
         fmt::format("a {} sides, and {} has {}{}", tile, row.shown(),
                     counted(row.filled(), "value"), advice));
  }

  void read_size(const Row& row, const std::string& size) {
    if (size == "0" && is_at_top() &&
        source_.reading.header != false)  // No game has begun, so it counts something else.
      return note(source_, fmt::format("skipped line {} as a header: '0'", row.number));
    const std::optional<Columns> columns = sheet_.columns;
    if (sheet_.has_size || size == "0") close_sheet();
    has_ended_ = size == "0";
    if (has_ended_) return;
    sheet_.columns = columns;
    if (columns) sheet_.draft.side_order = columns->order;
    sheet_.draft.line = row.number;
    sheet_.has_size = true;
    if (!has_any(row.text, "xX")) sheet_.passed_rows.push_back(row);
    at_line(source_, row.number, [&] {
      // Only a first number may be the number of tiles. Later ones are the sizes of games.
      if (puzzles_ > 0 || has(size, "x")) return apply({"size", size}, sheet_.draft);
      sheet_.lone_number = parse_number(size, 1, tiles::max_tiles);
    });
  }

  void read_setting(const Row& row, const Setting& setting) {
    const bool names_cells = setting.key == "size" || setting.key == "board";
    // A puzzle may have one of each, in either order, above its tiles.
    const bool is_second = setting.key == "size" ? sheet_.has_size : sheet_.draft.cells.has_value();
    if (names_cells && (is_second || (tile_count() > 0 && has_board()))) {
      if (sheet_.trailing_setting != 0)
        fail(source_, sheet_.trailing_setting,
             "this stands between two puzzles; put it right below the '" + setting.key +
                 ":' that it belongs to");
      close_sheet();
    }
    const bool is_cut_short =
        has_only(setting.value, ".#^v/ ") && !has(row.text, "\"") &&
        std::ranges::count(row.text, '#') > std::ranges::count(setting.value, '#');
    if (setting.key == "board" && is_cut_short)
      fail(source_, row.number, "a # here starts a comment; put the drawing in double quotes");
    if (sheet_.draft.line == 0) sheet_.draft.line = row.number;
    if (tile_count() > 0) sheet_.trailing_setting = row.number;
    sheet_.has_size |= setting.key == "size";
    sheet_.is_puzzle_file |= names_cells;
    at_line(source_, row.number, [&] { apply(setting, sheet_.draft); });
    sheet_.draft.pin_lines.resize(sheet_.draft.puzzle.pins.size(), row.number);
  }

  void close_sheet() {
    if (tile_count() == 0 && !has_board()) return;
    refuse_colours_with_remarks();
    if (puzzles_ == 0 && tile_count() > 0 && has_squares()) find_order_hint();
    tiles::Puzzle& puzzle = sheet_.draft.puzzle;
    puzzle.shape = shape();
    doubt_passed_rows(sheet_.passed_rows, sheet_.draft);
    if (!sheet_.columns) doubt_first_tile(source_, has_board(), sheet_.draft);
    if (const auto number = sheet_.lone_number; number && tile_count() != *number)
      puzzle.width = puzzle.height = *number;
    // Each line is a row of the board, unless a size is given.
    if (!has_board() && sheet_.tiles_per_row > 1 && tile_count() > sheet_.tiles_per_row) {
      puzzle.width = sheet_.tiles_per_row;
      puzzle.height = tile_count() / puzzle.width;
    }
    ++puzzles_;
    sink_(std::exchange(sheet_, {}).draft);
  }

  const Source& source_;
  GivenShape given_shape_;
  const DraftSink& sink_;
  Table table_;
  Sheet sheet_;
  std::size_t puzzles_ = 0;
  bool has_ended_ = false;
};

}  // namespace

void read_tables(const Source& source, GivenShape shape, const DraftSink& sink) {
  TileTable(source, shape, sink).read();
}

}  // namespace abut::formats
