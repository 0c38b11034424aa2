#pragma once

#include "cli/session.hpp"
#include "formats/answers/answers.hpp"

namespace abut::cli {

/// The boards of a file, or of a link that is given in its place.
std::vector<formats::Answer> read_boards(const std::string& path, const tiles::Puzzle& puzzle,
                                         const Arguments& arguments);

/// Prints the best board, and returns it.
tiles::Board answer_best(const tiles::Puzzle& puzzle, const Arguments& arguments, Session& session);

void answer_score(const tiles::Puzzle& puzzle, const formats::Answer& board,
                  const Arguments& arguments, Session& session);

}  // namespace abut::cli
