#include "ring/count/terms.hpp"

#include <algorithm>
#include <numeric>

namespace abut::ring {
namespace {

void add(Terms& terms, Row row, const Count& factor) {
  terms.rows.push_back(std::move(row));
  terms.factors.push_back(factor);
}

/// The row with each number of copies divided by `parts`, rounding down.
Row share_of(Row row, std::uint32_t parts) {
  for (std::uint32_t& copies : row.copies) copies /= parts;
  row.length = std::reduce(row.copies.begin(), row.copies.end(), std::size_t{0});
  return row;
}

std::vector<Vertex> with_odd_copies(const Row& row) {
  std::vector<Vertex> odd;
  for (Vertex v = 0; v < row.copies.size(); ++v) {
    if (row.copies[v] % 2 == 1) odd.push_back(v);
  }
  return odd;
}

std::vector<bool> beside_themselves(const Row& row) {
  std::vector<bool> set(row.copies.size());
  for (Vertex v = 0; v < set.size(); ++v) set[v] = row.copies[v] > 1 && row.neighbours->fit(v, v);
  return set;
}

Row between(Row row, std::vector<bool> starts, std::vector<bool> ends) {
  row.starts = std::move(starts);
  row.ends = std::move(ends);
  return row;
}

// A class of chains is a mirrored pair, a palindrome, or a chain whose mirror breaks a fixed end.
// So the classes are all chains - (reversible chains - palindromes) / 2.
void add_chain_classes(Terms& terms, const Row& whole) {
  std::vector<bool> either_end = whole.starts;
  for (Vertex v = 0; v < either_end.size(); ++v) either_end[v] = whole.starts[v] && whole.ends[v];
  terms.divisor = 2;
  if (whole.starts == whole.ends) {
    add(terms, whole, 1);
  } else {
    add(terms, whole, 2);
    add(terms, between(whole, either_end, either_end), -1);
  }
  const std::vector<Vertex> odd = with_odd_copies(whole);
  if (odd.size() > 1) return;
  const auto middle = odd.empty() ? beside_themselves(whole) : whole.beside(odd.front());
  add(terms, between(share_of(whole, 2), either_end, middle), 1);
}

std::uint32_t totient(std::uint32_t number) {
  std::uint32_t coprime = 0;
  for (std::uint32_t other = 1; other <= number; ++other) coprime += std::gcd(other, number) == 1;
  return coprime;
}

// Burnside's lemma over the rotations. With one copy of the rarest value as the mark, the rings are
//     (1 / its copies) * sum over d of totient(d) * (closed rows of a 1/d share, from the mark).
void add_rings(Terms& terms, const Row& whole, Vertex mark) {
  std::uint32_t common = 0;
  for (const std::uint32_t copies : whole.copies) common = std::gcd(common, copies);
  terms.divisor = whole.copies[mark];
  for (std::uint32_t parts = 1; parts <= common; ++parts) {
    if (common % parts != 0) continue;
    Row rest = share_of(whole, parts).after({&mark, 1});
    rest.ends = rest.starts;
    if (rest.length > 0 || whole.neighbours->fit(mark, mark)) add(terms, rest, totient(parts));
  }
}

// Twice the number of rings that are their own mirror image. Such a ring has an axis through two
// values, two gaps or one of each, and half of it is a row from one end of the axis to the other.
void add_symmetric_rings_twice(Terms& terms, const Row& whole, const Count& factor,
                               const search::Watch& watch) {
  const std::vector<Vertex> odd = with_odd_copies(whole);
  if (odd.size() > 2) return;
  const Row half = share_of(whole, 2);
  const std::vector<bool> gap = beside_themselves(whole);
  if (!odd.empty()) {
    const auto far_end = odd.size() == 1 ? gap : whole.beside(odd.back());
    add(terms, between(half, whole.beside(odd.front()), far_end), factor * 2);
    return;
  }
  add(terms, between(half, gap, gap), factor);
  const auto kinds = static_cast<double>(whole.copies.size());
  terms.lease = watch.reserve(kinds * kinds * (sizeof whole.copies[0] + 1));
  for (Vertex v = 0; v < whole.copies.size(); ++v) {
    Row rest = half.after({&v, 1});
    rest.ends = rest.starts;
    add(terms, rest, factor);
  }
}

}  // namespace

Terms terms_of(const Row& whole, const search::Watch& watch) {
  const bool up_to_symmetry = watch.options().up_to_symmetry;
  Terms terms;
  if (whole.neighbours->problem().chain) {
    if (up_to_symmetry && whole.length > 1) {
      add_chain_classes(terms, whole);
    } else {
      add(terms, whole, 1);
    }
    return terms;
  }
  const auto mark =
      static_cast<Vertex>(std::ranges::min_element(whole.copies) - whole.copies.begin());
  add_rings(terms, whole, mark);
  if (up_to_symmetry && whole.length > 2) {  // Classes are (rings + symmetric rings) / 2.
    for (Count& factor : terms.factors) factor = factor * 2;
    add_symmetric_rings_twice(terms, whole, terms.divisor, watch);
    terms.divisor = terms.divisor * 4;
  }
  return terms;
}

}  // namespace abut::ring
