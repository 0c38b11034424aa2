#include "tiles/tree/subtree_search.hpp"

#include <algorithm>

namespace abut::tiles {

Tree::Tree(const Model& searched, const FillPattern& pattern, Method method, std::uint64_t seed)
    : model(searched), order(searched, pattern), shuffle(seed) {
  if (method_for(model, method) == Method::batch) {
    tables.emplace(model, order, seed);
  } else if (method == Method::batch) {
    refuse_method(method, batch_needs);
  }
}

Prefixes Tree::split(std::size_t wanted, const RunContext& context, std::size_t deepest) const {
  deepest = std::min({deepest, model.cells() - 1, std::size_t{64}});
  return with_backtracker(model, order, [&](auto& backtracker) {
    return search::split(backtracker, wanted, 1 << 20, deepest, context);
  });
}

SubtreeSearch::SubtreeSearch(const Tree& tree, RunContext context) : context_(std::move(context)) {
  if (tree.tables) {
    batch_.emplace(*tree.tables, context_);
  } else if (tree.model.is_within(TileBacktracker::supports)) {
    engine_.emplace(backtracker_.emplace(tree.model, tree.order), tree.model.cells());
  } else {
    bitset_engine_.emplace(bitsets_.emplace(tree.model, tree.order.cells, 0, tree.shuffle),
                           tree.model.cells());
  }
}

void SubtreeSearch::start(const Prefixes& prefixes, std::span<const std::size_t> chosen) {
  prefixes_ = &prefixes;
  waiting_ = chosen;
  is_within_subtree_ = false;
}

search::Pause SubtreeSearch::resume(const Visit& visit, std::uint64_t nodes) {
  for (std::uint64_t spent = 0; is_within_subtree_ || !waiting_.empty(); context_.check()) {
    if (spent >= nodes) return search::Pause::out_of_steps;
    if (!is_within_subtree_) enter_next_subtrees();
    const search::Pause pause = step(visit);
    is_within_subtree_ = pause != search::Pause::exhausted;
    const std::uint64_t taken = take_nodes();
    context_.add_nodes(taken);
    spent += taken;
    if (pause == search::Pause::by_visitor) return pause;
  }
  return search::Pause::exhausted;
}

Verdict SubtreeSearch::find_one(std::uint64_t nodes) {
  static const Prefixes root;
  static constexpr std::array<std::size_t, 1> only_prefix{0};
  const Method method = batch_ ? Method::batch : Method::search;
  Verdict verdict;
  const auto keep = [&](const Layout& layout) {
    verdict = Verdict::solved(layout, method);
    return false;
  };
  start(root, only_prefix);
  const bool is_exhausted = resume(keep, nodes) == search::Pause::exhausted;
  return is_exhausted ? Verdict::impossible(method) : verdict;
}

// A backtracker takes one subtree at a time, and the batch search as many as fill a batch.
void SubtreeSearch::enter_next_subtrees() {
  const std::size_t taken = batch_ ? std::min(waiting_.size(), Batch::capacity) : 1;
  if (batch_) {
    std::vector<std::span<const OrientedId>> roots;
    for (const std::size_t index : waiting_.first(taken)) roots.push_back((*prefixes_)[index]);
    batch_->seed(roots);
    batch_engine_.emplace(*batch_, batch_->goal()).start();
  } else if (engine_) {
    engine_->start((*prefixes_)[waiting_.front()]);
  } else if (bitset_engine_) {
    bitset_engine_->start((*prefixes_)[waiting_.front()]);
  }
  waiting_ = waiting_.subspan(taken);
}

search::Pause SubtreeSearch::step(const Visit& visit) {
  constexpr std::uint64_t batches_per_check = 128;
  constexpr std::uint64_t tiles_per_check = 1 << 13;
  if (batch_ && batch_engine_) {
    return batch_engine_->run(batches_per_check, [&, &batch = *batch_](auto) {
      count_ += batch.count_answers();
      return !visit || batch.visit_answers(visit);
    });
  }
  const auto lay_tiles = [&](auto& engine, const Layout& layout) {
    return engine.run(tiles_per_check, [&](auto) {
      ++count_;
      return !visit || visit(layout);
    });
  };
  if (backtracker_ && engine_) return lay_tiles(*engine_, backtracker_->layout());
  if (bitsets_ && bitset_engine_) return lay_tiles(*bitset_engine_, bitsets_->layout());
  throw std::logic_error("no subtree has been entered");
}

std::uint64_t SubtreeSearch::take_nodes() {
  if (engine_) return engine_->take_steps();
  if (bitset_engine_) return bitset_engine_->take_steps();
  return batch_ ? batch_->take_nodes() : 0;
}

}  // namespace abut::tiles
