#include <algorithm>

#include "formats/graphs.hpp"
#include "formats/specs.hpp"
#include "search/words.hpp"

namespace abut::formats {

ring::Edge take_edge(const Source& source, Line& line, ring::Value least, ring::Value most) {
  const std::string_view whole = trimmed(line.text);
  const std::string_view from = take_word(line.text);
  const std::string_view to = take_word(line.text);
  // A weight or a remark may follow. A third whole number may be a vertex, so that is refused.
  if (const auto extra = take_word(line.text);
      to.empty() || search::to_number<std::int64_t>(extra)) {
    fail(source, line.number, "an edge is two vertex numbers, not " + excerpt(whole));
  }
  return at_line(source, line.number, [&] {
    return ring::Edge{parse_number(from, least, most), parse_number(to, least, most)};
  });
}

ring::Problem read_edge_list(const Source& source) {
  std::vector<ring::Edge> edges;
  std::vector<ring::Value> vertices;
  Lines lines(source);
  Titles titles(source);
  for (Line line; lines.next(line);) {
    if (!strip_comment(line) || (edges.empty() && titles.skip(line))) continue;
    const auto [from, to] = edges.emplace_back(take_edge(source, line, 0, ring::max_value));
    vertices.insert(vertices.end(), {from, to});
  }
  if (edges.empty())
    throw Error(source.name + " has no graph: expected an edge list, DIMACS, TSPLIB or graph6");
  std::ranges::sort(vertices);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  return {.values = std::move(vertices), .edges = std::move(edges)};
}

}  // namespace abut::formats
