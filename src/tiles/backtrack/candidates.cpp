#include "tiles/backtrack/candidates.hpp"

#include <numeric>

#include "base/random.hpp"

namespace abut::tiles {

Candidates::Candidates(const Model& model, std::span<const Cell> order, std::uint64_t seed)
    : model_(model), types_(model.types.size()), bit_of_(model.oriented_tiles.size()) {
  assign_bits(seed);
  index_colours();
  std::vector<bool> is_filled(model.cells());
  for (const Cell cell : order) {
    add_step(cell, is_filled);
    is_filled[cell] = true;
  }
}

void Candidates::assign_bits(std::uint64_t seed) {
  std::vector<std::size_t> types(model_.types.size());
  std::iota(types.begin(), types.end(), 0);
  if (seed != 0) Random(seed).shuffle(types);
  for (const std::size_t type : types) {
    const std::vector<OrientedId>& turns = model_.types[type].oriented_tiles;
    while (tiles_.size() % 64 + turns.size() > 64) tiles_.push_back(no_tile);
    types_[type] = {first_bits(turns.size()) << tiles_.size() % 64, tiles_.size() / 64};
    for (const OrientedId oriented : turns) {
      bit_of_[oriented] = tiles_.size();
      tiles_.push_back(oriented);
    }
  }
  words_ = (tiles_.size() + 63) / 64;
}

// With thousands of colours a set for each would be too large, so colours then share their sets.
void Candidates::index_colours() {
  constexpr std::size_t most_sets_for_a_side = 512;
  const std::size_t sets = std::min(model_.colours(), most_sets_for_a_side);
  are_exact_ = sets == model_.colours();
  const auto start_of = [&](Side side, Colour colour) {
    return colour == Model::no_mate ? 0 : (1 + side * sets + colour % sets) * words_;
  };
  showing_.resize((1 + model_.sides().size() * sets) * words_);
  sets_to_meet_.resize(bit_of_.size() * most_sides);
  for (OrientedId oriented = 0; oriented < bit_of_.size(); ++oriented) {
    for (const Side side : model_.sides()) {
      const Colour shown = model_.oriented_tiles[oriented].sides[side];
      showing_[start_of(side, shown) + bit_of_[oriented] / 64] |= bit(bit_of_[oriented] % 64);
      sets_to_meet_[oriented * most_sides + side] = start_of(side, model_.wanted(side, oriented));
    }
  }
}

void Candidates::add_step(Cell cell, const std::vector<bool>& is_filled) {
  Step& step = steps_.emplace_back(Step{cell});
  for (const Side side : model_.sides()) {
    const Cell other = model_.neighbour(cell, side).value_or(cell);
    if (is_filled[other]) step.links[step.count++] = {other, side};
  }
  step.earlier_count = step.count;
  for (const Side side : model_.sides()) {
    if (model_.neighbour(cell, side) != cell || !model_.topology.leads(cell, side)) continue;
    step.links[step.count++] = {cell, side};
    are_exact_ = false;
  }
  const std::size_t start = domains_.size();
  domains_.resize(start + words_);
  for (const OrientedId oriented : model_.tiles_for(cell))
    domains_[start + bit_of_[oriented] / 64] |= bit(bit_of_[oriented] % 64);
}

// `within[k]` has the tiles that break at most k of the seams so far. A tile stays in it if it
// matches the next seam, or if it was in `within[k - 1]` and so can afford one more.
Mask Candidates::matching(std::size_t depth, const OrientedId* layout, std::size_t word,
                          std::size_t breaks) const {
  const Step& step = steps_[depth];
  const Mask domain = domains_[depth * words_ + word];
  if (breaks >= step.earlier_count) return domain;
  std::array<Mask, most_sides> within{};
  within.fill(domain);
  for (const Link link : step.earlier()) {
    const Mask matches = meeting(link, layout, word);
    for (std::size_t k = breaks; k > 0; --k) within[k] = (within[k] & matches) | within[k - 1];
    within[0] &= matches;
  }
  return within[breaks];
}

std::size_t Candidates::breaks_by(std::size_t depth, const OrientedId* layout,
                                  OrientedId oriented) const {
  const Step& step = steps_[depth];
  std::size_t breaks = 0;
  for (const auto [other, side] : step.all())
    breaks += model_.fits(oriented, side, other == step.cell ? oriented : layout[other]) ? 0 : 1;
  return breaks;
}

}  // namespace abut::tiles
