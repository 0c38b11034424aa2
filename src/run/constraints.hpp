// The kinds of constraint that a problem may have. Every method and every reduction lists the kinds
// that it obeys, and is never given a problem with any other. So when a kind is added here, all of
// them refuse it until someone has thought about each one. None can silently ignore it and give a
// wrong count.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "abut/error.hpp"

namespace abut {

enum class Constraint : std::uint8_t {
  /// Two values may be neighbours only if a graph lists them as an edge.
  edges,
  /// Or only if they pass a test, such as that their sum is prime.
  pair_rule,
  /// It matters which of two neighbours comes first.
  direction,
  /// Some value has several copies, which are interchangeable.
  copies,
  /// The first or the last value of a chain is given.
  fixed_ends,
  /// Some edges must be used, and the method itself must see to that.
  fixed_edges,
  /// Some pairs must be neighbours, whether or not there is a graph.
  together,
  /// A test of every three values in a row.
  triple_rule,
  /// A test depends on where its values stand.
  positions,
  /// Each pair of neighbours has a label, and no label may come twice.
  distinct_labels,
  /// Some values must come in a given order, at any positions.
  waypoints,
  /// An answer may leave values out.
  some_values,
  /// The answer must be its own mirror image. Only the terms of a count up to symmetry ask for it.
  own_mirror,

  // A puzzle of tiles that has none of the kinds below is a plain rectangle: a full rectangle of
  // squares, on which each tile is used exactly once.

  /// The tiles are hexagons or triangles.
  other_shape,
  /// Some places within the board's rows and columns have no cell.
  holes,
  /// Opposite edges of the board are joined.
  wrap,
  /// There are more tiles than cells, and some stay out.
  spare_tiles,
  /// Each tile may be used any number of times.
  reused_tiles,
};

class Constraints {
 public:
  constexpr Constraints(std::initializer_list<Constraint> kinds = {}) {
    for (const Constraint kind : kinds) set(kind, true);
  }

  constexpr void set(Constraint kind, bool is_present) {
    bits_ = is_present ? bits_ | bit(kind) : bits_ & ~bit(kind);
  }
  [[nodiscard]] constexpr Constraints with(Constraint kind) const {
    Constraints more = *this;
    more.set(kind, true);
    return more;
  }
  [[nodiscard]] constexpr bool has(Constraint kind) const { return (bits_ & bit(kind)) != 0; }
  [[nodiscard]] constexpr bool are_among(Constraints supported) const {
    return (bits_ & ~supported.bits_) == 0;
  }

  /// Throws Error unless all of them are `supported` by the method or reduction of that name.
  void require_among(Constraints supported, std::string_view name) const {
    if (!are_among(supported))
      throw Error(std::string(name) + " can't obey one of this problem's rules");
  }

 private:
  static constexpr std::uint32_t bit(Constraint kind) {
    return std::uint32_t{1} << static_cast<unsigned>(kind);
  }

  std::uint32_t bits_ = 0;
};

}  // namespace abut
