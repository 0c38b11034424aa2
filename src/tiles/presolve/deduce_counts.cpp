#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "base/union_find.hpp"
#include "base/words.hpp"
#include "tiles/model/rim.hpp"
#include "tiles/presolve/deduce.hpp"

namespace abut::tiles {
namespace {

std::size_t sides_coloured(const Model& model, const RimBudget& budget, Colour colour, Side side) {
  std::size_t count = 0;
  for (const OrientedId oriented : model.upright) {
    const auto& sides = model.oriented_tiles[oriented].sides;
    count += budget.pools_sides ? std::ranges::count(sides, colour) : int{sides[side] == colour};
  }
  return count;
}

std::optional<Refutation> short_rim(const Model& model, const RimBudget& budget) {
  if (budget.pools_sides && budget.slack[0] < 0) {
    const std::size_t rim = model.topology.rim_sides();
    const std::size_t needed = rim + 2 * static_cast<std::size_t>(-budget.slack[0]);
    return Refutation{
        fmt::format("{} sides have no partner and must lie on the rim, which has room for {}",
                    needed, rim),
        witness::RimOverflow{std::nullopt, needed, rim}};
  }
  for (const Side side : {top, left}) {
    if (const int slack = budget.slack[budget.axis(side)]; slack < 0) {
      const std::size_t room = model.rim_length(side);
      const std::size_t needed = room + static_cast<std::size_t>(-slack);
      return Refutation{fmt::format("{} tiles must lie on the {} rim, which has {}", needed,
                                    square_side_names[side], counted(room, "cell")),
                        witness::RimOverflow{side, needed, room}};
    }
  }
  return std::nullopt;
}

std::string describe_surplus(const Model& model, const RimBudget& budget, Colour colour,
                             Side side) {
  const bool is_pooled = budget.pools_sides;
  const auto sides = [&](Colour which, Side where) {
    const std::string noun = is_pooled ? "side" : std::string(square_side_names[where]) + " side";
    const std::size_t on_rim = is_pooled ? model.topology.rim_sides() : model.rim_length(where);
    const std::size_t count = sides_coloured(model, budget, which, where);
    return which == model.frame ? counted(count - on_rim, noun) + " besides the frame"
                                : counted(count, noun);
  };
  const std::string subject =
      fmt::format("colour {} is on {}", model.names[colour], sides(colour, side));
  const Colour mate = model.mate[colour];
  if (mate == Model::no_mate) return subject + " and has no mate";
  if (mate == colour && is_pooled) return subject + " (an odd number)";
  if (mate == colour) return subject + " but " + sides(mate, opposite(side));
  return fmt::format("{} but its mate {} is on {}", subject, model.names[mate],
                     sides(mate, opposite(side)));
}

/// With a frame the whole rim is known, so all other sides must pair off exactly.
std::optional<Refutation> unpaired_colours(const Model& model, Colour frame, RimBudget budget) {
  const auto unless_pooled = [&](Side side) {
    return budget.pools_sides ? std::nullopt : std::optional<std::size_t>(side);
  };
  const std::span<const Side> sides = model.sides().first(budget.pools_sides ? 1 : 4);
  for (const Side side : sides) {
    const std::size_t needed =
        budget.pools_sides ? model.topology.rim_sides() : model.rim_length(side);
    if (const std::size_t found = sides_coloured(model, budget, frame, side); found < needed) {
      return Refutation{
          fmt::format("the frame needs {} {}sides of colour {}, and the tiles have {}", needed,
                      budget.pools_sides ? "" : std::string(square_side_names[side]) + " ",
                      model.names[frame], found),
          witness::FrameShortage{unless_pooled(side), needed, found}};
    }
    const Charge& charge = budget.charges[side][frame];
    for (std::size_t cell = 0; cell < needed; ++cell) {
      budget.balances[charge.account] = charge.after(budget.balances[charge.account]);
    }
  }
  constexpr std::size_t most_named = 4;
  std::vector<std::string> faults;
  std::optional<Witness> first;
  for (const Side side : sides) {
    for (Colour colour = 0; colour < model.colours() && faults.size() < most_named; ++colour) {
      const Charge& charge = budget.charges[side][colour];
      if (budget.balances[charge.account] * charge.sign <= 0) continue;
      budget.balances[charge.account] = 0;
      if (!first) first = witness::UnpairedColour{unless_pooled(side), model.names[colour]};
      faults.push_back(describe_surplus(model, budget, colour, side));
    }
  }
  if (faults.empty()) return std::nullopt;
  return Refutation{
      fmt::format("sides inside the frame must pair off, but {}", fmt::join(faults, ", and ")),
      first};
}

/// Tiles that don't turn can share a row only if a series of matching sides links them. So each
/// linked group fills whole rows, and likewise whole columns.
std::optional<Refutation> broken_lines(const Model& model, const RimBudget& budget, Side start) {
  const auto account = [&](OrientedId oriented, Side side) {
    return budget.charges[side][model.oriented_tiles[oriented].sides[side]].account;
  };
  UnionFind links(budget.balances.size());
  for (const OrientedId oriented : model.upright) {
    links.join(account(oriented, start), account(oriented, opposite(start)));
  }
  struct Group {
    std::vector<std::size_t> tiles;
    std::size_t line_ends = 0;
  };
  std::map<std::uint32_t, Group> groups;
  std::set<std::uint16_t> seen;
  for (std::size_t tile = 0; tile < model.cells(); ++tile) {
    Group& group = groups[links.root(account(model.upright[tile], start))];
    group.tiles.push_back(tile);
    for (const Side side : {start, opposite(start)}) {
      const std::uint16_t number = account(model.upright[tile], side);
      if (seen.insert(number).second) group.line_ends += std::abs(budget.balances[number]);
    }
  }
  const std::size_t length = start == left ? model.width : model.height;
  const Group* smallest = nullptr;
  for (const auto& [root, group] : groups) {
    const std::size_t size = group.tiles.size();
    if (size % length == 0 && group.line_ends / 2 <= size / length) continue;
    if (smallest == nullptr || size < smallest->tiles.size()) smallest = &group;
  }
  if (smallest == nullptr) return std::nullopt;
  const std::string_view line = start == left ? "row" : "column";
  const std::string first = tile_name(*model.puzzle, smallest->tiles.front());
  const std::size_t size = smallest->tiles.size();
  const witness::LineGroup claim{start == left, smallest->tiles};
  if (size == 1)
    return Refutation{fmt::format("{} can share a {} with no other tile", first, line), claim};
  const std::string subject = fmt::format("{} and {} can share a {} only with each other", first,
                                          counted(size - 1, "other"), line);
  if (size % length != 0)
    return Refutation{fmt::format("{}, and a {} holds {}", subject, line, length), claim};
  return Refutation{fmt::format("{}, so they fill {}, but {} of them must start one", subject,
                                counted(size / length, line), smallest->line_ends / 2),
                    claim};
}

}  // namespace

std::optional<Refutation> refute_by_counting(const Model& model) {
  if (!model.is_within(each_tile_once)) return std::nullopt;
  const RimBudget budget(model);
  std::optional<Refutation> found =
      model.frame ? unpaired_colours(model, *model.frame, budget) : short_rim(model, budget);
  for (const Side start : {left, top}) {
    if (!found && !budget.pools_sides) found = broken_lines(model, budget, start);
  }
  return found;
}

}  // namespace abut::tiles
