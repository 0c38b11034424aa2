// Recognising a format by trying each grammar on the file. abut goes on only if all the grammars
// that read the file agree on what it says.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "formats/text.hpp"

namespace abut::formats {

/// Throws Error, with a way to convert it, if the file is in a known format that abut doesn't read.
/// `wanted` says what to convert it to.
void refuse_foreign_format(const Source& source, std::string_view wanted);

/// One way to read a file. It gives nothing if the file is plainly of another kind, and throws
/// Error at the first byte that it can't account for.
template <class Content>
struct Grammar {
  /// Its name in `Reading::format`, and what messages call it.
  std::string_view format;
  std::string_view title;
  std::function<std::optional<Content>(const Source&)> read;
};

/// Returns the only reading of a file, with its title, and passes on the notes of that reading.
/// `describe` sums up a reading for the user.
template <class Content, class Same, class Describe>
std::pair<Content, std::string_view> recognise(const Source& source,
                                               const std::vector<Grammar<Content>>& grammars,
                                               Same same, Describe describe) {
  std::optional<std::pair<Content, const Grammar<Content>*>> chosen;
  std::vector<std::string> chosen_notes;
  Fault furthest(source.name + " is in no format that abut reads", 0);
  for (const Grammar<Content>& grammar : grammars) {
    std::vector<std::string> notes;
    Source attempt = source;
    attempt.on_note = [&](std::string_view text) {
      if (std::ranges::count(notes, text) == 0) notes.emplace_back(text);
    };
    std::optional<Content> content;
    try {
      content = grammar.read(attempt);
    } catch (const Fault& fault) {
      if (fault.lines_read > furthest.lines_read) furthest = fault;
    } catch (const Error& error) {
      if (furthest.lines_read < SIZE_MAX) furthest = Fault(error.what(), SIZE_MAX);
    }
    if (!content) continue;
    if (!chosen) {
      chosen.emplace(std::move(*content), &grammar);
      chosen_notes = std::move(notes);
    } else if (!same(chosen->first, *content)) {
      throw Error(fmt::format(
          "{0} can be read in two ways: as {1} ({2}) with {3}, or as {4} ({5}) with {6}",
          source.name, chosen->second->title, describe(chosen->first),
          advise(source, "format", chosen->second->format), grammar.title, describe(*content),
          advise(source, "format", grammar.format)));
    }
  }
  if (!chosen) throw Fault(furthest);
  if (source.on_note) std::ranges::for_each(chosen_notes, source.on_note);
  return {std::move(chosen->first), chosen->second->title};
}

/// Returns `read()`. If that fails on a file of a foreign format, the Error names the format.
template <class Read>
auto naming_foreign_formats(const Source& source, std::string_view wanted, Read read) {
  try {
    return read();
  } catch (const Error&) {
    refuse_foreign_format(source, wanted);
    throw;
  }
}

/// Tells the caller what was understood.
inline void report_reading(const Source& source, std::string_view title, std::string_view content) {
  if (source.on_read)
    source.on_read(fmt::format("{} was read as {}: {}", source.name, title, content));
}

}  // namespace abut::formats
