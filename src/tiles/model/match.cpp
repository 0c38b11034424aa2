#include "tiles/model/match.hpp"

#include <algorithm>
#include <optional>

#include "base/bits.hpp"
#include "base/words.hpp"

namespace abut::tiles {
namespace {

using Rule = Match::Rule;

std::optional<std::int64_t> number(const std::string& colour) {
  return to_number<std::int64_t>(colour);
}

bool has_letters(const std::string& colour) {
  return std::ranges::any_of(lower_case(colour), [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The picture in cat/head, or in xU, whose last letter or sign is its half. Nothing for any other.
std::optional<std::string> picture_of(const std::string& colour) {
  if (const std::size_t slash = colour.rfind('/'); slash != std::string::npos)
    return colour.substr(0, slash);
  const bool ends_in_half = colour.size() > 1 && (has_letters(colour.substr(colour.size() - 1)) ||
                                                  colour.ends_with('+') || colour.ends_with('-'));
  // The line feed keeps it apart from the pictures before a slash.
  return ends_in_half ? std::optional(colour.substr(0, colour.size() - 1) + '\n') : std::nullopt;
}

}  // namespace

std::string canonical(const Match& match, const std::string& colour) {
  if (match.rule != Rule::sign && match.rule != Rule::sum) return colour;
  std::string bare = colour.substr(colour.size() > 1 && colour.front() == '+' ? 1 : 0);
  for (const std::string_view dash : {"\u2212", "\u2013"}) {  // As word processors write a minus.
    if (bare.starts_with(dash)) bare.replace(0, dash.size(), "-");
  }
  const auto value = number(bare);
  return value ? std::to_string(*value) : bare;
}

Sides canonical(const Match& match, const Sides& sides) {
  Sides result = sides;
  for (std::string& colour : result) colour = canonical(match, colour);
  return result;
}

bool understands(const Match& match, const std::string& colour) {
  if (match.rule == Rule::sum) return number(colour).has_value();
  return match.rule != Rule::halves || picture_of(colour).has_value();
}

bool meet(const Match& match, const std::string& a, const std::string& b) {
  if (!understands(match, a) || !understands(match, b)) return false;
  switch (match.rule) {
    case Rule::equal:
      return a == b;
    case Rule::sign:
      return family(match, a) == family(match, b) && (a != b || a == "0");
    case Rule::letter_case:
      return family(match, a) == family(match, b) && (a != b || !has_letters(a));
    case Rule::sum:
      return Int128{number(a).value_or(0)} + number(b).value_or(0) == match.total;
    case Rule::halves:
      return family(match, a) == family(match, b) && a != b;
  }
  return false;
}

std::string family(const Match& match, const std::string& colour) {
  switch (match.rule) {
    case Rule::equal:
      break;
    case Rule::sign:
      return colour.substr(colour.starts_with('-') ? 1 : 0);
    case Rule::letter_case:
      return lower_case(colour);
    case Rule::sum: {
      const Int128 value = number(colour).value_or(0);
      return std::to_string(static_cast<std::uint64_t>(std::max(value, match.total - value)));
    }
    case Rule::halves:
      return picture_of(colour).value_or(colour);
  }
  return colour;
}

}  // namespace abut::tiles
