#include "formats/marked_row.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"

namespace abut::formats {

MarkedRow::MarkedRow(const Line& line) {
  std::string gap;
  for (const char c : line.text) {
    if (has_any({&c, 1}, " \t,;|\"\xc2\xa0")) {
      if (c != '"') gap += c;
      continue;
    }
    if (marks.empty()) indent = gap;
    if (marks.size() == 1) spacing = gap;
    is_even &= marks.empty() || gap == spacing;
    written += c;
    marks += lower_case({&c, 1});
    gap.clear();
  }
}

bool MarkedRow::is_title(std::string_view known) const {
  const auto others =
      std::ranges::count_if(marks, [&](char c) { return !has_any({&c, 1}, known); });
  const auto dots = std::ranges::count_if(marks, [](char c) { return c == '.' || c == '#'; });
  // Characters that begin with this byte are symbols, such as the one that replaces three dots.
  const auto letters =
      std::ranges::count_if(marks, is_letter) - 3 * std::ranges::count(marks, '\xe2');
  return others > 1 && others > dots && letters > 0;
}

void MarkedRow::check_against(const MarkedRow& first, std::string_view known,
                              std::string_view legend) const {
  if (const std::size_t stray = marks.find_first_not_of(known); stray != std::string::npos) {
    std::size_t end = stray + 1;
    while (end < written.size() && (written[end] & 0xc0) == 0x80) ++end;
    throw Error(fmt::format("cell {} is {}, but {}", stray + 1,
                            excerpt(written.substr(stray, end - stray)), legend));
  }
  if (marks.size() != first.marks.size())
    throw Error(fmt::format("this row has {}, and the one above has {}; mark each hole with #",
                            counted(marks.size(), "cell"), first.marks.size()));
  if (indent != first.indent)
    throw Error("this row is indented differently from the first; mark each hole with #");
  if (!is_even || (spacing != first.spacing && spacing.size() + first.spacing.size() > 1))
    throw Error(
        "the marks of this row are spaced unevenly, or unlike the first's; mark each hole with #");
}

}  // namespace abut::formats
