#include "cli/tiles_output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/io.hpp"
#include "formats/json.hpp"
#include "formats/table_writer.hpp"
#include "show/labels.hpp"
#include "show/terminal.hpp"
#include "tiles/advice.hpp"

namespace abut::cli {

formats::SideOrder side_order(const Arguments& arguments) {
  return arguments.parsed("--sides", formats::parse_side_order).value_or(formats::clockwise);
}

std::string board_text(const tiles::Puzzle& puzzle, const tiles::Board& board,
                       const Arguments& arguments) {
  if (arguments.has("--json"))
    return R"("board": )" + formats::json_board(puzzle, board) + formats::json_rules(puzzle);
  static const bool to_terminal = isatty(STDOUT_FILENO) == 1;
  if (!to_terminal)
    return formats::write_table(formats::as_laid(puzzle, board), side_order(arguments));
  return show::draw_for_terminal(puzzle, board,
                                 environment("NO_COLOR").empty() && environment("TERM") != "dumb");
}

std::string hint_text(const tiles::Puzzle& puzzle, const tiles::Hint& hint, bool as_json) {
  using Action = tiles::Hint::Action;
  if (!as_json) return show::printable(hint.text) + "\n";
  std::string members = R"("action": "none")";
  if (hint.action == Action::shift) {
    members = fmt::format(R"("action": "shift", "right": {}, "down": {})", hint.shift.right,
                          hint.shift.down);
  } else if (hint.action != Action::none) {
    members =
        fmt::format(R"("action": "{}", "row": {}, "column": {}, {})",
                    hint.action == Action::place ? "place" : "take back", hint.tile.row + 1,
                    hint.tile.column + 1, formats::json_placement(puzzle, hint.tile.placement));
  }
  return fmt::format(R"("hint": {{{}, "text": {}}})", members, formats::json_string(hint.text));
}

void note_advice(const tiles::Puzzle& puzzle, const Arguments& arguments) {
  const std::optional<tiles::Advice> advice = tiles::advise(puzzle, Seconds(1));
  if (!advice) return;
  const tiles::Overrides& changes = advice->changes;
  std::string flags;
  if (changes.rotate) flags += " --rotate";
  if (changes.frame) flags += " --frame " + shell_word(*changes.frame);
  if (changes.match) flags += " --match " + formats::match_name(*changes.match);
  if (changes.sides) {
    formats::SideOrder order = side_order(arguments);
    for (std::size_t& side : order) side = formats::parse_side_order(*changes.sides)[side];
    flags += " --sides " + formats::side_order_name(order);
  }
  note(
      (advice->proved ? "this puzzle has a solution with" : "this looks like a puzzle that needs") +
      flags);
}

}  // namespace abut::cli
