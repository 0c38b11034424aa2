#include "tiles/backtrack/stepwise.hpp"

#include "base/words.hpp"
#include "tiles/backtrack/either_search.hpp"
#include "tiles/backtrack/plain.hpp"
#include "tiles/model/puzzle.hpp"
#include "tiles/presolve/prepare.hpp"

namespace abut::tiles {
namespace {

/// What both searches add so that they can be watched.
template <class Search>
class Explained : public Search {
 public:
  Explained(Search search, const Model& model, const Order& order)
      : Search(std::move(search)), compiled_(model), cells_(order.cells) {}

  [[nodiscard]] std::size_t spot(std::size_t depth) const { return cells_[depth]; }

  /// The next free copy, turned to give the oriented tile.
  [[nodiscard]] std::uint64_t code(OrientedId oriented) const {
    const TileType& type = compiled_.types[compiled_.oriented_tiles[oriented].type];
    const std::size_t used = compiled_.puzzle->reuse ? 0 : type.most - this->copies_left(oriented);
    const Placement copy = type.laid_as(used, oriented);
    return most_sides * copy.tile + copy.turns;
  }

  [[nodiscard]] std::string objection(std::size_t depth, OrientedId oriented) const {
    if (!compiled_.is_within(plain_rectangle))
      return "too few tiles would be left for the cells that can take no others";
    if (compiled_.frame)
      return "too few sides of the frame's colour, " + compiled_.names[*compiled_.frame] +
             ", would be left for the rim";
    std::vector<std::string> outward;
    for (const Side side : square_sides) {
      if (compiled_.neighbour(cells_[depth], side)) continue;
      outward.push_back(fmt::format("{} at its {}",
                                    compiled_.names[compiled_.oriented_tiles[oriented].sides[side]],
                                    square_side_names[side]));
    }
    return fmt::format("with {}, the rim would have no room for the sides that can meet nothing",
                       listed(outward));
  }

 private:
  const Model& compiled_;
  std::vector<Cell> cells_;
};

}  // namespace

CountResult list_stepwise(const Puzzle& puzzle, const std::function<bool(const Board&)>& sink,
                          const Options& options, const search::Stepping& stepping, Goal goal) {
  return run_within_limits<CountResult>(
      options, [&](const RunContext& context, CountResult& result) {
        Prepared prepared(puzzle);
        const Model& model = prepared.model;
        context.name_method(Method::deduction);
        if (const auto refutation =
                stepping.plain ? std::nullopt : prepared.narrow(std::nullopt, context)) {
          give_reason(puzzle, *refutation, result);
          stepping.note("no search is needed: " + result.reason);
          result.status = Status::counted;
          return;
        }
        const auto search_with = [&](auto backtracker) {
          const auto objection = [&](auto) -> std::string {
            const bool is_dropped =
                options.up_to_symmetry && !prepared.symmetry.is_least(backtracker.layout());
            if (!is_dropped) return "";
            return puzzle.wrap == Wrap() ? "this is a turn of another answer"
                                         : "this is a shift or a turn of another answer";
          };
          const auto give = [&](auto) { return sink(checked_board(model, backtracker.layout())); };
          search::search_stepwise(backtracker, model.cells(), stepping, context, objection, give,
                                  result);
        };
        if (stepping.plain) return search_with(PlainSearch(model, goal == Goal::all_answers));
        const Order order(model, usual_pattern(model));
        with_backtracker(model, order, [&](auto& backtracker) {
          search_with(Explained(std::move(backtracker), model, order));
        });
      });
}

}  // namespace abut::tiles
