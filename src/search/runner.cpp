#include "search/runner.hpp"
#include "search/machine.hpp"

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
  const auto attempt = [&](const auto& task) {
    try {
      const Watch member = watch.with([&] {
        if (dismissed.load(std::memory_order_relaxed)) throw Stopped("another thread has ended");
      });
      if (!task(member)) dismissed = true;
    } catch (...) {
      if (!dismissed.exchange(true)) failure = std::current_exception();
    }
  };
  const auto work = [&](unsigned thread) {
    attempt([&](const Watch& member) { return body(thread, member); });
  };
  {
    std::vector<std::jthread> helpers;
    helpers.reserve(threads);
    for (unsigned thread = 1; thread < threads; ++thread) {
      try {
        move_off_this_processor(helpers.emplace_back(work, thread));
      } catch (const std::system_error&) {
        break;  // The system allows no more threads, and fewer will do.
      }
    }
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

bool run_units(const SearchPlan& plan, const Watch& watch, Handout handout) {
  const std::size_t threads = plan.threads(watch);
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> complete = true;
  run_team(plan.threads(watch), watch, [&](unsigned, const Watch& member) {
    const SearchPlan::Worker worker = plan.make_worker(member);
    for (std::size_t seen = next; seen < plan.units; seen = next) {
      const std::size_t taken =
          handout == Handout::in_runs ? 1 + (plan.units - seen) / (8 * threads) : 1;
      const std::size_t first = next.fetch_add(taken);
      for (std::size_t unit = first; unit < std::min(first + taken, plan.units); ++unit) {
        member.check();
        if (!worker(unit)) return complete = false;
      }
    }
    return true;
  });
  return complete;
}

}  // namespace abut::search
