// What can be proved before any search.
#pragma once

#include <optional>
#include <string>

#include "run/context.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {

/// Why a puzzle is impossible, in the user's terms.
struct Refutation {
  std::string reason;
  /// Nothing if the proof is a long chain of steps, as that of narrowed domains is.
  std::optional<Witness> witness{};
};

/// Counts colours by side, and tiles by the rows and columns that they can share. That proves
/// nothing if tiles are spare or reused.
std::optional<Refutation> refute_by_counting(const Model& model);

/// Removes oriented tiles from domains until each has support in its neighbours and a copy to
/// spare. Returns the reason if that leaves no answer, and otherwise an empty string.
std::string narrow_domains(Model& model, const RunContext& context);

/// Counts the sides of each colour that the domains allow, on a board that is no plain rectangle.
/// Returns the reason if they can't pair off, and otherwise an empty string.
std::string find_imbalance(const Model& model, const RunContext& context);

}  // namespace abut::tiles
