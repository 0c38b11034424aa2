// What every reader starts from: a file's numbered lines and words, and how to report on them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "abut/formats.hpp"

namespace abut::formats {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

/// An Error at a place in a file. When no grammar reads a file, the user sees the fault of the one
/// that got furthest.
class Fault : public Error {
 public:
  Fault(const std::string& message, std::size_t reached) : Error(message), lines_read(reached) {}
  std::size_t lines_read;
};

/// For a line that a grammar can't read.
[[noreturn]] void fail(const Source& source, std::size_t line, std::string_view cause);
/// For a file that is in the grammar's format, but contradicts itself or could mean two things.
[[noreturn]] void refuse(const Source& source, std::size_t line, std::string_view cause);

/// Returns `parse()`, and adds the place to any Error that lacks one.
template <class Parse>
auto at_line(const Source& source, std::size_t line, Parse parse) {
  try {
    return parse();
  } catch (const Fault&) {
    throw;
  } catch (const Error& error) {
    fail(source, line, error.what());
  }
}

void note(const Source& source, std::string_view text);

/// A remedy for a message, in the words of whoever gave the source.
std::string advise(const Source& source, std::string_view field, std::string_view value = "",
                   std::vector<std::string> choices = {});

/// Users' text for a message: in quotes, and shortened if it is long.
std::string excerpt(std::string_view text);

/// The text without its byte-order mark and the lines to skip. Throws Error if it is not text or is
/// too large.
std::string_view body_of(const Source& source);

std::string_view trimmed(std::string_view text);

/// Removes and returns a line, without its ending.
std::string_view take_line(std::string_view& text);

struct Line {
  std::size_t number = 0;
  std::string_view text{};
};

/// Steps through the lines that are not blank or a Markdown fence. Any of LF, CRLF and CR ends a
/// line.
class Lines {
 public:
  explicit Lines(const Source& source) : rest_(body_of(source)), number_(source.reading.skip) {}
  bool next(Line& line);
  /// The next line, even if it is blank.
  bool next_verbatim(Line& line);

 private:
  std::string_view rest_;
  std::size_t number_;
};

/// The length of the white space character at the front, or 0. A no-break space is one.
inline std::size_t blank_at(std::string_view text) {
  if (text.empty()) return 0;
  return text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r') ? 1
         : text.starts_with("\xc2\xa0")                         ? 2
                                                                : 0;
}

inline bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}
inline bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}
/// Whether a word is one of the `words`, which have a space between them, in any letter case.
bool is_among(std::string_view word, std::string_view words);
/// Levenshtein's distance: the fewest bytes to insert, delete or change.
std::size_t edit_distance(std::string_view a, std::string_view b);
/// Every byte outside ASCII counts as part of a letter.
bool is_letter(char c);

/// Removes and returns the next word, which white space, commas, semicolons, bars and quotes end.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> words_of(std::string_view text);

/// Whether a word is a number of any kind, or what a spreadsheet writes for a missing one.
bool looks_numeric(std::string_view word);

/// Removes a comment, and says whether a word is left. For files of numbers, where # is no colour.
bool strip_comment(Line& line);

/// Throws Error for a line that `solve` printed in place of an answer, which is no title.
void refuse_verdict(const Source& source, const Line& line);

/// The format that the user names, if any. Throws Error unless it is among the words of `known`.
std::string named_format(const Source& source, std::string_view known);

}  // namespace abut::formats
