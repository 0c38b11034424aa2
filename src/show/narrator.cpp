#include "show/narrator.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/words.hpp"
#include "ring/rule/program.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::show {
namespace {

using Kind = search::Step::Kind;

/// The rules that a plain rectangle does not have.
std::string other_rules(const tiles::Puzzle& puzzle) {
  const auto [x, y] = puzzle.wrap;
  std::string text = puzzle.reuse   ? " Each may be used any number of times."
                     : puzzle.spare ? " Some stay out."
                                    : "";
  if (puzzle.shape == tiles::Shape::triangle && !puzzle.rotate)
    text += " A tile lies upside down in a cell that points down.";
  if (x || y)
    text += x && y ? " Opposite edges are joined."
            : x    ? " The left edge joins the right."
                   : " The top edge joins the bottom.";
  return text;
}

std::string names_of(const Subject& subject, const std::vector<std::uint64_t>& codes,
                     std::size_t most) {
  std::vector<std::string> names;
  for (const std::uint64_t code : std::span(codes).first(std::min(most, codes.size()))) {
    names.push_back(subject.choice_name(code));
  }
  if (codes.size() > most) names.push_back(fmt::format("and {} more", codes.size() - most));
  return fmt::to_string(fmt::join(names, subject.ring != nullptr ? " " : ", "));
}

}  // namespace

std::string Subject::title() const {
  if (puzzle != nullptr) return "Tiles on " + tiles::board_in_words(*puzzle);
  return (ring->chain ? "Chains of " : "Rings of ") + counted(ring->values.size(), "value");
}

std::string Subject::rules() const {
  if (puzzle != nullptr) {
    const std::array<std::string, 5> meetings{
        "are equal", "differ only in sign", "differ only in letter case",
        fmt::format("add up to {}", puzzle->match.total), "are the two halves of one picture"};
    return fmt::format("Touching sides {}. Tiles {} turn.{}{}",
                       meetings[static_cast<std::size_t>(puzzle->match.rule)],
                       puzzle->rotate ? "may" : "don't", other_rules(*puzzle),
                       puzzle->frame ? " The whole rim is " + *puzzle->frame + "." : "");
  }
  std::vector<std::string> parts;
  if (ring->sum) parts.push_back("The sum of two neighbours is " + ring->sum->in_words() + ".");
  if (ring->difference)
    parts.push_back("The difference of two neighbours is " + ring->difference->in_words() + ".");
  if (ring->rule) parts.push_back("Where b follows a, " + ring->rule->program().text + " holds.");
  if (ring->edges)
    parts.emplace_back(ring->grid ? "Neighbours are one move apart."
                                  : "Neighbours are joined in the graph.");
  if (!ring->avoid.empty())
    parts.push_back(counted(ring->avoid.size(), "pair") + " may not be neighbours.");
  return fmt::to_string(fmt::join(parts, " "));
}

std::string Subject::spot_name(std::size_t spot) const {
  if (puzzle == nullptr) return fmt::format("position {}", spot + 1);
  return tiles::Topology(*puzzle).name(spot);
}

std::string Subject::choice_name(std::uint64_t code) const {
  if (puzzle == nullptr) return ring::label(*ring, code);
  const std::size_t tile = code / tiles::most_sides;
  const unsigned turns = code % tiles::most_sides;
  if (is_brief) return fmt::format("{}{}", tile + 1, turns == 0 ? "" : fmt::format("↻{}", turns));
  const auto& [sides, id] = puzzle->tiles[tile];
  return fmt::format("tile {}{} ({}{})", tile + 1, turns == 0 ? "" : " turned",
                     id.empty() ? "" : "ID " + id + ": ",
                     fmt::join(tiles::turned(sides, turns), " "));
}

std::string narrate(const Subject& subject, const search::Step& step) {
  constexpr std::size_t most_candidates = 40;
  switch (step.kind) {
    case Kind::candidates:
      return fmt::format(
          "candidates for {}: {}", subject.spot_name(step.spot),
          step.choices.empty() ? "none" : names_of(subject, step.choices, most_candidates));
    case Kind::place:
      return "place " + names_of(subject, step.choices, 1);
    case Kind::reject:
      return fmt::format("reject {}: {}", names_of(subject, step.choices, 1), step.reason);
    case Kind::back_up:
      return fmt::format("back up: take {} from {}", names_of(subject, step.choices, 1),
                         subject.spot_name(step.spot));
    case Kind::answer:
      return "answer: " + (subject.ring != nullptr ? names_of(subject, step.choices, SIZE_MAX)
                                                   : "the board is full");
    case Kind::note:
      break;
  }
  return step.reason;
}

std::string trace_line(const Subject& subject, const search::Step& step) {
  constexpr std::size_t deepest_indent = 40;
  const bool is_leaf =
      !step.choices.empty() && (step.kind == Kind::answer || step.kind == Kind::note);
  return std::string(2 * std::min(step.depth + (is_leaf ? 1 : 0), deepest_indent), ' ') +
         narrate(subject, step);
}

std::string ending_of(const CountResult& result, const Options& options) {
  if (result.status == Status::stopped) return "The search was stopped: " + result.reason + ".";
  if (options.limit && result.count == *options.limit)
    return fmt::format("The search was ended at its limit of {}.",
                       counted(*options.limit, "answer"));
  return fmt::format("The search is complete, with {} answer{}.", result.count.to_string(),
                     result.count == 1 ? "" : "s");
}

}  // namespace abut::show
