// nauty's graph6: each character is 63 plus six bits. First comes the number of vertices, then the
// upper triangle of the adjacency matrix, column by column.
#include <fmt/format.h>

#include <algorithm>

#include "formats/graphs.hpp"

namespace abut::formats {
namespace {

constexpr std::string_view graph6_header = ">>graph6<<";
constexpr char bias = 63;

ring::Problem decode(std::string_view text) {
  if (!is_graph6(text)) {
    throw Error(text.starts_with(':') || text.starts_with('&')
                    ? "this is sparse6 or digraph6; convert it to graph6 with nauty's copyg -g"
                    : excerpt(text) + " is not graph6");
  }
  const std::size_t marks = text.starts_with("~~") ? 2 : std::size_t{text.starts_with('~')};
  const std::size_t size_end = marks == 0 ? 1 : 4 * marks;
  if (text.size() < size_end) throw Error("the number of vertices is cut short");
  std::uint64_t size = 0;
  for (const char digit : text.substr(marks, size_end - marks)) size = size << 6 | (digit - bias);
  if (size == 0 || size > ring::max_size)
    throw Error(fmt::format("a graph can't have {} vertices", size));
  const std::string_view bits = text.substr(size_end);
  if (const std::uint64_t needed = (size * (size - 1) / 2 + 5) / 6; bits.size() != needed) {
    throw Error(fmt::format("a graph6 line for {} vertices has {} characters, and this has {}",
                            size, size_end + needed, text.size()));
  }
  std::vector<ring::Edge> edges;
  for (std::size_t high = 1, index = 0; high < size; ++high) {
    for (std::size_t low = 0; low < high; ++low, ++index) {
      if (((bits[index / 6] - bias) >> (5 - index % 6) & 1) != 0) edges.emplace_back(low, high);
    }
  }
  return {.values = ring::range(0, size - 1), .edges = std::move(edges)};
}

}  // namespace

bool is_graph6(std::string_view line) {
  return line.starts_with(graph6_header) ||
         std::ranges::all_of(line, [](char c) { return c >= bias && c <= '~'; });
}

void read_graph6(const Source& source, const std::function<void(ring::Problem)>& sink) {
  Lines lines(source);
  bool any = false;
  for (Line line; lines.next(line);) {
    std::string_view text = trimmed(line.text);
    if (text.starts_with(graph6_header)) text.remove_prefix(graph6_header.size());
    if (text.empty() || text.starts_with('#')) continue;
    if (!any && text.find(' ') != std::string_view::npos && skipped_as_title(source, line))
      continue;
    sink(at_line(source, line.number, [&] { return decode(text); }));
    any = true;
  }
  if (!any) throw Error(source.name + " has no graph");
}

}  // namespace abut::formats
