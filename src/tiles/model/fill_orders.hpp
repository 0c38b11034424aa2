// Fill orders for any board, and a first-moment estimate of what each one costs.
//
// Imagine the tiles laid at random. Each cell multiplies the number of partial boards by the tiles
// that are left for it, and each seam that it closes by the chance that two sides match. A search
// visits all those partial boards, so it should close seams as early as it can. The merge method
// keeps only one for each colouring of the open seams and each stock of tiles, so it should also
// keep the open seams few.
//
// The candidates are sweeps along straight lines, a patch that grows from a corner, and on a small
// board the best order that a beam search over the sets of filled cells finds.
#pragma once

#include <span>
#include <vector>

#include "tiles/model/model.hpp"

namespace abut::tiles {

enum class Filling : bool { search, merge };

class FillOrders {
 public:
  FillOrders(const Model& model, Filling filling);

  [[nodiscard]] std::vector<Cell> cheapest() const;

  /// The partial boards that are expected after each cell of an order.
  [[nodiscard]] std::vector<double> sizes(std::span<const Cell> order) const;

 private:
  /// What is known about a set of filled cells.
  struct Patch {
    std::size_t cells = 0;
    std::size_t open_seams = 0;
    /// The base 2 logarithm of the ways to fill it, and those of them that the method keeps apart.
    double laying_bits = 0;
    double size = 1;
    /// The sum of the sizes so far.
    double cost = 0;
  };

  void measure_colours();
  void count_stocks();
  [[nodiscard]] Patch grown(Patch patch, Cell cell, std::size_t filled_neighbours) const;
  [[nodiscard]] std::vector<Cell> by_beam() const;

  const Model& model_;
  Filling filling_;
  /// Base 2 logarithms: of the chance that a seam matches, of the colours that it may have, of each
  /// cell's domain, and by the number of filled cells, of the share of the tiles that is left and
  /// of the different stocks that may be.
  double seam_bits_ = 0;
  double colour_bits_ = 0;
  std::vector<double> domain_bits_;
  std::vector<double> share_bits_;
  std::vector<double> stock_bits_;
};

/// The model's own fill order, or if none has been chosen, the cheapest for a search.
std::vector<Cell> order_for_search(const Model& model);

}  // namespace abut::tiles
