#include "tiles/stepwise.hpp"

#include "tiles/filler.hpp"
#include "tiles/plain_filler.hpp"
#include "tiles/prepare.hpp"

namespace abut::tiles {
namespace {

class ExplainedFiller : public Filler {
 public:
  ExplainedFiller(const Model& model, const Order& order)
      : Filler(model, order), compiled_(model), cells_(order.cells) {}

  [[nodiscard]] std::size_t spot(std::size_t depth) const { return cells_[depth]; }

  /// The next free copy, turned to give the look.
  [[nodiscard]] std::uint64_t code(LookId look) const {
    const Kind& kind = compiled_.kinds[compiled_.looks[look].kind];
    const Placement& copy = kind.copies[kind.copies.size() - copies_left(look)];
    return 4 * copy.tile + (copy.turns + look - kind.looks.front()) % kind.looks.size();
  }

  [[nodiscard]] std::string objection(std::size_t /*depth*/, LookId /*look*/) const {
    return compiled_.frame ? "too few sides of the frame's colour would be left for the rim"
                           : "the rim would have no room for the sides that can meet nothing";
  }

 private:
  const Model& compiled_;
  std::vector<Cell> cells_;
};

}  // namespace

CountResult list_stepwise(const Puzzle& puzzle, const std::function<bool(const Board&)>& sink,
                          const Options& options, const search::Stepping& stepping, Goal goal) {
  return search::watched<CountResult>(
      options, [&](const search::Watch& watch, CountResult& result) {
        Prepared prepared(puzzle);
        const Model& model = prepared.model;
        if (!stepping.plain) result.reason = prepared.narrow(std::nullopt, watch);
        if (!result.reason.empty()) {
          stepping.note("no search is needed: " + result.reason);
          result.status = Status::counted;
          return;
        }
        const auto search_with = [&](auto filler) {
          const auto objection = [&](auto) -> std::string {
            const bool is_dropped =
                options.up_to_symmetry && !prepared.symmetry.is_least(filler.layout());
            return is_dropped ? "this is a turn of another answer" : "";
          };
          const auto give = [&](auto) { return sink(checked_board(model, filler.layout())); };
          search::search_stepwise(filler, model.cells(), stepping, watch, objection, give, result);
        };
        if (stepping.plain) return search_with(PlainFiller(model, goal == Goal::all_answers));
        search_with(ExplainedFiller(model, Order(model, usual_shape(model))));
      });
}

}  // namespace abut::tiles
