#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

#include "abut/error.hpp"

namespace abut {

/// An exact signed integer of any size.
class Count {
 public:
  Count() = default;

  template <std::integral Integer>
    requires(sizeof(Integer) <= sizeof(std::uint64_t))
  Count(Integer value)
      : Count(
            static_cast<std::conditional_t<std::is_signed_v<Integer>, std::int64_t, std::uint64_t>>(
                value)) {}
  Count(std::int64_t value);
  Count(std::uint64_t value);

  /// Reads decimal digits with an optional minus sign. Throws Error on anything else.
  static Count parse(std::string_view digits);

  [[nodiscard]] std::string to_string() const;

  friend Count operator+(const Count& a, const Count& b);
  friend Count operator-(const Count& a, const Count& b);
  friend Count operator*(const Count& a, const Count& b);
  /// Rounds towards zero. Throws Error if `b` is 0.
  friend Count operator/(const Count& a, const Count& b);
  friend Count operator<<(const Count& a, unsigned bits);
  Count& operator+=(const Count& other) { return *this = *this + other; }

  friend std::strong_ordering operator<=>(const Count& a, const Count& b);
  friend bool operator==(const Count& a, const Count& b) { return std::is_eq(a <=> b); }
  friend std::ostream& operator<<(std::ostream& out, const Count& count);

 private:
  struct Digits;
  explicit Count(Digits digits);
  [[nodiscard]] const Digits& digits() const;

  std::shared_ptr<const Digits> digits_;  // Null means 0.
};

}  // namespace abut
