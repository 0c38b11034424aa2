// Searches subtrees with whichever of the three searches suits the model.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/engine.hpp"
#include "search/split.hpp"
#include "tiles/backtrack/either_search.hpp"
#include "tiles/batch/batch.hpp"

namespace abut::tiles {

using Prefixes = search::Prefixes<OrientedId>;

/// A search of this many nodes is over before it pays to choose an order or start a thread.
inline constexpr std::uint64_t short_search = 150'000;

inline constexpr std::string_view batch_needs =
    "a full rectangle of squares that uses each tile once, with at most 256 tiles, 48 colours and "
    "60 rows and columns";

/// A rough time for one node on one thread.
constexpr double seconds_per_node(Method method) { return method == Method::batch ? 6e-9 : 3e-8; }

/// A model with a fill order: what the threads of one search share.
struct Tree {
  /// The batch search if it suits the model, unless the other is forced.
  static Method method_for(const Model& model, Method forced) {
    return forced != Method::search && BatchTables::suit(model) ? Method::batch : Method::search;
  }
  Tree(const Model& searched, const FillPattern& pattern, Method method, std::uint64_t seed = 0);

  /// The roots of about `wanted` subtrees, or of those at depth `deepest` if that comes first.
  [[nodiscard]] Prefixes split(std::size_t wanted, const RunContext& context,
                               std::size_t deepest = max_tiles) const;

  [[nodiscard]] Method method() const { return tables ? Method::batch : Method::search; }

  const Model& model;
  Order order;
  /// Other than 0, it shuffles the order in which candidates are tried.
  std::uint64_t shuffle;
  std::optional<BatchTables> tables;
};

/// One thread's search of a tree.
class SubtreeSearch {
 public:
  /// Returns false to end the search.
  using Visit = std::function<bool(const Layout&)>;

  SubtreeSearch(const Tree& tree, RunContext context);
  SubtreeSearch(const SubtreeSearch&) = delete;
  SubtreeSearch& operator=(const SubtreeSearch&) = delete;
  ~SubtreeSearch() { context_.add_nodes(take_nodes()); }

  /// Takes on the subtrees below the `chosen` prefixes. Both must outlast their search.
  void start(const Prefixes& prefixes, std::span<const std::size_t> chosen);
  /// Goes on for about `nodes` nodes. With no visitor, it only counts answers.
  search::Pause resume(const Visit& visit, std::uint64_t nodes);
  /// Looks for one answer in the whole tree, for about `nodes` nodes.
  Verdict find_one(std::uint64_t nodes);

  /// The answers counted since the last call.
  std::uint64_t take_count() { return std::exchange(count_, 0); }

 private:
  void enter_next_subtrees();
  search::Pause step(const Visit& visit);
  std::uint64_t take_nodes();

  RunContext context_;
  // Just one of the three searches is there.
  std::optional<Batch> batch_;
  std::optional<search::Engine<Batch>> batch_engine_;
  std::optional<TileBacktracker> backtracker_;
  std::optional<search::Engine<TileBacktracker>> engine_;
  std::optional<BitsetSearch> bitsets_;
  std::optional<search::Engine<BitsetSearch>> bitset_engine_;
  const Prefixes* prefixes_ = nullptr;
  std::span<const std::size_t> waiting_;
  bool is_within_subtree_ = false;
  std::uint64_t count_ = 0;
};

}  // namespace abut::tiles
