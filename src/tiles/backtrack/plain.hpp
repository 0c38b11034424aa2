// The search that a beginner writes: row by row, trying every free tile in every turn.
#pragma once

#include <optional>
#include <string>

#include "tiles/model/model.hpp"

namespace abut::tiles {

class PlainSearch {
 public:
  /// most_sides * tile + turns.
  using Choice = std::uint32_t;
  using Cursor = std::uint32_t;

  /// If it `merges`, it skips a choice that looks like an earlier one.
  PlainSearch(const Model& model, bool merges);

  static Cursor candidates(std::size_t /*depth*/) { return 0; }
  bool next(std::size_t cell, Cursor& cursor, Choice& choice) const;
  bool place(std::size_t cell, Choice choice);
  void undo(std::size_t /*cell*/, Choice choice) { is_free_[choice / most_sides] = 1; }

  static std::size_t spot(std::size_t cell) { return cell; }
  static std::uint64_t code(Choice choice) { return choice; }
  [[nodiscard]] std::string objection(std::size_t cell, Choice choice) const;

  [[nodiscard]] const Layout& layout() const { return layout_; }

 private:
  [[nodiscard]] OrientedId oriented_id(Choice choice) const { return oriented_ids_[choice]; }
  /// A side that does not meet its neighbour or the frame.
  [[nodiscard]] std::optional<Side> misfit(std::size_t cell, Choice choice) const;

  /// What lies in a neighbouring cell, were the choice made. That may be the cell itself.
  [[nodiscard]] OrientedId across(std::size_t cell, Choice choice, Cell other) const {
    return other == cell ? oriented_id(choice) : layout_[other];
  }

  const Model& model_;
  /// The order in which a cell's sides are tested.
  std::vector<Side> sides_;
  Layout layout_;
  /// By choice.
  std::vector<OrientedId> oriented_ids_;
  /// By cell.
  std::vector<std::optional<Choice>> pinned_;
  /// By tile: its number of turns to try, 0 if it is pinned; and a twin that must be laid first.
  std::vector<std::size_t> turns_;
  std::vector<std::optional<std::size_t>> twin_;
  std::vector<std::uint8_t> is_free_;
};

}  // namespace abut::tiles
