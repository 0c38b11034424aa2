#include "search/machine.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <thread>

namespace abut::search {
namespace {

namespace fs = std::filesystem;

/// The number after the word `key` in a file, or its first word if there is no key.
std::optional<double> number_in(const fs::path& file, const std::string& key = "") {
  std::ifstream in(file);
  for (std::string word; word != key && in >> word;) {
  }
  double number = 0;
  return in >> number ? std::optional(number) : std::nullopt;
}

/// Containers and Slurm jobs are limited by their control group or by any of its ancestors.
double control_group_room() {
  double room = HUGE_VAL;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    const fs::path root = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
    for (auto group = fs::path(line.substr(line.rfind(':') + 1)).relative_path();;
         group = group.parent_path()) {
      const auto limit =
          number_in(root / group / (unified ? "memory.max" : "memory.limit_in_bytes"));
      const auto used = number_in(root / group / "memory.stat", unified ? "anon" : "total_rss");
      if (limit) room = std::min(room, *limit - used.value_or(0));
      if (group.empty()) break;
    }
  }
  return room;
}

double resource_limit_room(int resource, const std::string& usage_key) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return HUGE_VAL;
  return static_cast<double>(limit.rlim_cur) -
         1024 * number_in("/proc/self/status", usage_key).value_or(0);
}

}  // namespace

unsigned available_processors() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void move_off_this_processor([[maybe_unused]] std::jthread& thread) {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(sched_getcpu(), &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
#endif
}

double available_memory() {
  const double installed =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return std::min({installed, 1024 * number_in("/proc/meminfo", "MemAvailable:").value_or(HUGE_VAL),
                   control_group_room(), resource_limit_room(RLIMIT_AS, "VmSize:"),
                   resource_limit_room(RLIMIT_DATA, "VmData:")});
}

}  // namespace abut::search
