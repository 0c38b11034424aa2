#pragma once

#include "cli/arguments.hpp"

namespace abut::cli {

/// Throws Error if a file that the command would write is also one that it reads, or writes for
/// another purpose. Files are compared as files, so links and other spellings are seen through.
void refuse_overwrites(const Arguments& arguments);

/// The same, for an input that another file names.
void refuse_overwrite_of(const std::string& input, std::string_view role,
                         const Arguments& arguments);

}  // namespace abut::cli
