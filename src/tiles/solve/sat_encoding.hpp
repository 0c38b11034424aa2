// The model as clauses. Learning finds the small contradictions that a fixed fill order meets only
// at the bottom of a huge tree, such as two tiles that need the same corner.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sat/solver.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

class SatEncoding {
 public:
  /// It takes any board, but says here whether the formula would be small enough to be of use.
  static bool suits(const Model& model);

  SatEncoding(const Model& model, const RunContext& context);

  /// Works for about so many steps. A later call goes on from there.
  Verdict solve(std::uint64_t steps);

 private:
  using Literal = sat::Solver::Literal;
  static constexpr Literal absent = UINT32_MAX;
  static constexpr auto negated = sat::Solver::opposite;

  void encode_cell(Cell cell);
  void encode_types();
  void encode_rim();
  void encode_sides();
  [[nodiscard]] Layout layout() const;

  /// The variable that says that a side of a cell has a colour. A seam's two sides share theirs.
  Literal shows(Cell cell, Side side, Colour colour);

  const Model& model_;
  sat::Solver sat_;
  /// By cell and oriented tile; absent outside the domain.
  std::vector<std::vector<Literal>> holds_;
  /// By cell, side and colour; absent until needed.
  std::vector<std::array<std::vector<Literal>, most_sides>> shows_;
};

}  // namespace abut::tiles
