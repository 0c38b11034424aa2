// The complete method for Hamiltonian cycles. The clauses ask only for two edges at every vertex,
// so a model is a set of cycles. Cycles are spliced together where the graph allows; if several
// remain, clauses demand an edge out of each, and the solver tries again.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ring/forcing.hpp"
#include "search/sat.hpp"

namespace abut::ring {

class CycleSat {
 public:
  CycleSat(const Forced& state, const search::Watch& watch);

  /// Works for about `conflicts` conflicts. A later call goes on from there.
  search::Verdict solve(std::uint64_t conflicts);

  /// After `possible`.
  [[nodiscard]] std::vector<Vertex> cycle() const { return cycle_through(0); }

 private:
  void read_model();
  std::size_t label_cycles();
  void splice_cycles();
  void demand_exits();
  [[nodiscard]] std::vector<Vertex> cycle_through(Vertex start) const;

  const Graph& graph_;
  search::Watch watch_;
  search::Sat sat_;
  /// By arc. An edge's two arcs share their variable.
  std::vector<search::Sat::Literal> chosen_;
  /// For each vertex, its two neighbours on its cycle, and the least vertex of that cycle.
  std::vector<std::array<Vertex, 2>> beside_;
  std::vector<Vertex> label_;
};

}  // namespace abut::ring
