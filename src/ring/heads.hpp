// Listing the ways to finish a row: the engine searches the heads, and cached tails complete them.
#pragma once

#include <string>

#include "ring/tails.hpp"
#include "search/stream.hpp"

namespace abut::ring {

/// Which values may end a line, where mirror images are dropped.
enum class Ending : bool { any, above_the_first };

/// Streams every line that is `start` and then an arrangement of the remainder, whose tails are
/// built. False if the listing has ended.
bool list_remainder(const std::string& start, const Remainder& remainder, Ending ending,
                    const Tails& tails, search::Listing& listing, const search::Watch& watch);

}  // namespace abut::ring
