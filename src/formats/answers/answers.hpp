// What is offered to `check`. A board is a table in the order of the cells, a link, or the JSON of
// a solve.
#pragma once

#include <vector>

#include "formats/names.hpp"
#include "formats/tiles/draft.hpp"

namespace abut::formats {

struct Answer {
  /// 0 if the file doesn't say.
  std::size_t width = 0;
  /// Either may be empty.
  std::vector<tiles::Sides> looks;
  tiles::Board board;
  /// The looks are in the letters of a link.
  bool is_lettered = false;
};

/// Boards of the puzzle's shape. `order` serves where the file names no side order of its own.
std::vector<Answer> read_answers(const Source& source, const tiles::Puzzle& puzzle,
                                 const SideOrder& order);

Result check_answer(const tiles::Puzzle& puzzle, const Answer& answer);

/// A cell is empty if it is so in a link, null in JSON, or a line with a dot for each side.
tiles::Sketch sketch_of(const tiles::Puzzle& puzzle, const Answer& answer);

/// One ring a line, or a TSPLIB tour. If the first line has fewer values than `size`, the whole
/// file is one ring. With `names`, any other name is added to them.
std::vector<std::vector<ring::Value>> read_rings(const Source& source,
                                                 std::optional<std::size_t> size,
                                                 Names* names = nullptr);

}  // namespace abut::formats
