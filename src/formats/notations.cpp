// The public names of the command line's notations.
#include "abut/formats.hpp"
#include "formats/specs.hpp"

namespace abut {

Seconds read_duration(std::string_view text) { return formats::parse_duration(text); }
std::uint64_t read_bytes(std::string_view text) { return formats::parse_bytes(text); }

ring::Set ring::read_set(std::string_view text, std::optional<Value> n) {
  return formats::parse_set(text, n);
}
std::vector<ring::Leap> ring::read_moves(std::string_view text) {
  return formats::parse_moves(text);
}

tiles::Shape tiles::read_shape(std::string_view text) { return formats::parse_shape(text); }
std::string tiles::write_shape(Shape shape) { return std::string(formats::shape_name(shape)); }

tiles::Match tiles::read_match(std::string_view text) { return formats::parse_match(text); }
std::string tiles::write_match(const Match& match) { return formats::match_name(match); }

}  // namespace abut
