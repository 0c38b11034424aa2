// A puzzle as the counting code sees it: a sum of terms, in one of several forms.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "counting/run_count.hpp"
#include "tiles/count/methods.hpp"
#include "tiles/model/match.hpp"

namespace abut::tiles {
namespace {

struct Form {
  /// For a double check.
  bool is_mirrored = false;
  bool is_by_burnside = false;

  auto operator<=>(const Form&) const = default;
};

/// The puzzle with its tiles in reverse order, and for a board of squares, mirrored in its
/// diagonal. Its count is the same.
Puzzle mirrored(Puzzle puzzle) {
  std::ranges::reverse(puzzle.tiles);
  for (Pin& pin : puzzle.pins) pin.placement.tile = puzzle.tiles.size() - 1 - pin.placement.tile;
  if (puzzle.shape != Shape::square) return puzzle;

  const std::vector<bool> holes = puzzle.holes;
  for (std::size_t place = 0; place < holes.size(); ++place)
    puzzle.holes[place % puzzle.width * puzzle.height + place / puzzle.width] = holes[place];
  std::swap(puzzle.width, puzzle.height);
  std::swap(puzzle.wrap.x, puzzle.wrap.y);
  for (Tile& tile : puzzle.tiles) std::ranges::reverse(tile.sides);
  for (auto& [row, column, placement] : puzzle.pins) {
    std::swap(row, column);
    placement.turns = (4 - placement.turns) % 4;
  }
  return puzzle;
}

class CountablePuzzle final : public counting::Countable {
 public:
  CountablePuzzle(const Puzzle& puzzle, const RunContext& context)
      : puzzle_(puzzle), context_(context) {
    validate(puzzle);
  }

  std::string identify(counting::Fingerprint& fingerprint) const override {
    const Match& match = puzzle_.match;
    fingerprint.add_text("tiles");
    fingerprint.add(puzzle_.width);
    fingerprint.add(puzzle_.height);
    fingerprint.add(std::uint64_t{puzzle_.rotate});
    fingerprint.add_text(puzzle_.frame ? canonical(match, *puzzle_.frame) : "");
    fingerprint.add(static_cast<std::uint64_t>(match.rule));
    fingerprint.add(static_cast<std::uint64_t>(match.total));
    for (const Tile& tile : puzzle_.tiles) {
      for (const std::string& colour : canonical(match, tile.sides)) fingerprint.add_text(colour);
    }
    for (const auto& [row, column, placement] : puzzle_.pins) {
      fingerprint.add(row * puzzle_.width + column);
      fingerprint.add(side_count(puzzle_.shape) * placement.tile + placement.turns);
    }
    if (!is_plain_rectangle(puzzle_)) {
      fingerprint.add_text(fmt::format("{} {} {} {} {}", shape_noun(puzzle_.shape),
                                       board_name(puzzle_), puzzle_.wrap.x, puzzle_.wrap.y,
                                       puzzle_.reuse));
    }
    return board_in_words(puzzle_);
  }

  std::optional<counting::CostedPlan> plan(const counting::PlanRequest& request) override {
    const Form form{request.has_other_form,
                    context_.options().up_to_symmetry && needs_burnside(puzzle_)};
    return counting::plan_sum(
        counting::Choices().add("mirrored", form.is_mirrored).add("burnside", form.is_by_burnside),
        counting_methods(), sum_in(form), request, context_);
  }

  counting::CountJob read_job(counting::PlanReader& reader) override {
    const Form form{reader.flag("mirrored"), reader.flag("burnside")};
    counting::CountJob job =
        counting::job_of_sum(counting_methods(), sum_in(form), reader, context_);
    if (form.is_mirrored) {
      job.variant = puzzle_.shape == Shape::square ? " on a mirrored and relabelled puzzle"
                                                   : " on a relabelled puzzle";
    }
    return job;
  }

 private:
  const Terms& sum_in(Form form) {
    if (const auto known = sums_.find(form); known != sums_.end()) return known->second;
    Puzzle puzzle = form.is_mirrored ? mirrored(puzzle_) : puzzle_;
    if (form.is_by_burnside) return sums_[form] = burnside_sum(puzzle);
    sums_[form].add(
        {.puzzle = std::move(puzzle), .up_to_symmetry = context_.options().up_to_symmetry}, 1);
    return sums_[form];
  }

  const Puzzle& puzzle_;
  const RunContext& context_;
  std::map<Form, Terms> sums_;
};

}  // namespace

CountResult count(const Puzzle& puzzle, const Options& options) {
  require_method(options, {Method::search, Method::batch, Method::merge});
  return run_within_limits<CountResult>(options,
                                        [&](const RunContext& context, CountResult& result) {
                                          CountablePuzzle countable(puzzle, context);
                                          counting::run_count(countable, context, result);
                                        });
}

}  // namespace abut::tiles
