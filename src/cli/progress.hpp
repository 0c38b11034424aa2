#pragma once

#include <functional>

#include "abut/run.hpp"

namespace abut::cli {

/// Shows progress on standard error: as plain lines for a log if `logs`, or else as one line that
/// is redrawn. Empty if that needs a terminal and there is none.
std::function<void(const Progress&)> progress_display(bool logs);

}  // namespace abut::cli
