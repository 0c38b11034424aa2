#pragma once

#include <stdexcept>

namespace abut {

/// Bad input, bad options, or a failed read or write. The message names the place and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace abut
