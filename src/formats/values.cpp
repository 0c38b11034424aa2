#include "formats/json.hpp"
#include "formats/specs.hpp"
#include "formats/text.hpp"

namespace abut::ring {

using namespace formats;

namespace {

/// Then a word at its front is a slip, and skipping the line would lose values.
bool mostly_numbers(Line line) {
  int balance = 0;
  for (auto word = take_word(line.text); !word.empty(); word = take_word(line.text)) {
    balance += whole_number(word) ? 1 : -1;
  }
  return balance > 0;
}

}  // namespace

std::vector<Value> read_values(const Source& source) {
  if (is_json(source)) return read_json_values(source);
  std::vector<Value> values;
  Lines lines(source);
  for (Line line; lines.next(line);) {
    if (!strip_comment(line)) continue;
    if (values.empty() && !mostly_numbers(line) && skipped_as_title(source, line)) continue;
    at_line(source, line.number, [&] {
      for (auto word = take_word(line.text); !word.empty(); word = take_word(line.text)) {
        append_values(word, values);
      }
    });
  }
  if (values.empty()) throw Error(source.name + " has no values");
  return values;
}

}  // namespace abut::ring
