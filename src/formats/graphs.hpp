// The graph formats. Vertices keep the numbers that the file gives them.
#pragma once

#include <functional>

#include "formats/text.hpp"

namespace abut::formats {

bool is_graph6(std::string_view line);
void read_graph6(const Source& source, const std::function<void(ring::Problem)>& sink);

ring::Problem read_edge_list(const Source& source);
ring::Problem read_dimacs(const Source& source);
ring::Problem read_tsplib(const Source& source);

/// The edge whose two ends are all that is left of the line.
ring::Edge take_edge(const Source& source, Line& line, ring::Value least, ring::Value most);

}  // namespace abut::formats
