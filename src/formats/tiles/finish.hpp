#pragma once

#include "formats/tiles/draft.hpp"

namespace abut::formats {

/// Makes a valid puzzle of a draft: it applies the user's overrides, and settles the board. Throws
/// Error, to which the caller adds the place, or OptionError if the fault is in an override.
tiles::PuzzleFile finish(const Source& source, Draft& draft, const tiles::Overrides& overrides);

}  // namespace abut::formats
