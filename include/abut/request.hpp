// What a user asks for, between a front door and the library. The command line and Python only fill
// in a `Request`. Its defaults and its checks are here, so that they are the same everywhere.
// Everything here throws OptionError, which names the field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "abut/formats.hpp"
#include "abut/option_error.hpp"

namespace abut {

/// Text is read later, since it may hold the size n or one of the problem's names.
template <class T>
using TextOr = std::variant<std::string, T>;

/// A field that is empty or false was not given. The manual says what each one means.
struct Request {
  // How to run.
  std::optional<std::uint64_t> threads{};
  std::optional<Seconds> time_limit{};
  std::optional<std::uint64_t> memory_limit{};
  std::optional<std::uint64_t> limit{};
  bool up_to_symmetry = false;
  std::optional<std::string> method{};
  std::optional<std::uint64_t> seed{};
  std::optional<std::string> checkpoint{};
  std::optional<Seconds> checkpoint_every{};
  std::optional<Part> part{};
  bool double_check = false;
  bool estimate = false;
  std::optional<std::string> spill{};
  bool approximate = false;

  // How to read files.
  std::optional<std::string> format{};
  std::optional<std::string> separator{};
  std::optional<std::size_t> skip{};
  std::optional<bool> header{};
  std::optional<std::string> column{};
  bool directed = false;
  bool ignore_unknown = false;
  bool waypoints = false;

  // Rings and chains.
  std::optional<TextOr<std::vector<ring::Value>>> sum{};
  std::optional<TextOr<std::vector<ring::Value>>> difference{};
  std::optional<std::string> rule{};
  std::optional<std::string> place{};
  /// As numbers, each position is followed by its value.
  std::optional<TextOr<std::vector<ring::Value>>> at{};
  /// An expression for rings, and a flag for dealing tiles.
  std::optional<TextOr<bool>> distinct{};
  std::optional<std::vector<ring::Leap>> moves{};
  /// Also for tiles.
  std::optional<Wrap> wrap{};
  bool chain = false;
  std::optional<TextOr<ring::Value>> from{};
  std::optional<TextOr<ring::Value>> to{};
  std::optional<TextOr<std::vector<ring::Value>>> length{};

  // Tiles.
  std::optional<std::pair<std::size_t, std::size_t>> size{};
  std::optional<bool> rotate{};
  std::optional<std::string> frame{};
  std::optional<tiles::Match> match{};
  std::optional<std::string> sides{};
  std::optional<tiles::Shape> shape{};
  /// As for `tiles::with_board`. A front door reads a file of cells with `tiles::read_outline`.
  std::optional<std::string> board{};
  /// The number of spare tiles to deal. For the other verbs, any but 0 allows spare tiles.
  std::optional<std::size_t> spare{};
  std::optional<bool> reuse{};

  // Dealing a puzzle.
  std::optional<std::size_t> colours{};
  std::optional<std::size_t> border_colours{};
  std::optional<std::size_t> pinned{};
  bool unique = false;
  bool balanced = false;
  std::optional<std::size_t> clues{};
};

/// A value as a front door has it. Any field but a flag takes text, in the notation of the command
/// line. The empty state stands for a value of any other type, which every field refuses.
using FieldValue = std::variant<std::monostate, bool, std::uint64_t, double, std::string,
                                std::vector<std::uint64_t>>;

bool is_field(std::string_view name);
void set_field(Request& request, std::string_view name, const FieldValue& value);

/// The caller adds the stop token and the callbacks.
Options options_of(const Request& request);
Reading reading_of(const Request& request);

namespace ring {

/// Steps, unless the request has other moves.
std::vector<Leap> moves_of(const Request& request);

/// A board that is read from a file, with the moves that the request or else the file gives.
struct Board {
  Problem problem;
  std::vector<Leap> moves;
};
Board board_of(const Request& request, const Source& source);

struct Deal {
  Recipe recipe;
  Options options;
};
/// The arguments for `generate`, from those for any run. Without a seed it picks a new one.
Deal deal_of(const Request& request, Options options);

/// What the fields don't show of a problem.
struct Setting {
  /// A graph, a grid, or pairs to avoid or to keep together say who may be neighbours, so no rule
  /// is needed.
  bool has_pairs = false;
  /// The value of the name n in a rule.
  std::optional<Value> n{};
};

/// Adds the rules and the ends to a problem's values. If nothing says who may be neighbours, the
/// sums of numbers must be prime, and names may stand in any order: then it returns a note.
std::optional<Message> add_rules(const Request& request, const Setting& setting, Problem& problem);

}  // namespace ring

namespace tiles {

Overrides overrides_of(const Request& request);

struct Deal {
  Recipe recipe;
  Options options;
};
/// The arguments for `generate`, from those for any run. Without a seed it picks a new one.
Deal deal_of(const Request& request, Options options);

}  // namespace tiles
}  // namespace abut
