// The merge method for a plain rectangle: dynamic programming over a broken profile, also called
// the transfer-matrix method (Stanley, Enumerative Combinatorics 1, section 4.7). Cells are filled
// line by line, and the profile is the colours along the broken edge between the filled cells and
// the rest. Partial boards with the same profile and the same tiles left have the same completions,
// so each layer keeps only how many there are. Two halves grow from opposite corners, and are then
// joined.
//
// Take a strip of the tiles 0|0, 0|1, 1|0 and 1|1, written as left|right. These openings
//
//     0|0  0|1  1|0          0|1  1|0  0|0
//
// both ask for a 0 next and leave only 1|1, so they are one state with 2 ways. With few colours,
// as in MacMahon's squares, that is thousands of times less work than a search.
#pragma once

#include "counting/layers/layered_run.hpp"
#include "tiles/backtrack/order.hpp"

namespace abut::tiles {

/// A generous bound on the states of all layers, or nothing if a state doesn't fit in 128 bits.
std::optional<double> merged_states(const Model& model);

/// To count the answers of a model whose domains are narrowed, with no anchor fixed. The model must
/// outlive the work.
counting::LayeredWork merging_work(const Model& model);

}  // namespace abut::tiles
