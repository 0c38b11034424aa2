// The model as clauses. Learning finds the small contradictions that a fixed fill order meets only
// at the bottom of a huge tree, such as two tiles that need the same corner.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/sat.hpp"
#include "tiles/model.hpp"

namespace abut::tiles {

class Encoding {
 public:
  /// Whether the formula would be small enough to be of use.
  static bool suits(const Model& model);

  Encoding(const Model& model, const search::Watch& watch);

  search::Verdict solve(std::uint64_t conflicts) { return sat_.solve(conflicts); }

  /// After `possible`.
  [[nodiscard]] Layout layout() const;

 private:
  using Literal = search::Sat::Literal;

  void encode_cell(Cell cell);
  void encode_kinds();
  void encode_rim();

  /// The variable that says that a side of a cell has a colour. A seam's two sides share theirs.
  Literal shows(Cell cell, Side side, Colour colour);

  const Model& model_;
  search::Sat sat_;
  /// By cell and look; 0 outside the domain.
  std::vector<std::vector<Literal>> holds_;
  /// By cell, side and colour; 0 until needed.
  std::vector<std::array<std::vector<Literal>, 4>> shows_;
};

}  // namespace abut::tiles
