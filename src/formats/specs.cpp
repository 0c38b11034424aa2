#include "formats/specs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <sstream>

#include "abut/option_error.hpp"
#include "base/words.hpp"
#include "formats/text.hpp"
#include "platform/unicode.hpp"
#include "ring/rule/program.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

using Rule = tiles::Match::Rule;

constexpr auto npos = std::string_view::npos;
constexpr ring::Value largest_sum = 2 * ring::max_value;
constexpr std::string_view side_letters = "NESW";

constexpr std::array<std::pair<std::string_view, Rule>, 4> rule_names{{{"equal", Rule::equal},
                                                                       {"sign", Rule::sign},
                                                                       {"case", Rule::letter_case},
                                                                       {"halves", Rule::halves}}};

/// Commas and spaces divide, but not within brackets or beside an operator.
std::vector<std::string_view> items_of(std::string_view text) {
  refuse_grouped(text, false);
  if (!has_any(text, "nN")) return words_of(text);
  std::vector<std::string_view> items;
  int depth = 0;
  for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
    if (at < text.size()) depth += int{text[at] == '('} - int{text[at] == ')'};
    if (at < text.size() && (text[at] != ',' || depth > 0)) continue;
    if (const auto item = trimmed(text.substr(start, at - start)); !item.empty())
      items.push_back(item);
    start = at + 1;
  }
  return items;
}

struct Range {
  ring::Value first;
  /// Nothing if it is open.
  std::optional<ring::Value> last;
  ring::Value step = 1;
};

/// The pieces of FIRST..LAST:STEP. A lone value has only the first.
struct RangeText {
  std::string_view first;
  /// Empty if the range is open.
  std::optional<std::string_view> last{};
  std::optional<std::string_view> step{};
};

RangeText split_range(std::string_view word) {
  const std::size_t dots = word.find("..");
  if (dots == npos) return {word};
  const std::size_t colon = word.find(':', dots);
  return {word.substr(0, dots), word.substr(0, colon).substr(dots + 2),
          colon == npos ? std::nullopt : std::optional(word.substr(colon + 1))};
}

void refuse_range_with_dash(std::string_view word) {
  const std::size_t dash = word.find('-');
  if (dash == npos || !to_number<ring::Value>(word.substr(0, dash)) ||
      !to_number<ring::Value>(word.substr(dash + 1)))
    return;
  throw Error(fmt::format("{} is not a whole number; a range is written as {}..{}", excerpt(word),
                          word.substr(0, dash), word.substr(dash + 1)));
}

Range parse_range(std::string_view word, ring::Value most, Size n) {
  const RangeText text = split_range(word);
  const ring::Value first = parse_amount(text.first, 0, most, n);
  if (!text.last) return {first, first};
  return {first,
          text.last->empty() ? std::nullopt : std::optional(parse_amount(*text.last, 0, most, n)),
          text.step ? parse_amount(*text.step, 1, most, n) : 1};
}

/// As 2..n-2 is for a small n.
bool is_empty_range(std::string_view word, Size n) {
  const RangeText text = split_range(word);
  const std::string_view last = text.last.value_or("");
  return n && !last.empty() &&
         ring::value_of_expression(fmt::format("({}) > ({})", text.first, last), n) != 0;
}

ring::Set parse_listed_set(std::string_view text, Size n) {
  std::vector<ring::Value> members;
  std::optional<Range> open;
  bool may_be_empty = false;
  for (const std::string_view item : items_of(text)) {
    const bool depends_on_n = item.find_first_of("nN") != npos;
    may_be_empty |= depends_on_n;
    if (depends_on_n && is_empty_range(item, n)) continue;
    if (const Range range = parse_range(item, largest_sum, n); range.last) {
      append_values(item, members, largest_sum, n);
    } else if (std::exchange(open, range)) {
      throw Error("only one range of a set may be open");
    }
  }
  if (members.empty() && !open && !may_be_empty) throw Error("there are no values");
  return open ? ring::Set::from(open->first, open->step, std::move(members))
              : ring::Set::of(std::move(members));
}

std::string with_plain_cross(std::string_view text) {
  constexpr std::string_view times = "\xc3\x97";
  std::string spelt = lower_case(text);
  if (const std::size_t sign = spelt.find(times); sign != npos)
    spelt.replace(sign, times.size(), "x");
  return spelt;
}

using Unit = std::pair<std::string_view, double>;

std::optional<double> quantity(std::string_view text, std::span<const Unit> units) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto number = to_number<double>(text.substr(0, digits));
  const auto unit =
      std::ranges::find(units, lower_case(trimmed(text.substr(digits))), &Unit::first);
  return number && unit != units.end() ? std::optional(*number * unit->second) : std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> whole_number(std::string_view text) {
  if (const auto plain = to_number<std::uint64_t>(text)) return plain;
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t exponent = 0;
  if (const std::size_t mark = text.find_first_of("eE"); mark != npos) {
    const auto given = to_number<std::uint8_t>(
        text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1)));
    if (!given) return std::nullopt;
    exponent = *given;
    text = text.substr(0, mark);
  } else if (text.size() > 4 && text.ends_with(".000")) {
    return std::nullopt;  // One, or one thousand?
  }
  std::string digits(text);
  if (const std::size_t point = digits.find('.'); point != npos) {
    exponent -= static_cast<std::int64_t>(digits.erase(point, 1).size() - point);
  }
  if (digits.empty()) return std::nullopt;
  for (; exponent < 0 && digits.ends_with('0'); ++exponent) digits.pop_back();
  if (exponent < 0) return std::nullopt;
  return to_number<std::uint64_t>(digits.append(exponent, '0'));
}

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const auto number = whole_number(text);
  if (number && least <= *number && *number <= most) return *number;
  throw Error(fmt::format("{} is not a whole number from {} to {}", excerpt(text), least,
                          most == ring::max_value ? "10^18"
                          : most == largest_sum   ? "2 * 10^18"
                                                  : std::to_string(most)));
}

bool may_be_grouped(std::string_view list) {
  const std::string_view first = take_word(list);
  std::size_t groups = 0;
  for (auto word = take_word(list); !word.empty(); word = take_word(list), ++groups) {
    if (word.size() != 3 || !to_number<unsigned>(word)) return false;
  }
  return groups > 0 && first.size() <= 3 && !first.starts_with('0') && to_number<unsigned>(first);
}

void refuse_grouped(std::string_view list, bool is_doubtful) {
  if (!may_be_grouped(list)) return;
  for (std::string_view rest = list; !rest.empty();)
    is_doubtful |= take_word(rest).starts_with('0');
  if (is_doubtful)
    throw Error(excerpt(trimmed(list)) +
                " could be one number or several; write numbers without thousands separators");
}

std::uint64_t parse_amount(std::string_view text, std::uint64_t least, std::uint64_t most, Size n) {
  if (!n || text.find_first_of("nN") == npos) return parse_number(text, least, most);
  return parse_number(std::to_string(ring::value_of_expression(text, n)), least, most);
}

void append_values(std::string_view word, std::vector<ring::Value>& values, ring::Value most,
                   Size n) {
  refuse_range_with_dash(word);
  const auto [first, last, step] = parse_range(word, most, n);
  if (!last) throw Error(fmt::format("the range {} has no end", word));
  if (first > *last) throw Error(fmt::format("the range {} has no values", word));
  const ring::Value steps = (*last - first) / step;
  if (steps >= ring::max_size - values.size()) {
    throw Error(fmt::format("{} is past the limit of {} values", word, ring::max_size));
  }
  if (values.empty()) values.reserve(steps + 1);
  for (ring::Value value = first; value <= *last; value += step) values.push_back(value);
}

bool is_plain_size(std::string_view values) {
  const bool has_n = values.find_first_of("nN") != npos;
  return values.find("..") == npos && values.find_first_of(has_n ? "," : ", ") == npos;
}

std::vector<ring::Value> parse_values(std::string_view text, Size n) {
  if (is_plain_size(text)) {
    refuse_range_with_dash(text);
    return ring::range(1, parse_amount(text, 1, ring::max_size, n));
  }
  std::vector<ring::Value> values;
  for (const std::string_view item : items_of(text))
    append_values(item, values, ring::max_value, n);
  if (values.empty()) throw Error("there are no values");
  return values;
}

Sizes parse_sizes(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view range = text.substr(0, colon);
  const std::size_t dots = range.find("..");
  if (dots == std::string_view::npos) throw Error("expected sizes such as 2..40, 2..40:2 or 2..");
  const std::uint64_t first = parse_number(range.substr(0, dots), 0, ring::max_size);
  const std::string_view last = range.substr(dots + 2);
  return {first, last.empty() ? ring::max_size : parse_number(last, first, ring::max_size),
          colon == std::string_view::npos
              ? 1
              : parse_number(text.substr(colon + 1), 1, ring::max_size)};
}

std::optional<ring::Grid> parse_grid(std::string_view text, Size n) {
  const std::string spelt = with_plain_cross(text);
  const std::size_t cross = spelt.find('x');
  if (cross == npos || spelt.find_first_not_of("0123456789nxe+-*() ") != npos) return std::nullopt;
  const auto side = [&](std::string_view part) {
    return static_cast<std::size_t>(parse_amount(trimmed(part), 1, ring::max_size, n));
  };
  return ring::Grid{side(spelt.substr(0, cross)), side(spelt.substr(cross + 1))};
}

std::vector<ring::Leap> parse_moves(std::string_view text) {
  std::vector<ring::Leap> leaps;
  for (std::size_t start = 0, end = 0; end != npos; start = end + 1) {
    end = text.find('+', start);
    const std::string name = lower_case(trimmed(text.substr(start, end - start)));
    const std::size_t comma = name.find(',');
    if (name == "step" || name == "king") {
      leaps.emplace_back(0, 1);
      if (name == "king") leaps.emplace_back(1, 1);
    } else if (name == "knight") {
      leaps.emplace_back(1, 2);
    } else if (name == "rook" || name == "bishop" || name == "queen") {
      if (name != "bishop") leaps.emplace_back(0, ring::any_distance);
      if (name != "rook") leaps.emplace_back(ring::any_distance, ring::any_distance);
    } else if (comma != npos) {
      leaps.emplace_back(parse_number(trimmed(name.substr(0, comma)), 0, ring::max_size),
                         parse_number(trimmed(name.substr(comma + 1)), 0, ring::max_size));
    } else {
      throw OptionError(
          {"moves"},
          {excerpt(name), " is not step, king, knight, rook, bishop, queen or a leap such as 2,3"},
          {"step", "king", "knight", "rook", "bishop", "queen"});
    }
  }
  return leaps;
}

std::string moves_name(const std::vector<ring::Leap>& leaps) {
  const auto name_of_all = [](const std::vector<ring::Leap>& some) -> std::string {
    for (const char* const name : {"step", "king", "knight", "rook", "bishop", "queen"}) {
      if (parse_moves(name) == some) return name;
    }
    return "";
  };
  if (std::string name = name_of_all(leaps); !name.empty()) return name;
  std::string text;
  for (const auto& [one, other] : leaps) {
    const std::string name = name_of_all({std::minmax(one, other)});
    text += (text.empty() ? "" : "+") + (name.empty() ? fmt::format("{},{}", one, other) : name);
  }
  return text;
}

ring::Wrap parse_wrap(std::string_view text) {
  const std::string axes = lower_case(trimmed(text));
  if (axes != "x" && axes != "y" && axes != "xy")
    throw OptionError({"wrap"}, {excerpt(text), " is not x, y or xy"}, {"x", "y", "xy"});
  return {axes != "y", axes != "x"};
}

std::string wrap_name(Wrap wrap) { return std::string(wrap.x ? "x" : "") + (wrap.y ? "y" : ""); }

ring::Set parse_set(std::string_view text, Size n) {
  const std::string name = lower_case(text);
  if (name == "prime") return ring::Set::prime();
  if (name == "composite") return ring::Set::composite();
  if (name == "square") return ring::Set::power(2);
  if (name == "cube") return ring::Set::power(3);
  if (name == "triangular") return ring::Set::triangular();
  if (name == "fibonacci") return ring::Set::fibonacci();
  if (constexpr std::string_view power = "power:"; name.starts_with(power)) {
    return ring::Set::power(parse_number(text.substr(power.size()), 1, 1'000'000));
  }
  if (!name.empty() && (name[0] < 'a' || name[0] > 'z' || (n && name[0] == 'n')))
    return parse_listed_set(text, n);
  throw OptionError(
      {"sum"},
      {excerpt(text),
       " is not prime, composite, square, cube, power:K, triangular, fibonacci or a list of "
       "numbers"},
      {"prime", "composite", "square", "cube", "power:K", "triangular", "fibonacci"});
}

Seconds parse_duration(std::string_view text) {
  constexpr std::array<Unit, 7> units{
      {{"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}}};
  if (const auto seconds = quantity(text, units)) return Seconds(*seconds);
  throw Error(excerpt(text) + " is not a time such as 500ms, 90s, 5m or 2h");
}

std::uint64_t parse_bytes(std::string_view text) {
  constexpr std::array<Unit, 5> units{
      {{"", 1}, {"k", 0x1p10}, {"m", 0x1p20}, {"g", 0x1p30}, {"t", 0x1p40}}};
  const std::string name = lower_case(text);
  const std::size_t suffix = name.ends_with("ib") ? 2 : std::size_t{name.ends_with('b')};
  if (const auto bytes = quantity(text.substr(0, text.size() - suffix), units)) {
    return static_cast<std::uint64_t>(std::min(*bytes, 0x1p62));
  }
  throw Error(excerpt(text) + " is not an amount of memory such as 500M or 4G");
}

std::pair<std::size_t, std::size_t> parse_size(std::string_view text) {
  const std::string spelt = with_plain_cross(text);
  const std::string_view rest = spelt;
  const std::size_t cross = rest.find_first_of("x*");
  const auto width = whole_number(trimmed(rest.substr(0, cross)));
  const auto height = cross == npos ? width : whole_number(trimmed(rest.substr(cross + 1)));
  if (!width || !height) throw Error(excerpt(text) + " is not a size such as 6x4");
  tiles::validate_size(*width, *height);
  return {*width, *height};
}

tiles::Shape parse_shape(std::string_view text) {
  const std::string_view name = trimmed(text);
  if (is_among(name, "square squares")) return tiles::Shape::square;
  if (is_among(name, "hex hexagon hexagons")) return tiles::Shape::hex;
  if (is_among(name, "triangle triangles")) return tiles::Shape::triangle;
  throw OptionError({"shape"}, {excerpt(text), " is not square, hex or triangle"},
                    {"square", "hex", "triangle"});
}

std::string_view shape_name(tiles::Shape shape) {
  return shape == tiles::Shape::hex ? "hex" : tiles::shape_noun(shape);
}

std::string parse_board(std::string_view text) {
  if (trimmed(text).empty() || !tiles::spells_a_board(text))
    throw Error(excerpt(text) +
                " is not hexagon:N, triangle:N, a size such as 6x4, or a drawing such as #.#/...");
  if (has_any(text, ":.#^vV")) return std::string(trimmed(text));
  const auto [width, height] = parse_size(text);
  return fmt::format("{}x{}", width, height);
}

std::string cells_beyond_size(const tiles::Puzzle& puzzle) {
  const bool is_full = tiles::cell_count(puzzle) == puzzle.width * puzzle.height;
  return is_full && !puzzle.starts_down ? "" : tiles::board_name(puzzle);
}

std::vector<tiles::Pin> parse_placed(std::string_view text, const tiles::Puzzle& puzzle) {
  const tiles::Topology topology(puzzle);
  std::vector<tiles::Pin> placed;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    std::istringstream fields(word);
    const auto next = [&](std::size_t least, std::size_t most) {
      std::string field;
      if (!std::getline(fields, field, ',')) throw Error("expected ROW,COLUMN,TILE,TURNS");
      return static_cast<std::size_t>(parse_number(field, least, most) - least);
    };
    placed.push_back({next(1, puzzle.height),
                      next(1, puzzle.width),
                      {next(1, puzzle.tiles.size()),
                       static_cast<unsigned>(next(0, tiles::turns_allowed(puzzle) - 1))}});
    if (!topology.cell_at(placed.back().row, placed.back().column))
      throw Error(word + " is on a hole");
    const auto clashes = [&, last = placed.back()](const tiles::Pin& other) {
      return (other.placement.tile == last.placement.tile && !puzzle.reuse) ||
             (other.row == last.row && other.column == last.column);
    };
    if (std::ranges::count_if(placed, clashes) > 1) throw Error(word + " repeats a cell or a tile");
  }
  return placed;
}

tiles::Match parse_match(std::string_view text) {
  const std::string name = lower_case(text);
  for (const auto& [known, rule] : rule_names) {
    if (name == known) return {rule};
  }
  if (constexpr std::string_view sum = "sum:"; name.starts_with(sum)) {
    if (const auto total = to_number<std::int64_t>(trimmed(text.substr(sum.size()))))
      return {Rule::sum, *total};
  }
  throw OptionError({"match"}, {excerpt(text), " is not equal, sign, case, sum:N or halves"},
                    {"equal", "sign", "case", "sum:N", "halves"});
}

std::string match_name(const tiles::Match& match) {
  for (const auto& [name, rule] : rule_names) {
    if (match.rule == rule) return std::string(name);
  }
  return fmt::format("sum:{}", match.total);
}

SideOrder parse_side_order(std::string_view letters) {
  const std::string given = lower_case(letters);
  const std::string known = lower_case(side_letters);
  if (!std::ranges::is_permutation(given, known)) {
    throw Error(excerpt(letters) + " is not an order of the four letters N, E, S and W");
  }
  SideOrder order{};
  std::ranges::transform(given, order.begin(), [&](char letter) { return known.find(letter); });
  return order;
}

std::string side_order_name(const SideOrder& order) {
  std::string letters;
  for (const std::size_t side : order) letters += side_letters[side];
  return letters;
}

void normalise_colour(std::string& colour) {
  colour = platform::normalised(colour, platform::UnicodeForm::canonical).value_or(colour);
}

tiles::Sides from_columns(const tiles::Sides& columns, const SideOrder& order) {
  tiles::Sides sides = columns;
  for (std::size_t column = 0; columns.size() == order.size() && column < order.size(); ++column)
    sides[order[column]] = columns[column];
  for (std::string& colour : sides) normalise_colour(colour);
  return sides;
}

}  // namespace abut::formats
