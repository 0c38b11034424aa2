// What `list` and `count` share: a tree cut into units, and the treatment of symmetry.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "search/blueprint.hpp"
#include "tiles/explorer.hpp"
#include "tiles/prepare.hpp"
#include "tiles/sidekick.hpp"

namespace abut::tiles {

class Census {
 public:
  /// Chooses the anchor, the fill order and the units.
  static search::Blueprint design(const Puzzle& puzzle, const search::Watch& watch);

  Census(const Puzzle& puzzle, search::BlueprintReader reader, std::string_view method,
         const search::Watch& watch);

  [[nodiscard]] const Model& model() const { return prepared_.model; }
  [[nodiscard]] std::size_t units() const { return units_; }
  [[nodiscard]] const char* method() const { return tree_ ? tree_->method() : "deduction"; }

  /// Whether answers must be seen one by one, to drop their turns.
  [[nodiscard]] bool filters() const {
    return up_to_symmetry_ && !prepared_.anchored && prepared_.symmetry.order() > 1;
  }

  /// How many answers each answer of the model stands for.
  [[nodiscard]] std::size_t turns() const {
    return prepared_.anchored && !up_to_symmetry_ ? prepared_.symmetry.order() : 1;
  }

  /// A rough time for each unit.
  [[nodiscard]] std::vector<double> seconds() const;

  /// Gets each answer of a unit, as `Options::up_to_symmetry` wants them.
  using Emit = std::function<void(const Layout&)>;

  /// One thread's worker. It returns the unit's number of answers; `emit` may be empty.
  std::function<Count(std::size_t unit, const Emit& emit)> worker(const search::Watch& watch);

 private:
  Count search_unit(Explorer& explorer, std::size_t unit, const Emit& emit);

  Prepared prepared_;
  bool up_to_symmetry_;
  std::size_t units_ = 1;
  Survey survey_;
  /// Empty if deductions leave no answer.
  std::optional<Tree> tree_;
  std::unique_ptr<Sidekick> sidekick_;
  Prefixes prefixes_;
  std::vector<std::vector<std::size_t>> hands_;
};

}  // namespace abut::tiles
