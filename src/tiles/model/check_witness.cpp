// The checker of witnesses. It counts the sides of the puzzle as the user gave it, and knows
// nothing of the model or its budgets.
#include <algorithm>
#include <map>
#include <set>

#include "tiles/model/match.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::tiles {
namespace {

using SideCounts = std::map<std::string, std::ptrdiff_t>;

class SideChecker {
 public:
  explicit SideChecker(const Puzzle& puzzle)
      : puzzle_(puzzle),
        rim_sides_(validate(puzzle).rim_sides()),
        pools_sides_(puzzle.rotate || !is_plain_rectangle(puzzle)) {
    for (const Tile& tile : puzzle.tiles) {
      for (const std::string& colour : tiles_.emplace_back(canonical(puzzle.match, tile.sides)))
        families_[family(puzzle.match, colour)].insert(colour);
    }
  }

  bool operator()(const witness::RimOverflow& claim) const {
    return suits(claim.side) && claim.room == rim(claim.side) && claim.needed > claim.room &&
           unpartnered(tiles_, claim.side) >= claim.needed;
  }

  bool operator()(const witness::FrameShortage& claim) const {
    if (!puzzle_.frame || !suits(claim.side)) return false;
    const std::size_t found = counts(tiles_, claim.side)[canonical(puzzle_.match, *puzzle_.frame)];
    return claim.needed == rim(claim.side) && claim.found == found && found < claim.needed;
  }

  bool operator()(const witness::UnpairedColour& claim) const {
    if (!puzzle_.frame || !suits(claim.side)) return false;
    SideCounts own = counts(tiles_, claim.side);
    SideCounts facing = counts(tiles_, across(claim.side));
    for (SideCounts* inside : {&own, &facing})
      (*inside)[canonical(puzzle_.match, *puzzle_.frame)] -=
          static_cast<std::ptrdiff_t>(rim(claim.side));
    return surplus(claim.colour, own[claim.colour], facing) > 0;
  }

  bool operator()(const witness::LineGroup& claim) const {
    const std::set<std::size_t> members(claim.tiles.begin(), claim.tiles.end());
    if (pools_sides_ || members.empty() || *members.rbegin() >= tiles_.size()) return false;
    std::vector<Sides> group;
    std::vector<Sides> others;
    for (std::size_t tile = 0; tile < tiles_.size(); ++tile)
      (members.contains(tile) ? group : others).push_back(tiles_[tile]);
    const Side start = claim.is_of_rows ? left : top;
    for (const Side side : {start, opposite(start)}) {
      const SideCounts facing = counts(others, opposite(side));
      for (const Sides& tile : group) {
        if (mates_among(tile[side], facing) > 0) return false;
      }
    }
    const std::size_t length = claim.is_of_rows ? puzzle_.width : puzzle_.height;
    return group.size() % length != 0 || unpartnered(group, start) > group.size() / length;
  }

  template <class OfRings>
  bool operator()(const OfRings& /*claim*/) const {
    return false;
  }

 private:
  /// Nothing stands for all sides together.
  using Which = std::optional<std::size_t>;

  static Which across(Which side) { return side ? Which((*side + 2) % 4) : std::nullopt; }
  [[nodiscard]] bool suits(Which side) const { return pools_sides_ ? !side : side && *side < 4; }

  [[nodiscard]] std::size_t rim(Which side) const {
    if (!side) return rim_sides_;
    return *side % 2 == 0 ? puzzle_.width : puzzle_.height;
  }

  static SideCounts counts(const std::vector<Sides>& tiles, Which side) {
    SideCounts found;
    for (const Sides& tile : tiles) {
      for (std::size_t index = 0; index < tile.size(); ++index)
        found[tile[index]] += side.value_or(index) == index ? 1 : 0;
    }
    return found;
  }

  [[nodiscard]] std::ptrdiff_t mates_among(const std::string& colour,
                                           const SideCounts& facing) const {
    std::ptrdiff_t mates = 0;
    const auto kin = families_.find(family(puzzle_.match, colour));
    for (const std::string& other :
         kin == families_.end() ? std::set<std::string>() : kin->second) {
      if (meet(puzzle_.match, colour, other) && facing.contains(other)) mates += facing.at(other);
    }
    return mates;
  }

  /// How many of a colour's sides are left without a partner, at the least.
  [[nodiscard]] std::ptrdiff_t surplus(const std::string& colour, std::ptrdiff_t sides,
                                       const SideCounts& facing) const {
    if (pools_sides_ && meet(puzzle_.match, colour, colour)) return sides % 2;
    return std::max<std::ptrdiff_t>(sides - mates_among(colour, facing), 0);
  }

  [[nodiscard]] std::size_t unpartnered(const std::vector<Sides>& tiles, Which side) const {
    const SideCounts facing = counts(tiles, across(side));
    std::size_t total = 0;
    for (const auto& [colour, sides] : counts(tiles, side)) total += surplus(colour, sides, facing);
    return total;
  }

  const Puzzle& puzzle_;
  std::size_t rim_sides_;
  /// Whether the claims count all sides together, and not by their direction.
  bool pools_sides_;
  std::vector<Sides> tiles_;
  /// Only colours of one family can meet.
  std::map<std::string, std::set<std::string>> families_;
};

}  // namespace

bool proves_impossible(const Witness& witness, const Puzzle& puzzle) {
  const SideChecker checker(puzzle);
  // Every claim counts the sides of all the tiles, which says little if some may stay out.
  return constraints_of(puzzle).are_among(each_tile_once) && std::visit(checker, witness);
}

}  // namespace abut::tiles
