// How a limit or a signal ends a run. It is an exception so that no method can mistake it for an
// answer.
#pragma once

#include <new>
#include <stdexcept>
#include <string_view>

namespace abut {

class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A reservation was refused. Nothing is harmed, so another method may go on.
class OutOfMemory : public Stopped {
 public:
  using Stopped::Stopped;
};

/// An inner solve has used the time that it was given. The run that asked for it goes on.
class OutOfPatience : public Stopped {
 public:
  OutOfPatience() : Stopped("an inner solve ran out of time") {}
};

/// An allocation that no reservation foresaw has met the memory limit.
class HeapLimitReached : public std::bad_alloc {
 public:
  [[nodiscard]] const char* what() const noexcept override {
    return "the memory limit was reached";
  }
};

inline constexpr const char* interrupted = "interrupted";
inline constexpr const char* time_is_up = "the time limit was reached";

inline const char* reason_for(const std::bad_alloc& failure) {
  const bool is_limit = std::string_view(failure.what()) == HeapLimitReached().what();
  return is_limit ? failure.what() : "out of memory";
}

}  // namespace abut
