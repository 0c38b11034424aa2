#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <span>
#include <utility>

#include "base/words.hpp"
#include "tiles/model/rim.hpp"
#include "tiles/presolve/deduce.hpp"

namespace abut::tiles {
namespace {

class Narrowing {
 public:
  Narrowing(Model& model, const RunContext& context)
      : model_(model),
        context_(context),
        queued_(model.cells()),
        small_domains_(model.cells()),
        scanned_(model.oriented_tiles.size()),
        offered_(model.cells() * model.sides().size(), model.colours()) {
    for (const Side side : model.sides()) {
      asked_[side].resize(model.colours() + 1);
      asks_[side].resize(model.oriented_tiles.size());
      for (OrientedId oriented = 0; oriented < model.oriented_tiles.size(); ++oriented)
        asks_[side][oriented] = std::min<std::size_t>(model.asked(oriented, side), model.colours());
    }
    for (std::size_t cell = 0; cell < model.cells(); ++cell) enqueue(static_cast<Cell>(cell));
  }

  std::string run() {
    if (!model_.puzzle->reuse) keep_frame_outside();
    if (model_.is_within(each_tile_once)) spend_no_slack();
    match_own_sides();
    std::string reason;
    while (reason.empty() && !queue_.empty()) {
      reason = match_neighbours();
      if (reason.empty() && !model_.puzzle->reuse) reason = count_places();
    }
    return reason;
  }

 private:
  void enqueue(Cell cell) {
    if (!queued_[cell]) queue_.push_back(cell);
    queued_[cell] = true;
  }

  /// Valid until the next call. A small domain is remembered, so that a large board's many passes
  /// don't each scan every oriented tile.
  std::span<const OrientedId> domain_at(Cell cell) {
    const std::vector<bool>& domain = model_.domains[cell];
    std::vector<OrientedId>& few = small_domains_[cell];
    if (!few.empty()) {
      std::erase_if(few, [&](OrientedId oriented) { return !domain[oriented]; });
      return few;
    }
    // Without a branch or a call, as this loop is most of a large board's time.
    OrientedId* end = scanned_.data();
    OrientedId oriented = 0;
    for (const bool is_allowed : domain) {
      *end = oriented++;
      end += is_allowed ? 1 : 0;
    }
    const std::span<const OrientedId> allowed(scanned_.data(), end);
    if (allowed.size() <= domain.size() / 4) few.assign(allowed.begin(), allowed.end());
    return allowed;
  }

  template <class Predicate>
  void remove_if(Cell cell, Predicate unfit) {
    for (const OrientedId oriented : domain_at(cell)) {
      if (!unfit(oriented)) continue;
      model_.domains[cell][oriented] = false;
      enqueue(cell);
    }
  }

  /// A frame whose colour has no side to spare keeps that colour out of the inside.
  void keep_frame_outside() {
    if (!model_.frame) return;
    std::size_t sides = 0;
    for (const OrientedId upright : model_.upright)
      sides += std::ranges::count(model_.oriented_tiles[upright].sides, model_.frame);
    if (sides > model_.topology.rim_sides()) return;
    for (Cell cell = 0; cell < model_.cells(); ++cell) {
      remove_if(cell, [&](OrientedId oriented) {
        return std::ranges::any_of(model_.sides(), [&](Side side) {
          return colour_of(oriented, side) == model_.frame && model_.neighbour(cell, side);
        });
      });
    }
  }

  /// Where the rim has no slack, only colours with a surplus may lie on it.
  void spend_no_slack() {
    const RimBudget budget(model_);
    for (Cell cell = 0; cell < model_.cells(); ++cell) {
      for (const Side side : model_.sides()) {
        if (model_.neighbour(cell, side) || budget.slack[budget.axis(side)] != 0) continue;
        remove_if(cell, [&](OrientedId oriented) {
          const Charge& charge = budget.charges[side][colour_of(oriented, side)];
          return charge.slack_used(budget.balances[charge.account]) != 0;
        });
      }
    }
  }

  /// On a board that wraps around a single row or column, a tile touches itself.
  void match_own_sides() {
    for (const Seam& seam : model_.topology.seams()) {
      if (seam.other != seam.cell) continue;
      remove_if(seam.cell, [&](OrientedId own) { return !model_.fits(own, seam.side, own); });
    }
  }

  /// Arc consistency: an oriented tile stays only while each neighbour can still meet its colour.
  std::string match_neighbours() {
    for (; !queue_.empty(); context_.check()) {
      const Cell cell = queue_.front();
      queue_.pop_front();
      queued_[cell] = false;
      const std::span<const OrientedId> oriented_tiles = domain_at(cell);
      if (oriented_tiles.empty()) return nothing_fits(cell);
      for (const Side side : model_.sides()) gather_asked(oriented_tiles, side);
      for (const Side side : model_.sides()) hold_neighbour(cell, side);
    }
    return "";
  }

  /// A byte for each colour makes this a plain store. A colour with no mate asks for the last one.
  void gather_asked(std::span<const OrientedId> oriented_tiles, Side side) {
    std::ranges::fill(asked_[side], 0);
    std::uint8_t* const is_asked = asked_[side].data();
    const Colour* const asks = asks_[side].data();
    for (const OrientedId oriented : oriented_tiles) is_asked[asks[oriented]] = 1;
  }

  void hold_neighbour(Cell cell, Side side) {
    const std::optional<Cell> neighbour = model_.neighbour(cell, side);
    const std::vector<std::uint8_t>& is_asked = asked_[side];
    const std::size_t colours = std::accumulate(is_asked.begin(), is_asked.end() - 1, 0U);
    std::size_t& offered = offered_[cell * model_.sides().size() + side];
    if (!neighbour || std::exchange(offered, colours) == colours) return;
    const Side facing = model_.topology.facing(side);
    remove_if(*neighbour,
              [&](OrientedId oriented) { return is_asked[colour_of(oriented, facing)] == 0; });
  }

  [[nodiscard]] Colour colour_of(OrientedId oriented, Side side) const {
    return model_.oriented_tiles[oriented].sides[side];
  }

  [[nodiscard]] std::string nothing_fits(Cell cell) const {
    for (const Pin& pin : model_.puzzle->pins) {
      if (model_.topology.cell_of(pin) != cell) continue;
      return fmt::format("{} can't be fitted where it is pinned, at {}",
                         tile_name(*model_.puzzle, pin.placement.tile), model_.topology.name(cell));
    }
    return "no tile fits at " + model_.topology.name(cell) +
           (model_.puzzle->reuse ? ", once the other cells have the tiles that they must" : "");
  }

  /// A type needs a cell for each copy that must be used, and a copy for each cell that admits no
  /// other type.
  std::string count_places() {
    count_cells();
    std::size_t usable = 0;
    for (std::size_t type = 0; type < model_.types.size(); ++type) {
      const auto& [copies, turns, least, most] = model_.types[type];
      const auto name = [&, tile = copies[0].tile] { return tile_name(*model_.puzzle, tile); };
      const std::size_t places = places_[type];
      const std::size_t claims = claims_[type];
      if (places < least) {
        return places == 0 ? name() + " fits nowhere"
                           : fmt::format("{} has {} copies but fits in only {}", name(), most,
                                         counted(places, "cell"));
      }
      if (claims > most) {
        return fmt::format("{} cells can hold nothing but {}, and the puzzle has {} of it", claims,
                           name(), most);
      }
      if (claims < places && (claims == most || places == least)) settle(type, claims == most);
      usable += std::min(places, most);
    }
    if (usable >= model_.cells()) return "";
    return fmt::format("only {} can be fitted anywhere, and the board has {}",
                       counted(usable, "tile"), counted(model_.cells(), "cell"));
  }

  void count_cells() {
    places_.assign(model_.types.size(), 0);
    claims_.assign(several + 1, 0);
    sole_type_.assign(model_.cells(), several);
    for (Cell cell = 0; cell < model_.cells(); ++cell, context_.check()) {
      std::size_t last = several;  // A type's oriented tiles follow each other.
      for (const OrientedId oriented : domain_at(cell)) {
        const std::size_t type = model_.oriented_tiles[oriented].type;
        if (type == last) continue;
        ++places_[type];
        sole_type_[cell] = std::exchange(last, type) == several ? type : several;
      }
      ++claims_[sole_type_[cell]];
    }
  }

  [[nodiscard]] bool admits(Cell cell, std::size_t type) const {
    return std::ranges::any_of(model_.types[type].oriented_tiles,
                               [&](OrientedId oriented) { return model_.domains[cell][oriented]; });
  }

  /// Either every copy is claimed and the type leaves all other cells, or it needs every cell
  /// that admits it and other types leave those.
  void settle(std::size_t type, bool all_claimed) {
    for (Cell cell = 0; cell < model_.cells(); ++cell) {
      if (sole_type_[cell] == type || !admits(cell, type)) continue;
      if (all_claimed) {
        for (const OrientedId oriented : model_.types[type].oriented_tiles)
          model_.domains[cell][oriented] = false;
        enqueue(cell);
      } else {
        remove_if(cell, [&](OrientedId oriented) {
          return model_.oriented_tiles[oriented].type != type;
        });
      }
    }
  }

  static constexpr std::size_t several = max_tiles;

  Model& model_;
  const RunContext& context_;
  std::deque<Cell> queue_;
  std::vector<bool> queued_;
  std::vector<std::vector<OrientedId>> small_domains_;
  std::vector<OrientedId> scanned_;
  /// By side: the colour that each oriented tile asks of a neighbour, and whether any in the
  /// present cell's domain asks for each colour.
  std::array<std::vector<Colour>, most_sides> asks_;
  std::array<std::vector<std::uint8_t>, most_sides> asked_;
  /// By cell and side, how many colours the neighbour was last held to. Domains only shrink, so the
  /// same number means the same colours.
  std::vector<std::size_t> offered_;
  /// By type: the cells that admit it, and those that admit nothing else.
  std::vector<std::size_t> places_;
  std::vector<std::size_t> claims_;
  std::vector<std::size_t> sole_type_;
};

}  // namespace

std::string narrow_domains(Model& model, const RunContext& context) {
  return Narrowing(model, context).run();
}

}  // namespace abut::tiles
