// A row of a drawing in which each character is a cell or a hole, as in a grid for a tour or a
// board for tiles. Blanks and separators may space the marks out, but never stand for cells or
// holes.
#pragma once

#include <string>
#include <string_view>

#include "formats/text.hpp"

namespace abut::formats {

struct MarkedRow {
  explicit MarkedRow(const Line& line);

  /// A row with a slip in it has only one character that is no `known` mark, or mostly marks.
  [[nodiscard]] bool is_title(std::string_view known) const;
  /// Throws Error unless it has only `known` marks, laid out as those of the `first` row are. The
  /// `legend` says what the marks are.
  void check_against(const MarkedRow& first, std::string_view known, std::string_view legend) const;

  /// The marks as they are in the file, and in lower case.
  std::string written;
  std::string marks;
  std::string indent;
  /// What stands between its marks, and whether that is the same all along.
  std::string spacing;
  bool is_even = true;
};

}  // namespace abut::formats
