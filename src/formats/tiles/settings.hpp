// The header lines of a puzzle file, such as "size: 6x4" and "rotate: yes".
#pragma once

#include "formats/tiles/draft.hpp"
#include "formats/tiles/table_rows.hpp"

namespace abut::formats {

/// Throws Error for a key or a value that is not known.
void apply(const Setting& setting, Draft& draft);

/// Such as "yes", "no" or "x".
Wrap parse_wrap_setting(std::string_view value);

}  // namespace abut::formats
