// The methods. Users name them in text, which is read here and nowhere else.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "abut/run.hpp"

namespace abut {

enum class Method : std::uint8_t {
  automatic,
  deduction,
  search,
  plain_search,
  sat,
  // For rings.
  rotation,
  tails,
  frontier,
  subsets,
  minors,
  // For tiles.
  batch,
  merge,
  annealing,
  deal,
  beam,
  branch_and_bound,
  // For rings, when `solve` stalls.
  elimination,
  one_trees,
  flow,
  patching,
  hubs,
  cover_parity,
  // For counting rings.
  walks,
  complement,
  // For rules beyond pairs.
  repair,
  mates,
  halves,
  clues,
  // For drawing rings at random.
  shuffle,
  covers,
  backbite,
  metropolis,
  // For the longest ring.
  branch_and_cut,
  // For Wang tiles.
  propagation,
  strips,
};

std::string_view name_of(Method method);
std::optional<Method> method_named(std::string_view name);

/// Throws Error unless `options.method` is empty or among `known`.
void require_method(const Options& options, std::initializer_list<Method> known);

/// Throws Error for a method that was forced on a problem that lacks what it `needs`.
[[noreturn]] void refuse_method(Method method, std::string_view needs);

}  // namespace abut
