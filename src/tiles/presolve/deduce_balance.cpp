// Counting arguments that need no fixed set of tiles, such as those against dominoes on an odd
// board or on a chessboard without two corners. Each seam has a colour on one side and its mate on
// the other. So within one piece of the board, the inner sides of a colour and its mate are an even
// number. And if the cells can be coloured like a chessboard, the light cells show a colour exactly
// as often as the dark ones show its mate.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "tiles/presolve/deduce.hpp"

namespace abut::tiles {
namespace {

class Piece {
 public:
  /// The piece of the board that holds `first`.
  Piece(const Model& model, Cell first) : model_(model), first_(first) {
    std::vector<std::int8_t> shade(model.cells(), -1);
    shade[first] = 0;
    for (const Cell cell : model.topology.around(first, model.cells())) {
      shades_[shade[cell]].push_back(cell);
      for (const Side side : model.sides()) {
        const std::optional<Cell> other = model.neighbour(cell, side);
        if (other && shade[*other] < 0) shade[*other] = static_cast<std::int8_t>(1 - shade[cell]);
        is_chequered_ &= !other || shade[*other] != shade[cell];
      }
    }
  }

  [[nodiscard]] const std::array<std::vector<Cell>, 2>& shades() const { return shades_; }

  /// Empty if the colour and its mate give no reason.
  [[nodiscard]] std::string reason(Colour colour) const {
    const Colour mate = model_.mate[colour];
    const bool is_whole = shades_[0].size() + shades_[1].size() == model_.cells();
    const std::string where =
        is_whole ? ""
                 : "in the piece of the board that holds " + model_.topology.name(first_) + ", ";
    if (colour <= mate && is_always_odd(colour, mate)) {
      return fmt::format(
          "{}the sides of colour {}{} must pair off, but they are always an odd number", where,
          model_.names[colour], mate == colour ? "" : " and " + model_.names[mate]);
    }
    for (std::size_t shade = 0; is_chequered_ && shade < 2; ++shade) {
      const std::size_t least = total(shades_[shade], colour, false);
      const std::size_t most = least == 0 ? 0 : total(shades_[1 - shade], mate, true);
      if (least <= most) continue;
      return fmt::format(
          "{}if the cells are shaded like a chessboard, those of one shade have at least {} of "
          "colour "
          "{}, and the others can meet at most {}",
          where, counted(least, "inner side"), model_.names[colour], most);
    }
    return "";
  }

 private:
  [[nodiscard]] std::size_t inner_sides(Cell cell, std::size_t tile, Colour colour) const {
    return std::ranges::count_if(model_.sides(), [&](Side side) {
      return model_.oriented_tiles[tile].sides[side] == colour && model_.neighbour(cell, side);
    });
  }

  /// The most or the fewest inner sides of a colour that the cells can have.
  [[nodiscard]] std::size_t total(const std::vector<Cell>& cells, Colour colour,
                                  bool is_most) const {
    const std::size_t extreme = is_most ? most_sides : 0;
    std::size_t sum = 0;
    for (const Cell cell : cells) {
      std::size_t sides = most_sides - extreme;
      for (std::size_t tile = 0; tile < model_.oriented_tiles.size() && sides != extreme; ++tile) {
        if (!model_.domains[cell][tile]) continue;
        const std::size_t own = inner_sides(cell, tile, colour);
        sides = is_most ? std::max(sides, own) : std::min(sides, own);
      }
      sum += sides;
    }
    return sum;
  }

  [[nodiscard]] bool is_always_odd(Colour colour, Colour mate) const {
    bool is_odd = false;
    for (const std::vector<Cell>& cells : shades_) {
      for (const Cell cell : cells) {
        std::array<bool, 2> parities{};
        for (const OrientedId tile : model_.tiles_for(cell)) {
          const std::size_t mates = mate == colour ? 0 : inner_sides(cell, tile, mate);
          parities[(inner_sides(cell, tile, colour) + mates) % 2] = true;
        }
        if (parities[0] && parities[1]) return false;
        is_odd = is_odd != parities[1];
      }
    }
    return is_odd;
  }

  const Model& model_;
  Cell first_;
  std::array<std::vector<Cell>, 2> shades_;
  bool is_chequered_ = true;
};

}  // namespace

std::string find_imbalance(const Model& model, const RunContext& context) {
  // With more colours, hardly any is on every tile that a cell admits.
  constexpr std::size_t most_colours = 16;
  if (model.is_within(plain_rectangle) || model.colours() > most_colours) return "";
  std::vector<bool> is_seen(model.cells());
  for (Cell first = 0; first < model.cells(); ++first) {
    if (is_seen[first]) continue;
    const Piece piece(model, first);
    for (const std::vector<Cell>& cells : piece.shades()) {
      for (const Cell cell : cells) is_seen[cell] = true;
    }
    for (Colour colour = 0; colour < model.colours(); ++colour, context.check()) {
      std::string reason = model.mate[colour] == Model::no_mate ? "" : piece.reason(colour);
      if (!reason.empty()) return reason;
    }
  }
  return "";
}

}  // namespace abut::tiles
