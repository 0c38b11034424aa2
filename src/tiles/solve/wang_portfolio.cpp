#include "tiles/solve/wang_portfolio.hpp"

#include "search/portfolio.hpp"
#include "tiles/solve/sat_encoding.hpp"
#include "tiles/sweep/sweep_methods.hpp"
#include "tiles/tree/subtree_search.hpp"
#include "tiles/wang/propagation.hpp"
#include "tiles/wang/strips.hpp"

namespace abut::tiles {
namespace {

// Each method's work in the first round, which takes it some milliseconds. Later rounds get
// multiples of that.
constexpr std::uint64_t propagation_steps = 200'000;
constexpr std::uint64_t strip_blocks = 600'000;
constexpr std::uint64_t search_nodes = 200'000;
constexpr double merge_seconds = 0.02;
constexpr std::uint64_t sat_steps = 2'000'000;
constexpr std::uint64_t longest_round = 64;

/// Each method is set up at its first turn, since most puzzles never get that far.
class WangPortfolio {
 public:
  WangPortfolio(const Model& model, const RunContext& context)
      : model_(model), context_(context), seed_(context.options().seed.value_or(0)) {}

  Verdict run() {
    const auto taking = [this](Verdict (WangPortfolio::*turn)(std::uint64_t)) {
      return [this, turn](std::uint64_t round) {
        return (this->*turn)(std::min(round, longest_round));
      };
    };
    return search::run_portfolio<Layout>(
        {{Method::propagation, taking(&WangPortfolio::propagate)},
         {Method::strips, taking(&WangPortfolio::grow_strips), [this] { strips_.reset(); }},
         {Method::search, taking(&WangPortfolio::search)},
         {Method::merge, taking(&WangPortfolio::merge), [] {}},
         {Method::sat, taking(&WangPortfolio::learn), [this] { encoding_.reset(); }}},
        context_);
  }

 private:
  Verdict propagate(std::uint64_t length) {
    if (!Propagation::suits(model_)) return {};
    Propagation& propagation = propagation_ ? *propagation_ : propagation_.emplace(model_, seed_);
    // The first turn ends as soon as contradictions prove to be frequent.
    return propagation.run(length == 1 ? 0 : length * propagation_steps, context_);
  }

  Verdict grow_strips(std::uint64_t length) {
    if (!Strips::suit(model_)) return {};
    Strips& strips = strips_ ? *strips_ : strips_.emplace(model_, seed_, context_);
    return strips.run(length * strip_blocks);
  }

  Verdict search(std::uint64_t length) {
    if (!subtrees_) {
      subtrees_ = std::make_unique<SubtreeSearch>(
          tree_.emplace(model_, FillPattern(), Method::search), context_);
      subtrees_->start(root_, only_prefix_);
    }
    Verdict verdict;
    const auto keep = [&](const Layout& layout) {
      verdict = Verdict::solved(layout);
      return false;
    };
    const search::Pause pause = subtrees_->resume(keep, length * search_nodes);
    return pause == search::Pause::exhausted && !verdict.is_known() ? Verdict::impossible()
                                                                    : verdict;
  }

  /// It can't pause, so it waits until it has saved up for all its work.
  Verdict merge(std::uint64_t length) {
    if (merge_credit_ == 0) merging_ = draws_by_sweeping(*model_.puzzle, context_);
    merge_credit_ += static_cast<double>(length) * merge_seconds;
    if (!merging_ || merging_->seconds_to_prepare > merge_credit_) return {};
    const counting::Drawer drawer = merging_->prepare();
    if (!drawer) return Verdict::impossible();
    std::array dice{Random(seed_)};
    const counting::Row row = drawer(dice).front();
    return Verdict::solved({row.begin(), row.end()});
  }

  Verdict learn(std::uint64_t length) {
    if (!SatEncoding::suits(model_)) return {};
    SatEncoding& encoding = encoding_ ? *encoding_ : encoding_.emplace(model_, context_);
    return encoding.solve(length * sat_steps);
  }

  const Model& model_;
  const RunContext& context_;
  std::uint64_t seed_;
  std::optional<Propagation> propagation_;
  std::optional<Strips> strips_;
  Prefixes root_;
  std::array<std::size_t, 1> only_prefix_{0};
  std::optional<Tree> tree_;
  std::unique_ptr<SubtreeSearch> subtrees_;
  std::optional<counting::DrawOffer> merging_;
  double merge_credit_ = 0;
  std::optional<SatEncoding> encoding_;
};

}  // namespace

Verdict find_wang_layout(const Model& model, const RunContext& context) {
  return WangPortfolio(model, context).run();
}

}  // namespace abut::tiles
