#include "search/watch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

#include "abut/error.hpp"
#include "search/machine.hpp"

namespace abut::search {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double megabyte = 1 << 20;
constexpr unsigned most_threads = 1024;

std::string rough_duration(double seconds) {
  constexpr double hour = 3600;
  constexpr double day = 24 * hour;
  constexpr double year = 365 * day;
  if (seconds < 120) return fmt::format("{:.0f} seconds", seconds);
  if (seconds < 2 * hour) return fmt::format("{:.0f} minutes", seconds / 60);
  if (seconds < 2 * day) return fmt::format("{:.0f} hours", seconds / hour);
  if (seconds < 2 * year) return fmt::format("{:.0f} days", seconds / day);
  return fmt::format("{:.3g} years", std::min(seconds / year, 1e300));
}

}  // namespace

struct Watch::Run {
  explicit Run(Options given) : options(std::move(given)) {}

  /// Asks the system only when it matters, since that costs more than a small puzzle does.
  double memory_limit(double wanted) {
    constexpr double always_there = 16 * megabyte;
    if (options.memory_limit && wanted > static_cast<double>(*options.memory_limit)) {
      return static_cast<double>(*options.memory_limit);
    }
    if (wanted <= always_there) return always_there;
    if (options.memory_limit) return static_cast<double>(*options.memory_limit);
    if (!default_limit) default_limit = std::max(always_there, 0.8 * available_memory());
    return *default_limit;
  }

  const Options options;
  const Clock::time_point began = Clock::now();
  std::atomic<std::uint64_t> nodes = 0;

  std::mutex mutex;  // Guards all below.
  std::optional<double> default_limit;
  double reserved = 0;
  std::string method;
};

Watch::Watch(const Options& options) : run_(std::make_shared<Run>(options)) {}

Watch Watch::with(std::function<void()> hook) const {
  Watch copy = *this;
  copy.hook_ = [earlier = hook_, later = std::move(hook)] {
    if (earlier) earlier();
    later();
  };
  return copy;
}

void Watch::check() const {
  const Options& options = run_->options;
  if (options.stop.stop_requested()) throw Stopped("interrupted");
  if (options.time_limit && Clock::now() - run_->began >= *options.time_limit) {
    throw Stopped("the time limit was reached");
  }
  if (hook_) hook_();
}

void Watch::advance(std::uint64_t nodes) const {
  run_->nodes.fetch_add(nodes, std::memory_order_relaxed);
  check();
}

Lease Watch::reserve(double bytes) const {
  std::unique_lock lock(run_->mutex);
  const double wanted = run_->reserved + bytes;
  const double limit = run_->memory_limit(wanted);
  if (wanted > limit) {
    throw OutOfMemory(fmt::format("the memory limit is {:.6g} MB, and this needs {:.6g} MB or more",
                                  std::floor(limit / megabyte), std::ceil(wanted / megabyte)));
  }
  run_->reserved = wanted;
  lock.unlock();
  return {run_.get(), [run = run_, bytes](void*) {
            const std::scoped_lock again(run->mutex);
            run->reserved -= bytes;
          }};
}

double Watch::memory_left() const {
  const std::scoped_lock lock(run_->mutex);
  return run_->memory_limit(HUGE_VAL) - run_->reserved;
}

void Watch::expect(double seconds, unsigned threads) const {
  constexpr double long_wait = 60;
  const double wait = seconds / std::max(threads, 1U);
  if (wait < long_wait || !run_->options.on_warning) return;
  run_->options.on_warning(fmt::format("this count will take long: an estimated {} on {} thread{}",
                                       rough_duration(wait), threads, threads == 1 ? "" : "s"));
}

void Watch::name_method(std::string_view method) const {
  const std::scoped_lock lock(run_->mutex);
  run_->method = method;
}

const Options& Watch::options() const { return run_->options; }

unsigned Watch::threads() const {
  const unsigned asked = run_->options.threads;
  return std::min(asked != 0 ? asked : available_processors(), most_threads);
}

std::uint64_t Watch::nodes() const { return run_->nodes; }

Stats Watch::stats() const {
  const std::scoped_lock lock(run_->mutex);
  return {.method = run_->method, .nodes = run_->nodes, .time = Clock::now() - run_->began};
}

void require_method(const Options& options, std::initializer_list<std::string_view> known) {
  if (options.method.empty() || std::ranges::count(known, options.method) != 0) return;
  throw Error(fmt::format("there is no method '{}' for this; choose from {}", options.method,
                          fmt::join(known, ", ")));
}

}  // namespace abut::search
