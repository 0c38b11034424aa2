// The first steps of every verb: compile, break the symmetry, deduce.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "search/watch.hpp"
#include "tiles/symmetry.hpp"

namespace abut::tiles {

/// The reason when there is no shorter one.
inline constexpr const char* no_arrangement = "every arrangement of the tiles was ruled out";

struct Prepared {
  explicit Prepared(const Puzzle& puzzle) : model(puzzle), symmetry(model) {}
  Prepared(const Prepared&) = delete;
  Prepared& operator=(const Prepared&) = delete;
  ~Prepared() = default;

  /// The anchor that is usually best, if there is any.
  [[nodiscard]] std::optional<std::size_t> usual_anchor() const;

  /// Fixes the anchor and narrows the domains. Returns the reason if that leaves no answer.
  std::string narrow(std::optional<std::size_t> anchor, const search::Watch& watch);

  Model model;
  Symmetry symmetry;
  /// If so, each answer of the model stands for `symmetry.order()` answers of the puzzle.
  bool anchored = false;
};

/// The board of a layout. Throws std::logic_error if the independent checker rejects it.
Board checked_board(const Model& model, const Layout& layout);

}  // namespace abut::tiles
