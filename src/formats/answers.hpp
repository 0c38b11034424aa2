// Boards that are offered as answers: a table in the order of the cells, or the JSON of a solve.
#pragma once

#include <vector>

#include "formats/draft.hpp"

namespace abut::formats {

struct Answer {
  /// 0 if the file doesn't say.
  std::size_t width = 0;
  /// Either may be empty.
  std::vector<tiles::Sides> looks;
  tiles::Board board;
};

/// `order` serves where the file names no side order of its own.
std::vector<Answer> read_answers(const Source& source, const SideOrder& order);

Result check_answer(const tiles::Puzzle& puzzle, const Answer& answer);

}  // namespace abut::formats
