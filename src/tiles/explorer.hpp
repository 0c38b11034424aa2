// Searches subtrees with whichever of the two searches suits the model.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/engine.hpp"
#include "search/prefixes.hpp"
#include "tiles/batch.hpp"
#include "tiles/filler.hpp"

namespace abut::tiles {

using Prefixes = search::Prefixes<LookId>;

/// A search of this many nodes is over before it pays to choose an order or start a thread.
inline constexpr std::uint64_t short_search = 150'000;

/// A model with a fill order: what the threads of one search share.
struct Tree {
  /// Uses the batch search if it suits the model and `method` is not "search".
  Tree(const Model& searched, const Shape& shape, std::string_view method, std::uint64_t seed = 0);

  /// The roots of about `wanted` subtrees, or of those at depth `deepest` if that comes first.
  [[nodiscard]] Prefixes split(std::size_t wanted, const search::Watch& watch,
                               std::size_t deepest = max_tiles) const;

  [[nodiscard]] const char* method() const { return tables ? "batch" : "search"; }

  /// A rough time for one node on one thread.
  [[nodiscard]] double seconds_per_node() const { return tables ? 6e-9 : 3e-8; }

  const Model& model;
  Order order;
  std::optional<BatchTables> tables;
};

/// One thread's search of a tree.
class Explorer {
 public:
  /// Returns false to end the search.
  using Visit = std::function<bool(const Layout&)>;

  Explorer(const Tree& tree, search::Watch watch);

  /// Searches the subtrees below the `chosen` prefixes. With no visitor, it only counts answers.
  /// False if the visitor ended it, or if `most_nodes` were not enough.
  bool explore(const Prefixes& prefixes, std::span<const std::size_t> chosen, const Visit& visit,
               std::uint64_t most_nodes = UINT64_MAX);

  /// Searches from the root.
  bool explore(const Visit& visit, std::uint64_t most_nodes);

  /// The answers counted since the last call.
  std::uint64_t take_count() { return std::exchange(count_, 0); }

 private:
  template <class Engine, class AtLeaf, class TakeNodes>
  bool drive(Engine& engine, std::uint64_t stride, AtLeaf at_leaf, TakeNodes take_nodes);

  search::Watch watch_;
  std::optional<Batch> batch_;
  std::optional<Filler> filler_;
  std::size_t cells_;
  std::uint64_t nodes_ = 0;
  std::uint64_t node_limit_ = 0;
  std::uint64_t count_ = 0;
};

}  // namespace abut::tiles
