#include "tiles/wang/propagation.hpp"

#include <algorithm>

namespace abut::tiles {

bool Propagation::suits(const Model& model) {
  constexpr std::size_t most_oriented_tiles = 2048;
  return model.puzzle->reuse && model.oriented_tiles.size() <= most_oriented_tiles;
}

Propagation::Propagation(const Model& model, std::uint64_t seed)
    : model_(model),
      random_(seed),
      words_((model.oriented_tiles.size() + 63) / 64),
      showing_(model.sides().size() * model.colours() * words_),
      domains_(model.cells() * words_),
      is_queued_(model.cells()),
      allowed_(words_),
      unseen_(words_),
      remembered_(model.cells(), no_tile),
      failures_at_(model.cells()) {
  for (std::size_t oriented = 0; oriented < model.oriented_tiles.size(); ++oriented) {
    const Mask own = bit(oriented % 64);
    for (const Side side : model.sides()) {
      const Colour colour = model.oriented_tiles[oriented].sides[side];
      showing_[(side * model.colours() + colour) * words_ + oriented / 64] |= own;
    }
    for (std::size_t cell = 0; cell < model.cells(); ++cell)
      domains_[cell * words_ + oriented / 64] |= model.domains[cell][oriented] ? own : 0;
  }
}

Verdict Propagation::run(std::uint64_t steps, const RunContext& context) {
  constexpr std::size_t free_contradictions = 2;
  constexpr std::size_t cells_per_contradiction = 16;
  const std::uint64_t end = steps_ + steps;
  while (next_ < model_.cells()) {
    const auto cell = static_cast<Cell>(next_);
    const OrientedId tile = choose(cell);
    remembered_[cell] = tile;
    if (choices(cell) == 1) {
      ++next_;
      continue;
    }
    decisions_.push_back({cell, trail_.size()});
    if (decide(cell, tile, true)) continue;
    take_back();
    if (decide(cell, tile, false)) continue;
    if (decisions_.empty()) return Verdict::impossible();
    forget_around(cell);
    context.advance(1);
    ++contradictions_;
    if (steps_ >= end && contradictions_ > free_contradictions + cell / cells_per_contradiction)
      return {};
  }
  context.add_nodes(model_.cells());
  return Verdict::solved(remembered_);
}

std::size_t Propagation::choices(Cell cell) const {
  std::size_t count = 0;
  for (const Mask word : domain(cell)) count += size_of(word);
  return count;
}

OrientedId Propagation::choose(Cell cell) {
  const OrientedId last = remembered_[cell];
  if (last != no_tile && has(domain(cell)[last / 64], last % 64)) return last;
  std::size_t rank = random_.below(choices(cell));
  std::size_t word = 0;
  for (; rank >= size_of(domain(cell)[word]); ++word) rank -= size_of(domain(cell)[word]);
  Mask bits = domain(cell)[word];
  for (; rank > 0; --rank) take_least(bits);
  return static_cast<OrientedId>(64 * word + take_least(bits));
}

bool Propagation::decide(Cell cell, OrientedId tile, bool holds_it) {
  std::ranges::fill(allowed_, holds_it ? 0 : ~Mask{0});
  allowed_[tile / 64] ^= bit(tile % 64);
  return restrict_to_allowed(cell) && propagate();
}

bool Propagation::restrict_to_allowed(Cell cell) {
  const std::size_t changes = trail_.size();
  Mask any = 0;
  for (std::size_t word = 0; word < words_; ++word) {
    Mask& bits = domains_[cell * words_ + word];
    if ((bits & ~allowed_[word]) != 0) trail_.push_back({cell * words_ + word, bits});
    bits &= allowed_[word];
    any |= bits;
  }
  if (any == 0) {
    emptied_ = cell;
    return false;
  }
  if (trail_.size() > changes && is_queued_[cell] == 0) {
    is_queued_[cell] = 1;
    queue_.push_back(cell);
  }
  return true;
}

bool Propagation::propagate() {
  bool is_consistent = true;
  std::size_t read = 0;
  while (read < queue_.size()) {  // It grows meanwhile.
    const Cell cell = queue_[read++];
    is_queued_[cell] = 0;
    for (const Side side : model_.sides()) {
      const std::optional<Cell> other = model_.neighbour(cell, side);
      if (!other || !is_consistent) continue;
      gather_allowed(cell, side);
      is_consistent = restrict_to_allowed(*other);
    }
  }
  steps_ += queue_.size();
  queue_.clear();
  return is_consistent;
}

// Tiles with the same colour on this side allow the same neighbours, so one speaks for them all.
void Propagation::gather_allowed(Cell cell, Side side) {
  std::ranges::fill(allowed_, 0);
  std::ranges::copy(domain(cell), unseen_.begin());
  for (std::size_t word = 0; word < words_; ++word) {
    while (unseen_[word] != 0) {
      const auto tile = static_cast<OrientedId>(64 * word + std::countr_zero(unseen_[word]));
      const std::span<const Mask> alike = showing(side, model_.oriented_tiles[tile].sides[side]);
      for (std::size_t index = word; index < words_; ++index) unseen_[index] &= ~alike[index];
      const Colour asked = model_.asked(tile, side);
      if (asked == Model::no_mate) continue;
      const std::span<const Mask> meeting = showing(model_.topology.facing(side), asked);
      for (std::size_t index = 0; index < words_; ++index) allowed_[index] |= meeting[index];
    }
  }
}

void Propagation::take_back() {
  const Decision last = decisions_.back();
  decisions_.pop_back();
  for (; trail_.size() > last.trail; trail_.pop_back())
    domains_[trail_.back().index] = trail_.back().bits;
  next_ = last.cell;
}

void Propagation::forget_around(Cell cell) {
  constexpr std::size_t least_patch = 6;
  const std::size_t failures = ++failures_at_[cell];
  const std::size_t size =
      least_patch + random_.below(std::min(failures * failures, model_.cells()));
  const std::vector<Cell> patch = model_.topology.around(random_.one_in(2) ? cell : emptied_, size);
  for (const Cell member : patch) remembered_[member] = no_tile;
  const Cell first = std::ranges::min(patch);
  do {
    take_back();
  } while (!decisions_.empty() && next_ > first);
  remembered_[next_] = no_tile;
  // Cells that were forced lie between the decisions, and must get their tiles again too.
  next_ = std::min<std::size_t>(next_, first);
}

}  // namespace abut::tiles
