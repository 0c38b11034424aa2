#include "tiles/batch/tables.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <numeric>

#include "base/random.hpp"
#include "tiles/batch/lanes.hpp"

namespace abut::tiles {
namespace {

using Step = BatchTables::Step;

constexpr std::size_t word_bits = 64;

constexpr std::size_t round_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

class Builder {
 public:
  Builder(BatchTables& tables, const Model& model, const Order& order)
      : tables_(tables), model_(model), order_(order), rim_(model), frame_(model) {}

  void build(std::uint64_t seed) {
    assign_bits(seed);
    lay_out_board();
    describe_bits();
    for (const Cell cell : order_.cells) tables_.steps.push_back(step_for(cell));
    for (std::size_t depth = 0; depth < model_.cells(); ++depth) add_forward_check(depth);
    for (std::size_t depth = 0; depth + 1 < model_.cells(); ++depth) describe_moves(depth);
  }

 private:
  void assign_bits(std::uint64_t seed) {
    std::vector<OrientedId> sorted(model_.oriented_tiles.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::vector<std::size_t> rank(model_.colours());
    std::iota(rank.begin(), rank.end(), 0);
    if (seed != 0) {
      Random random(seed);
      random.shuffle(sorted);
      random.shuffle(rank);
    }
    const auto key = [&](OrientedId oriented) {
      const auto& sides = model_.oriented_tiles[oriented].sides;
      return std::pair(rank[sides[order_.up]], rank[sides[order_.back]]);
    };
    std::ranges::stable_sort(sorted, {}, key);
    tables_.first_bits.resize(sorted.size());
    std::size_t bits = 0;
    for (auto oriented = sorted.begin(); oriented != sorted.end();) {
      const auto end = std::ranges::upper_bound(oriented, sorted.end(), key(*oriented), {}, key);
      std::size_t size = 0;
      for (auto member = oriented; member != end; ++member) size += model_.copies(*member);
      if (bits % word_bits + size > word_bits) bits = round_up(bits, word_bits);
      for (; oriented != end; bits += model_.copies(*oriented++))
        tables_.first_bits[*oriented] = bits;
    }
    tables_.stock_bytes = round_up(bits, 8 * BatchTables::chunk) / 8;
  }

  void lay_out_board() {
    std::vector<std::uint8_t>& board = tables_.empty_board;
    board.resize(tables_.stock_bytes + model_.width + model_.height);
    assert(words() * words() * word_bits <= 1 << 16);
    for (const std::size_t first : tables_.first_bits) {
      Mask word = 0;
      std::memcpy(&word, &board[first / word_bits * sizeof word], sizeof word);
      word |= bit(first % word_bits);
      std::memcpy(&board[first / word_bits * sizeof word], &word, sizeof word);
    }
    tables_.budgets = board.size();
    if (frame_.useful) {
      board.resize(board.size() + sizeof frame_.spare);
      std::memcpy(&board[tables_.budgets], &frame_.spare, sizeof frame_.spare);
    } else if (!model_.frame) {
      for (const int slack : rim_.slack) board.push_back(static_cast<std::uint8_t>(slack));
      for (const int balance : rim_.balances) board.push_back(static_cast<std::uint8_t>(balance));
      for (const Side side : square_sides) {
        tables_.slack_of_side[side] = tables_.budgets + rim_.axis(side);
      }
    }
    tables_.board_bytes = round_up(board.size(), BatchTables::chunk);
    board.resize(tables_.board_bytes);
  }

  /// Calls `use(oriented tile, copy, bit)` for each bit of the stock.
  template <class Use>
  void for_each_bit(Use use) const {
    for (OrientedId oriented = 0; oriented < model_.oriented_tiles.size(); ++oriented) {
      for (std::size_t copy = 0; copy < model_.copies(oriented); ++copy) {
        use(oriented, copy, tables_.first_bits[oriented] + copy);
      }
    }
  }

  void describe_bits() {
    const std::size_t bits = tables_.stock_bytes * 8;
    tables_.oriented_tiles.resize(bits);
    tables_.toggles.resize(bits * words());
    tables_.charges.fill(std::vector<Charge>(bits));
    for_each_bit([&](OrientedId oriented, std::size_t copy, std::size_t index) {
      const OrientedTile& described = model_.oriented_tiles[oriented];
      tables_.oriented_tiles[index] = oriented;
      for (const OrientedId sibling : model_.types[described.type].oriented_tiles) {
        for (std::size_t next = copy; next < std::min(copy + 2, model_.copies(oriented)); ++next) {
          const std::size_t toggled = tables_.first_bits[sibling] + next;
          tables_.toggles[index * words() + toggled / word_bits] |= bit(toggled % word_bits);
        }
      }
      for (const Side side : square_sides) {
        Charge& charge = tables_.charges[side][index] = rim_.charges[side][described.sides[side]];
        charge.account += tables_.budgets + rim_.slack.size();
      }
    });
  }

  [[nodiscard]] Step step_for(Cell cell) const {
    const std::size_t colours = model_.colours();
    const std::size_t row_keys = model_.neighbour(cell, order_.back) ? colours : 1;
    const std::size_t column_keys = model_.neighbour(cell, order_.up) ? colours : 1;
    Step step{.cell = cell};
    step.column.place = tables_.stock_bytes + cell % model_.width;
    step.row.place = tables_.stock_bytes + model_.width + cell / model_.width;
    for (const Side side : square_sides) {
      if (!model_.frame && !model_.neighbour(cell, side)) step.rim_sides.push_back(side);
    }
    if (frame_.useful) step.frame_costs.resize(tables_.oriented_tiles.size());

    std::vector<Mask> suited(column_keys * row_keys * words());
    for_each_bit([&](OrientedId oriented, std::size_t, std::size_t index) {
      if (!model_.domains[cell][oriented]) return;
      const auto& sides = model_.oriented_tiles[oriented].sides;
      const std::size_t key = (column_keys == 1 ? 0 : sides[order_.up]) * row_keys +
                              (row_keys == 1 ? 0 : sides[order_.back]);
      suited[key * words() + index / word_bits] |= bit(index % word_bits);
      if (!frame_.useful) return;
      step.frame_costs[index] =
          FrameBudget::cost(model_, cell, oriented, {opposite(order_.up), opposite(order_.back)});
    });
    pack_buckets(suited, step);
    step.row.stride = row_keys == 1 ? 0 : step.layers;
    step.column.stride = column_keys == 1 ? 0 : step.layers * row_keys;
    return step;
  }

  void pack_buckets(const std::vector<Mask>& suited, Step& step) const {
    for (auto key = suited.begin(); key != suited.end(); key += words()) {
      step.layers =
          std::max<std::uint32_t>(step.layers, words() - std::count(key, key + words(), 0));
    }
    step.buckets.resize(suited.size() / words() * step.layers);
    for (std::size_t key = 0; key * words() < suited.size(); ++key) {
      std::size_t filled = key * step.layers;
      for (std::uint32_t word = 0; word < words(); ++word) {
        if (const Mask bits = suited[key * words() + word]; bits != 0) {
          step.buckets[filled++] = {bits, word, static_cast<std::uint32_t>(word * word_bits)};
        }
      }
    }
  }

  /// Many candidates ask the following cell for a pair of colours that no tile has.
  void add_forward_check(std::size_t depth) {
    Step& step = tables_.steps[depth];
    const Step& next = tables_.steps[std::min(depth + 1, model_.cells() - 1)];
    const bool lies_below = next.column.place == step.column.place;
    step.forward_key = {(lies_below ? next.row : next.column).place, words()};
    if (lies_below == (next.row.place == step.row.place)) {
      step.forward.assign(model_.colours() * words(), ~Mask{0});
      return;
    }
    step.forward.resize(model_.colours() * words());
    std::vector<Mask> demanding(model_.colours() * words());
    for_each_bit([&](OrientedId oriented, std::size_t, std::size_t index) {
      demanding[demand(oriented, lies_below ? order_.up : order_.back) * words() +
                index / word_bits] |= bit(index % word_bits);
    });
    std::size_t pairs = 0;
    std::vector<bool> given_occurs(model_.colours());
    std::vector<bool> asked_occurs(model_.colours());
    for (std::size_t given = 0; given < model_.colours(); ++given) {
      for (std::size_t asked = 0; asked < model_.colours(); ++asked) {
        const std::size_t key = lies_below ? asked * next.column.stride + given * next.row.stride
                                           : given * next.column.stride + asked * next.row.stride;
        if (next.buckets[key].bits == 0) continue;
        ++pairs;
        given_occurs[given] = asked_occurs[asked] = true;
        for (std::size_t word = 0; word < words(); ++word) {
          step.forward[given * words() + word] |= demanding[asked * words() + word];
        }
      }
    }
    const std::size_t possible =
        std::ranges::count(given_occurs, true) * std::ranges::count(asked_occurs, true);
    step.checks_forward = 6 * pairs < 5 * possible;
  }

  void describe_moves(std::size_t depth) {
    Step& step = tables_.steps[depth];
    const Step& next = tables_.steps[depth + 1];
    step.moves.resize(tables_.oriented_tiles.size());
    for_each_bit([&](OrientedId oriented, std::size_t, std::size_t index) {
      const std::uint8_t below = demand(oriented, order_.up);
      const std::uint8_t ahead = demand(oriented, order_.back);
      const auto share = [&](BatchTables::Key key) {
        if (key.place == step.column.place) return below * key.stride;
        return key.place == step.row.place ? ahead * key.stride : 0;
      };
      step.moves[index] = {static_cast<std::uint16_t>(share(next.column) + share(next.row)),
                           static_cast<std::uint16_t>(share(next.forward_key)),
                           static_cast<std::uint16_t>(index * words()), below, ahead};
    });
    step.inherited = {next.column, next.row, next.forward_key};
    for (BatchTables::Key& key : step.inherited) {
      if (key.place == step.column.place || key.place == step.row.place) key.stride = 0;
    }
    if (step.inherited[0].stride == 0) std::swap(step.inherited[0], step.inherited[1]);
  }

  /// The colour that an oriented tile asks for on a neighbour's side. One with no mate only ever
  /// faces the rim, where this is never read.
  [[nodiscard]] std::uint8_t demand(OrientedId oriented, Side side) const {
    const Colour mate = model_.wanted(side, oriented);
    return static_cast<std::uint8_t>(mate == Model::no_mate ? 0 : mate);
  }

  [[nodiscard]] std::uint32_t words() const { return tables_.stock_bytes / sizeof(Mask); }

  BatchTables& tables_;
  const Model& model_;
  const Order& order_;
  RimBudget rim_;
  FrameBudget frame_;
};

}  // namespace

// Budgets must fit in a signed byte and a move's indexes in 16 bits. Past these sizes, or with more
// colours, few tiles fit each cell, and building the tables costs more than they save.
bool BatchTables::suit(const Model& model) {
  return model.is_within(plain_rectangle) && model.cells() <= 256 &&
         model.width + model.height <= 60 && model.colours() <= 48;
}

BatchTables::BatchTables(const Model& model, const Order& order, std::uint64_t seed)
    : in_lanes(lanes::worthwhile()) {
  Builder(*this, model, order).build(seed);
}

}  // namespace abut::tiles
