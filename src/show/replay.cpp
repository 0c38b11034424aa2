#include "show/replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "replay_page.hpp"
#include "show/labels.hpp"
#include "show/svg.hpp"

namespace abut::show {
namespace {

/// JSON that can't end or confuse the script element that holds it.
std::string script_safe(const formats::Json& json) {
  std::string safe;
  for (const char c : json.dump()) {
    safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  }
  return safe;
}

/// A tile in each way that it can lie. Only triangles have a second way.
std::vector<TileOutline> outlines_of(tiles::Shape shape) {
  if (shape != tiles::Shape::triangle) return {{shape, false}};
  return {{shape, true}, {shape, false}};
}

std::string symbols_for(const tiles::Puzzle& puzzle, std::uint64_t code, std::size_t number,
                        const std::map<std::string, Paint>& palette) {
  const tiles::Placement placement{static_cast<std::size_t>(code / tiles::most_sides),
                                   static_cast<unsigned>(code % tiles::most_sides)};
  std::string symbols;
  for (std::size_t way = 0; const TileOutline& outline : outlines_of(puzzle.shape)) {
    symbols += fmt::format("<symbol id=\"choice{}-{}\" overflow=\"visible\">{}</symbol>\n", number,
                           way++, draw_tile(puzzle, placement, outline, palette));
  }
  return symbols;
}

formats::Json board_for_page(const tiles::Puzzle& puzzle) {
  formats::Json board;
  const BoardGeometry geometry(puzzle);
  for (std::size_t cell = 0; cell < geometry.centres.size(); ++cell) {
    const bool points_down =
        puzzle.shape == tiles::Shape::triangle && !geometry.topology.points_up(cell);
    board["cells"].push_back({{"x", geometry.centres[cell].x},
                              {"y", geometry.centres[cell].y},
                              {"way", int{points_down}}});
  }
  for (const TileOutline& outline : outlines_of(puzzle.shape)) {
    board["ways"].push_back({{"points", outline.points()},
                             {"box",
                              {-outline.half_width(), -outline.above(), 2 * outline.half_width(),
                               outline.above() + outline.below()}}});
  }
  board["size"] = {geometry.size.x, geometry.size.y};
  return board;
}

}  // namespace

Replay::Replay(const Subject& subject) : subject_(subject) {
  subject_.is_brief = true;
  if (subject.ring != nullptr && subject.ring->values.size() > most_values) {
    throw Error(fmt::format("a replay shows at most {} values", most_values));
  }
}

void Replay::record(const search::Step& step) {
  is_cut_ = is_cut_ || steps_.size() == most_steps || bytes_ > most_bytes;
  if (is_cut_) return;
  std::vector<std::size_t> numbers;
  numbers.reserve(step.choices.size());
  for (const std::uint64_t code : step.choices) {
    numbers.push_back(numbers_.try_emplace(code, numbers_.size()).first->second);
  }
  steps_.push_back({step.kind, step.depth, step.spot, numbers, printable(narrate(subject_, step))});
  bytes_ += steps_.back().dump().size();
}

std::string Replay::page(std::string_view source, std::string_view ending) const {
  const tiles::Puzzle* const puzzle = subject_.puzzle;
  const auto palette = puzzle != nullptr ? palette_of(*puzzle) : std::map<std::string, Paint>();
  std::vector<std::string> names(numbers_.size());
  std::string symbols;
  for (const auto& [code, number] : numbers_) {
    names[number] = printable(subject_.choice_name(code));
    if (puzzle != nullptr) symbols += symbols_for(*puzzle, code, number, palette);
  }
  const std::size_t width =
      puzzle != nullptr ? 0 : subject_.ring->grid.value_or(ring::Grid()).width;
  const formats::Json board = puzzle != nullptr ? board_for_page(*puzzle) : formats::Json();
  const char* const shape = puzzle != nullptr ? "board" : subject_.ring->chain ? "chain" : "ring";
  const std::string recording = script_safe(
      {{"shape", shape},
       {"width", width},
       {"cells", width > 0 ? subject_.ring->values : std::vector<ring::Value>()},
       {"spots", puzzle != nullptr ? board["cells"].size() : subject_.ring->values.size()},
       {"board", board},
       {"cut", is_cut_},
       {"ending", printable(ending)},
       {"names", names},
       {"steps", steps_}});
  const std::string title = subject_.title() + (source.empty() ? "" : ": " + std::string(source));
  return fmt::format(fmt::runtime(page_html), fmt::arg("title", markup(title)),
                     fmt::arg("rules", markup(subject_.rules())), fmt::arg("style", page_css),
                     fmt::arg("symbols", symbols), fmt::arg("recording", recording),
                     fmt::arg("script", page_script));
}

}  // namespace abut::show
