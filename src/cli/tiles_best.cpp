#include "cli/tiles_best.hpp"

#include <fmt/format.h>

#include "cli/best_output.hpp"
#include "cli/io.hpp"
#include "cli/tiles_output.hpp"
#include "formats/tiles/link.hpp"
#include "formats/tiles/table_writer.hpp"
#include "platform/durable_file.hpp"
#include "show/svg.hpp"
#include "tiles/model/check.hpp"
#include "tiles/model/sketch.hpp"

namespace abut::cli {
namespace {

/// Makes it the start if it is better. Throws Error if it is not a board of this puzzle.
void consider_start(const tiles::Puzzle& puzzle, const std::vector<formats::Answer>& boards,
                    const std::string& name, tiles::Sketch& start) {
  if (boards.size() != 1) throw Error(name + " must hold just one board");
  const tiles::Sketch sketch = formats::sketch_of(puzzle, boards.front());
  const ScoreResult scored = tiles::score(puzzle, sketch);
  if (scored.status != Status::scored)
    throw Error(fmt::format("{} does not belong to the puzzle: {}", name, scored.reason));
  if (start.empty() || scored.score > tiles::score(puzzle, start).score) start = sketch;
}

std::string picture_of(const tiles::Puzzle& puzzle, const tiles::Sketch& sketch) {
  const std::optional<tiles::Board> board = tiles::board_of(puzzle, sketch);
  if (!board) throw Error("--svg needs a board without empty cells");
  return show::draw_board(puzzle, *board);
}

}  // namespace

std::vector<formats::Answer> read_boards(const std::string& path, const tiles::Puzzle& puzzle,
                                         const Arguments& arguments) {
  if (formats::is_link(path))
    return formats::read_answers({path, "the link", note}, puzzle, side_order(arguments));
  return formats::read_answers(Input(path).read_all(), puzzle, side_order(arguments));
}

tiles::Board answer_best(const tiles::Puzzle& puzzle, const Arguments& arguments,
                         Session& session) {
  require_format_fits(puzzle, arguments);
  tiles::Sketch start;
  if (const auto path = arguments.text("--start"))
    consider_start(puzzle, read_boards(*path, puzzle, arguments), "the start", start);
  std::optional<platform::DurableFile> kept;
  if (const auto path = arguments.text("--keep")) {
    const std::string name = "the kept board " + *path;
    kept.emplace(*path, name).require_writable();
    if (const auto text = kept->read(); text && !text->empty())
      consider_start(puzzle, formats::read_answers({*text, *path}, puzzle, formats::clockwise),
                     name, start);
  }

  BestReporter reporter(arguments, session);
  const tiles::BestBoard best =
      tiles::best(puzzle, reporter.options(), start, [&](const tiles::BestBoard& better) {
        if (kept) kept->replace(formats::write_table(formats::as_laid(puzzle, better.answer)));
        reporter.note_better(better);
      });
  reporter.report(best, best.proved,
                  best.answer.empty() ? ""
                                      : board_text(puzzle, best.answer, arguments,
                                                   reporter.json(best, best.proved)));
  return best.answer;
}

void answer_score(const tiles::Puzzle& puzzle, const formats::Answer& board,
                  const Arguments& arguments, Session& session) {
  const tiles::Sketch sketch = formats::sketch_of(puzzle, board);
  const ScoreResult result = tiles::score(puzzle, sketch);
  const tiles::Topology topology(puzzle);
  const std::vector<tiles::Seam> seams = result.status == Status::scored
                                             ? tiles::broken_seams(puzzle, sketch)
                                             : std::vector<tiles::Seam>();
  const auto describe = [&](std::size_t index) {
    const auto [cell, side, other] = seams[index];
    const std::string own = sketch[cell].value_or(tiles::Sides())[side];
    const std::string facing = sketch[other].value_or(tiles::Sides())[topology.facing(side)];
    return std::pair(fmt::format("{} has {} on its {} side, against {}", topology.name(cell), own,
                                 topology.side_name(cell, side), facing),
                     Json{{"row", topology.row(cell) + 1},
                          {"column", topology.column(cell) + 1},
                          {"side", topology.side_name(cell, side)},
                          {"colours", Json::array({own, facing})}});
  };
  report_score(result, describe, session);
  if (const auto path = arguments.text("--svg"))
    save_picture(*path, result.status == Status::scored ? picture_of(puzzle, sketch) : "");
}

}  // namespace abut::cli
