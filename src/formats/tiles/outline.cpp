// A board file is any titles, and then a row of marks for each row of the board.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "formats/marked_row.hpp"
#include "formats/specs.hpp"

namespace abut::tiles {
namespace {

using namespace formats;

constexpr std::string_view board_marks = ".-_o#x^v";

/// Such a line would change the puzzle, so it must not be skipped as a title.
void refuse_setting(const Source& source, const Line& line) {
  const std::string_view key = trimmed(line.text.substr(0, line.text.find_first_of(":=")));
  if (!is_among(key, "shape wrap size board rotate frame match spare reuse pin")) return;
  fail(source, line.number,
       "a board file has only cells and holes; put this line in the puzzle's file");
}

}  // namespace

std::string read_outline(const Source& source) {
  std::optional<MarkedRow> first;
  std::string drawing;
  Lines lines(source);
  for (Line line; lines.next(line);) {
    const MarkedRow row(line);
    if (row.marks.empty()) continue;
    if (!first && row.is_title(board_marks)) {
      refuse_setting(source, line);
      note(source,
           fmt::format("skipped line {} as a title: {}", line.number, excerpt(trimmed(line.text))));
      continue;
    }
    if (first) drawing += '/';
    const MarkedRow& model = first ? *first : first.emplace(row);
    at_line(source, line.number, [&] {
      row.check_against(model, board_marks,
                        "a board has . - _ or o for a cell, # or x for a hole, and ^ or v for a "
                        "triangle that points that way");
    });
    for (const char mark : row.marks)
      drawing += mark == '^' || mark == 'v' ? mark : mark == '#' || mark == 'x' ? '#' : '.';
  }
  if (!has_any(drawing, ".^v")) throw Error(source.name + " has no cells");
  return drawing;
}

bool spells_a_board(std::string_view text) {
  const std::string name = lower_case(trimmed(text));
  const std::size_t colon = name.find(':');
  const bool is_polygon = colon != std::string::npos && colon > 1 &&
                          std::all_of(name.begin(), name.begin() + colon, is_letter);
  return is_polygon || has_only(name, ".#^v/ ") ||
         (has_any(name, "0123456789") && has_only(name, "0123456789x*× "));
}

}  // namespace abut::tiles
