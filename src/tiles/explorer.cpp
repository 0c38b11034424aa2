#include "tiles/explorer.hpp"

#include <algorithm>

namespace abut::tiles {

Tree::Tree(const Model& searched, const Shape& shape, std::string_view method, std::uint64_t seed)
    : model(searched), order(searched, shape) {
  if (BatchTables::suit(model) && method != "search") {
    tables.emplace(model, order, seed);
  } else if (method == "batch") {
    throw Error("the batch method takes at most 256 tiles, 48 colours and 60 rows and columns");
  }
}

Prefixes Tree::split(std::size_t wanted, const search::Watch& watch, std::size_t deepest) const {
  deepest = std::min({deepest, model.cells() - 1, std::size_t{64}});
  Filler filler(model, order);
  return search::split(filler, wanted, 1 << 20, deepest, watch);
}

Explorer::Explorer(const Tree& tree, search::Watch watch)
    : watch_(std::move(watch)), cells_(tree.model.cells()) {
  if (tree.tables) {
    batch_.emplace(*tree.tables, watch_);
  } else {
    filler_.emplace(tree.model, tree.order);
  }
}

template <class Engine, class AtLeaf, class TakeNodes>
bool Explorer::drive(Engine& engine, std::uint64_t stride, AtLeaf at_leaf, TakeNodes take_nodes) {
  search::Pause pause = search::Pause::out_of_steps;
  while (pause == search::Pause::out_of_steps && nodes_ < node_limit_) {
    pause = engine.run(stride, at_leaf);
    const std::uint64_t nodes = take_nodes();
    nodes_ += nodes;
    // An answer in hand counts for more than a limit that has just run out.
    if (pause != search::Pause::by_visitor) watch_.advance(nodes);
  }
  return pause == search::Pause::exhausted;
}

bool Explorer::explore(const Prefixes& prefixes, std::span<const std::size_t> chosen,
                       const Visit& visit, std::uint64_t most_nodes) {
  node_limit_ = nodes_ + std::min(most_nodes, UINT64_MAX - nodes_);
  if (filler_) {
    Filler& filler = *filler_;
    const auto at_leaf = [&](auto) {
      ++count_;
      return !visit || visit(filler.layout());
    };
    search::Engine engine(filler, cells_);
    const bool complete = std::ranges::all_of(chosen, [&](std::size_t index) {
      engine.start(prefixes[index]);
      return drive(engine, 1 << 13, at_leaf, [&] { return engine.take_steps(); });
    });
    engine.unwind();
    return complete;
  }
  while (batch_ && !chosen.empty()) {
    Batch& batch = *batch_;
    std::vector<std::span<const LookId>> roots;
    for (; !chosen.empty() && roots.size() < Batch::capacity; chosen = chosen.subspan(1)) {
      roots.push_back(prefixes[chosen.front()]);
    }
    batch.seed(roots);
    const auto at_leaf = [&](auto) {
      count_ += batch.count_answers();
      return !visit || batch.visit_answers(visit);
    };
    search::Engine engine(batch, batch.goal());
    engine.start();
    if (!drive(engine, 128, at_leaf, [&] { return batch.take_nodes(); })) return false;
  }
  return true;
}

bool Explorer::explore(const Visit& visit, std::uint64_t most_nodes) {
  const std::size_t root = 0;
  return explore(Prefixes(), {&root, 1}, visit, most_nodes);
}

}  // namespace abut::tiles
