#include "tiles/assist/advice.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "base/portable_math.hpp"
#include "base/words.hpp"
#include "tiles/model/match.hpp"
#include "tiles/presolve/prepare.hpp"
#include "tiles/tree/subtree_search.hpp"

namespace abut::tiles {
namespace {

using Rule = Match::Rule;
using Counts = std::map<std::string, std::size_t>;

/// The rules under which most colours have a mate other than themselves, the puzzle's own first.
std::vector<Match> plausible_matches(const Puzzle& puzzle, const Counts& colours) {
  std::vector<Match> rules{{Rule::halves}, {Rule::sign}, {Rule::letter_case}};
  std::vector<std::int32_t> numbers;
  for (const auto& [colour, count] : colours) {
    const auto number = to_number<std::int32_t>(colour);
    if (number && colour != puzzle.frame) numbers.push_back(*number);
  }
  if (!numbers.empty())
    rules.push_back(
        {Rule::sum, std::int64_t{std::ranges::min(numbers)} + std::ranges::max(numbers)});
  std::erase_if(rules, [&](const Match& rule) {
    Counts families;
    for (const auto& [colour, count] : colours) ++families[family(rule, canonical(rule, colour))];
    return rule == puzzle.match || 4 * families.size() > 3 * colours.size();
  });
  // Slashes, signs and capitals are strong signs, whereas any range of numbers has a sum.
  rules.insert(std::ranges::find(rules, Rule::sum, &Match::rule), puzzle.match);
  if (puzzle.match != Match()) rules.emplace_back();
  return rules;
}

/// Colours on exactly as many sides as the rim has.
std::vector<std::optional<std::string>> plausible_frames(const Puzzle& puzzle,
                                                         const Counts& colours) {
  std::vector<std::optional<std::string>> frames;
  const std::size_t rim = Topology(puzzle).rim_sides();
  for (const auto& [colour, count] : colours) {
    if (count == rim && colour != puzzle.frame) frames.emplace_back(colour);
  }
  frames.push_back(puzzle.frame);
  return frames;
}

std::vector<RuleChanges> candidates(const Puzzle& puzzle) {
  Counts colours;
  for (const Tile& tile : puzzle.tiles) {
    for (const std::string& colour : tile.sides) ++colours[colour];
  }
  std::vector<RuleChanges> all(1);
  // Each list of choices multiplies the candidates. The usual choice is no change.
  const auto vary = [&](auto member, const auto& choices, const auto& usual) {
    std::vector<RuleChanges> more;
    for (const RuleChanges& base : all) {
      for (const auto& choice : choices) {
        more.push_back(base);
        if (choice != usual) more.back().*member = choice;
      }
    }
    all = std::move(more);
  };
  vary(&RuleChanges::match, plausible_matches(puzzle, colours), puzzle.match);
  vary(&RuleChanges::frame, plausible_frames(puzzle, colours), puzzle.frame);
  if (!puzzle.rotate) vary(&RuleChanges::rotate, std::array{false, true}, false);
  // Other orders are mirror images of these, and have a solution if and only if these do.
  if (puzzle.shape == Shape::square)
    vary(&RuleChanges::sides, std::array<std::string, 3>{"NESW", "NWES", "NSWE"}, "NESW");
  std::erase_if(all, [](const RuleChanges& changes) {
    return !changes.match && !changes.frame && !changes.rotate && !changes.sides;
  });
  return all;
}

Verdict search_briefly(const Puzzle& puzzle, const RunContext& context) {
  context.check();
  Prepared prepared(puzzle);
  Verdict verdict =
      prepared.narrow(prepared.usual_anchor(), context) ? Verdict::impossible() : Verdict();
  if (verdict.is_known()) return verdict;
  const Tree tree(prepared.model, usual_pattern(prepared.model), Method::automatic);
  return SubtreeSearch(tree, context).find_one(2 * short_search);
}

/// Whether tiles with these colours in a random order would often have a solution too. Then a
/// solution says little for the rules. This is the expected number of solutions: the arrangements,
/// times the chance that all their seams match.
bool may_be_solved_by_chance(const Puzzle& puzzle) {
  constexpr double often = 0.05;
  std::map<std::string, Counts> families;
  for (const Tile& tile : puzzle.tiles) {
    for (const std::string& colour : canonical(puzzle.match, tile.sides))
      ++families[family(puzzle.match, colour)][colour];
  }
  const auto tiles = static_cast<double>(puzzle.tiles.size());
  const double sides = tiles * static_cast<double>(side_count(puzzle.shape));
  double chance = 0;
  for (const auto& [key, colours] : families) {
    for (const auto& [a, copies_of_a] : colours) {
      for (const auto& [b, copies_of_b] : colours) {
        if (meet(puzzle.match, a, b))
          chance += static_cast<double>(copies_of_a * copies_of_b) / (sides * sides);
      }
    }
  }
  double log_arrangements = (tiles - 1) * portable::log2(turns_allowed(puzzle));
  for (std::size_t left = 2; left <= puzzle.tiles.size(); ++left)
    log_arrangements += portable::log2(static_cast<double>(left));
  const auto seams = static_cast<double>(Topology(puzzle).seam_count());
  return chance > 0 && log_arrangements + seams * portable::log2(chance) > portable::log2(often);
}

/// On a smaller board one break is no sign of anything, and a larger one takes too long to tell.
bool has_board_with_one_break(const Puzzle& puzzle, const Options& limits) {
  const std::size_t seams = Topology(puzzle).seam_count();
  const bool is_telling = puzzle.shape == Shape::square
                              ? puzzle.tiles.size() >= 9 && puzzle.tiles.size() <= 16
                              : seams >= 12 && puzzle.tiles.size() <= 19;
  if (!is_telling) return false;
  const BestBoard closest = best(puzzle, {.threads = 1,
                                          .time_limit = limits.time_limit.value_or(Seconds(1)) / 2,
                                          .memory_limit = limits.memory_limit,
                                          .stop = limits.stop});
  return !closest.answer.empty() && closest.breaks.size() == 1;
}

}  // namespace

Puzzle changed(Puzzle puzzle, const RuleChanges& changes) {
  puzzle.match = changes.match.value_or(puzzle.match);
  puzzle.rotate = changes.rotate.value_or(puzzle.rotate);
  if (changes.frame) puzzle.frame = changes.frame;
  for (Tile& tile : puzzle.tiles) {
    if (!changes.sides) break;
    const auto [a, b, c, d] = tile.sides;
    tile.sides = changes.sides == "NWES" ? Sides{a, c, d, b} : Sides{a, d, b, c};
  }
  return puzzle;
}

std::optional<Advice> advise(const Puzzle& puzzle, const Options& limits) {
  // With tiles to choose from, some other rule nearly always has a solution, which says nothing.
  if (!constraints_of(puzzle).are_among(each_tile_once)) return std::nullopt;
  const bool is_close = has_board_with_one_break(puzzle, limits);
  const RunContext context(limits);
  for (const RuleChanges& changes : candidates(puzzle)) {
    const Puzzle other = changed(puzzle, changes);
    try {
      const Verdict verdict = search_briefly(other, context);
      // Each order of the sides deals the tiles anew, so one of them is likely to be lucky.
      const bool is_luck =
          (changes.sides || is_close) && !other.frame && may_be_solved_by_chance(other);
      if (verdict.is_solved() && !is_luck) return Advice{changes, true};
      // Passing the counts of a frame, or of a rule with clear signs, is hardly chance.
      const bool telling = other.frame || (changes.match && changes.match->rule != Rule::sum);
      if (!verdict.is_known() && telling) return Advice{changes, false};
    } catch (const Stopped&) {
      break;
    } catch (const std::bad_alloc&) {
      break;
    } catch (const Error&) {
      continue;  // The colours don't suit that rule.
    }
  }
  return is_close ? std::optional(Advice{.changes = {}, .suspects_a_side = true}) : std::nullopt;
}

}  // namespace abut::tiles
