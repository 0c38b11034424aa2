#include "formats/tiles/settings.hpp"

#include "tiles/model/topology.hpp"

namespace abut::formats {
namespace {

constexpr std::string_view words_for_yes = "yes true on 1";
constexpr std::string_view words_for_no = "no false off 0";

bool parse_yes_or_no(std::string_view value) {
  if (is_among(value, words_for_yes)) return true;
  if (is_among(value, words_for_no)) return false;
  throw Error(excerpt(value) + " is not yes or no");
}

tiles::Pin parse_pin(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  if (words.size() != 3 && words.size() != 4)
    throw Error("a pin is ROW COLUMN TILE, then any turns");
  const auto index = [&](std::size_t word) {
    return static_cast<std::size_t>(parse_number(words[word], 1, tiles::max_tiles) - 1);
  };
  const std::uint64_t turns =
      words.size() == 4 ? parse_number(words[3], 0, tiles::most_sides - 1) : 0;
  return {index(0), index(1), {index(2), static_cast<unsigned>(turns)}};
}

}  // namespace

Wrap parse_wrap_setting(std::string_view value) {
  if (is_among(value, words_for_yes) || is_among(value, "both")) return {true, true};
  return is_among(value, words_for_no) ? Wrap() : parse_wrap(value);
}

void apply(const Setting& setting, Draft& draft) {
  tiles::Puzzle& puzzle = draft.puzzle;
  const auto& [key, value] = setting;
  if (!is_setting(key)) {
    throw Error(
        excerpt(key) +
        " is not one of size, shape, board, wrap, rotate, frame, match, spare, reuse, sides "
        "and pin");
  }
  if (value.empty()) throw Error("'" + key + ":' needs a value");
  if (key == "size") std::tie(puzzle.width, puzzle.height) = parse_size(value);
  if (key == "shape") puzzle.shape = parse_shape(value);
  if (key == "board") draft.cells = value;
  if (key == "wrap") puzzle.wrap = parse_wrap_setting(value);
  if (key == "rotate") puzzle.rotate = parse_yes_or_no(value);
  if (key == "spare") puzzle.spare = parse_yes_or_no(value);
  if (key == "reuse") puzzle.reuse = parse_yes_or_no(value);
  if (key == "frame") puzzle.frame = value;
  if (key == "match") puzzle.match = parse_match(value);
  if (key == "sides") draft.side_order = parse_side_order(value);
  if (key == "pin") puzzle.pins.push_back(parse_pin(value));
}

}  // namespace abut::formats
