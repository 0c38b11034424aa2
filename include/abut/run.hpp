// The options and results that rings and tiles share.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "abut/count.hpp"

namespace abut {

using Seconds = std::chrono::duration<double>;

struct Options {
  /// 0 means every processor that the process may use. Small problems start no threads.
  unsigned threads = 0;
  std::optional<Seconds> time_limit{};
  /// In bytes. The default is most of what the process may use.
  std::optional<std::uint64_t> memory_limit{};
  /// `list` ends after this many answers.
  std::optional<std::uint64_t> limit{};
  /// `list` and `count` give one answer for each class of mirror images or turns.
  bool up_to_symmetry = false;
  /// Forces a method by name. Empty lets the problem decide.
  std::string method{};
  std::stop_token stop{};
  /// Hears warnings, such as that a count will take hours. Called on the caller's thread.
  std::function<void(std::string_view)> on_warning{};
};

enum class Status : std::uint8_t {
  solved,      ///< `solve` has an answer.
  impossible,  ///< `solve` proved that there is none.
  counted,     ///< `count` or `list` ran to its end.
  stopped,     ///< A limit or the stop token came first. Says nothing about the answer.
  valid,       ///< `check` found no fault.
  invalid,     ///< `check` found one.
};

struct Stats {
  std::string method{};
  std::uint64_t nodes = 0;
  Seconds time{};
};

struct Result {
  Status status = Status::stopped;
  /// Why, when the status is `impossible`, `stopped` or `invalid`.
  std::string reason{};
  Stats stats{};
};

/// From `count`, and from `list`, where it is the number of answers given.
struct CountResult : Result {
  Count count{};
};

template <class Answer>
struct SolveResult : Result {
  /// Empty unless the status is `solved`.
  Answer answer{};
};

}  // namespace abut
