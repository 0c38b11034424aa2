#include <fmt/format.h>

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
#include <deque>
#include <span>
#include <utility>

#include "search/words.hpp"
#include "tiles/deduce.hpp"
#include "tiles/rim.hpp"

namespace abut::tiles {
namespace {

using ColourSet = boost::dynamic_bitset<>;

class Narrowing {
 public:
  Narrowing(Model& model, const search::Watch& watch)
      : model_(model),
        watch_(watch),
        queued_(model.cells()),
        few_looks_(model.cells()),
        offered_(model.cells() * 4, ~ColourSet(model.colours())) {
    for (std::size_t cell = 0; cell < model.cells(); ++cell) enqueue(static_cast<Cell>(cell));
  }

  std::string run() {
    spend_no_slack();
    std::string reason;
    while (reason.empty() && !queue_.empty()) {
      reason = match_neighbours();
      if (reason.empty()) reason = count_places();
    }
    return reason;
  }

 private:
  void enqueue(Cell cell) {
    if (!queued_[cell]) queue_.push_back(cell);
    queued_[cell] = true;
  }

  /// Valid until the next call. A small domain is remembered, so that a large board's many passes
  /// don't each scan every look.
  std::span<const LookId> looks_at(Cell cell) {
    const std::vector<bool>& domain = model_.domains[cell];
    std::vector<LookId>& few = few_looks_[cell];
    if (!few.empty()) {
      std::erase_if(few, [&](LookId look) { return !domain[look]; });
      return few;
    }
    scanned_.clear();
    for (LookId look = 0; look < model_.looks.size(); ++look) {
      if (domain[look]) scanned_.push_back(look);
    }
    if (scanned_.size() <= domain.size() / 4) few = scanned_;
    return scanned_;
  }

  template <class Predicate>
  void remove_if(Cell cell, Predicate unfit) {
    for (const LookId look : looks_at(cell)) {
      if (!unfit(model_.looks[look])) continue;
      model_.domains[cell][look] = false;
      enqueue(cell);
    }
  }

  /// Where the rim has no slack, only colours with a surplus may lie on it. A frame whose colour
  /// has no side to spare keeps that colour out of the inside.
  void spend_no_slack() {
    const RimBudget budget(model_);
    const bool frame_only_outside = model_.frame && !FrameBudget(model_).useful;
    for (Cell cell = 0; cell < model_.cells(); ++cell) {
      for (const Side side : all_sides) {
        if (model_.neighbour(cell, side)) {
          if (!frame_only_outside) continue;
          remove_if(cell, [&](const Look& look) { return look.sides[side] == model_.frame; });
        } else if (budget.slack[budget.axis(side)] == 0) {
          remove_if(cell, [&](const Look& look) {
            const Charge& charge = budget.charges[side][look.sides[side]];
            return charge.slack_used(budget.balances[charge.account]) != 0;
          });
        }
      }
    }
  }

  /// Arc consistency: a look stays only while each neighbour can still meet its colour.
  std::string match_neighbours() {
    for (; !queue_.empty(); watch_.check()) {
      const Cell cell = queue_.front();
      queue_.pop_front();
      queued_[cell] = false;
      std::array<ColourSet, 4> wanted;
      wanted.fill(ColourSet(model_.colours()));
      const std::span<const LookId> looks = looks_at(cell);
      if (looks.empty()) return nothing_fits(cell);
      for (const LookId look : looks) {
        for (const Side side : all_sides) {
          const Colour mate = model_.mate[model_.looks[look].sides[side]];
          if (mate != Model::no_mate) wanted[side].set(mate);
        }
      }

      for (const Side side : all_sides) {
        const auto neighbour = model_.neighbour(cell, side);
        if (!neighbour || wanted[side] == offered_[cell * 4 + side]) continue;
        remove_if(*neighbour,
                  [&](const Look& look) { return !wanted[side][look.sides[opposite(side)]]; });
        offered_[cell * 4 + side] = std::move(wanted[side]);
      }
    }
    return "";
  }

  [[nodiscard]] std::string nothing_fits(Cell cell) const {
    for (const auto& [row, column, placement] : model_.puzzle->pins) {
      if (row * model_.width + column != cell) continue;
      return fmt::format("{} can't be fitted where it is pinned, at {}",
                         tile_name(*model_.puzzle, placement.tile), cell_name(cell, model_.width));
    }
    return "no tile fits at " + cell_name(cell, model_.width);
  }

  /// A kind needs a cell for each copy, and a copy for each cell that admits no other kind.
  std::string count_places() {
    survey();
    for (std::size_t kind = 0; kind < model_.kinds.size(); ++kind) {
      const std::size_t copies = model_.kinds[kind].copies.size();
      const auto name = [&] {
        return tile_name(*model_.puzzle, model_.kinds[kind].copies[0].tile);
      };
      if (places_[kind] == 0) return name() + " fits nowhere";
      if (places_[kind] < copies) {
        return fmt::format("{} has {} copies but fits in only {}", name(), copies,
                           search::counted(places_[kind], "cell"));
      }
      const auto claims = claims_[kind];
      if (claims > copies) {
        return fmt::format("{} cells can hold nothing but {}, and the puzzle has {} of it", claims,
                           name(), copies);
      }
      if ((claims == copies) != (places_[kind] == copies)) settle(kind, claims == copies);
    }
    return "";
  }

  void survey() {
    places_.assign(model_.kinds.size(), 0);
    claims_.assign(several + 1, 0);
    sole_kind_.assign(model_.cells(), several);
    for (Cell cell = 0; cell < model_.cells(); ++cell, watch_.check()) {
      std::size_t last = several;  // A kind's looks follow each other.
      for (const LookId look : looks_at(cell)) {
        const std::size_t kind = model_.looks[look].kind;
        if (kind == last) continue;
        ++places_[kind];
        sole_kind_[cell] = std::exchange(last, kind) == several ? kind : several;
      }
      ++claims_[sole_kind_[cell]];
    }
  }

  [[nodiscard]] bool admits(Cell cell, std::size_t kind) const {
    return std::ranges::any_of(model_.kinds[kind].looks,
                               [&](LookId look) { return model_.domains[cell][look]; });
  }

  /// Either every copy is claimed and the kind leaves all other cells, or it needs every cell
  /// that admits it and other kinds leave those.
  void settle(std::size_t kind, bool all_claimed) {
    for (Cell cell = 0; cell < model_.cells(); ++cell) {
      if (sole_kind_[cell] == kind || !admits(cell, kind)) continue;
      if (all_claimed) {
        for (const LookId look : model_.kinds[kind].looks) model_.domains[cell][look] = false;
        enqueue(cell);
      } else {
        remove_if(cell, [&](const Look& look) { return look.kind != kind; });
      }
    }
  }

  static constexpr std::size_t several = max_tiles;

  Model& model_;
  const search::Watch& watch_;
  std::deque<Cell> queue_;
  std::vector<bool> queued_;
  std::vector<std::vector<LookId>> few_looks_;
  std::vector<LookId> scanned_;
  /// By cell and side, the colours that the neighbour was last held to.
  std::vector<ColourSet> offered_;
  /// By kind: the cells that admit it, and those that admit nothing else.
  std::vector<std::size_t> places_;
  std::vector<std::size_t> claims_;
  std::vector<std::size_t> sole_kind_;
};

}  // namespace

std::string narrow_domains(Model& model, const search::Watch& watch) {
  return Narrowing(model, watch).run();
}

}  // namespace abut::tiles
