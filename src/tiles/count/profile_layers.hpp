// The layers of one half of a board, for broken_profile.hpp. A count joins the last layers of two
// halves, and a random draw walks back through all their layers.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>

#include "counting/draws/walk_back.hpp"
#include "tiles/backtrack/order.hpp"
#include "tiles/model/rim.hpp"

namespace abut::tiles {

/// Where things lie in a state. Lines run along the board's short side.
///
///     | frame budget | open colour of the line | open colour of each lane | copies left, by type |
struct ProfileFields {
  explicit ProfileFields(const Model& model)
      : lanes(std::min(model.width, model.height)), colour_bits(std::bit_width(model.colours())) {
    for (const TileType& type : model.types) {
      types.push_back(bits);
      bits += std::bit_width(type.copies.size());
    }
    types.push_back(bits);
    budget = bits + (lanes + 1) * colour_bits;
    const FrameBudget frame(model);
    has_budget = frame.useful && (frame.spare & ~FrameBudget::guards & 0xffc0'ffc0'ffc0) == 0;
    bits = budget + (has_budget ? 3 * budget_bits : 0);
  }

  [[nodiscard]] std::size_t colour(std::size_t lane) const {
    return types.back() + lane * colour_bits;
  }

  /// The three 16-bit fields of a frame budget, or of a cost, in 7 bits each.
  static constexpr std::size_t budget_bits = 7;
  static std::uint64_t narrowed(std::uint64_t wide) {
    const std::uint64_t low = (wide & 0x3f'003f'003f) | (wide & FrameBudget::guards) >> 9;
    return (low & 0x7f) | (low >> 16 & 0x7f) << budget_bits | (low >> 32) << 2 * budget_bits;
  }

  std::size_t lanes;
  std::size_t colour_bits;
  /// By type, and then the end of the last.
  std::vector<std::size_t> types;
  std::size_t budget = 0;
  bool has_budget = false;
  std::size_t bits = 0;
};

template <class Word>
class BrokenProfile {
 public:
  /// To fill `cells` cells, from a corner.
  BrokenProfile(const Model& model, const ProfileFields& fields, std::size_t corner,
                std::size_t cells, const counting::LayeredRun& run)
      : model_(model),
        fields_(fields),
        cells_(cells),
        order_(model, {.corner = corner, .transposed = model.width > model.height}),
        all_copies_(all_copies()),
        table_(all_copies_ + budget(FrameBudget(model).spare), fields.bits, run) {}

  counting::LayerTable<Word>* table() { return &table_; }

  /// Fills one more cell, and returns the number of states.
  std::size_t advance(std::size_t depth) {
    const std::vector<std::vector<Move>> moves = moves_at(depth);
    const bool is_last = depth + 1 == cells_;
    const auto next_group = [&, kept = is_last ? 0 : kept_at(depth + 1)](Word state) {
      return is_last ? std::min(without_budget(state), counterpart(state)) : state & kept;
    };
    const std::size_t most = std::ranges::max(moves, {}, &std::vector<Move>::size).size();
    return table_.advance(most, successors_at(depth, moves), next_group, [](Word) { return true; });
  }

  /// The boards that this half makes with one from the opposite corner.
  [[nodiscard]] Count join(const BrokenProfile& other) const {
    return table_.join([&](Word state) { return without_budget(state); }, other.table_,
                       [&](Word state) { return counterpart(state); });
  }

  /// Calls `use(key, boards)` for the same boards, by the key of the state in which the halves
  /// meet.
  void for_each_match(const BrokenProfile& other,
                      const std::function<void(Word, const Count&)>& use) const {
    table_.for_each_match([&](Word state) { return without_budget(state); }, other.table_,
                          [&](Word state) { return counterpart(state); }, use);
  }

  /// Fills this half of each layout at random, among the halves that meet the other in its key.
  /// Every layer must have been kept.
  void draw(std::vector<Word> keys, bool is_front, std::span<Random> dice,
            const std::function<void(std::size_t draw, Cell, OrientedId)>& lay) const {
    const auto key_of = [&](Word state) {
      return is_front ? without_budget(state) : counterpart(state);
    };
    counting::WalkBack<Word> walks(table_, cells_, std::move(keys), key_of, dice);
    for (std::size_t depth = cells_; depth-- > 0;) {
      std::vector<std::vector<OrientedId>> tiles;
      const std::vector<std::vector<Move>> moves = moves_at(depth, &tiles);
      walks.step(successors_at(depth, moves));
      for (std::size_t walk = 0; walk < dice.size(); ++walk) {
        const Word state = walks.states()[walk];
        const std::size_t open = colour(state, fields_.colour(depth % fields_.lanes))
                                     << fields_.colour_bits |
                                 colour(state, fields_.colour(fields_.lanes));
        lay(walk, order_.cells[depth], tiles[open][walks.move(walk)]);
      }
    }
  }

 private:
  struct Move {
    /// The field of its type's copies, and what laying it adds to a state.
    Word copies;
    Word change;
  };

  [[nodiscard]] auto successors_at(std::size_t depth,
                                   const std::vector<std::vector<Move>>& moves) const {
    return [moves = moves.data(), bits = fields_.colour_bits,
            lane = fields_.colour(depth % fields_.lanes), line = fields_.colour(fields_.lanes),
            guards = budget(FrameBudget::guards)](Word state, auto add) {
      const auto field = [&](std::size_t shift) {
        return static_cast<std::size_t>(state >> shift) & first_bits(bits);
      };
      for (const Move& move : moves[field(lane) << bits | field(line)]) {
        const Word child = state + move.change;
        add(child, ((state & move.copies) != 0) & ((child & guards) == guards));
      }
    };
  }

  [[nodiscard]] Word without_budget(Word state) const {
    return state & ((Word{1} << fields_.budget) - 1);
  }

  /// The state that the other half must have. Its lanes are reversed.
  [[nodiscard]] Word counterpart(Word state) const {
    Word key = all_copies_ - (state & ((Word{1} << fields_.colour(0)) - 1));
    for (std::size_t lane = 0; lane < fields_.lanes; ++lane) {
      const std::size_t asked = colour(state, fields_.colour(lane));
      if (asked != 0)
        key |= Word{model_.mate[asked - 1] + 1U} << fields_.colour(fields_.lanes - 1 - lane);
    }
    return key;
  }

  /// The fields that filling a cell leaves alone: other lanes, and types that can't lie there.
  [[nodiscard]] Word kept_at(std::size_t depth) const {
    const std::size_t lane = fields_.colour(depth % fields_.lanes);
    Word kept = ((Word{1} << fields_.colour(fields_.lanes)) - 1) &
                ~(Word{first_bits(fields_.colour_bits)} << lane);
    for (const std::vector<Move>& moves : moves_at(depth)) {
      for (const Move& move : moves) kept &= ~move.copies;
    }
    return kept;
  }

  [[nodiscard]] Word all_copies() const {
    Word copies = 0;
    for (std::size_t type = 0; type < model_.types.size(); ++type) {
      copies += Word{model_.types[type].copies.size()} << fields_.types[type];
    }
    return copies;
  }

  [[nodiscard]] Word budget(std::uint64_t wide) const {
    return fields_.has_budget ? Word{ProfileFields::narrowed(wide)} << fields_.budget : 0;
  }

  [[nodiscard]] std::size_t colour(Word state, std::size_t shift) const {
    return static_cast<std::size_t>(state >> shift) & first_bits(fields_.colour_bits);
  }

  /// By the two open colours. A colour is stored as its number plus 1, and as 0 on the rim. Any
  /// `tiles` get what each move lays.
  [[nodiscard]] std::vector<std::vector<Move>> moves_at(
      std::size_t depth, std::vector<std::vector<OrientedId>>* tiles = nullptr) const {
    const Cell cell = order_.cells[depth];
    const bool transposed = model_.width > model_.height;
    const std::array sides{transposed ? order_.back : order_.up,
                           transposed ? order_.up : order_.back};
    const std::array shifts{fields_.colour(depth % fields_.lanes), fields_.colour(fields_.lanes)};
    std::vector<std::vector<Move>> moves(bit(2 * fields_.colour_bits));
    if (tiles != nullptr) tiles->resize(moves.size());
    for (OrientedId id = 0; id < model_.oriented_tiles.size(); ++id) {
      if (!model_.domains[cell][id]) continue;
      const OrientedTile& oriented = model_.oriented_tiles[id];
      assert(fields_.bits <= 8 * sizeof(Word));
      const Word one_copy = Word{1} << fields_.types[oriented.type];
      Move move{(Word{1} << fields_.types[oriented.type + 1]) - one_copy, -one_copy};
      std::size_t key = 0;
      for (std::size_t axis = 0; axis < 2; ++axis) {
        const Side behind = sides[axis];
        const Side ahead = opposite(behind);
        const std::size_t met = model_.neighbour(cell, behind) ? oriented.sides[behind] + 1 : 0;
        const std::size_t asked = model_.neighbour(cell, ahead) ? model_.asked(id, ahead) + 1 : 0;
        key = key << fields_.colour_bits | met;
        move.change += (Word{asked} - met) << shifts[axis];
      }
      move.change -=
          budget(FrameBudget::cost(model_, cell, id, {opposite(order_.up), opposite(order_.back)}));
      moves[key].push_back(move);
      if (tiles != nullptr) (*tiles)[key].push_back(id);
    }
    return moves;
  }

  const Model& model_;
  const ProfileFields& fields_;
  std::size_t cells_;
  Order order_;
  Word all_copies_;
  counting::LayerTable<Word> table_;
};

/// The cells of the two halves.
inline std::array<std::size_t, 2> halves_of(const Model& model, const ProfileFields& fields) {
  const std::size_t lines = model.cells() / fields.lanes;
  const std::size_t front = lines / 2 * fields.lanes;
  // If tiles turn and none is pinned, the halves are each other upside down.
  const bool are_alike = lines % 2 == 0 && model.puzzle->rotate && model.puzzle->pins.empty();
  return {front, are_alike ? 0 : model.cells() - front};
}

}  // namespace abut::tiles
