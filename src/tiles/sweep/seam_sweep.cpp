#include "tiles/sweep/seam_sweep.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <set>

#include "counting/draws/kept_sweep.hpp"
#include "counting/draws/walk_back.hpp"
#include "tiles/model/fill_orders.hpp"

namespace abut::tiles {

template <class Word>
class SeamSweep::Layers {
 public:
  Layers(const SeamSweep& sweep, const counting::LayeredRun& run)
      : sweep_(sweep), model_(sweep.model_), table_(start(), sweep.bits_, run) {}

  Count count(const counting::LayeredRun& run) {
    run.sweep({&table_}, [&](std::size_t depth) { return advance(depth); });
    return table_.ways();
  }

  /// Returns whether there is any layout.
  bool keep_all() {
    table_.keep();
    for (std::size_t depth = 0; depth < model_.cells(); ++depth) {
      advance(depth);
      table_.keep();
    }
    return table_.size() > 0;
  }

  [[nodiscard]] std::vector<counting::Row> draw(std::span<Random> dice) const {
    std::vector<counting::Row> rows(dice.size(), counting::Row(model_.cells()));
    counting::WalkBack<Word> walks(table_, model_.cells(), dice);
    for (std::size_t depth = model_.cells(); depth-- > 0;) {
      const Step step = step_at(depth);
      walks.step(step.successors());
      for (std::size_t walk = 0; walk < dice.size(); ++walk) {
        const Move& move = step.moves[step.key.of(walks.states()[walk])][walks.move(walk)];
        rows[walk][model_.fill_order[depth]] = move.tile;
      }
    }
    return rows;
  }

 private:
  struct Move {
    /// The colours that it needs in the slots that close.
    Word needs;
    /// The field of its type's copies, which is 0 if the type can't run out.
    Word copies;
    /// What laying it adds to a state.
    Word change;
    OrientedId tile;
  };

  /// Moves are looked up by the colours in at most two of the slots that close.
  struct Key {
    [[nodiscard]] std::size_t of(Word state) const {
      return (static_cast<std::size_t>(state >> shifts[0]) & masks[0]) |
             (static_cast<std::size_t>(state >> shifts[1]) & masks[1]) * (masks[0] + 1);
    }
    std::array<std::size_t, 2> shifts{};
    std::array<std::size_t, 2> masks{};
  };

  struct Step {
    [[nodiscard]] auto successors() const {
      return
          [lists = moves.data(), by = key, closed = closing, all = guards](Word state, auto add) {
            for (const Move& move : lists[by.of(state)]) {
              const Word child = state + move.change;
              const bool is_in_stock = ((state & move.copies) != 0) | (move.copies == 0);
              add(child, is_in_stock & ((state & closed) == move.needs) & ((child & all) == all));
            }
          };
    }

    Key key{};
    std::vector<std::vector<Move>> moves{};
    Word closing = 0;
    Word guards = 0;
    /// All the fields that any move changes.
    Word touched = 0;
  };

  static Word field(Word value, std::size_t shift) { return value == 0 ? 0 : value << shift; }
  [[nodiscard]] std::size_t shift_of(const SeamEnd& end) const {
    return sweep_.first_slot_ + end.slot * sweep_.slot_bits_;
  }
  [[nodiscard]] Word copies_field(std::size_t type) const {
    const std::vector<std::size_t>& starts = sweep_.stock_fields_;
    return field(first_bits(starts[type + 1] - starts[type]), starts[type]);
  }

  [[nodiscard]] Word start() const {
    Word state = field(sweep_.budget_.start, sweep_.stock_fields_.back());
    for (std::size_t type = 0; type < model_.types.size(); ++type) {
      if (copies_field(type) != 0)
        state += field(model_.types[type].most, sweep_.stock_fields_[type]);
    }
    return state;
  }

  /// Nothing if one of the tile's colours can't be matched on its seam.
  [[nodiscard]] std::optional<Move> move_of(Cell cell, OrientedId tile) const {
    const std::size_t type = model_.oriented_tiles[tile].type;
    Move move{0, copies_field(type), 0, tile};
    move.change -= move.copies & -move.copies;
    move.change -= field(sweep_.budget_.cost(cell, type), sweep_.stock_fields_.back());
    for (const SeamEnd& end : sweep_.ends_[cell]) {
      const std::vector<Colour>& colours = sweep_.seam_colours_[end.seam];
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

  [[nodiscard]] Step step_at(std::size_t depth) const {
    constexpr std::size_t most_key_bits = 12;
    const Cell cell = model_.fill_order[depth];
    const std::size_t budgets = sweep_.stock_fields_.back();
    Step step{.guards = field(sweep_.budget_.guards, budgets),
              .touched = field(first_bits(sweep_.budget_.bits), budgets)};
    std::size_t keyed = 0;
    for (const SeamEnd& end : sweep_.ends_[cell]) {
      const Word slot = field(first_bits(sweep_.slot_bits_), shift_of(end));
      step.touched |= slot;
      step.closing |= end.closes ? slot : 0;
      if (!end.closes || slot == 0 || keyed == 2 || (keyed + 1) * sweep_.slot_bits_ > most_key_bits)
        continue;
      step.key.shifts[keyed] = shift_of(end);
      step.key.masks[keyed++] = first_bits(sweep_.slot_bits_);
    }
    step.moves.resize(bit(keyed * sweep_.slot_bits_));
    for (const OrientedId tile : model_.tiles_for(cell)) {
      const std::optional<Move> move = move_of(cell, tile);
      if (!move) continue;
      step.moves[step.key.of(move->needs)].push_back(*move);
      step.touched |= move->copies;
    }
    return step;
  }

  std::size_t advance(std::size_t depth) {
    const Step step = step_at(depth);
    const Word kept = depth + 1 < model_.cells() ? ~step_at(depth + 1).touched : ~Word{0};
    const std::size_t most = std::ranges::max(step.moves, {}, &std::vector<Move>::size).size();
    return table_.advance(
        most, step.successors(), [kept](Word state) { return state & kept; },
        [](Word) { return true; });
  }

  const SeamSweep& sweep_;
  const Model& model_;
  counting::LayerTable<Word> table_;
};

SeamSweep::SeamSweep(const Model& model) : model_(model), budget_(model), ends_(model.cells()) {
  lay_out_stock();
  bits_ = first_slot_ = stock_fields_.back() + budget_.bits;
  if (fits()) assign_slots();
}

void SeamSweep::lay_out_stock() {
  std::vector<std::size_t> places(model_.types.size());
  for (Cell cell = 0; cell < model_.cells(); ++cell) {
    std::size_t last = SIZE_MAX;  // A type's oriented tiles follow each other.
    for (const OrientedId tile : model_.tiles_for(cell)) {
      const std::size_t type = model_.oriented_tiles[tile].type;
      places[type] += type != last ? 1 : 0;
      last = type;
    }
  }
  stock_fields_ = {0};
  for (std::size_t type = 0; type < places.size(); ++type) {
    const std::size_t most = model_.types[type].most;
    stock_fields_.push_back(stock_fields_.back() +
                            (most < places[type] ? std::bit_width(most) : 0));
  }
}

std::vector<Colour> SeamSweep::colours_of(Cell cell, Side side, Cell other) const {
  std::vector<bool> is_asked(model_.colours());
  for (const OrientedId tile : model_.tiles_for(cell)) {
    if (const Colour asked = model_.asked(tile, side); asked != Model::no_mate)
      is_asked[asked] = true;
  }
  std::set<Colour> colours;
  for (const OrientedId tile : model_.tiles_for(other)) {
    const Colour shown = model_.oriented_tiles[tile].sides[model_.topology.facing(side)];
    if (is_asked[shown]) colours.insert(shown);
  }
  return {colours.begin(), colours.end()};
}

// A seam between a cell and itself needs no slot, since the narrowed domains already obey it.
void SeamSweep::assign_slots() {
  std::vector<bool> is_filled(model_.cells());
  std::vector<std::size_t> free_slots;
  std::size_t slots = 0;
  for (const Cell cell : model_.fill_order) {
    is_filled[cell] = true;
    for (const SeamEnd& end : ends_[cell]) free_slots.push_back(end.slot);
    for (const Side side : model_.sides()) {
      const Cell other = model_.neighbour(cell, side).value_or(cell);
      if (is_filled[other]) continue;
      if (free_slots.empty()) free_slots.push_back(slots++);
      ends_[cell].push_back({side, false, free_slots.back(), seam_colours_.size()});
      ends_[other].push_back(
          {model_.topology.facing(side), true, free_slots.back(), seam_colours_.size()});
      free_slots.pop_back();
      const std::size_t colours = seam_colours_.emplace_back(colours_of(cell, side, other)).size();
      if (colours > 1) slot_bits_ = std::max<std::size_t>(slot_bits_, std::bit_width(colours - 1));
    }
    bits_ = first_slot_ + slots * slot_bits_;
    if (!fits()) return;
  }
}

counting::LayeredWork SeamSweep::work() const {
  constexpr counting::Forecast price{.seconds = 3e-8, .bytes = 25};
  return {.states = FillOrders(model_, Filling::merge).sizes(model_.fill_order),
          .price = price,
          .count = [this](counting::LayeredRun& run) {
            return bits_ <= 64 ? Layers<std::uint64_t>(*this, run).count(run)
                               : Layers<Uint128>(*this, run).count(run);
          }};
}

// Draws always take the wider word, so that their code is compiled only once.
counting::Drawer SeamSweep::drawer(const RunContext& context) const {
  struct KeptLayers {
    KeptLayers(const SeamSweep& sweep, const RunContext& run_context)
        : kept(sweep.work(), run_context), layers(sweep, kept.run) {}
    counting::KeptSweep kept;
    Layers<Uint128> layers;
  };
  const auto all = std::make_shared<KeptLayers>(*this, context);
  if (!all->layers.keep_all()) return nullptr;
  return [all](std::span<Random> dice) { return all->layers.draw(dice); };
}

}  // namespace abut::tiles
