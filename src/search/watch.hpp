// The limits of one run. Methods report to a Watch as they work, and it throws when they must stop,
// so no method can mistake a stop for an answer.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>

#include "abut/run.hpp"

namespace abut::search {

class Stopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class OutOfMemory : public Stopped {
 public:
  using Stopped::Stopped;
};

/// Bytes set aside under the memory limit, until the last copy is destroyed.
using Lease = std::shared_ptr<void>;

/// Copies share one run, and may be used from any thread.
class Watch {
 public:
  explicit Watch(const Options& options);

  /// A copy that also calls `hook` at each check.
  [[nodiscard]] Watch with(std::function<void()> hook) const;

  /// Throws Stopped if time is up or a stop was requested.
  void check() const;

  /// Counts work done, then checks.
  void advance(std::uint64_t nodes) const;

  /// Call before a large allocation. Throws OutOfMemory if it would pass the limit.
  [[nodiscard]] Lease reserve(double bytes) const;
  [[nodiscard]] double memory_left() const;

  /// Says how long the work that begins now may take, and warns if that is long.
  void expect(Seconds wait, unsigned threads, double share_done) const;
  /// Says what share of the work is done.
  void reach(double share) const;

  void warn(std::string_view text) const;

  /// Names the method for the run's statistics.
  void name_method(std::string_view method) const;

  [[nodiscard]] const Options& options() const;
  [[nodiscard]] unsigned threads() const;
  [[nodiscard]] std::uint64_t nodes() const;
  [[nodiscard]] Stats stats() const;

 private:
  struct Run;
  std::shared_ptr<Run> run_;
  std::function<void()> hook_;
};

/// Throws Error unless `options.method` is empty or among `known`.
void require_method(const Options& options, std::initializer_list<std::string_view> known);

/// Calls `body(watch, result)` under `options`, turns a stop into a status, and adds statistics.
template <class AnyResult, class Body>
AnyResult watched(const Options& options, Body body) {
  const Watch watch(options);
  AnyResult result;
  const auto stop = [&](const char* reason) {
    result.status = Status::stopped;
    result.reason = reason;
  };
  try {
    body(watch, result);
  } catch (const Stopped& stopped) {
    stop(stopped.what());
  } catch (const std::bad_alloc&) {
    stop("out of memory");
  }
  result.stats = watch.stats();
  return result;
}

}  // namespace abut::search
