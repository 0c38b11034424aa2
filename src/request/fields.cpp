// The table of fields: for each its name, its member of Request, and which values it takes.
#include <functional>
#include <map>

#include "abut/request.hpp"
#include "formats/specs.hpp"
#include "request/naming.hpp"

namespace abut {
namespace {

using Numbers = std::vector<std::uint64_t>;

template <class T>
const T& held_as(const FieldValue& value, const std::string& expected) {
  if (const T* const held = std::get_if<T>(&value)) return *held;
  throw Error("expected " + expected);
}

bool as_flag(const FieldValue& value) {
  if (const auto* const number = std::get_if<std::uint64_t>(&value)) return *number != 0;
  if (const auto* const number = std::get_if<double>(&value)) return *number != 0;
  return held_as<bool>(value, "true or false");
}

std::string as_text(const FieldValue& value) { return held_as<std::string>(value, "text"); }

auto as_number(std::uint64_t least, std::uint64_t most = UINT64_MAX) {
  return [=](const FieldValue& value) {
    const auto* const number = std::get_if<std::uint64_t>(&value);
    return formats::parse_number(
        number != nullptr
            ? std::to_string(*number)
            : held_as<std::string>(value, "a whole number from " + std::to_string(least)),
        least, most);
  };
}

Seconds as_time(const FieldValue& value) {
  if (const auto* const whole = std::get_if<std::uint64_t>(&value))
    return Seconds(static_cast<double>(*whole));
  if (const auto* const seconds = std::get_if<double>(&value)) {
    if (*seconds >= 0) return Seconds(*seconds);
    throw Error("expected a time that is not negative");
  }
  return formats::parse_duration(held_as<std::string>(value, "seconds, or a time such as '5m'"));
}

std::uint64_t as_bytes(const FieldValue& value) {
  if (const auto* const bytes = std::get_if<std::uint64_t>(&value)) return *bytes;
  if (const auto* const bytes = std::get_if<double>(&value); bytes != nullptr && *bytes >= 0)
    return static_cast<std::uint64_t>(std::min(*bytes, 0x1p62));
  return formats::parse_bytes(held_as<std::string>(value, "bytes, or a size such as '4G'"));
}

/// Two numbers become the text that the command line has for them, so that one parser checks both.
std::string text_of_pair(const FieldValue& value, char between, const std::string& expected) {
  const auto* const pair = std::get_if<Numbers>(&value);
  if (pair == nullptr || pair->size() != 2) return held_as<std::string>(value, expected);
  return std::to_string(pair->front()) + between + std::to_string(pair->back());
}

Part as_part(const FieldValue& value) {
  const std::string text = text_of_pair(value, '/', "(index, parts)");
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw Error("expected I/N, such as 0/100");
  const std::uint64_t count = formats::parse_number(text.substr(slash + 1), 1, Part::most);
  const std::uint64_t index = formats::parse_number(text.substr(0, slash), 0, count - 1);
  return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
}

std::pair<std::size_t, std::size_t> as_size(const FieldValue& value) {
  return formats::parse_size(text_of_pair(value, 'x', "(width, height)"));
}

std::vector<ring::Leap> as_moves(const FieldValue& value) {
  return formats::parse_moves(text_of_pair(value, ',', "the name of a move, or a leap"));
}

ring::Wrap as_wrap(const FieldValue& value) {
  if (const auto* const both = std::get_if<bool>(&value)) return {*both, *both};
  return formats::parse_wrap(held_as<std::string>(value, "true, 'x' or 'y'"));
}

TextOr<bool> as_text_or_flag(const FieldValue& value) {
  if (const auto* const text = std::get_if<std::string>(&value)) return *text;
  return as_flag(value);
}

tiles::Match as_match(const FieldValue& value) { return formats::parse_match(as_text(value)); }

tiles::Shape as_shape(const FieldValue& value) { return formats::parse_shape(as_text(value)); }

std::string as_board(const FieldValue& value) {
  return text_of_pair(value, 'x', "the name of a board");
}

std::size_t as_spare(const FieldValue& value) {
  if (const auto* const flag = std::get_if<bool>(&value)) return *flag ? 1 : 0;
  return as_number(0, tiles::max_tiles)(value);
}

std::string as_side_order(const FieldValue& value) {
  return formats::side_order_name(formats::parse_side_order(as_text(value)));
}

template <class T>
auto as_text_or(const char* expected) {
  return [=](const FieldValue& value) -> TextOr<T> {
    if (const auto* const text = std::get_if<std::string>(&value)) return *text;
    return held_as<T>(value, expected);
  };
}

TextOr<Numbers> as_lengths(const FieldValue& value) {
  if (const auto* const one = std::get_if<std::uint64_t>(&value)) return Numbers{*one};
  return as_text_or<Numbers>("a length, some lengths, or text such as '3..'")(value);
}

using Setter = std::function<void(Request&, const FieldValue&)>;

template <class Member, class Convert>
Setter into(Member Request::* member, Convert convert) {
  return [=](Request& request, const FieldValue& value) { request.*member = convert(value); };
}

const std::map<std::string_view, Setter>& setters() {
  constexpr std::uint64_t most_threads = 1024;
  constexpr std::uint64_t most_colours = 10'000;
  const auto as_set = as_text_or<Numbers>("whole numbers from 0 to 10^18, or the name of a set");
  const auto as_end = as_text_or<std::uint64_t>("one of the values");
  static const std::map<std::string_view, Setter> table{
      {"threads", into(&Request::threads, as_number(1, most_threads))},
      {"time_limit", into(&Request::time_limit, as_time)},
      {"memory_limit", into(&Request::memory_limit, as_bytes)},
      {"limit", into(&Request::limit, as_number(0))},
      {"up_to_symmetry", into(&Request::up_to_symmetry, as_flag)},
      {"method", into(&Request::method, as_text)},
      {"seed", into(&Request::seed, as_number(0))},
      {"checkpoint", into(&Request::checkpoint, as_text)},
      {"checkpoint_every", into(&Request::checkpoint_every, as_time)},
      {"part", into(&Request::part, as_part)},
      {"double_check", into(&Request::double_check, as_flag)},
      {"estimate", into(&Request::estimate, as_flag)},
      {"spill", into(&Request::spill, as_text)},
      {"approximate", into(&Request::approximate, as_flag)},
      {"format", into(&Request::format, as_text)},
      {"separator", into(&Request::separator, as_text)},
      {"skip", into(&Request::skip, as_number(0, ring::max_size))},
      {"header", into(&Request::header, as_flag)},
      {"column", into(&Request::column, as_text)},
      {"directed", into(&Request::directed, as_flag)},
      {"ignore_unknown", into(&Request::ignore_unknown, as_flag)},
      {"waypoints", into(&Request::waypoints, as_flag)},
      {"sum", into(&Request::sum, as_set)},
      {"difference", into(&Request::difference, as_set)},
      {"rule", into(&Request::rule, as_text)},
      {"place", into(&Request::place, as_text)},
      {"at", into(&Request::at, as_text_or<Numbers>("positions and their values"))},
      {"moves", into(&Request::moves, as_moves)},
      {"wrap", into(&Request::wrap, as_wrap)},
      {"chain", into(&Request::chain, as_flag)},
      {"from", into(&Request::from, as_end)},
      {"to", into(&Request::to, as_end)},
      {"length", into(&Request::length, as_lengths)},
      {"size", into(&Request::size, as_size)},
      {"rotate", into(&Request::rotate, as_flag)},
      {"frame", into(&Request::frame, as_text)},
      {"match", into(&Request::match, as_match)},
      {"sides", into(&Request::sides, as_side_order)},
      {"shape", into(&Request::shape, as_shape)},
      {"board", into(&Request::board, as_board)},
      {"spare", into(&Request::spare, as_spare)},
      {"reuse", into(&Request::reuse, as_flag)},
      {"colours", into(&Request::colours, as_number(1, most_colours))},
      {"border_colours", into(&Request::border_colours, as_number(1, most_colours))},
      {"pinned", into(&Request::pinned, as_number(0, tiles::max_tiles))},
      {"clues", into(&Request::clues, as_number(0, ring::max_size))},
      {"unique", into(&Request::unique, as_flag)},
      {"distinct", into(&Request::distinct, as_text_or_flag)},
      {"balanced", into(&Request::balanced, as_flag)}};
  return table;
}

}  // namespace

bool is_field(std::string_view name) { return setters().contains(name); }

void set_field(Request& request, std::string_view name, const FieldValue& value) {
  request::naming(std::string(name), [&] {
    if (!is_field(name)) throw Error("there is no such option");
    setters().at(name)(request, value);
  });
}

}  // namespace abut
