// What filling each cell does to a state of the sweep. A move is one tile in one cell. It needs
// certain values in some fields, and is then a single addition.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "tiles/sweep/seam_fields.hpp"

namespace abut::tiles {

template <class Word>
class SeamSteps {
 public:
  struct Move {
    /// What it needs in the slots that close, and as the number of colours seen.
    Word needs;
    /// The field of its type's copies, which is 0 if the type can't run out.
    Word copies;
    /// What laying it adds to a state.
    Word change;
    OrientedId tile;
  };

  /// Moves are looked up by the first few of the fields that they need to have a certain value.
  struct Key {
    [[nodiscard]] std::size_t of(Word state) const {
      std::size_t key = 0;
      for (const Part& part : parts)
        key |= (static_cast<std::size_t>(state >> part.shift) & part.mask) << part.place;
      return key;
    }
    void add(std::size_t shift, std::size_t width) {
      constexpr std::size_t most_bits = 12;
      if (width > 0 && used < parts.size() && bits + width <= most_bits)
        parts[used++] = {shift, static_cast<std::size_t>(first_bits(width)),
                         std::exchange(bits, bits + width)};
    }

    struct Part {
      std::size_t shift = 0;
      std::size_t mask = 0;
      std::size_t place = 0;
    };
    std::array<Part, 3> parts{};
    std::size_t used = 0;
    std::size_t bits = 0;
  };

  struct Step {
    [[nodiscard]] auto successors() const {
      return [lists = moves.data(), by = key, mask = tested, all = guards](Word state, auto add) {
        for (const Move& move : lists[by.of(state)]) {
          const Word child = state + move.change;
          const bool is_in_stock = ((state & move.copies) != 0) | (move.copies == 0);
          add(child, is_in_stock & ((state & mask) == move.needs) & ((child & all) == all));
        }
      };
    }

    Key key{};
    std::vector<std::vector<Move>> moves{};
    /// The fields that a move needs to have a certain value.
    Word tested = 0;
    Word guards = 0;
    /// All the fields that any move changes.
    Word touched = 0;
  };

  explicit SeamSteps(const SeamFields& fields) : fields_(fields), model_(fields.model) {}

  [[nodiscard]] Word start() const {
    Word state = field(fields_.budget.start, fields_.stock_fields.back());
    for (std::size_t type = 0; type < model_.types.size(); ++type) {
      if (copies_field(type) != 0)
        state += field(model_.types[type].most, fields_.stock_fields[type]);
    }
    return state;
  }

  [[nodiscard]] Step step_at(std::size_t depth) const {
    const Cell cell = model_.fill_order[depth];
    const std::size_t budgets = fields_.stock_fields.back();
    const std::size_t seen_bits = fields_.first_slot - fields_.seen_field;
    Step step{.tested = field(first_bits(seen_bits), fields_.seen_field),
              .guards = field(fields_.budget.guards, budgets)};
    step.touched = step.tested | field(first_bits(fields_.budget.bits), budgets);
    step.key.add(fields_.seen_field, seen_bits);
    for (const SeamEnd& end : fields_.ends[cell]) {
      const Word slot = field(first_bits(fields_.slot_bits), shift_of(end));
      step.touched |= slot;
      if (!end.closes) continue;
      step.tested |= slot;
      step.key.add(shift_of(end), fields_.slot_bits);
    }
    step.moves.resize(bit(step.key.bits));
    for (const OrientedId tile : model_.tiles_for(cell)) {
      const std::optional<Move> common = move_of(cell, tile);
      for (std::size_t seen = 0; common && seen <= fields_.precedence.size(); ++seen) {
        const std::optional<std::size_t> after = seen_after(seen, tile);
        if (!after) continue;
        Move move = *common;
        move.needs += field(seen, fields_.seen_field);
        move.change += field(*after - seen, fields_.seen_field);
        step.moves[step.key.of(move.needs)].push_back(move);
        step.touched |= move.copies;
      }
    }
    return step;
  }

 private:
  static Word field(Word value, std::size_t shift) { return value == 0 ? 0 : value << shift; }
  [[nodiscard]] std::size_t shift_of(const SeamEnd& end) const {
    return fields_.first_slot + end.slot * fields_.slot_bits;
  }
  [[nodiscard]] Word copies_field(std::size_t type) const {
    const std::vector<std::size_t>& starts = fields_.stock_fields;
    return field(first_bits(starts[type + 1] - starts[type]), starts[type]);
  }

  /// Nothing if one of the tile's colours can't be matched on its seam.
  [[nodiscard]] std::optional<Move> move_of(Cell cell, OrientedId tile) const {
    const std::size_t type = model_.oriented_tiles[tile].type;
    Move move{0, copies_field(type), 0, tile};
    move.change -= move.copies & -move.copies;
    move.change -= field(fields_.budget.cost(cell, type), fields_.stock_fields.back());
    for (const SeamEnd& end : fields_.ends[cell]) {
      const std::vector<Colour>& colours = fields_.seam_colours[end.seam];
      const Colour colour =
          end.closes ? model_.oriented_tiles[tile].sides[end.side] : model_.asked(tile, end.side);
      const auto found = std::ranges::lower_bound(colours, colour);
      if (found == colours.end() || *found != colour) return std::nullopt;
      const Word code = field(found - colours.begin(), shift_of(end));
      move.needs += end.closes ? code : 0;
      move.change += end.closes ? -code : code;
    }
    return move;
  }

  /// How many of the ordered colours have appeared once the tile is laid. Nothing if it has one too
  /// early.
  [[nodiscard]] std::optional<std::size_t> seen_after(std::size_t seen, OrientedId tile) const {
    const std::vector<Colour>& ordered = fields_.precedence;
    for (const Colour colour : model_.oriented_tiles[tile].sides) {
      const auto found = std::find(ordered.begin() + seen, ordered.end(), colour);
      if (found == ordered.end()) continue;
      if (found != ordered.begin() + seen) return std::nullopt;
      ++seen;
    }
    return seen;
  }

  const SeamFields& fields_;
  const Model& model_;
};

}  // namespace abut::tiles
