// Finding one board: deductions, a short search, then an exhaustive search that tries the likeliest
// openings first while a sidekick takes turns with it.
#include <algorithm>
#include <cmath>
#include <memory>
#include <mutex>
#include <numeric>

#include "search/runner.hpp"
#include "tiles/explorer.hpp"
#include "tiles/prepare.hpp"
#include "tiles/sidekick.hpp"

namespace abut::tiles {
namespace {

using search::Verdict;
using search::Watch;

/// The first answer that any thread finds.
class Finding {
 public:
  bool keep(const Layout& layout) {
    const std::scoped_lock lock(mutex_);
    if (!layout_) layout_ = layout;
    return false;
  }
  Explorer::Visit visitor() {
    return [this](const Layout& layout) { return keep(layout); };
  }
  [[nodiscard]] const std::optional<Layout>& layout() const { return layout_; }

 private:
  std::mutex mutex_;
  std::optional<Layout> layout_;
};

std::vector<std::size_t> likeliest_first(const Tree& tree, const Prefixes& prefixes) {
  Filler filler(tree.model, tree.order);
  std::vector<double> chances{1};
  std::vector<float> chance_of(prefixes.count);
  std::span<const LookId> placed;
  for (std::size_t index = 0; index < prefixes.count; ++index) {
    const std::span<const LookId> prefix = prefixes[index];
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(placed, prefix).in1 - placed.begin());
    for (std::size_t depth = placed.size(); depth-- > shared; chances.pop_back()) {
      filler.undo(depth, placed[depth]);
    }
    for (std::size_t depth = shared; depth < prefix.size(); ++depth) {
      chances.push_back(chances.back() * filler.likelihood(depth, prefix[depth]));
      filler.place(depth, prefix[depth]);
    }
    chance_of[index] = static_cast<float>(std::log(chances.back()));
    placed = prefix;
  }
  std::vector<std::size_t> ranking(prefixes.count);
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(), [&](std::size_t i) { return chance_of[i]; });
  return ranking;
}

void search_in_earnest(const Model& model, Finding& finding, const Watch& watch) {
  const Survey survey = choose_shape(model, Goal::one_answer, watch);
  const Tree tree(model, survey.shape, watch.options().method);
  const Prefixes prefixes =
      tree.split(static_cast<std::size_t>(std::clamp(survey.work() / 3000, 64.0, 1e5)), watch);
  const std::vector<std::size_t> ranking = likeliest_first(tree, prefixes);
  // Units of about a million nodes, so that batches are full.
  const auto group = static_cast<std::size_t>(
      std::clamp(1e6 * static_cast<double>(prefixes.count) / (survey.nodes + 1), 32.0, 4096.0));

  Sidekick sidekick(model, survey, Sidekick::Aim::find_or_refute);
  const auto make_worker = [&](const Watch& member) {
    return
        [&, explorer = std::make_shared<Explorer>(tree, sidekick.join(member))](std::size_t unit) {
          watch.reach(static_cast<double>(unit * group) / static_cast<double>(prefixes.count));
          const auto chosen = std::span(ranking).subspan(unit * group);
          return explorer->explore(prefixes, chosen.first(std::min(group, chosen.size())),
                                   finding.visitor());
        };
  };
  try {
    search::run_units({(prefixes.count + group - 1) / group, make_worker}, watch);
  } catch (const Sidekick::Settled&) {
    if (!sidekick.layout().empty()) finding.keep(sidekick.layout());
  }
}

void find(const Model& model, Finding& finding, const Watch& watch) {
  if (watch.options().method == "sat") {
    watch.name_method("sat");
    Encoding encoding(model, watch);
    Verdict verdict = Verdict::unknown;
    while (verdict == Verdict::unknown) verdict = encoding.solve(UINT64_MAX);
    if (verdict == Verdict::possible) finding.keep(encoding.layout());
    return;
  }
  const Tree tree(model, usual_shape(model), watch.options().method);
  watch.name_method(tree.method());
  const bool exhausted = Explorer(tree, watch).explore(finding.visitor(), short_search);
  if (exhausted || finding.layout()) return;

  // Planning the search of a vast tree takes longer than luck often does.
  const Survey rough = survey(model, usual_shape(model), 1, watch);
  Sidekick opener(model, rough, Sidekick::Aim::find_or_refute);
  if (!opener.open(static_cast<std::size_t>(std::min(rough.nodes / 2e7, 24.0)), watch))
    return search_in_earnest(model, finding, watch);
  if (!opener.layout().empty()) finding.keep(opener.layout());
}

}  // namespace

Solution solve(const Puzzle& puzzle, const Options& options) {
  search::require_method(options, {"search", "batch", "sat"});
  return search::watched<Solution>(options, [&](const Watch& watch, Solution& result) {
    Prepared prepared(puzzle);
    result.status = Status::impossible;
    result.reason = prepared.narrow(prepared.usual_anchor(), watch);
    if (!result.reason.empty()) return;
    Finding finding;
    find(prepared.model, finding, watch);
    if (const std::optional<Layout>& layout = finding.layout()) {
      result.answer = checked_board(prepared.model, *layout);
      result.status = Status::solved;
    } else {
      result.reason = no_arrangement;
    }
  });
}

}  // namespace abut::tiles
