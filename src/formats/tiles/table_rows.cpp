#include "formats/tiles/table_rows.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/words.hpp"
#include "tiles/model/topology.hpp"

namespace abut::formats {
namespace {

constexpr std::size_t longest_key = 6;
constexpr std::string_view id_headings = "tile piece card name number no no. label #";

std::optional<std::size_t> side_named(std::string name, tiles::Shape shape = tiles::Shape::square) {
  const std::size_t whole_length = name.size();
  for (const std::string_view extra : {"side", "edge", "colour", "color"}) {
    if (const std::size_t at = name.find(extra); at != std::string::npos)
      name.erase(at, extra.size());
  }
  const bool says_side = name.size() < whole_length;
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  constexpr std::array<std::array<std::string_view, tiles::most_sides>, 3> names_by_shape{
      {{"top north up n t u", "right east e r", "bottom south down s b d", "left west w l"},
       {"top north up n", "upperright topright northeast ne", "lowerright bottomright southeast se",
        "bottom south down s", "lowerleft bottomleft southwest sw",
        "upperleft topleft northwest nw"},
       {"base bottom horizontal", "left", "right"}}};
  for (std::size_t side = 0; side < tiles::side_count(shape); ++side) {
    // A square has no lettered sides, because there "b" and "d" stand for the bottom.
    const bool is_counted =
        name == std::to_string(side + 1) ||
        (shape != tiles::Shape::square && name == std::string(1, static_cast<char>('a' + side)));
    if (is_among(name, names_by_shape[static_cast<std::size_t>(shape)][side]) ||
        (says_side && is_counted))
      return side;
  }
  return std::nullopt;
}

constexpr std::string_view setting_keys =
    "size shape board wrap rotate frame match spare reuse sides pin";

/// A line such as "width: 4" or "warp: xy" was meant to change the puzzle, so it must not be
/// skipped as a title.
bool is_misnamed_setting(std::string_view key, std::string_view value) {
  const auto is_a_slip_for = [&](std::string_view known) {
    return edit_distance(key, known) == 1 || std::ranges::is_permutation(key, known);
  };
  return is_among(key,
                  "width height rows columns cols rotation rotations rotated turn border pins "
                  "order cells holes torus") ||
         (key.size() <= longest_key + 1 && words_of(value).size() == 1 &&
          std::ranges::any_of(words_of(setting_keys), is_a_slip_for));
}

/// "rotate" alone means yes. With a value, only a word that leaves no doubt will do, since a title
/// may begin with any key.
std::optional<Setting> setting_without_colon(const std::vector<Cell>& cells) {
  const std::string key = cells.empty() ? "" : lower_case(cells[0].text);
  const bool is_flag = is_among(key, "rotate spare reuse wrap");
  if (cells.size() == 1 && is_flag) return Setting{key, "yes"};
  if (cells.size() == 2 && (is_flag || key == "shape") &&
      is_among(cells[1].text, "yes no true false x y xy square hex triangle"))
    return Setting{key, cells[1].text};
  return std::nullopt;
}

/// Headings that name a hexagon's sides as it lies with a corner at the top, or that number or
/// letter the sides after a heading for the ID. Both are read clockwise.
std::optional<std::size_t> side_by_position(const Row& row, std::size_t position,
                                            tiles::Shape shape) {
  const std::size_t sides = tiles::side_count(shape);
  const std::size_t first = is_among(row[0], id_headings) || is_among(row[0], "id") ? 1 : 0;
  if (shape == tiles::Shape::square || row.cells.size() != first + sides || position < first)
    return std::nullopt;
  std::string names;
  for (std::size_t index = first; index < row.cells.size(); ++index)
    names += lower_case(row[index]) + " ";
  const bool is_counted = first == 1 && (std::string_view("1 2 3 4 5 6 ").starts_with(names) ||
                                         std::string_view("a b c d e f ").starts_with(names));
  return is_counted || names == "ne e se sw w nw " ? std::optional(position - first) : std::nullopt;
}

}  // namespace

bool is_setting(std::string_view key) { return is_among(key, setting_keys); }

std::optional<Setting> as_setting(const Row& row) {
  if (!has_any(row.text, ":=") && !is_setting(row[0])) return std::nullopt;
  const auto is_quoted = [](const Cell& cell) { return cell.kind == Cell::Kind::quoted; };
  if (row.filled() >= 4 && std::ranges::any_of(row.cells, is_quoted)) return std::nullopt;
  const std::vector<Cell> cells = row.cells.size() == 1 ? cells_of(row[0], white_space) : row.cells;
  std::string text;
  for (const Cell& cell : cells) text += cell.text + " ";
  const std::size_t colon = text.find_first_of(":=");
  const std::string key = lower_case(trimmed(std::string_view(text).substr(0, colon)));
  if (colon == std::string::npos) return setting_without_colon(cells);
  // A spreadsheet pads a short row with separators.
  std::string_view value = trimmed(std::string_view(text).substr(colon + 1));
  if (key != "frame" || value.size() > 1) {
    value = value.substr(0, value.find_last_not_of(",; ") + 1);
    value.remove_prefix(std::min(value.find_first_not_of(",; "), value.size()));
  }
  if (!is_setting(key) && !is_misnamed_setting(key, value)) return std::nullopt;
  if (cells.size() == 2 && is_quoted(cells[1])) return Setting{key, cells[1].text};
  return Setting{key, std::string(value)};
}

std::optional<Columns> as_columns(const Row& row, tiles::Shape shape) {
  if (row.is_numeric()) return std::nullopt;
  Columns columns{.count = row.width};
  std::map<std::size_t, std::size_t> by_side;
  for (std::size_t position = 0; position < row.cells.size(); ++position) {
    if (by_side.size() + row.cells.size() - position < tiles::side_count(shape))
      return std::nullopt;
    const std::string name = lower_case(row[position]);
    std::optional<std::size_t> side = side_by_position(row, position, shape);
    if (!side) side = side_named(name, shape);
    if (side) {
      if (!by_side.try_emplace(*side, position).second) return std::nullopt;
      if (shape == tiles::Shape::square) columns.order[columns.positions.size()] = *side;
      columns.positions.push_back(position);
    } else if (name.ends_with("id") || (!columns.id && is_among(name, id_headings))) {
      columns.id = position;
    } else if (!name.empty()) {
      columns.others.emplace_back(row[position]);
    }
  }
  if (by_side.size() != tiles::side_count(shape)) return std::nullopt;
  for (const auto& [side, position] : by_side) {
    if (shape != tiles::Shape::square) columns.positions[side] = position;
  }
  return columns;
}

tiles::Sides headings_for(tiles::Shape shape) {
  if (shape == tiles::Shape::square) return {"top", "right", "bottom", "left"};
  if (shape == tiles::Shape::triangle) return {"base", "left", "right"};
  return {"top", "upper-right", "lower-right", "bottom", "lower-left", "upper-left"};
}

std::optional<tiles::Shape> other_shape_headed_by(const Row& row, tiles::Shape shape) {
  // The headings of a shape with more sides may well include those of one with fewer.
  for (const tiles::Shape other :
       {tiles::Shape::hex, tiles::Shape::square, tiles::Shape::triangle}) {
    if (as_columns(row, other)) return other == shape ? std::nullopt : std::optional(other);
  }
  return std::nullopt;
}

bool lacks_a_side(const Row& row) {
  std::set<std::optional<std::size_t>> sides{std::nullopt};
  for (const Cell& cell : row.cells) {
    if (cell.text.size() > 1) sides.insert(side_named(lower_case(cell.text)));
  }
  return sides.size() - 1 == 3 && !as_columns(row, tiles::Shape::square);
}

bool names_another_order(std::string_view line) {
  std::string text(line);
  std::ranges::replace_if(text, [](char c) { return !is_letter(c); }, ' ');
  std::vector<std::size_t> in_words;
  std::vector<std::size_t> in_letters;
  for (const std::string_view word : words_of(text)) {
    if (word != "NESW" && std::ranges::is_permutation(word, std::string_view("NESW"))) return true;
    if (const auto side = side_named(lower_case(word)))
      (word.size() > 1 ? in_words : in_letters).push_back(*side);
  }
  const auto is_another = [](const std::vector<std::size_t>& order) {
    return std::ranges::is_permutation(order, clockwise) && !std::ranges::equal(order, clockwise);
  };
  return is_another(in_words) || is_another(in_letters);
}

std::optional<std::string> as_size(const Row& row) {
  std::string size;
  for (const std::string_view word : words_of(row.text.substr(0, row.text.find('#')))) {
    if (!has_only(word, "0123456789xX+-")) return std::nullopt;
    if (!is_among(word, "x")) size += (size.empty() ? "" : "x") + lower_case(word);
  }
  return std::ranges::count(size, 'x') < 2 && !size.empty() ? std::optional(size) : std::nullopt;
}

std::vector<Cell> unpacked(const Row& row, std::size_t sides) {
  std::vector<Cell> cells;
  if (row.cells.size() != 1 || has(row[0], " ")) return cells;
  for (const char byte : row[0].substr(0, 32)) {
    if ((byte & 0xc0) != 0x80 || cells.empty()) cells.push_back({"", Cell::Kind::quoted});
    cells.back().text += byte;
  }
  return cells.size() == sides ? cells : std::vector<Cell>();
}

bool take_pin_mark(Row& row, std::size_t sides) {
  Cell& last = row.cells.back();
  if (last.kind == Cell::Kind::quoted || !last.text.ends_with('@') || !unpacked(row, sides).empty())
    return false;
  if (last.text != "@") {
    last.text = trimmed(std::string_view(last.text).substr(0, last.text.size() - 1));
    return true;
  }
  if (row.cells.size() == sides || row.cells.size() == 1) return false;
  row.cells.pop_back();
  return true;
}

}  // namespace abut::formats
