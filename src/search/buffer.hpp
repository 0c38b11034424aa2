#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

#include "search/watch.hpp"

namespace abut::search {

inline constexpr std::size_t cache_line = 64;
inline constexpr std::size_t huge_page = std::size_t{2} << 20;

/// Advises on the whole huge pages within some memory that has not been touched yet.
inline void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  if (std::align(huge_page, huge_page, memory, bytes) == nullptr) return;
  madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

/// Uninitialised working memory that counts against the run's limit. It starts on a cache line,
/// and on huge pages if it is large: otherwise page faults would dominate short runs.
template <class T>
  requires std::is_trivially_copyable_v<T>
class Buffer {
 public:
  Buffer() = default;

  Buffer(std::size_t size, const Watch& watch)
      : lease_(watch.reserve(static_cast<double>(size) * sizeof(T))), size_(size) {
    const std::size_t bytes = std::max<std::size_t>(size * sizeof(T), 1);
    const std::size_t alignment = bytes < huge_page ? cache_line : huge_page;
    const std::size_t rounded = (bytes + alignment - 1) / alignment * alignment;
    items_.reset(static_cast<T*>(std::aligned_alloc(alignment, rounded)));
    if (!items_) throw std::bad_alloc();
    prefer_huge_pages(items_.get(), rounded);
  }

  /// Makes room for `size` items, without keeping the contents.
  T* room_for(std::size_t size, const Watch& watch) {
    if (size > size_) {
      *this = {};
      *this = Buffer(size, watch);
    }
    return data();
  }

  [[nodiscard]] T* data() const { return items_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* begin() const { return data(); }
  [[nodiscard]] T* end() const { return data() + size_; }
  T& operator[](std::size_t index) const { return data()[index]; }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };

  Lease lease_;
  std::size_t size_ = 0;
  std::unique_ptr<T, Free> items_;
};

}  // namespace abut::search
