#include "tiles/presolve/prepare.hpp"

#include <stdexcept>

#include "tiles/model/fill_orders.hpp"

namespace abut::tiles {

std::optional<std::size_t> Prepared::usual_anchor() const {
  const std::vector<std::size_t> anchors = symmetry.anchors();
  return anchors.empty() ? std::nullopt : std::optional(anchors.front());
}

std::optional<Refutation> Prepared::narrow(std::optional<std::size_t> anchor,
                                           const RunContext& context) {
  if (std::optional<Refutation> counted = refute_by_counting(model)) return counted;
  if (std::string reason = narrow_domains(model, context); !reason.empty())
    return Refutation{reason};
  if (std::string reason = find_imbalance(model, context); !reason.empty())
    return Refutation{reason};
  if (!anchor) return std::nullopt;
  // Only now, because the reasons above must hold for the puzzle as the user knows it.
  if (!model.is_within(plain_rectangle)) model.fill_order = order_for_search(model);
  symmetry.fix(*anchor, model);
  anchored = true;
  if (narrow_domains(model, context).empty()) return std::nullopt;
  return Refutation{no_arrangement};
}

void give_reason(const Puzzle& puzzle, const Refutation& refutation, Result& result) {
  if (refutation.witness && !proves_impossible(*refutation.witness, puzzle))
    throw std::logic_error("a solver gave a wrong reason: " + refutation.reason);
  result.reason = refutation.reason;
  result.witness = refutation.witness;
}

Board checked_board(const Model& model, const Layout& layout) {
  Board board = model.board_of(layout);
  if (const Result verdict = check(*model.puzzle, board); verdict.status != Status::valid) {
    throw std::logic_error("a solver gave a wrong board: " + verdict.reason);
  }
  return board;
}

}  // namespace abut::tiles
