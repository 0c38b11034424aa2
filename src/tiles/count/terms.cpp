// The image of an answer need not be an answer: it may break a pin, or use a tile that the puzzle
// lacks. The classes wanted are then those of all the answers to any turn of the puzzle. Inclusion
// and exclusion count these from the boards that answer several turns of the puzzle at once, and
// those are the answers to one puzzle with more pins and fewer tiles.
#include "tiles/count/terms.hpp"

#include <map>
#include <numeric>
#include <set>

#include "counting/burnside.hpp"

namespace abut::tiles {
namespace {

/// The puzzle whose answers are also answers to these images of the model's puzzle. Nothing if it
/// plainly has none.
std::optional<Puzzle> common_puzzle(const Prepared& prepared, const std::vector<Motion>& images) {
  const auto& [model, symmetry, is_anchored] = prepared;
  std::vector<std::size_t> copies;
  std::vector<bool> is_kept(model.upright.size());
  for (const TileType& type : model.types) {
    std::size_t most = type.most;
    for (const Motion motion : images) {
      const OrientedId origin =
          symmetry.moved_tile(symmetry.inverse(motion), type.oriented_tiles[0]);
      most = std::min(most, origin == no_tile ? 0 : model.copies(origin));
    }
    copies.push_back(most);
    for (std::size_t copy = 0; copy < std::min(most, type.copies.size()); ++copy)
      is_kept[type.copies[copy].tile] = true;
  }
  if (std::accumulate(copies.begin(), copies.end(), std::size_t{0}) < model.cells())
    return std::nullopt;

  std::map<Cell, OrientedId> held;
  for (const Pin& pin : model.puzzle->pins) {
    for (const Motion motion : images) {
      const Cell cell = symmetry.moved_cell(motion, model.topology.cell_of(pin));
      const OrientedId tile = symmetry.moved_tile(motion, model.oriented_id(pin.placement));
      if (tile == no_tile || held.try_emplace(cell, tile).first->second != tile)
        return std::nullopt;
    }
  }

  Puzzle puzzle = *model.puzzle;
  puzzle.tiles.clear();
  puzzle.pins.clear();
  std::vector<std::size_t> new_index(is_kept.size());
  for (std::size_t tile = 0; tile < is_kept.size(); ++tile) {
    new_index[tile] = puzzle.tiles.size();
    if (is_kept[tile]) puzzle.tiles.push_back(model.puzzle->tiles[tile]);
  }
  std::vector<std::size_t> used(model.types.size());
  for (const auto& [cell, oriented] : held) {
    const std::size_t type = model.oriented_tiles[oriented].type;
    if (used[type] == copies[type]) return std::nullopt;
    const auto [tile, turns] = model.types[type].laid_as(puzzle.reuse ? 0 : used[type]++, oriented);
    puzzle.pins.push_back(
        {model.topology.row(cell), model.topology.column(cell), {new_index[tile], turns}});
  }
  return puzzle;
}

/// `images` has a bit for each of the `turns` of the puzzle that the term's boards must answer.
void add_term(const Prepared& prepared, const std::vector<Motion>& turns, Mask images,
              Motion motion, std::int64_t factor, Terms& sum) {
  std::vector<Motion> chosen;
  while (images != 0) chosen.push_back(turns[take_least(images)]);
  std::optional<Puzzle> puzzle = common_puzzle(prepared, chosen);
  if (!puzzle) return;
  sum.add({std::move(*puzzle), motion == Motion() ? std::nullopt : std::optional(motion)}, factor);
}

/// One motion of each class, with the size of the class. Two motions leave equally many answers as
/// they are if they have the same powers, or if they are conjugate by a motion that keeps the
/// tiles.
std::map<Motion, std::int64_t> classes_of(const Symmetry& symmetry) {
  std::map<Motion, std::int64_t> sizes;
  std::set<Motion> seen;
  for (const Motion motion : symmetry.motions()) {
    if (seen.contains(motion)) continue;
    std::vector<Motion> powers{motion};
    while (powers.back() != Motion()) powers.push_back(symmetry.then(powers.back(), motion));
    const std::size_t before = seen.size();
    for (std::size_t exponent = 1; exponent <= powers.size(); ++exponent) {
      const Motion power = powers[exponent - 1];
      if (std::gcd(exponent, powers.size()) != 1 || seen.contains(power)) continue;
      for (const Motion other : symmetry.motions()) {
        if (symmetry.keeps_tiles(other))
          seen.insert(symmetry.then(symmetry.then(symmetry.inverse(other), power), other));
      }
    }
    sizes[motion] = static_cast<std::int64_t>(seen.size() - before);
  }
  return sizes;
}

/// For a board that wraps, and has no pins. A shift then keeps every answer, so the puzzle has only
/// one image for each turn.
void add_wrapped_terms(const Prepared& prepared, Terms& sum) {
  const Symmetry& symmetry = prepared.symmetry;
  std::vector<Motion> turns{Motion()};
  for (const Motion motion : symmetry.motions()) {
    if (motion.turn != turns.back().turn && !symmetry.keeps_answers()) turns.push_back(motion);
  }
  // Turning a whole set of images changes nothing in the total, so each is turned to begin with the
  // puzzle itself.
  std::map<Mask, std::int64_t> signs;
  for (Mask images = 1; images < bit(turns.size()); ++images)
    signs[images >> std::countr_zero(images)] += size_of(images) % 2 == 1 ? 1 : -1;
  for (const auto& [motion, size] : classes_of(symmetry)) {
    for (const auto& [images, sign] : signs)
      add_term(prepared, turns, images, motion, size * sign, sum);
  }
}

}  // namespace

bool needs_burnside(const Puzzle& puzzle) {
  const Prepared prepared(puzzle);
  return prepared.symmetry.order() > 1 && !prepared.usual_anchor() &&
         (puzzle.wrap == Wrap() || puzzle.pins.empty());
}

Terms burnside_sum(const Puzzle& puzzle) {
  using counting::Condition;
  const Prepared prepared(puzzle);
  const std::vector<Motion>& motions = prepared.symmetry.motions();
  Terms sum;
  sum.divisor = motions.size();
  if (puzzle.wrap != Wrap()) {
    counting::PlanReader::require(puzzle.pins.empty());
    add_wrapped_terms(prepared, sum);
    return sum;
  }
  const Condition condition =
      prepared.symmetry.keeps_answers() ? Condition::symmetric : Condition::lopsided;
  for (const auto& [parts, images, factor] : counting::burnside_terms(motions.size(), condition))
    add_term(prepared, motions, images, motions[motions.size() / parts % motions.size()], factor,
             sum);
  return sum;
}

}  // namespace abut::tiles
