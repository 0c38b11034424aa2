// Numbers from a stream, read no further than needed: a judge's answer must be out before its next
// case is waited for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "abut/formats.hpp"

namespace abut::formats {

class Tokens {
 public:
  /// `next_byte` returns a byte as an unsigned char, or a negative number at the end.
  Tokens(std::string name, std::function<int()> next_byte);
  explicit Tokens(const Source& source);

  /// The next number, or nothing at the end. `what` names it if it is not from `least` to `most`.
  std::optional<std::int64_t> number(std::string_view what, std::int64_t least, std::int64_t most);

  /// The line of the last number.
  [[nodiscard]] std::size_t line() const { return token_line_; }
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string word();

  std::string name_;
  std::function<int()> next_byte_;
  std::size_t line_ = 1;
  std::size_t token_line_ = 1;
  int previous_ = 0;
};

}  // namespace abut::formats
