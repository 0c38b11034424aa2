#include "formats/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/words.hpp"
#include "platform/unicode.hpp"

namespace abut::formats {
namespace {

using platform::UnicodeForm;

bool has_one_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return has(text, part); });
}

/// Most names are, and need none of the slower checks.
bool is_alphanumeric(std::string_view text) {
  return std::ranges::all_of(text, [](char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  });
}

std::string key_of(std::string_view name) {
  if (is_alphanumeric(name)) return std::string(name);
  // The compatible form would turn superscripts and subscripts into plain digits, and x² is not x2.
  const bool has_scripts =
      has_any(name, "\xc2\xe2") && has_one_of(name, {"¹", "²", "³", "⁴", "\xe2\x82"});
  return platform::normalised(name, has_scripts ? UnicodeForm::canonical : UnicodeForm::compatible)
      .value_or(std::string(name));
}

/// As in "- Ada" and "2. Ben".
bool starts_with_bullet(std::string_view text) {
  const std::string_view mark = text.substr(0, text.find(' '));
  if (mark.size() == text.size() || mark.empty()) return false;
  return is_among(mark, "- * + • – //") ||
         (mark.size() > 1 && mark.ends_with('.') && has_only(mark, "0123456789."));
}

/// U+202A to U+202E and U+2066 to U+2069 would reorder the rest of an answer on the screen.
bool has_direction_control(std::string_view text) {
  for (std::size_t at = text.find('\xe2'); at < text.size(); at = text.find('\xe2', at + 1)) {
    const std::string_view rest = text.substr(at + 1, 2);
    if ((rest >= "\x80\xaa" && rest <= "\x80\xae") || (rest >= "\x81\xa6" && rest <= "\x81\xa9"))
      return true;
  }
  return false;
}

bool is_foreign(const Cell& cell) {
  const std::string_view text = cell.text;
  // A terminal's escape code has a bracket, but belongs to no format.
  if (cell.kind == Cell::Kind::quoted || text.empty() || has(text, "\x1b")) return false;
  if (text[0] == '"' || has_any({&text.back(), 1}, ",;|") || has(text, " //")) return true;
  if (cell.kind == Cell::Kind::headed) return false;
  if (has_one_of(text, {"->", "<-", "=>", "\xe2\x86", "\xe2\x87", "⟶"})) return true;  // Arrows.
  const bool is_tag = text.find('<') < text.find('>') && has(text, ">");
  if ((has_any(text, "<>") && !is_tag) || text.ends_with('\\')) return true;
  if (cell.kind == Cell::Kind::word) return has_any(text, "()[]{}:;,|=") || has(text, "--");
  return !has_paired_brackets(text) || has_any(text.substr(0, 1), "[{") || text.ends_with(':') ||
         text.ends_with(").") || starts_with_bullet(text) ||
         has_one_of(text, {": ", " = ", " -- ", " | ", " % ", "/*"});
}

}  // namespace

Names::Names(const std::vector<std::string>& names) : names_(names) {
  for (std::size_t index = 0; index < names.size(); ++index)
    numbers_.try_emplace(key_of(names[index]), index);
}

ring::Value Names::add(const std::string& name) {
  const auto [entry, is_new] = numbers_.try_emplace(key_of(name), names_.size());
  if (is_new) names_.push_back(name);
  return entry->second;
}

std::optional<ring::Value> Names::find(std::string_view name) const {
  const auto entry = numbers_.find(key_of(name));
  if (entry != numbers_.end()) return entry->second;
  if (!name.starts_with('\'') || !starts_like_formula(name.substr(1))) return std::nullopt;
  const auto bare = numbers_.find(key_of(name.substr(1)));
  return bare == numbers_.end() ? std::nullopt : std::optional(bare->second);
}

ring::Value Names::at(std::string_view name, std::string otherwise) const {
  if (const auto number = find(name)) return *number;
  constexpr std::size_t compared = 60;
  const std::string wanted = lower_case(name.substr(0, compared));
  std::string advice = std::move(otherwise);
  std::size_t least = std::max<std::size_t>(wanted.size() / 2, 2) + 1;
  for (const std::string& known : names_) {
    const std::string other = lower_case(known.substr(0, compared));
    // A first name is as near to the full name as one slip would be.
    const std::size_t distance = other.starts_with(wanted + " ") ? 1 : edit_distance(wanted, other);
    if (distance >= std::min(least, std::max(wanted.size(), other.size()))) continue;
    least = distance;
    advice = "; is it " + excerpt(known) + "?";
  }
  throw Error(excerpt(name) + " is not among the names" + advice);
}

bool has_paired_brackets(std::string_view text) {
  int depth = 0;
  for (const char c : text) {
    depth += int{c == '(' || c == '[' || c == '{'} - int{c == ')' || c == ']' || c == '}'};
    if (depth < 0) return false;
  }
  return depth == 0;
}

void require_alphabet(const Cell& cell, std::string_view noun) {
  if (!is_foreign(cell)) return;
  if (cell.text.starts_with('"'))
    throw Error("a quote is not closed at the end of its cell: " + excerpt(cell.text));
  if (starts_with_bullet(cell.text))
    throw Error(fmt::format(
        "{} starts with a number or a bullet; remove those, or if it is one {}, put it in double "
        "quotes",
        excerpt(cell.text), noun));
  throw Error(
      fmt::format("{0} has the punctuation of a format that is not read here; if it is one {1}, "
                  "put it in double quotes",
                  excerpt(cell.text), noun));
}

std::string_view unquoted(const Cell& cell) {
  const std::string_view text = trimmed(cell.text);
  const bool has_single_quotes = cell.kind != Cell::Kind::quoted && text.size() > 2 &&
                                 text.starts_with('\'') && text.ends_with('\'');
  return has_single_quotes ? text.substr(1, text.size() - 2) : text;
}

std::string name_in(const Source& source, Cell cell) {
  if (!cell.text.empty() && is_alphanumeric(cell.text)) return std::move(cell.text);
  if (cell.kind != Cell::Kind::quoted && is_among(source.reading.format, "names"))
    cell.kind = Cell::Kind::headed;
  require_alphabet(cell, "name");
  const std::string_view name = unquoted(cell);
  if (name.empty()) throw Error("a name is empty");
  if (has_any(name, {"\r\n\0", 3})) throw Error("a name can't hold a line break or a zero byte");
  if (has_direction_control(name))
    throw Error(
        "a name holds an invisible mark that changes the direction of text; type the name afresh");
  if (!platform::normalised(name, UnicodeForm::canonical))
    throw Error(excerpt(name) + " is not UTF-8 text; save the file as plain text or CSV, in UTF-8");
  return std::string(name);
}

void note_look_alikes(const Source& source, const Names& names) {
  std::unordered_map<std::string, std::string_view> spellings;
  for (const std::string& name : names.in_order()) {
    const std::string plain = lower_case(name.substr(0, name.find_last_not_of('.') + 1));
    if (plain == name || name.size() == 1)
      continue;  // Letters such as a and A are meant to differ.
    const auto [first, is_new] = spellings.try_emplace(plain, name);
    if (!is_new || names.find(plain))
      return note(source, excerpt(is_new ? name : first->second) + " and " +
                              excerpt(is_new ? plain : name) + " are two names");
  }
}

}  // namespace abut::formats
