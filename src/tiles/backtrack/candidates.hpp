// Sets of oriented tiles as bits, for one fill order of any board. The tiles that fit a cell are
// the intersection of a few sets that are made in advance:
//
//     in stock  &  the cell's domain  &  showing the wanted colour on each side that meets a tile
//
// So a hexagon with three neighbours costs hardly more than a triangle with one. A seam that does
// not match is called a break, and the same sets give the tiles that would make at most so many.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

class Candidates {
 public:
  /// The bits of a type's oriented tiles, which are all in one word.
  struct TypeBits {
    Mask bits;
    std::size_t word;
  };

  /// A `seed` other than 0 shuffles the order of the bits.
  Candidates(const Model& model, std::span<const Cell> order, std::uint64_t seed = 0);

  [[nodiscard]] std::size_t words() const { return words_; }
  [[nodiscard]] Cell cell(std::size_t depth) const { return steps_[depth].cell; }
  [[nodiscard]] const TypeBits& bits_of(std::size_t type) const { return types_[type]; }
  [[nodiscard]] OrientedId tile_at(std::size_t word, std::size_t index) const {
    return tiles_[64 * word + index];
  }

  /// One word of the tiles in the cell's domain that match all earlier cells of the layout.
  [[nodiscard]] Mask matching(std::size_t depth, const OrientedId* layout, std::size_t word) const {
    const Step& step = steps_[depth];
    Mask bits = domains_[depth * words_ + word];
    for (const Link link : step.earlier()) bits &= meeting(link, layout, word);
    return bits;
  }
  /// The same, but with up to so many breaks.
  [[nodiscard]] Mask matching(std::size_t depth, const OrientedId* layout, std::size_t word,
                              std::size_t breaks) const;

  /// If not, `matching` may give too many tiles, and only `breaks_by` can tell.
  [[nodiscard]] bool are_exact() const { return are_exact_; }
  /// The seams that a tile would break against earlier cells, and against itself.
  [[nodiscard]] std::size_t breaks_by(std::size_t depth, const OrientedId* layout,
                                      OrientedId oriented) const;

 private:
  /// A side of a step's cell, and the cell across it.
  struct Link {
    Cell other;
    Side side;
  };
  struct Step {
    [[nodiscard]] std::span<const Link> earlier() const { return {links.data(), earlier_count}; }
    [[nodiscard]] std::span<const Link> all() const { return {links.data(), count}; }

    Cell cell = 0;
    /// Those to earlier cells come first, and then any to the cell itself.
    std::array<Link, most_sides> links{};
    std::uint8_t earlier_count = 0;
    std::uint8_t count = 0;
  };

  void assign_bits(std::uint64_t seed);
  void index_colours();
  void add_step(Cell cell, const std::vector<bool>& is_filled);
  [[nodiscard]] Mask meeting(Link link, const OrientedId* layout, std::size_t word) const {
    return showing_[sets_to_meet_[layout[link.other] * most_sides + link.side] + word];
  }

  const Model& model_;
  std::size_t words_ = 0;
  bool are_exact_ = true;
  std::vector<TypeBits> types_;
  /// From a bit to its oriented tile, and back.
  std::vector<OrientedId> tiles_;
  std::vector<std::uint32_t> bit_of_;
  std::vector<Step> steps_;
  std::vector<Mask> domains_;
  /// The empty set, and then for each side and colour the tiles that show it there.
  std::vector<Mask> showing_;
  /// By a neighbour's oriented tile and the side that faces it, where the wanted set begins.
  std::vector<std::uint32_t> sets_to_meet_;
};

}  // namespace abut::tiles
