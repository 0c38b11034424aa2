#include "formats/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "abut/option_error.hpp"
#include "base/words.hpp"

namespace abut::formats {

void fail(const Source& source, std::size_t line, std::string_view cause) {
  throw Fault(fmt::format("{}, line {}: {}", source.name, line, cause), line);
}

void refuse(const Source& source, std::size_t line, std::string_view cause) {
  throw Fault(fmt::format("{}, line {}: {}", source.name, line, cause), SIZE_MAX);
}

void note(const Source& source, std::string_view text) {
  if (source.on_note) source.on_note(fmt::format("{}: {}", source.name, text));
}

std::string advise(const Source& source, std::string_view field, std::string_view value,
                   std::vector<std::string> choices) {
  if (source.spell)
    return source.spell({std::string(field), std::string(value), std::move(choices)});
  std::string flag(field);
  std::ranges::replace(flag, '_', '-');
  if (value == "false") return "--no-" + flag;
  return value.empty() || value == "true" ? "--" + flag : fmt::format("--{} {}", flag, value);
}

std::string excerpt(std::string_view text) {
  std::size_t length = 40;
  while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) --length;
  return fmt::format("'{}{}'", text.substr(0, length), text.size() > length ? "..." : "");
}

std::string_view body_of(const Source& source) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  const std::string_view text = source.text;
  if (text.size() > max_file_bytes) throw Error(source.name + " is past the limit of 256 MB");
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    fail(source, 1 + std::ranges::count(text.substr(0, zero), '\n'),
         "this is not UTF-8 text; save the file as plain text or CSV, in UTF-8");
  }
  std::string_view body =
      text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  for (std::size_t line = 0; line < source.reading.skip && !body.empty(); ++line) take_line(body);
  return body;
}

std::string_view take_line(std::string_view& text) {
  const std::size_t length =
      std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length);
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::string_view trimmed(std::string_view text) {
  while (blank_at(text) != 0) text.remove_prefix(blank_at(text));
  while (text.ends_with("\xc2\xa0") || (!text.empty() && blank_at({&text.back(), 1}) != 0))
    text.remove_suffix(text.back() == '\xa0' ? 2 : 1);
  return text;
}

bool Lines::next_verbatim(Line& line) {
  if (rest_.empty()) return false;
  line = {++number_, take_line(rest_)};
  return true;
}

bool Lines::next(Line& line) {
  while (next_verbatim(line)) {
    const std::string_view text = trimmed(line.text);
    const bool is_code_fence = text.starts_with("```") && !has_any(text, " \t,;");
    if (!text.empty() && !is_code_fence) return true;
  }
  return false;
}

bool is_among(std::string_view word, std::string_view words) {
  return !has(word, " ") && has(fmt::format(" {} ", words), " " + lower_case(word) + " ");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t changed = diagonal + std::size_t{letter != b[at - 1]};
      diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

bool is_letter(char c) { return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c & 0x80) != 0; }

std::string_view take_word(std::string_view& text) {
  const auto divider = [](std::string_view rest) {
    const char c = rest.front();
    if (c >= '0' && c <= '9') return std::size_t{0};
    return c == ',' || c == ';' || c == '"' || c == '|' ? 1 : blank_at(rest);
  };
  while (!text.empty() && divider(text) != 0) text.remove_prefix(divider(text));
  const std::string_view start = text;
  while (!text.empty() && divider(text) == 0) text.remove_prefix(1);
  return start.substr(0, start.size() - text.size());
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

bool looks_numeric(std::string_view word) {
  if (word.starts_with('#')) return is_among(word, "#n/a #div/0! #value! #ref! #name? #num!");
  const std::size_t first_digit = word.find_first_not_of("+-.");
  return first_digit < std::min<std::size_t>(word.size(), 3) && word[first_digit] >= '0' &&
         word[first_digit] <= '9' && has_only(word, "0123456789.,: +-eE");
}

bool strip_comment(Line& line) {
  std::string_view rest = line.text;
  if (const auto first = take_word(rest); first.starts_with('#') && looks_numeric(first))
    return true;
  rest = line.text = line.text.substr(0, line.text.find_first_of("#%"));
  return !take_word(rest).empty();
}

void refuse_verdict(const Source& source, const Line& line) {
  if (line.text.starts_with("impossible: ") || line.text.starts_with("stopped: "))
    fail(source, line.number, excerpt(line.text) + " is a verdict, not an arrangement");
}

std::string named_format(const Source& source, std::string_view known) {
  if (source.reading.format.empty() || is_among(source.reading.format, known))
    return lower_case(source.reading.format);
  const std::vector<std::string_view> choices = words_of(known);
  throw OptionError(
      {"format"},
      {fmt::format("{} is no format for {}; choose from {}", excerpt(source.reading.format),
                   source.name, fmt::join(choices, ", "))},
      {choices.begin(), choices.end()});
}

}  // namespace abut::formats
