#include "tiles/beam/beam_tables.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "base/portable_math.hpp"
#include "tiles/model/rim.hpp"

namespace abut::tiles {
namespace {

class BeamTableBuilder {
 public:
  using Class = BeamTables::Class;
  using Move = BeamTables::Move;

  BeamTableBuilder(BeamTables& tables, const Model& model, const FillPattern& pattern)
      : tables_(tables),
        model_(model),
        order_(model, pattern),
        copies_(copies_left(model, tables.held)),
        frame_is_only_outside_(model.frame && !FrameBudget(model).useful) {}

  void build() {
    assign_classes();
    pack_stock();
    count_sides();
    for (const Cell cell : order_.cells) {
      if (tables_.held[cell] != no_tile) continue;
      const std::size_t open = 2 * tables_.classes;
      tables_.steps.push_back(
          {cell,
           {open + cell % model_.width, open + model_.width + cell / model_.width},
           moves_at(cell)});
    }
    if (constexpr std::size_t most_classes = 64; !model_.frame && tables_.classes <= most_classes)
      add_balances();
  }

 private:
  struct SideClasses {
    Class own = BeamTables::anything;
    Class mate = BeamTables::anything;
  };

  void assign_classes() {
    std::map<std::tuple<Colour, Side, bool>, Class> numbers;
    const auto number = [&](Colour colour, Side side, bool is_rim_seam) {
      const std::tuple key(colour, model_.puzzle->rotate ? top : side, is_rim_seam);
      return numbers.try_emplace(key, static_cast<Class>(numbers.size() + 1)).first->second;
    };
    classes_.resize(model_.oriented_tiles.size());
    for (std::size_t oriented = 0; oriented < classes_.size(); ++oriented) {
      const auto& sides = model_.oriented_tiles[oriented].sides;
      for (const Side side : square_sides) {
        if (frame_is_only_outside_ && sides[side] == model_.frame) continue;
        const bool is_rim_seam = frame_is_only_outside_ && (sides[(side + 1) % 4] == model_.frame ||
                                                            sides[(side + 3) % 4] == model_.frame);
        const Class own = number(sides[side], side, is_rim_seam);
        classes_[oriented][side] = {own,
                                    number(model_.mate[sides[side]], opposite(side), is_rim_seam)};
      }
    }
    tables_.classes = numbers.size() + 1;
  }

  [[nodiscard]] std::vector<RimBalance::Pair> pairs_of_classes() const {
    std::map<Class, RimBalance::Pair> by_first;
    for (const auto& sides : classes_) {
      for (const Side side : square_sides) {
        auto [first, second] = sides[side];
        if (model_.puzzle->rotate ? second < first : side >= bottom) std::swap(first, second);
        by_first[first] = {tables_.spare_counter(first), tables_.spare_counter(second), side % 2U};
      }
    }
    std::vector<RimBalance::Pair> pairs;
    pairs.reserve(by_first.size());
    for (const auto& [first, pair] : by_first) pairs.push_back(pair);
    return pairs;
  }

  /// Goes backwards through the steps, adding up the rim sides that are still to come after each.
  void add_balances() {
    const std::vector<RimBalance::Pair> pairs = pairs_of_classes();
    const double share =
        (model_.puzzle->rotate ? 1.0 : 4.0) / static_cast<double>(tables_.classes - 1);
    RimBalance::Means means{};
    const auto weigh_anew = [&] {
      constexpr int price = 3 * BeamTables::break_price / 4;
      return std::make_shared<const RimBalance>(pairs, means, raise_, BeamTables::unit, price);
    };
    std::shared_ptr<const RimBalance> balance = weigh_anew();
    for (auto step = tables_.steps.rbegin(); step != tables_.steps.rend(); ++step) {
      const RimBalance::Means after = means;
      for (const Side side : square_sides) {
        if (model_.neighbour(step->cell, side)) continue;
        const double mean = means[side % 2][side / 2] + share;
        means[side % 2][side / 2] = mean;
        if (model_.puzzle->rotate) means = {{{mean, mean}, {mean, mean}}};
      }
      step->balance = {means == after ? balance : weigh_anew(), balance};
      balance = step->balance[0];
    }
  }

  /// Gives each type a bit field that is just wide enough for its copies, within a single word.
  void pack_stock() {
    std::size_t used = 64;
    for (const int copies : copies_) {
      const std::size_t width = std::bit_width(static_cast<unsigned>(copies));
      if (used + width >= 64 + std::size_t{width > 0}) {
        tables_.stock.push_back(0);
        used = 0;
      }
      tables_.stock.back() |= static_cast<Mask>(copies) << used;
      fields_.emplace_back(first_bits(width) << used,
                           static_cast<std::uint16_t>(tables_.stock.size() - 1));
      used += width;
    }
  }

  /// Sets the counters of the first state, and the gains for every value that they can take.
  void count_sides() {
    std::vector<std::size_t>& counters = tables_.counters;
    counters.resize(2 * tables_.classes + model_.width + model_.height);
    for (std::size_t type = 0; type < copies_.size(); ++type) {
      const OrientedId first = model_.types[type].oriented_tiles.front();
      for (const SideClasses side : classes_[first])
        counters[side.own] += static_cast<std::size_t>(copies_[type]);
      tables_.frame_slack[0] +=
          std::ranges::count(model_.oriented_tiles[first].sides, model_.frame) > 0 ? copies_[type]
                                                                                   : 0;
      tables_.frame_slack[1] +=
          fits_a_corner(model_, model_.oriented_tiles[first]) ? copies_[type] : 0;
    }
    std::vector<std::size_t> asked(tables_.classes);
    for (Cell cell = 0; cell < model_.cells(); ++cell) {
      if (tables_.held[cell] != no_tile) continue;
      for (const Side side : square_sides)
        ++asked[held_demand(cell, side).value_or(BeamTables::anything)];
      const auto [is_on_rim, is_in_corner] = needs_frame(cell);
      tables_.frame_slack[0] -= int{is_on_rim};
      tables_.frame_slack[1] -= int{is_in_corner};
    }
    counters[BeamTables::anything] = asked[BeamTables::anything] = 0;

    // A spare count may be negative, but counters are unsigned, so all of them are raised by the
    // same amount. None can then fall to 0, which is the value that unused events read.
    raise_ = std::ranges::max(asked) + model_.width + model_.height + Move().spare.size() + 2;
    const std::size_t most_free = std::ranges::max(counters);
    for (Class side_class = 1; side_class < tables_.classes; ++side_class) {
      counters[tables_.spare_counter(side_class)] =
          raise_ + counters[side_class] - asked[side_class];
    }
    const auto log_of = [](std::size_t count) {
      return BeamTables::unit * std::numbers::ln2 * portable::log2(static_cast<double>(count));
    };
    tables_.free_gain.assign(most_free + 1, 0);
    for (std::size_t free = 1; free <= most_free; ++free)
      tables_.free_gain[free] = -static_cast<std::int32_t>(log_of(free));
    // Pairings alone would give each spare side a weight of 1/2, and a missing one half a break.
    // But breaks will come anyway, and smaller weights do better.
    constexpr double spare_weight = 0.3;
    constexpr int missing_sides_per_break = 4;
    tables_.spare_gain.assign(raise_ + most_free + 2,
                              -BeamTables::break_price / missing_sides_per_break);
    tables_.spare_gain[0] = 0;
    for (std::size_t spare = 1; raise_ + spare < tables_.spare_gain.size(); ++spare) {
      tables_.spare_gain[raise_ + spare] = static_cast<std::int32_t>(spare_weight * log_of(spare));
    }
  }

  /// Whether a cell needs a rim tile, and whether it needs a corner tile.
  [[nodiscard]] std::pair<bool, bool> needs_frame(Cell cell) const {
    const auto is_framed = [&](Side side) { return model_.frame && !model_.neighbour(cell, side); };
    const bool across = is_framed(top) || is_framed(bottom);
    const bool along = is_framed(left) || is_framed(right);
    return {across || along, across && along};
  }

  [[nodiscard]] OrientedId held_beside(Cell cell, Side side) const {
    const std::optional<Cell> other = model_.neighbour(cell, side);
    return other ? tables_.held[*other] : no_tile;
  }
  /// The class that a held neighbour asks of this side of the cell, if there is such a neighbour.
  [[nodiscard]] std::optional<Class> held_demand(Cell cell, Side side) const {
    const OrientedId other = held_beside(cell, side);
    return other == no_tile ? std::nullopt : std::optional(classes_[other][opposite(side)].mate);
  }

  std::shared_ptr<const BeamTables::Moves> moves_at(Cell cell) {
    std::array<int, 4> surroundings{};
    for (const Side side : square_sides) {
      surroundings[side] =
          model_.neighbour(cell, side) ? 1 + held_demand(cell, side).value_or(no_tile) : 0;
    }
    auto& known = moves_by_surroundings_[surroundings];
    if (known) return known;
    auto moves = std::make_shared<BeamTables::Moves>();
    for (OrientedId oriented = 0; oriented < classes_.size(); ++oriented) {
      const auto shows_frame_inside = [&](Side side) {
        return classes_[oriented][side].own == BeamTables::anything && model_.neighbour(cell, side);
      };
      if (copies_[model_.oriented_tiles[oriented].type] == 0 || !model_.domains[cell][oriented] ||
          std::ranges::any_of(square_sides, shows_frame_inside))
        continue;
      moves->by_up.push_back(describe(cell, oriented, moves->spare_events));
    }
    index(*moves);
    known = moves;
    return known;
  }

  [[nodiscard]] Move describe(Cell cell, OrientedId oriented,
                              std::size_t& most_spare_events) const {
    const OrientedTile& tile = model_.oriented_tiles[oriented];
    Move move{.copies = fields_[tile.type].first,
              .word = fields_[tile.type].second,
              .oriented = oriented};
    const auto [is_on_rim, is_in_corner] = needs_frame(cell);
    move.rim_cost = !is_on_rim && std::ranges::count(tile.sides, model_.frame) > 0;
    move.corner_cost = !is_in_corner && fits_a_corner(model_, tile);

    std::size_t frees = 0;
    std::size_t spares = 0;
    const auto add = [](auto& events, std::size_t& count, std::size_t counter) {
      const auto earlier = std::ranges::count(events, counter, &BeamTables::Event::counter);
      events[count++] = {static_cast<std::uint16_t>(counter), static_cast<std::uint16_t>(earlier)};
    };
    for (const Side side : square_sides) {
      const auto [own, mate] = classes_[oriented][side];
      const std::size_t axis = side % 2;
      if (own == BeamTables::anything) continue;
      add(move.free, frees, own);
      if (const OrientedId other = held_beside(cell, side); other != no_tile) {
        move.breaks += tile.sides[side] != model_.wanted(side, other);
      } else if (!model_.neighbour(cell, side)) {
        add(move.spare, spares, tables_.spare_counter(own));
      } else if (side == order_.up || side == order_.back) {
        move.shows[axis] = own;
      } else {
        move.asks[axis] = mate;
        add(move.spare, spares, tables_.spare_counter(own));
        add(move.spare, spares, tables_.spare_counter(mate));
      }
    }
    most_spare_events = std::max(most_spare_events, spares);
    return move;
  }

  /// Sorts the moves into buckets, and builds the tables that find them.
  void index(BeamTables::Moves& moves) const {
    constexpr std::size_t most_buckets = 1 << 14;
    moves.columns =
        std::min(std::bit_ceil(tables_.classes), std::bit_ceil(most_buckets / tables_.classes + 1));
    const auto bucket = [&](const Move& move) {
      return move.shows[0] * moves.columns + (move.shows[1] & (moves.columns - 1));
    };
    std::ranges::stable_sort(moves.by_up, {}, bucket);
    moves.starts.resize(tables_.classes * moves.columns + 1);
    moves.back_starts.resize(tables_.classes + 1);
    for (const Move& move : moves.by_up) {
      ++moves.starts[bucket(move) + 1];
      ++moves.back_starts[move.shows[1] + 1];
    }
    for (auto* const starts : {&moves.starts, &moves.back_starts})
      std::partial_sum(starts->begin(), starts->end(), starts->begin());
    if (const std::size_t words = tables_.stock.size();
        words <= BeamTables::most_foreseen_words && moves.columns >= tables_.classes) {
      moves.clean_types.resize(moves.starts.size() * words);
      for (const Move& move : moves.by_up) {
        if (move.breaks == 0) moves.clean_types[bucket(move) * words + move.word] |= move.copies;
      }
    }
    moves.by_back.resize(moves.by_up.size());
    std::iota(moves.by_back.begin(), moves.by_back.end(), 0);
    std::ranges::stable_sort(moves.by_back, {},
                             [&](std::uint32_t move) { return moves.by_up[move].shows[1]; });
  }

  BeamTables& tables_;
  const Model& model_;
  Order order_;
  std::vector<int> copies_;
  bool frame_is_only_outside_;
  /// What each spare counter has on top of its sides.
  std::size_t raise_ = 0;
  /// By oriented tile and side.
  std::vector<std::array<SideClasses, 4>> classes_;
  /// By type: its mask and its word in the stock.
  std::vector<std::pair<Mask, std::uint16_t>> fields_;
  std::map<std::array<int, 4>, std::shared_ptr<const BeamTables::Moves>> moves_by_surroundings_;
};

}  // namespace

BeamTables::BeamTables(const Model& model, Layout held_tiles, const FillPattern& pattern)
    : held(std::move(held_tiles)), held_breaks(breaks_in(model, held)) {
  BeamTableBuilder(*this, model, pattern).build();
}

}  // namespace abut::tiles
