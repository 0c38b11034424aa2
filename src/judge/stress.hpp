// Trying a user's solution on a judge's cases.
#pragma once

#include <string>
#include <vector>

#include "judge/cases.hpp"
#include "judge/verdict.hpp"

namespace abut::judge {

/// The right output. Throws Error for bad input, and search::Stopped on a stop.
std::string expected_output(const Judge& judge, const Source& input, const std::stop_token& stop);

class Examiner {
 public:
  /// `limits` need no output size: that follows from each input.
  Examiner(const Judge& judge, std::vector<std::string> command, Limits limits,
           std::stop_token stop);

  Ruling examine(const Source& input);

  /// Makes a failing case small, within a few times the time limit, and updates its ruling.
  void shrink(Case& failing, Ruling& ruling);

  /// The CPU time of the slowest run so far.
  [[nodiscard]] Seconds slowest() const { return slowest_; }

 private:
  const Judge& judge_;
  std::vector<std::string> command_;
  Limits limits_;
  std::stop_token stop_;
  Seconds slowest_{};
};

/// A guess from the verdict and the family alone, since the program's source is never seen.
std::string likely_cause(const Judge& judge, const Ruling& ruling, const Family& family);

}  // namespace abut::judge
