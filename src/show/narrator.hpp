// The steps of a search in words.
#pragma once

#include <string>

#include "abut/ring.hpp"
#include "abut/tiles.hpp"
#include "search/trace.hpp"

namespace abut::show {

/// The problem that a search is about. Just one of the two is set.
struct Subject {
  const ring::Problem* ring = nullptr;
  const tiles::Puzzle* puzzle = nullptr;
  /// Tiles are named by their number alone, for a page that shows them.
  bool is_brief = false;

  /// "Rings of 6 values", "A 3x3 board".
  [[nodiscard]] std::string title() const;
  /// "Neighbours' sum is prime."
  [[nodiscard]] std::string rules() const;
  /// "position 2", "row 1, column 3".
  [[nodiscard]] std::string spot_name(std::size_t spot) const;
  /// "4", "tile 2 (5 9 1 4)", with the sides as they lie, or briefly "2↻1" after one turn.
  [[nodiscard]] std::string choice_name(std::uint64_t code) const;
};

/// Such as "reject 3: 1 + 3 = 4 is not prime".
std::string narrate(const Subject& subject, const search::Step& step);

/// The same, indented by the step's depth.
std::string trace_line(const Subject& subject, const search::Step& step);

/// Why a search ended.
std::string ending_of(const CountResult& result, const Options& options);

}  // namespace abut::show
