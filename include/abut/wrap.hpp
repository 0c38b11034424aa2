#pragma once

namespace abut {

/// Which opposite edges of a grid or a board are joined: the left and the right, the top and the
/// bottom. One pair makes a cylinder, and both make a torus.
struct Wrap {
  bool x = false;
  bool y = false;

  bool operator==(const Wrap&) const = default;
};

}  // namespace abut
