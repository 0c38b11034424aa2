// A grid file is some header lines, and then the rows of a board. Without numbers, each character
// is a cell. Blanks may space the marks out, but never stand for cells or holes.
#include "formats/ring/grid.hpp"

#include "base/words.hpp"
#include "formats/marked_row.hpp"
#include "formats/recognition.hpp"
#include "formats/specs.hpp"

namespace abut::formats {
namespace {

using ring::Value;

constexpr std::string_view decimal_digits = "0123456789";

Drawing read_marked_rows(const Source& source, std::span<const Line> rows) {
  const MarkedRow first(rows.front());
  Drawing drawing{{first.marks.size(), rows.size()}};
  for (Value cell = 0; const Line& line : rows) {
    at_line(source, line.number, [&] {
      const MarkedRow row(line);
      row.check_against(
          first, grid_marks,
          "a grid has . - _ or o for a cell, # or x for a hole, and S and E for the ends");
      for (const char mark : row.marks) drawing.mark(++cell, mark);
    });
  }
  return drawing;
}

/// Whether a line such as "4 3" or "4x3" has a board's sides, in either order.
bool states_sides(const Line& line, ring::Grid grid) {
  std::string text = lower_case(line.text);
  std::ranges::replace(text, 'x', ' ');
  const std::vector<std::string_view> sides = words_of(text);
  const auto stated =
      std::minmax({to_number<std::size_t>(sides.front()), to_number<std::size_t>(sides.back())});
  return sides.size() <= 2 && stated.first == std::min(grid.width, grid.height) &&
         stated.second == std::max(grid.width, grid.height);
}

bool has_digits(const Line& line) { return has_any(line.text, decimal_digits); }

/// What the lines above the board say.
class GridHeader {
 public:
  /// Takes its lines from the front of those of the file.
  GridHeader(const Source& source, std::span<const Line>& lines) : source_(source) {
    for (bool is_first = true; !lines.empty() && source.reading.header != false; is_first = false) {
      const Line& line = lines.front();
      if (at_line(source, line.number, [&] { return take_rule(line); })) {
        has_rules_ = true;
      } else if (!sides && !has_rules_ && is_size(lines, is_first)) {
        sides = line;
      } else if ((is_first && source.reading.header) || is_title(lines)) {
        if (!source.reading.header) refuse_if_like_a_rule(line);
        note(source, fmt::format("skipped line {} as a title: {}", line.number,
                                 excerpt(trimmed(line.text))));
      } else {
        break;
      }
      lines = lines.subspan(1);
    }
  }

  std::optional<Line> sides;
  std::vector<ring::Leap> leaps;
  ring::Wrap wrap;
  bool has_waypoints = false;

 private:
  bool take_rule(const Line& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos) return false;
    const std::string key = lower_case(trimmed(line.text.substr(0, colon)));
    std::string_view value = line.text.substr(colon + 1);
    // A spreadsheet pads a short row with separators.
    value = trimmed(value.substr(0, value.find_last_not_of(",;\t\" ") + 1));
    if (!is_among(key, "moves wrap waypoints")) return false;
    if (key == "moves") leaps = parse_moves(value);
    if (key == "wrap") wrap = parse_wrap(value);
    if (key != "waypoints") return true;
    if (!is_among(value, "yes no true false"))
      throw Error("waypoints must be yes or no, not " + excerpt(value));
    has_waypoints = is_among(value, "yes true");
    return true;
  }

  /// To skip a mistyped rule as a title would answer another puzzle.
  void refuse_if_like_a_rule(const Line& line) const {
    std::string text = lower_case(line.text);
    std::ranges::replace_if(text, [](char c) { return !is_letter(c); }, ' ');
    const std::vector<std::string_view> words = words_of(text);
    if (words.empty() || !is_among(words.front(), "move moves wrap wraps waypoint waypoints"))
      return;
    refuse(source_, line.number,
           fmt::format("{} may be a title or a rule; write a rule as 'moves: king', 'wrap: x' or "
                       "'waypoints: yes', or skip a title with {}",
                       excerpt(trimmed(line.text)), advise(source_, "header", "true")));
  }

  /// A row of clues with one slip in it is no title.
  static bool is_title(std::span<const Line> lines) {
    const std::vector<std::string_view> words = words_of(lines.front().text);
    const bool may_be_row = std::ranges::any_of(lines.subspan(1), has_digits) &&
                            words.size() == words_of(lines.back().text).size() &&
                            2 * std::ranges::count_if(words, is_spaced_cell) > std::ssize(words);
    return MarkedRow(lines.front()).is_title(grid_marks) && !may_be_row &&
           !(has_digits(lines.front()) && std::ranges::all_of(words, is_spaced_cell));
  }

  /// On a board that is one or two cells wide, a line of sides looks like a row of clues.
  [[nodiscard]] bool is_size(std::span<const Line> lines, bool is_first) const {
    const Line& line = lines.front();
    const std::string marks = MarkedRow(line).marks;
    const std::vector<std::string_view> words = words_of(line.text);
    const bool has_cross = words.size() == 3 && lower_case(words[1]) == "x";
    if (!has_only(marks, "0123456789x") || !has_any(marks, "123456789") ||
        (words.size() > 2 && !has_cross))
      return false;
    if (!std::ranges::all_of(words, is_spaced_cell) || (is_first && source_.reading.header))
      return true;
    const std::span<const Line> rest = lines.subspan(1);
    if (rest.empty() || empty_cell_in(line.text, true)) return false;
    if (words.size() != words_of(rest.back().text).size() ||
        !std::ranges::all_of(words_of(rest.back().text), is_spaced_cell))
      return true;
    if (!states_sides(line, {words.size(), rest.size()})) return false;
    refuse(source_, line.number,
           fmt::format("{} may be the size of the board or its first row; say which with {} or {}",
                       excerpt(line.text), advise(source_, "header", "true"),
                       advise(source_, "header", "false")));
  }

  const Source& source_;
  bool has_rules_ = false;
};

}  // namespace

void Drawing::mark(Value cell, char mark) {
  if (has_any({&mark, 1}, hole_marks)) holes.push_back(cell);
  if (mark == 's' && std::exchange(start, cell)) throw Error("there is a second S");
  if (mark == 'e' && std::exchange(end, cell)) throw Error("there is a second E");
}

GridFile read_grid_file(const Source& source, std::vector<ring::Leap> leaps, ring::Wrap wrap) {
  named_format(source, "grid");
  std::vector<Line> all;
  Lines lines(source);
  for (Line line; lines.next(line);) {
    if (!words_of(line.text).empty()) all.push_back(line);
  }
  std::span<const Line> rows = all;
  const GridHeader header(source, rows);
  const Drawing drawing = rows.empty()                            ? Drawing()
                          : std::ranges::any_of(rows, has_digits) ? read_numbered_rows(source, rows)
                                                                  : read_marked_rows(source, rows);
  const ring::Grid grid = drawing.grid;
  if (drawing.holes.size() == grid.width * grid.height) throw Error(source.name + " has no cells");
  if (header.sides && !states_sides(*header.sides, grid)) {
    fail(source, header.sides->number,
         fmt::format("{} is not the size of the {}x{} board below", excerpt(header.sides->text),
                     grid.width, grid.height));
  }

  if (leaps.empty()) leaps = header.leaps.empty() ? parse_moves("step") : header.leaps;
  ring::Problem problem =
      ring::tours(grid, leaps, drawing.holes, wrap.x || wrap.y ? wrap : header.wrap);
  problem.from = drawing.start;
  problem.to = drawing.end;
  const bool has_waypoints = source.reading.waypoints || header.has_waypoints;
  add_clues(source, drawing, has_waypoints, problem);
  problem.chain = problem.from || problem.to || !drawing.clues.empty();
  const std::string cells = counted(problem.values.size(), "cell");
  const std::string holes = counted(drawing.holes.size(), "hole");
  report_reading(source, fmt::format("a grid of {}x{}", grid.width, grid.height),
                 drawing.clues.empty() ? fmt::format("{} and {}, two-way", cells, holes)
                                       : fmt::format("{}, {} and {}, with {} moves", cells, holes,
                                                     counted(drawing.clues.size(),
                                                             has_waypoints ? "waypoint" : "clue"),
                                                     moves_name(leaps)));
  return {std::move(problem), std::move(leaps)};
}

}  // namespace abut::formats

abut::ring::Problem abut::ring::read_grid(const Source& source, const std::vector<Leap>& leaps,
                                          Wrap wrap) {
  return formats::read_grid_file(source, leaps, wrap).problem;
}
