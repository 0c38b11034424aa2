#include "tiles/solve/annealer.hpp"

#include <algorithm>

#include <utility>

#include "base/portable_math.hpp"

namespace abut::tiles {
namespace {

// A repainting that overdraws one more tile is kept once in so many tries. No one temperature suits
// every board, so the odds double from stage to stage and then start again.
constexpr std::uint64_t hottest_odds = 1000;
constexpr std::uint64_t cooling_stages = 6;
constexpr std::uint64_t stage_moves_per_cell = 500;

/// So few that a table can have an entry for every painting of a cell.
std::size_t colour_bits_for(const Model& model) {
  return model.puzzle->shape == Shape::hex ? 3 : 4;
}

}  // namespace

bool Annealer::suits(const Model& model) {
  const double paintings =
      portable::power(static_cast<double>(model.colours()), model.sides().size());
  const auto meets_itself = [](const Seam& seam) { return seam.cell == seam.other; };
  return model.cells() > 64 && model.colours() <= bit(colour_bits_for(model)) &&
         std::ranges::none_of(model.topology.seams(), meets_itself) &&
         static_cast<double>(model.oriented_tiles.size()) >= paintings / 10;
}

Annealer::Annealer(const Model& model)
    : model_(model),
      colour_bits_(colour_bits_for(model)),
      across_(model.cells()),
      faces_(model.cells()),
      type_of_(bit(colour_bits_ * model.sides().size()),
               static_cast<std::uint16_t>(model.types.size())),
      showing_(model.types.size() + 1) {
  for (Colour colour = 0; colour < model.colours(); ++colour) {
    if (model.mate[colour] != Model::no_mate) mated_.push_back(colour);
  }
  for (const OrientedTile& oriented : model.oriented_tiles) {
    Face face = 0;
    for (const Side side : model_.sides()) face = painted(face, side, oriented.sides[side]);
    type_of_[face] = oriented.type;
  }
  for (const TileType& type : model.types) spare_.push_back(static_cast<int>(type.most));
  spare_.push_back(0);

  paint_at_random();
  for (const Pin& pin : model.puzzle->pins) hold(pin);
  for (Cell cell = 0; cell < model.cells(); ++cell) {
    --spare_[type_of_[faces_[cell]]];
    enrol(cell);
  }
}

void Annealer::paint_at_random() {
  for (Cell cell = 0; cell < model_.cells(); ++cell) {
    for (const Side side : model_.sides()) {
      Cell& across = across_[cell][side];
      across = model_.neighbour(cell, side).value_or(model_.frame ? fixed : rim);
      paint(cell, side, model_.frame && across == fixed ? *model_.frame : any_colour(across));
    }
  }
}

void Annealer::hold(const Pin& pin) {
  const Cell cell = model_.topology.cell_of(pin);
  for (const Side side : model_.sides()) {
    paint(cell, side, model_.oriented_tiles[model_.oriented_id(pin.placement)].sides[side]);
    const Cell across = std::exchange(across_[cell][side], fixed);
    if (across < rim) across_[across][model_.topology.facing(side)] = fixed;
  }
}

bool Annealer::run(std::uint64_t moves, const RunContext& context) {
  constexpr std::uint64_t stride = 1024;
  for (const std::uint64_t end = moves_ + moves; moves_ < end && !overdrawn_.empty();) {
    const std::uint64_t stage = moves_ / (stage_moves_per_cell * faces_.size()) % cooling_stages;
    for (std::uint64_t move = 0; move < stride && !overdrawn_.empty(); ++move) {
      try_move(hottest_odds << stage);
    }
    moves_ += stride;
    context.advance(stride);
  }
  return overdrawn_.empty();
}

Layout Annealer::layout() const {
  Layout layout;
  for (const Face face : faces_) {
    layout.push_back(*std::ranges::find_if(
        model_.types[type_of_[face]].oriented_tiles, [&](OrientedId oriented) {
          return std::ranges::all_of(model_.sides(), [&](Side side) {
            return painted(face, side, model_.oriented_tiles[oriented].sides[side]) == face;
          });
        }));
  }
  return layout;
}

Annealer::Face Annealer::painted(Face face, Side side, Colour colour) const {
  const std::size_t shift = colour_bits_ * side;
  return static_cast<Face>((face & ~(first_bits(colour_bits_) << shift)) | Face{colour} << shift);
}

void Annealer::paint(Cell cell, Side side, Colour colour) {
  faces_[cell] = painted(faces_[cell], side, colour);
  if (const Cell other = across_[cell][side]; other < rim)
    faces_[other] = painted(faces_[other], model_.topology.facing(side), model_.mate[colour]);
}

Colour Annealer::any_colour(Cell across) {
  return across == rim ? static_cast<Colour>(random_.below(model_.colours()))
                       : mated_[random_.below(mated_.size())];
}

// Mostly where the fault is. The other moves stir the board, so that new repairs open up.
Cell Annealer::pick_cell() {
  if (random_.below(8) == 0) return static_cast<Cell>(random_.below(faces_.size()));
  const std::vector<Cell>& cells = showing_[overdrawn_[random_.below(overdrawn_.size())]];
  return cells[random_.below(cells.size())];
}

// Returns the change in the number of overdrawn tiles.
int Annealer::recount(Face from, Face to) {
  const int relieved = spare_[type_of_[from]]++ < 0 ? 1 : 0;
  return (--spare_[type_of_[to]] < 0 ? 1 : 0) - relieved;
}

void Annealer::try_move(std::uint64_t odds) {
  const Cell cell = pick_cell();
  const Side side = model_.sides()[random_.below(model_.sides().size())];
  const Cell other = across_[cell][side];
  if (other == fixed) return;
  const Colour colour = any_colour(other);
  const Face face = painted(faces_[cell], side, colour);
  if (face == faces_[cell]) return;
  int change = recount(faces_[cell], face);
  Face other_face = 0;
  if (other != rim) {
    other_face = painted(faces_[other], model_.topology.facing(side), model_.mate[colour]);
    change += recount(faces_[other], other_face);
  }
  if (change > 0 && !random_.one_in(change == 1 ? odds : odds * odds)) {
    recount(face, faces_[cell]);
    if (other != rim) recount(other_face, faces_[other]);
    return;
  }
  dismiss(cell);
  if (other != rim) dismiss(other);
  paint(cell, side, colour);
  enrol(cell);
  if (other != rim) enrol(other);
}

void Annealer::enrol(Cell cell) {
  const std::uint16_t type = type_of_[faces_[cell]];
  showing_[type].push_back(cell);
  if (spare_[type] < 0 && std::ranges::find(overdrawn_, type) == overdrawn_.end())
    overdrawn_.push_back(type);
}

void Annealer::dismiss(Cell cell) {
  const std::uint16_t type = type_of_[faces_[cell]];
  std::erase(showing_[type], cell);
  if (spare_[type] >= 0) std::erase(overdrawn_, type);
}

}  // namespace abut::tiles
