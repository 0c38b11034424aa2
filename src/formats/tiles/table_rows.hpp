// What each row of a tile table is, taken by itself.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/specs.hpp"
#include "formats/table.hpp"

namespace abut::formats {

/// A line such as "size: 6x4".
struct Setting {
  std::string key;
  std::string value;
};
std::optional<Setting> as_setting(const Row& row);
/// `as_setting` also gives lines that were meant as a setting but have another key, such as
/// "width".
bool is_setting(std::string_view key);

/// A row that names all of a tile's sides, and perhaps other columns.
struct Columns {
  /// A square's go from left to right, and `order` says which side each is. Those of other shapes
  /// go clockwise.
  std::vector<std::size_t> positions{};
  SideOrder order = clockwise;
  std::optional<std::size_t> id{};
  std::size_t count = 0;
  std::vector<std::string> others{};
};
std::optional<Columns> as_columns(const Row& row, tiles::Shape shape);
/// The shape whose sides the row names, if that is not the expected one.
std::optional<tiles::Shape> other_shape_headed_by(const Row& row, tiles::Shape shape);
/// The headings that abut writes, clockwise.
tiles::Sides headings_for(tiles::Shape shape);

/// Whether a row names three sides in whole words, as headings do that have lost a column.
bool lacks_a_side(const Row& row);

/// Whether a comment or a title names the four sides in an order other than the usual one.
bool names_another_order(std::string_view line);

/// A row of one or two numbers, or 6x4. One number may be the side or the number of tiles.
std::optional<std::string> as_size(const Row& row);

/// Removes the @ that pins a tile in EPITA's files, and says whether there was one.
bool take_pin_mark(Row& row, std::size_t sides);
/// A lone word with a character for each side, such as 2337, as a cell for each. Otherwise empty.
std::vector<Cell> unpacked(const Row& row, std::size_t sides);

}  // namespace abut::formats
