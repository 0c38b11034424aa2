#include "tiles/solve/sat_encoding.hpp"

#include <algorithm>

#include "tiles/model/rim.hpp"

namespace abut::tiles {

bool SatEncoding::suits(const Model& model) {
  // Reused tiles need no counts, which are what makes a large formula slow.
  return model.cells() * model.oriented_tiles.size() <= (model.puzzle->reuse ? 1'000'000 : 100'000);
}

SatEncoding::SatEncoding(const Model& model, const RunContext& context)
    : model_(model), sat_(context), holds_(model.cells()), shows_(model.cells()) {
  for (Cell cell = 0; cell < model.cells(); ++cell) encode_cell(cell);
  if (!model.puzzle->reuse) encode_types();
  if (!model.is_within(each_tile_once)) return;
  if (!model.frame) encode_rim();
  if (!model.puzzle->rotate) encode_sides();
}

SatEncoding::Literal SatEncoding::shows(Cell cell, Side side, Colour colour) {
  const auto neighbour = model_.neighbour(cell, side);
  if (neighbour && !model_.topology.leads(cell, side) && model_.mate[colour] != Model::no_mate) {
    cell = *neighbour;
    side = model_.topology.facing(side);
    colour = model_.mate[colour];
  }
  std::vector<Literal>& literals = shows_[cell][side];
  literals.resize(model_.colours(), absent);
  if (literals[colour] == absent) literals[colour] = sat_.variable();
  return literals[colour];
}

// An oriented tile implies its colours, a colour implies one of its oriented tiles, and a side has
// one colour. Oriented tiles differ in some colour, so a cell has only one.
void SatEncoding::encode_cell(Cell cell) {
  std::vector<Literal>& holds = holds_[cell];
  std::vector<Literal> any;
  for (const bool allowed : model_.domains[cell]) {
    holds.push_back(allowed ? any.emplace_back(sat_.variable()) : absent);
  }
  sat_.add_clause(any);
  for (const Side side : model_.sides()) {
    const auto neighbour = model_.neighbour(cell, side);
    std::vector<Literal> colours;
    std::vector<std::vector<Literal>> supports;
    for (Colour colour = 0; colour < model_.colours(); ++colour) {
      colours.push_back(shows(cell, side, colour));
      supports.push_back({negated(colours.back())});
      if (neighbour && model_.mate[colour] == Model::no_mate)
        sat_.add_clause({negated(colours.back())});
    }
    for (std::size_t oriented = 0; oriented < holds.size(); ++oriented) {
      if (holds[oriented] == absent) continue;
      const Colour colour = model_.oriented_tiles[oriented].sides[side];
      sat_.add_clause({negated(holds[oriented]), colours[colour]});
      supports[colour].push_back(holds[oriented]);
    }
    for (const std::vector<Literal>& support : supports) sat_.add_clause(support);
    if (!neighbour || model_.topology.leads(cell, side)) sat_.add_count(colours, 1, 1);
  }
}

void SatEncoding::encode_types() {
  for (const TileType& type : model_.types) {
    std::vector<Literal> uses;
    for (const std::vector<Literal>& holds : holds_) {
      for (const OrientedId oriented : type.oriented_tiles) {
        if (holds[oriented] != absent) uses.push_back(holds[oriented]);
      }
    }
    sat_.add_count(uses, type.least, type.most);
  }
}

// These follow from the rest, but only by counting, which clause learning is poor at.
void SatEncoding::encode_rim() {
  const RimBudget budget(model_);
  struct Account {
    std::vector<Literal> literals;
    int debits = 0;
    bool parity_only = false;
  };
  std::vector<Account> accounts(budget.balances.size());
  for (Cell cell = 0; cell < model_.cells(); ++cell) {
    for (const Side side : model_.sides()) {
      if (model_.neighbour(cell, side)) continue;
      for (Colour colour = 0; colour < model_.colours(); ++colour) {
        const Charge& charge = budget.charges[side][colour];
        Account& account = accounts[charge.account];
        const Literal shown = shows(cell, side, colour);
        account.literals.push_back(charge.sign < 0 ? negated(shown) : shown);
        account.debits += int{charge.sign < 0};
        account.parity_only = charge.kept_bits == 1;
      }
    }
  }
  for (std::size_t index = 0; index < accounts.size(); ++index) {
    const Account& account = accounts[index];
    const std::size_t least = std::max(budget.balances[index] + account.debits, 0);
    sat_.add_count(account.literals, least, account.parity_only ? account.literals.size() : least);
  }
}

// So does this: as many cells show a colour on a side as tiles have it there.
void SatEncoding::encode_sides() {
  for (const Side side : model_.sides()) {
    std::vector<std::size_t> supply(model_.colours());
    for (const OrientedId upright : model_.upright)
      ++supply[model_.oriented_tiles[upright].sides[side]];
    for (Colour colour = 0; colour < model_.colours(); ++colour) {
      std::vector<Literal> showing;
      showing.reserve(model_.cells());
      for (Cell cell = 0; cell < model_.cells(); ++cell)
        showing.push_back(shows(cell, side, colour));
      sat_.add_count(showing, supply[colour], supply[colour]);
    }
  }
}

Verdict SatEncoding::solve(std::uint64_t steps) {
  const sat::Outcome outcome = sat_.solve(steps);
  if (outcome == sat::Outcome::unsatisfiable) return Verdict::impossible();
  return outcome == sat::Outcome::satisfiable ? Verdict::solved(layout()) : Verdict();
}

Layout SatEncoding::layout() const {
  Layout layout;
  for (const std::vector<Literal>& holds : holds_) {
    const auto chosen = std::ranges::find_if(
        holds, [&](Literal literal) { return literal != absent && sat_.is_true(literal); });
    layout.push_back(static_cast<OrientedId>(chosen - holds.begin()));
  }
  return layout;
}

}  // namespace abut::tiles
