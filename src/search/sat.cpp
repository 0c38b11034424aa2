#include "search/sat.hpp"

#include <algorithm>
#include <cadical.hpp>
#include <climits>
#include <deque>
#include <exception>
#include <utility>
#include <vector>

namespace abut::search {

struct Sat::Backend : CaDiCaL::Terminator {
  explicit Backend(Watch given) : watch(std::move(given)) {}

  // No exception may pass through the solver.
  bool terminate() override {
    try {
      if (!stop) watch.check();
    } catch (...) {
      stop = std::current_exception();
    }
    return stop != nullptr;
  }

  /// The solver's memory can't be measured, so a generous amount is set aside as clauses come.
  void account_for(std::size_t literals) {
    constexpr std::size_t bytes_per_literal = 96;
    constexpr std::size_t batch = 1 << 14;
    for (unaccounted += literals; unaccounted >= batch; unaccounted -= batch) {
      leases.push_back(watch.reserve(batch * bytes_per_literal));
      watch.check();
    }
  }

  Watch watch;
  std::exception_ptr stop;
  std::vector<Lease> leases;
  std::size_t unaccounted = 0;
  CaDiCaL::Solver solver;
};

Sat::Sat(const Watch& watch) : backend_(std::make_unique<Backend>(watch)) {
  backend_->solver.set("quiet", 1);
  backend_->solver.connect_terminator(backend_.get());
}

Sat::~Sat() = default;

void Sat::add_clause(std::span<const Literal> literals) {
  backend_->account_for(literals.size());
  for (const Literal literal : literals) backend_->solver.add(literal);
  backend_->solver.add(0);
}

void Sat::add_count(std::span<const Literal> literals, std::size_t least, std::size_t most) {
  if (least > std::min(most, literals.size())) {
    add_clause({});
  } else if (least <= 1 && (most == 1 || most >= literals.size())) {
    if (least == 1) add_clause(literals);
    if (most == 1) add_at_most_one(literals);
  } else {
    add_totalizer(literals, least, most);
  }
}

// Pairs within small groups, each group passing one literal on to the next.
void Sat::add_at_most_one(std::span<const Literal> literals) {
  constexpr std::size_t group_size = 5;
  std::vector<Literal> group;
  for (const Literal literal : literals) {
    if (group.size() == group_size) {
      const Literal any = variable();
      for (const Literal member : group) add_clause({-member, any});
      group = {any};
    }
    for (const Literal member : group) add_clause({-member, -literal});
    group.push_back(literal);
  }
}

// Unary numbers, in which digit k says "more than k". The sum keeps only its first `digits`.
std::vector<Sat::Literal> Sat::add_sum(const std::vector<Literal>& a, const std::vector<Literal>& b,
                                       std::size_t digits) {
  std::vector<Literal> sum(std::min(a.size() + b.size(), digits));
  for (Literal& digit : sum) digit = variable();
  std::vector<Literal> clause;
  // A digit beyond either end of a number has a known value, and drops out.
  const auto imply = [&](int sign, std::size_t i, std::size_t j, std::size_t digit) {
    if (digit >= sum.size()) return;
    clause = {sign * sum[digit]};
    if (i < a.size()) clause.push_back(-sign * a[i]);
    if (j < b.size()) clause.push_back(-sign * b[j]);
    add_clause(clause);
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size() && i + j <= sum.size(); ++j) {
      imply(1, i - 1, j - 1, i + j - 1);  // At least i and at least j make at least i + j.
      imply(-1, i, j, i + j);             // At most i and at most j make at most i + j.
    }
  }
  return sum;
}

// Bailleux and Boufkhad (2003): a tree of unary sums.
void Sat::add_totalizer(std::span<const Literal> literals, std::size_t least, std::size_t most) {
  const std::size_t digits = most < literals.size() ? most + 1 : least;
  std::deque<std::vector<Literal>> sums;
  for (const Literal literal : literals) sums.push_back({literal});
  for (; sums.size() > 1; sums.erase(sums.begin(), sums.begin() + 2)) {
    sums.push_back(add_sum(sums[0], sums[1], digits));
  }
  for (std::size_t digit = 0; digit < least; ++digit) add_clause({sums[0][digit]});
  if (most < literals.size()) add_clause({-sums[0][most]});
}

void Sat::prefer(Literal literal) {
  backend_->solver.reserve(variables_);
  backend_->solver.phase(literal);
}

Verdict Sat::solve(std::uint64_t conflicts) {
  constexpr int satisfiable = 10;
  constexpr int unsatisfiable = 20;
  backend_->solver.reserve(variables_);
  backend_->solver.limit("conflicts",
                         static_cast<int>(std::min<std::uint64_t>(conflicts, INT_MAX)));
  const int status = backend_->solver.solve();
  if (backend_->stop) std::rethrow_exception(backend_->stop);
  if (status == satisfiable) return Verdict::possible;
  return status == unsatisfiable ? Verdict::impossible : Verdict::unknown;
}

bool Sat::is_true(Literal literal) const {
  return (backend_->solver.val(std::abs(literal)) > 0) == (literal > 0);
}

}  // namespace abut::search
