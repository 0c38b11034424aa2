#include "search/runner.hpp"

#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace abut::search {

void run_team(unsigned threads, const Watch& watch,
              const std::function<bool(unsigned, const Watch&)>& body) {
  std::atomic<bool> dismissed = false;
  std::exception_ptr failure;
  const auto work = [&](unsigned thread) {
    try {
      const Watch member = watch.with([&] {
        if (dismissed.load(std::memory_order_relaxed)) throw Stopped("another thread has ended");
      });
      if (!body(thread, member)) dismissed = true;
    } catch (...) {
      if (!dismissed.exchange(true)) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> helpers;
    helpers.reserve(threads);
    for (unsigned thread = 1; thread < threads; ++thread) {
      try {
        helpers.emplace_back(work, thread);
      } catch (const std::system_error&) {
        break;  // The system allows no more threads, and fewer will do.
      }
    }
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

bool run_units(const SearchPlan& plan, const Watch& watch) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> complete = true;
  run_team(plan.threads(watch), watch, [&](unsigned, const Watch& member) {
    const SearchPlan::Worker worker = plan.make_worker(member);
    for (std::size_t unit = next++; unit < plan.units; unit = next++) {
      member.check();
      if (!worker(unit)) return complete = false;
    }
    return true;
  });
  return complete;
}

}  // namespace abut::search
