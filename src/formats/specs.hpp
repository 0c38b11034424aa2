// The short notations of the command line and of header lines. Each throws Error with the cause;
// the caller adds the place.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "abut/ring.hpp"
#include "abut/tiles.hpp"

namespace abut::formats {

/// 1000000, 1e6 or 1.0E+06, if it is whole, not negative, and fits.
std::optional<std::uint64_t> whole_number(std::string_view text);
std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most);

/// Whether a list could also be one number with its thousands set apart, as "1,234" could.
bool may_be_grouped(std::string_view list);
/// Throws Error for such a list if it `is_doubtful`, or has a group such as the 000 of "1,000".
void refuse_grouped(std::string_view list, bool is_doubtful);

/// The value of the name n, where it has one.
using Size = std::optional<ring::Value>;

/// A number, or an expression in n such as 2n-1.
std::uint64_t parse_amount(std::string_view text, std::uint64_t least, std::uint64_t most, Size n);

/// Appends one value, or a range A..B or A..B:STEP.
void append_values(std::string_view word, std::vector<ring::Value>& values,
                   ring::Value most = ring::max_value, Size n = {});

/// N for 1..N, a range, or a comma list of values and ranges.
std::vector<ring::Value> parse_values(std::string_view text, Size n = {});
/// Whether that is just N.
bool is_plain_size(std::string_view values);

/// Whether values or a grid depend on the size n.
inline bool mentions_n(std::string_view text) {
  return text.find_first_of("nN") != std::string_view::npos;
}

struct Sizes {
  std::uint64_t first;
  std::uint64_t last;
  std::uint64_t step;
};
/// A..B or A..B:STEP. Without B, they go on to the limit of sizes.
Sizes parse_sizes(std::string_view text);

/// WxH, or nothing if the text is no such size and may name a file.
std::optional<ring::Grid> parse_grid(std::string_view text, Size n = {});
/// step, king, knight, rook, bishop, queen, or a leap such as 2,3. A + joins several.
std::vector<ring::Leap> parse_moves(std::string_view text);
std::string moves_name(const std::vector<ring::Leap>& leaps);
/// x, y or xy.
Wrap parse_wrap(std::string_view text);
/// Empty if nothing wraps.
std::string wrap_name(Wrap wrap);

/// prime, composite, square, cube, power:K, triangular, fibonacci, or a comma list. One of its
/// ranges may be open, as 3.. is.
ring::Set parse_set(std::string_view text, Size n = {});

/// 90s, 500ms, 5m, 2h, 3d, or bare seconds.
Seconds parse_duration(std::string_view text);

/// 512M, 4G, 4GB, or bare bytes. The units are powers of 1024.
std::uint64_t parse_bytes(std::string_view text);

/// WxH, or N for a square.
std::pair<std::size_t, std::size_t> parse_size(std::string_view text);

/// The tiles that a player has placed, each as ROW,COLUMN,TILE,TURNS.
std::vector<tiles::Pin> parse_placed(std::string_view text, const tiles::Puzzle& puzzle);

tiles::Shape parse_shape(std::string_view text);
/// "square", "hex" or "triangle".
std::string_view shape_name(tiles::Shape shape);
/// For text that spells a board, the spelling that `with_board` takes.
std::string parse_board(std::string_view text);
/// That spelling of a puzzle's board, or nothing if its size says it all.
std::string cells_beyond_size(const tiles::Puzzle& puzzle);

tiles::Match parse_match(std::string_view text);
std::string match_name(const tiles::Match& match);

/// For each column of a file, which side it is: 0 for the top, and on clockwise.
using SideOrder = std::array<std::size_t, 4>;
inline constexpr SideOrder clockwise{0, 1, 2, 3};
SideOrder parse_side_order(std::string_view letters);
std::string side_order_name(const SideOrder& order);
/// Gives an accented letter one spelling, whichever way the system that saved the file has it.
void normalise_colour(std::string& colour);
/// A file's colours, clockwise from the top and normalised. Only squares can be in another order.
tiles::Sides from_columns(const tiles::Sides& columns, const SideOrder& order);

}  // namespace abut::formats
