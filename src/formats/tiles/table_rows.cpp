#include "formats/tiles/table_rows.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/words.hpp"
#include "tiles/model/topology.hpp"

namespace abut::formats {
namespace {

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
    if (is_among(name, names_by_shape[static_cast<std::size_t>(shape)][side]) ||
        (says_side && name == std::to_string(side + 1)))
      return side;
  }
  return std::nullopt;
}

}  // namespace

bool is_misnamed_setting(std::string_view key) {
  return is_among(key,
                  "width height rows columns cols rotation rotations rotated turn border pins "
                  "order shapes cells holes torus wraps spares reused");
}

std::optional<Setting> as_setting(const Row& row) {
  if (!has_any(row.text, ":=") && !is_among(row[0], "rotate spare reuse wrap")) return std::nullopt;
  const auto is_quoted = [](const Cell& cell) { return cell.kind == Cell::Kind::quoted; };
  if (row.filled() >= 4 && std::ranges::any_of(row.cells, is_quoted)) return std::nullopt;
  const std::vector<Cell> cells = row.cells.size() == 1 ? cells_of(row[0], white_space) : row.cells;
  std::string text;
  for (const Cell& cell : cells) text += cell.text + " ";
  const std::size_t colon = text.find_first_of(":=");
  const std::string key = lower_case(trimmed(std::string_view(text).substr(0, colon)));
  if (colon == std::string::npos)
    return is_among(key, "rotate spare reuse wrap") ? std::optional(Setting{key, "yes"})
                                                    : std::nullopt;
  if (!is_among(key, "size rotate frame match sides pin shape board wrap spare reuse") &&
      !is_misnamed_setting(key))
    return std::nullopt;
  if (cells.size() == 2 && is_quoted(cells[1])) return Setting{key, cells[1].text};
  return Setting{key, std::string(trimmed(std::string_view(text).substr(colon + 1)))};
}

std::optional<Columns> as_columns(const Row& row, tiles::Shape shape) {
  if (row.is_numeric()) return std::nullopt;
  Columns columns{.count = row.width};
  std::map<std::size_t, std::size_t> by_side;
  for (std::size_t position = 0; position < row.cells.size(); ++position) {
    const std::string name = lower_case(row[position]);
    if (const auto side = side_named(name, shape)) {
      if (!by_side.try_emplace(*side, position).second) return std::nullopt;
      if (shape == tiles::Shape::square) columns.order[columns.positions.size()] = *side;
      columns.positions.push_back(position);
    } else if (name.ends_with("id") ||
               (!columns.id && is_among(name, "tile piece card name number no no. label #"))) {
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
