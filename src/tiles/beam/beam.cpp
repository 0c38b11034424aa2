#include "tiles/beam/beam.hpp"

#include <algorithm>
#include <cstring>

#include "base/random.hpp"
#include "run/buffer.hpp"
#include "tiles/beam/lineage.hpp"
#include "tiles/beam/shortlist.hpp"

namespace abut::tiles {
namespace {

using BeamMove = BeamTables::Move;

/// A state is a run of bytes: this head, then the stock, then the counters of BeamTables. It does
/// not hold its tiles, which the lineage can recover.
struct StateHead {
  std::uint32_t breaks;
  /// How many more rim tiles, and corner tiles, may go to cells that do not need them.
  std::array<std::int16_t, 2> frame_slack;
};

/// States are padded to a multiple of this many bytes, so that they are copied in whole vectors.
constexpr std::size_t state_chunk = 16;

std::size_t state_bytes(const BeamTables& tables, std::size_t counter_bytes) {
  return (sizeof(StateHead) + tables.stock.size() * sizeof(Mask) +
          tables.counters.size() * counter_bytes + state_chunk - 1) /
         state_chunk * state_chunk;
}

bool has_small_counters(const BeamTables& tables) {
  return std::max(tables.spare_gain.size(), tables.classes) <= UINT8_MAX;
}

template <class Counter>
class Beam {
 public:
  Beam(const BeamTables& tables, const BeamLimits& limits, const RunContext& context)
      : tables_(tables),
        limits_(limits),
        context_(context),
        bytes_(state_bytes(tables, sizeof(Counter))),
        counters_at_(sizeof(StateHead) + tables.stock.size() * sizeof(Mask)),
        states_(limits.width * bytes_, context),
        next_states_(limits.width * bytes_, context),
        scratch_(bytes_, context),
        guides_(limits.width, context),
        shortlist_(limits.width, context),
        for_lineage_(context.reserve(static_cast<double>(limits.width) * Lineage::usual_bytes)),
        random_(limits.seed) {
    std::byte* const first = states_.data();
    head(first) = {static_cast<std::uint32_t>(tables.held_breaks),
                   {static_cast<std::int16_t>(tables.frame_slack[0]),
                    static_cast<std::int16_t>(tables.frame_slack[1])}};
    std::ranges::copy(tables.stock, stock(first));
    std::ranges::transform(tables.counters, counters(first),
                           [](std::size_t count) { return static_cast<Counter>(count); });
    guides_[0] = 0;
  }

  BeamOutcome run() {
    if (tables_.held_breaks > limits_.most_breaks) return {};
    double states = 0;
    for (std::size_t depth = 0; depth < tables_.steps.size() && size_ > 0; ++depth) {
      step_ = &tables_.steps[depth];
      next_ = depth + 1 < tables_.steps.size() && !step_[1].moves->clean_types.empty() ? step_ + 1
                                                                                       : nullptr;

      shortlist_.start(width_at(depth));
      add_children();
      build_children();
      states += static_cast<double>(size_);
    }
    if (size_ == 0) return {std::nullopt, states};
    std::size_t best = 0;
    for (std::size_t index = 0; index < size_; ++index) {
      if (head(state(index)).breaks < head(state(best)).breaks) best = index;
    }
    Layout layout = tables_.held;
    const std::vector<OrientedId> path = lineage_.path_to(best);
    for (std::size_t depth = 0; depth < path.size(); ++depth)
      layout[tables_.steps[depth].cell] = path[depth];
    return {layout, states};
  }

 private:
  static constexpr std::size_t states_per_check = 1 << 12;

  [[nodiscard]] std::byte* state(std::size_t index) const {
    return states_.data() + index * bytes_;
  }
  static StateHead& head(std::byte* state) { return *reinterpret_cast<StateHead*>(state); }
  static Mask* stock(std::byte* state) {
    return reinterpret_cast<Mask*>(state + sizeof(StateHead));
  }
  Counter* counters(std::byte* state) const {
    return reinterpret_cast<Counter*>(state + counters_at_);
  }

  /// The width that the time before the deadline pays for, at the pace of the last few layers.
  std::size_t width_at(std::size_t depth) {
    constexpr double decay = 0.9;
    constexpr double share_to_spend = 0.9;
    if (limits_.deadline.count() == HUGE_VAL) return limits_.width;
    const Seconds now = context_.stats().time;
    recent_time_ = decay * recent_time_ + (depth == 0 ? 0 : (now - last_look_).count());
    recent_states_ = decay * recent_states_ + static_cast<double>(size_);
    last_look_ = now;
    const double each = share_to_spend * (limits_.deadline - now).count() /
                        static_cast<double>(tables_.steps.size() - depth);
    const double affordable = each * recent_states_ / std::max(recent_time_, 1e-9);
    return static_cast<std::size_t>(
        std::clamp(affordable, 1.0, static_cast<double>(limits_.width)));
  }

  /// Offers the shortlist the clean children, then those that break one seam, and then, if children
  /// are still scarce, those that break two.
  void add_children() {
    clean_gain_sum_ = clean_gain_count_ = 0;
    for_parents(
        INT32_MAX, [] { return INT32_MIN; },
        [&](const Parent& parent) {
          for (const BeamMove& move : step_->moves->showing(parent.asked[0], parent.asked[1])) {
            if (move.shows[1] == parent.asked[1]) consider<false>(parent, move);
          }
        });
    if (limits_.most_breaks == 0) return;
    // The gain of a move is what it adds to the guide before breaks are paid for. It is seldom more
    // than this above the mean gain of the clean moves.
    constexpr std::int32_t margin_over_mean = BeamTables::unit;
    const auto optimistic_gain =
        static_cast<std::int32_t>(clean_gain_count_ == 0 ? 0
                                                         : clean_gain_sum_ / clean_gain_count_) +
        margin_over_mean;
    for_best_parents(BeamTables::break_price - optimistic_gain,
                     [&](const Parent& parent) { add_single_breaks(parent); });

    constexpr std::size_t scarcity_ratio = 16;
    if (shortlist_.size() > size_ / scarcity_ratio) return;
    for_best_parents(2 * BeamTables::break_price - optimistic_gain, [&](const Parent& parent) {
      if (shortlist_.size() > size_ / scarcity_ratio && parent.guide < 0) return;
      for (const BeamMove& move : step_->moves->by_up) {
        if (move.shows[0] != parent.asked[0] && move.shows[1] != parent.asked[1])
          consider<true>(parent, move);
      }
    });
  }

  struct Parent {
    std::uint32_t index;
    std::int32_t guide;
    std::byte* state;
    /// The classes that the next tile must show upwards and backwards to match.
    std::array<Counter, 2> asked;
  };

  /// Calls `use` for each parent whose guide is below `ceiling` and at least `floor()`.
  template <class Floor, class Use>
  void for_parents(std::int32_t ceiling, Floor floor, Use use) {
    for (std::size_t first = 0; first < size_; first += states_per_check, context_.check()) {
      const std::int32_t least = floor();
      for (auto index = static_cast<std::uint32_t>(first);
           index < std::min(first + states_per_check, size_); ++index) {
        const std::int32_t guide = guides_[index];
        if (guide >= ceiling || guide < least) continue;
        const Counter* const open = counters(state(index));
        use(Parent{index, guide, state(index), {open[step_->open[0]], open[step_->open[1]]}});
      }
    }
  }

  /// Calls `use` for the parents in bands of falling guide, for as long as a parent that pays
  /// `cost` could still pass the bar.
  template <class Use>
  void for_best_parents(std::int32_t cost, Use use) {
    constexpr std::int32_t band = BeamTables::unit;
    // No parent is worse than `worst_guide_`, so the bands need not go below it. Once the shortlist
    // has a child, they also stop at the price of two breaks.
    const std::int32_t lowest = shortlist_.size() == 0
                                    ? worst_guide_
                                    : std::max(worst_guide_, -2 * BeamTables::break_price);
    for (std::int32_t ceiling = 1; ceiling > std::max(lowest, shortlist_.bar() + cost);
         ceiling -= band) {
      for_parents(ceiling, [&] { return std::max(ceiling - band, shortlist_.bar() + cost); }, use);
    }
  }

  void add_single_breaks(const Parent& parent) {
    if (head(parent.state).breaks >= limits_.most_breaks) return;
    const BeamTables::Moves& moves = *step_->moves;
    for (const BeamMove& move : moves.showing_up(parent.asked[0])) {
      if (move.shows[1] != parent.asked[1]) consider<true>(parent, move);
    }
    for (const std::uint32_t index : moves.showing_back(parent.asked[1])) {
      if (moves.by_up[index].shows[0] != parent.asked[0])
        consider<true>(parent, moves.by_up[index]);
    }
  }

  /// Works out the guide of a child without building it, and offers the child to the shortlist.
  template <bool may_break>
  [[gnu::always_inline]] void consider(const Parent& parent, const BeamMove& move) {
    if ((stock(parent.state)[move.word] & move.copies) == 0) return;
    const Counter* const counts = counters(parent.state);
    std::int32_t gain = 0;
    for (const auto [counter, earlier] : move.free)
      gain += tables_.free_gain[counts[counter] - earlier];
    for (std::size_t event = 0; event < step_->moves->spare_events; ++event) {
      gain += tables_.spare_gain[counts[move.spare[event].counter] - move.spare[event].earlier];
    }
    std::uint32_t breaks = move.breaks;
    for (std::size_t axis = 0; may_break && axis < 2; ++axis) {
      if (move.shows[axis] == parent.asked[axis]) continue;
      ++breaks;
      gain += tables_.spare_gain[counts[tables_.spare_counter(move.shows[axis])]] -
              tables_.spare_gain[counts[tables_.spare_counter(parent.asked[axis])] + 1];
    }
    if (!may_break) {
      clean_gain_sum_ += gain;
      ++clean_gain_count_;
    }
    const auto [earlier_breaks, slack] = head(parent.state);
    if (earlier_breaks + breaks > limits_.most_breaks || move.rim_cost > slack[0] ||
        move.corner_cost > slack[1])
      return;
    noise_ = noise_ * noise_multiplier + 1;
    const auto jitter = static_cast<std::int32_t>(noise_ >> (64 - noise_bits));
    std::int32_t guide =
        parent.guide + gain + jitter - static_cast<std::int32_t>(breaks) * BeamTables::break_price;
    if (step_->balance[0] && (may_break || step_->balance[0] != step_->balance[1])) {
      if (may_break && guide + BeamTables::break_price / 2 <= shortlist_.bar()) return;
      guide += change_of_balance(parent, move);
    }
    if (guide <= shortlist_.bar()) return;
    // A child at a dead end must break a seam at the next cell. It is ranked as if it had paid most
    // of that price already. If it is kept, the penalty is lifted, since the break itself will be
    // paid for in the next layer.
    constexpr std::int16_t price_of_a_dead_end = 7 * BeamTables::unit / 2;
    const std::int16_t dead_end_penalty =
        next_ == nullptr || can_go_on(parent, move) ? 0 : price_of_a_dead_end;
    if (dead_end_penalty > 0 && earlier_breaks + breaks == limits_.most_breaks) return;
    shortlist_.add({guide - dead_end_penalty, parent.index,
                    static_cast<std::uint16_t>(&move - step_->moves->by_up.data()),
                    dead_end_penalty});
  }

  std::int32_t change_of_balance(const Parent& parent, const BeamMove& move) {
    std::memcpy(scratch_.data(), parent.state, bytes_);
    lay(layer(), move, scratch_.data());
    return step_->balance[1]->weigh(counters(scratch_.data())) -
           step_->balance[0]->weigh(counters(parent.state));
  }

  /// Forward checking: whether some tile would fit the next cell without a break. It reads the
  /// parent's stock, so it may count on the very tile that this move lays.
  [[nodiscard]] bool can_go_on(const Parent& parent, const BeamMove& move) const {
    const auto asked = [&](std::size_t axis) -> std::size_t {
      return next_->open[axis] == step_->open[axis] ? move.asks[axis]
                                                    : counters(parent.state)[next_->open[axis]];
    };
    const std::size_t words = tables_.stock.size();
    const Mask* const types =
        &next_->moves->clean_types[(asked(0) * next_->moves->columns + asked(1)) * words];
    Mask fitting = 0;
    for (std::size_t word = 0; word < words; ++word)
      fitting |= types[word] & stock(parent.state)[word];
    return fitting != 0;
  }

  /// Turns the shortlist into the states of the next layer.
  void build_children() {
    const std::span<const Child> children = shortlist_.finish();
    std::vector<Lineage::Entry>& entries = lineage_.add_layer();
    entries.reserve(children.size());
    std::int32_t best = INT32_MIN;
    for (const Child& child : children) best = std::max(best, child.guide + child.dead_end_penalty);
    worst_guide_ = 0;
    // These are copied to locals, since the compiler must assume that a store of a byte changes any
    // member.
    const Layer current = layer();
    const BeamMove* const moves = step_->moves->by_up.data();
    const std::byte* const parents = states_.data();
    const std::size_t bytes = bytes_;
    std::byte* out = next_states_.data();
    for (std::size_t index = 0; index < children.size(); ++index, out += bytes) {
      if (index % states_per_check == 0) context_.check();
      const Child child = children[index];
      const std::byte* const parent = parents + child.parent * bytes;
      for (std::size_t at = 0; at < bytes; at += state_chunk)
        std::memcpy(out + at, parent + at, state_chunk);
      lay(current, moves[child.move], out);
    }
    for (const Child& child : children) {
      const std::int32_t guide = child.guide + child.dead_end_penalty - best;
      guides_[entries.size()] = guide;
      worst_guide_ = std::min(worst_guide_, guide);
      entries.push_back({child.parent, moves[child.move].oriented});
    }
    size_ = children.size();
    context_.add_nodes(size_);
    std::swap(states_, next_states_);
  }

  /// What `lay` needs to know about the current step.
  struct Layer {
    std::array<std::size_t, 2> open;
    std::size_t spare_events;
    std::size_t first_spare;
    std::size_t counters_at;
  };

  [[nodiscard]] Layer layer() const {
    return {step_->open, step_->moves->spare_events, tables_.classes, counters_at_};
  }

  /// Turns a copy of the parent's state into the child's.
  static void lay(const Layer layer, const BeamMove& move, std::byte* child) {
    StateHead& own = head(child);
    auto* const counts = reinterpret_cast<Counter*>(child + layer.counters_at);
    stock(child)[move.word] -= move.copies & -move.copies;
    own.breaks += move.breaks;
    own.frame_slack[0] = static_cast<std::int16_t>(own.frame_slack[0] - move.rim_cost);
    own.frame_slack[1] = static_cast<std::int16_t>(own.frame_slack[1] - move.corner_cost);
    for (const BeamTables::Event event : move.free) --counts[event.counter];
    for (std::size_t event = 0; event < layer.spare_events; ++event)
      --counts[move.spare[event].counter];
    counts[BeamTables::anything] = 0;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const Counter asked =
          std::exchange(counts[layer.open[axis]], static_cast<Counter>(move.asks[axis]));
      if (asked == move.shows[axis]) continue;
      ++own.breaks;
      --counts[layer.first_spare + move.shows[axis]];
      ++counts[layer.first_spare + asked];
    }
  }

  // Ties are broken at random, by the top bits of Knuth's linear congruence.
  static constexpr std::uint64_t noise_multiplier = 6364136223846793005;
  static constexpr int noise_bits = 3;

  const BeamTables& tables_;
  BeamLimits limits_;
  const RunContext& context_;
  std::size_t bytes_;
  std::size_t counters_at_;
  Buffer<std::byte> states_;
  Buffer<std::byte> next_states_;
  Buffer<std::byte> scratch_;
  /// The guide of each state, less that of the best state, so none is above 0.
  Buffer<std::int32_t> guides_;
  Shortlist shortlist_;
  Reservation for_lineage_;
  Lineage lineage_;
  Random random_;
  std::uint64_t noise_ = random_.word();
  const BeamTables::Step* step_ = nullptr;
  /// The step after this one, or null if there is none or it has no table for forward checking.
  const BeamTables::Step* next_ = nullptr;

  std::size_t size_ = 1;

  std::int32_t worst_guide_ = 0;
  /// These give the mean gain of the clean moves in this layer.
  std::int64_t clean_gain_sum_ = 0;
  std::int64_t clean_gain_count_ = 0;
  Seconds last_look_{};
  double recent_time_ = 0;
  double recent_states_ = 0;
};

}  // namespace

FillPattern beam_pattern(const Model& model, Random& random) {
  constexpr std::size_t rows_per_row_of_the_tail = 4;
  // Pins take freedom from the last rows, and one more row gives it back.
  constexpr std::size_t few_pins = 3;
  const std::size_t for_pins = model.puzzle->pins.size() > few_pins ? 1 : 0;
  const std::size_t corner = random.below(4);
  return {
      .corner = corner,
      .transposed = model.width == model.height ? random.below(2) == 1 : model.width > model.height,
      .square = 1,
      .tail = std::max(model.width, model.height) / rows_per_row_of_the_tail + for_pins};
}

double beam_bytes(const BeamTables& tables) {
  const std::size_t state = state_bytes(tables, has_small_counters(tables) ? 1 : 2);
  return static_cast<double>(2 * state + sizeof(std::int32_t) +
                             Shortlist::room_per_state * sizeof(Child)) +
         Lineage::usual_bytes;
}

BeamOutcome run_beam(const BeamTables& tables, const BeamLimits& limits,
                     const RunContext& context) {
  if (has_small_counters(tables)) return Beam<std::uint8_t>(tables, limits, context).run();
  return Beam<std::uint16_t>(tables, limits, context).run();
}

}  // namespace abut::tiles
