#include "abut/pictures.hpp"
#include "call.hpp"

namespace abut::python {
namespace {

using tiles::Puzzle;
using Size = std::pair<std::size_t, std::size_t>;
using PinFields = std::tuple<std::size_t, std::size_t, std::size_t, unsigned>;
/// Python gets a board as each tile times `most_turns`, plus its turns.
using Codes = std::vector<std::uint64_t>;
constexpr std::uint64_t most_turns = 6;
/// The colours of a tile.
using Colours = std::vector<std::string>;

Codes codes_of(const tiles::Board& board) {
  Codes codes;
  for (const auto [tile, turns] : board) codes.push_back(most_turns * tile + turns);
  return codes;
}

Puzzle make_puzzle(nb::handle all_sides, nb::handle size, nb::handle pins,
                   const nb::dict& keywords) {
  const tiles::Overrides rules = tiles::overrides_of(request_of(keywords));
  Puzzle puzzle{.rotate = rules.rotate.value_or(false),
                .frame = rules.frame,
                .match = rules.match.value_or(tiles::Match()),
                .spare = rules.spare.value_or(false),
                .reuse = rules.reuse.value_or(false),
                .shape = rules.shape.value_or(tiles::Shape::square),
                .wrap = rules.wrap.value_or(Wrap())};
  for (Colours& sides :
       converted<std::vector<Colours>>(all_sides, "tiles", "a colour for each side"))
    puzzle.tiles.push_back({tiles::Sides(std::move(sides))});
  for (const auto& [row, column, tile, turns] :
       converted<std::vector<PinFields>>(pins, "pins", "(row, column, tile, turns) each"))
    puzzle.pins.push_back({row, column, {tile, turns}});
  if (size.is_none()) {
    puzzle = tiles::with_board(std::move(puzzle), rules.board.value_or(""));
  } else {
    std::tie(puzzle.width, puzzle.height) = converted<Size>(size, "size", "(width, height)");
  }
  tiles::check(puzzle, tiles::Board());  // It throws if the puzzle makes no sense.
  return puzzle;
}

/// Its tiles, its size, which of its places are holes, and the keywords that give it its rules.
nb::tuple fields_of(const Puzzle& puzzle) {
  std::vector<Colours> all_sides;
  all_sides.reserve(puzzle.tiles.size());
  for (const tiles::Tile& tile : puzzle.tiles) all_sides.push_back(tile.sides);
  std::vector<PinFields> pins;
  pins.reserve(puzzle.pins.size());
  for (const auto& [row, column, placement] : puzzle.pins)
    pins.emplace_back(row, column, placement.tile, placement.turns);

  nb::dict rules;
  rules["rotate"] = puzzle.rotate;
  rules["frame"] = puzzle.frame;
  rules["match"] = write_match(puzzle.match);
  rules["pins"] = pins;
  if (puzzle.shape != tiles::Shape::square) rules["shape"] = write_shape(puzzle.shape);
  if (!puzzle.holes.empty() || puzzle.starts_down) rules["board"] = board_name(puzzle);
  if (const auto [x, y] = puzzle.wrap; x || y) rules["wrap"] = x && y ? "xy" : x ? "x" : "y";
  if (puzzle.spare) rules["spare"] = true;
  if (puzzle.reuse) rules["reuse"] = true;
  return nb::make_tuple(all_sides, Size(puzzle.width, puzzle.height),
                        std::vector<int>(puzzle.holes.begin(), puzzle.holes.end()), rules);
}

/// `open_board` gives the file for a header line "board: FILE".
std::vector<Puzzle> read_all(const nb::tuple& file, const nb::dict& given, nb::handle open_board) {
  tiles::Overrides overrides = tiles::overrides_of(request_of(given));
  overrides.open_board = [&](const std::string& name) {
    return tiles::read_outline(source_of(nb::borrow<nb::tuple>(open_board(text_of(name)))));
  };
  std::vector<Puzzle> puzzles;
  tiles::read_puzzles(
      source_of(file), [&](tiles::PuzzleFile read) { puzzles.push_back(std::move(read.puzzle)); },
      overrides);
  return puzzles;
}

Puzzle deal(const nb::dict& keywords) {
  const Request request = request_of(keywords);
  auto dealt = Call(keywords).run(false, [&](const Options& options) {
    const tiles::Deal asked = tiles::deal_of(request, options);
    return tiles::generate(asked.recipe, asked.options);
  });
  if (dealt.status != Status::solved) throw Error(dealt.reason);
  return std::move(dealt.answer);
}

/// From a file, or from the sides of each cell, which are None if it is empty.
tiles::Sketch sketch_from(const Puzzle& puzzle, nb::handle board) {
  if (nb::isinstance<nb::tuple>(board))
    return tiles::read_board(source_of(nb::borrow<nb::tuple>(board)), puzzle);
  tiles::Sketch sketch;
  for (std::optional<Colours>& sides :
       converted<std::vector<std::optional<Colours>>>(board, "board", "rows of tiles")) {
    if (sides && sides->size() != puzzle.tiles.front().sides.size())
      throw Error("board: expected rows of tiles with a colour for each side");
    sketch.push_back(sides ? std::optional(tiles::Sides(std::move(*sides))) : std::nullopt);
  }
  return sketch;
}

nb::object best_of(const Puzzle& puzzle, nb::handle start, nb::handle on_better,
                   const nb::dict& keywords) {
  const tiles::Sketch sketch = sketch_from(puzzle, start);
  const auto fields = [](const tiles::BestBoard& best) {
    return nb::make_tuple(codes_of(best.answer), best.score, best.most, best.breaks, best.proved);
  };
  Call call(keywords);
  const tiles::BestBoard best = call.run(false, [&](const Options& options) {
    return tiles::best(puzzle, options, sketch, [&](const tiles::BestBoard& better) {
      call.post([=] { on_better(fields(better)); });
    });
  });
  return best.status == Status::best ? nb::object(fields(best)) : nb::none();
}

template <auto verb>
Listing* boards_by(const Puzzle& puzzle, const nb::dict& keywords) {
  const auto work = [&](const Listing::Sink& sink, const Options& options) {
    return verb(puzzle, [&](const tiles::Board& board) { return sink(codes_of(board)); }, options);
  };
  return new Listing(nb::find(puzzle), keywords, work, [](Listing::Record codes) {
    return nb::cast(Codes(codes.begin(), codes.end()));
  });
}

bool is_small(const Puzzle& puzzle) {
  constexpr std::size_t few_tiles = 25;
  return std::max(puzzle.tiles.size(), puzzle.width * puzzle.height) <= few_tiles;
}

}  // namespace

void bind_tiles(nb::module_& module) {
  nb::class_<Puzzle>(module, "Tiles")
      .def_static("of", make_puzzle, nb::arg("tiles"), nb::arg("size").none(), nb::arg("pins"),
                  nb::arg("rules"))
      .def_static("spells_a_board",
                  [](const std::string& text) { return tiles::spells_a_board(text); })
      .def_static("outline",
                  [](const nb::tuple& file) { return tiles::read_outline(source_of(file)); })
      .def_static("read", read_all)
      .def_static("generate", deal)
      .def("fields", fields_of)
      .def("solve",
           [](const Puzzle& puzzle, const nb::dict& keywords) {
             const tiles::Solution result = Call(keywords).run(
                 is_small(puzzle),
                 [&](const Options& options) { return tiles::solve(puzzle, options); });
             return result.status == Status::solved ? nb::cast(codes_of(result.answer))
                                                    : reason_of(result);
           })
      .def("count",
           [](const Puzzle& puzzle, const nb::dict& keywords) {
             return count_of(Call(keywords).run(is_small(puzzle), [&](const Options& options) {
               return tiles::count(puzzle, options);
             }));
           })
      .def("list", boards_by<tiles::list>)
      .def("sample", boards_by<tiles::sample>)
      .def("best", best_of)
      .def("check",
           [](const Puzzle& puzzle, nb::handle board) {
             std::vector<tiles::Sides> looks;
             for (const auto& cell : sketch_from(puzzle, board)) {
               if (!cell) return text_of("the board has an empty cell");
               looks.push_back(*cell);
             }
             return text_of(tiles::check(puzzle, looks).reason);
           })
      .def("score",
           [](const Puzzle& puzzle, nb::handle board) {
             const ScoreResult result = tiles::score(puzzle, sketch_from(puzzle, board));
             if (result.status != Status::scored) throw Error(result.reason);
             return nb::make_tuple(result.score, result.most, result.breaks);
           })
      .def("picture",
           [](const Puzzle& puzzle, const Codes& codes) {
             tiles::Board board;
             for (const std::uint64_t code : codes)
               board.push_back({code / most_turns, static_cast<unsigned>(code % most_turns)});
             return text_of(tiles::picture(puzzle, board));
           })
      .def("sheet", [](const Puzzle& puzzle) { return text_of(tiles::sheet(puzzle)); })
      .def("write", [](const Puzzle& puzzle, std::uint8_t format) {
        return text_of(tiles::write_puzzle(puzzle, static_cast<tiles::Format>(format)));
      });
}

}  // namespace abut::python
