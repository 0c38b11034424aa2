// The search for any board and any supply, as a problem for the engine. It lays one tile at a time
// in a fixed order of cells, and finds each cell's candidates by intersecting sets of tiles.
//
// It may be given a budget of breaks, which makes it the branch and bound behind `best`. A tile
// pays for the seams that it breaks against earlier cells, so each seam is paid for once. Every
// leaf is then a board within the budget, and if there is no leaf, every board has more breaks.
#pragma once

#include "tiles/backtrack/candidates.hpp"
#include "tiles/model/supply_budget.hpp"

namespace abut::tiles {

class BitsetSearch {
 public:
  using Choice = OrientedId;
  /// The candidates that are left in one word. Later words are looked at when these run out.
  struct Cursor {
    Mask bits = 0;
    std::size_t word = 0;
  };

  static constexpr Constraints supports = any_board;

  BitsetSearch(const Model& model, std::span<const Cell> order, std::size_t most_breaks = 0,
               std::uint64_t seed = 0)
      : model_(model),
        candidates_(model, order, seed),
        budget_(model),
        stock_(candidates_.words(), ~Mask{0}),
        budget_left_(budget_.start),
        breaks_left_(model.cells() + 1, most_breaks),
        counts_breaks_(most_breaks > 0 || !candidates_.are_exact()),
        layout_(model.cells()) {
    model.constraints.require_among(supports, "the search");
    for (const TileType& type : model.types) copies_left_.push_back(type.most);
  }

  [[nodiscard]] Cursor candidates(std::size_t depth) const { return {fitting(depth, 0), 0}; }

  bool next(std::size_t depth, Cursor& cursor, OrientedId& oriented) const {
    while (cursor.bits == 0) {
      if (++cursor.word >= stock_.size()) return false;
      cursor.bits = fitting(depth, cursor.word);
    }
    oriented = candidates_.tile_at(cursor.word, take_least(cursor.bits));
    return true;
  }

  bool place(std::size_t depth, OrientedId oriented) {
    const Cell cell = candidates_.cell(depth);
    const std::size_t type = model_.oriented_tiles[oriented].type;
    const Mask left = budget_left_ - budget_.cost(cell, type);
    if (!budget_.holds(left)) return false;
    if (counts_breaks_) {
      const std::size_t breaks = candidates_.breaks_by(depth, layout_.data(), oriented);
      if (breaks > breaks_left_[depth]) return false;
      breaks_left_[depth + 1] = breaks_left_[depth] - breaks;
    }
    budget_left_ = left;
    layout_[cell] = oriented;
    const auto [bits, word] = candidates_.bits_of(type);
    stock_[word] &= --copies_left_[type] == 0 ? ~bits : ~Mask{0};
    return true;
  }

  void undo(std::size_t depth, OrientedId oriented) {
    const std::size_t type = model_.oriented_tiles[oriented].type;
    budget_left_ += budget_.cost(candidates_.cell(depth), type);
    ++copies_left_[type];
    const auto [bits, word] = candidates_.bits_of(type);
    stock_[word] |= bits;
  }

  /// Complete only when every cell has a tile.
  [[nodiscard]] const Layout& layout() const { return layout_; }

 protected:
  [[nodiscard]] std::size_t copies_left(OrientedId oriented) const {
    return copies_left_[model_.oriented_tiles[oriented].type];
  }

 private:
  [[nodiscard]] Mask fitting(std::size_t depth, std::size_t word) const {
    const std::size_t breaks = breaks_left_[depth];
    return stock_[word] & (breaks == 0 ? candidates_.matching(depth, layout_.data(), word)
                                       : candidates_.matching(depth, layout_.data(), word, breaks));
  }

  const Model& model_;
  Candidates candidates_;
  SupplyBudget budget_;
  /// The oriented tiles of the types that have a copy left.
  std::vector<Mask> stock_;
  std::vector<std::uint32_t> copies_left_;
  Mask budget_left_;
  /// For each depth, before its tile is laid.
  std::vector<std::size_t> breaks_left_;
  bool counts_breaks_;
  Layout layout_;
};

}  // namespace abut::tiles
