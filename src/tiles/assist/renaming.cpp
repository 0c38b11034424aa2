#include "tiles/assist/renaming.hpp"

#include <algorithm>

#include "search/engine.hpp"
#include "tiles/model/model.hpp"

namespace abut::tiles {
namespace {

std::vector<std::size_t> sides_by_colour(const Model& model) {
  std::vector<std::size_t> sides(model.colours());
  for (const OrientedId tile : model.upright) {
    for (const Colour colour : model.oriented_tiles[tile].sides) ++sides[colour];
  }
  return sides;
}

/// A problem for the engine. Each depth gives one type of `from` an oriented tile of `to`. The
/// types come in the order of the board, so each shares colours with those before it.
class Renaming {
 public:
  using Choice = OrientedId;
  using Cursor = std::size_t;
  static constexpr Colour none = Model::no_mate;

  Renaming(const Model& from, const Model& to)
      : from_(from),
        to_(to),
        from_sides_(sides_by_colour(from)),
        to_sides_(sides_by_colour(to)),
        image_(from.colours(), none),
        is_taken_(to.colours()),
        named_at_(from.types.size()) {
    if (from.frame && to.frame) is_taken_[image_[*from.frame] = *to.frame] = true;
  }

  static Cursor candidates(std::size_t /*depth*/) { return 0; }
  bool next(std::size_t /*depth*/, Cursor& cursor, Choice& tile) const {
    tile = static_cast<Choice>(cursor);
    return cursor++ < to_.oriented_tiles.size();
  }

  bool place(std::size_t depth, Choice tile) {
    const TileType& type = from_.types[depth];
    bool fits = type.copies.size() == to_.copies(tile);
    for (std::size_t side = 0; fits && side < 4; ++side) {
      const Colour own = from_.oriented_tiles[type.oriented_tiles.front()].sides[side];
      const Colour other = to_.oriented_tiles[tile].sides[side];
      if (image_[own] == none && !is_taken_[other] && from_sides_[own] == to_sides_[other]) {
        is_taken_[image_[own] = other] = true;
        named_at_[depth].push_back(own);
      }
      fits = image_[own] == other;
    }
    if (!fits) undo(depth, tile);
    return fits;
  }

  void undo(std::size_t depth, Choice /*tile*/) {
    for (const Colour own : named_at_[depth]) is_taken_[std::exchange(image_[own], none)] = false;
    named_at_[depth].clear();
  }

  [[nodiscard]] std::map<std::string, std::string> names() const {
    std::map<std::string, std::string> renamed;
    for (Colour own = 0; own < image_.size(); ++own) {
      if (image_[own] != none) renamed[from_.names[own]] = to_.names[image_[own]];
    }
    return renamed;
  }

 private:
  const Model& from_;
  const Model& to_;
  std::vector<std::size_t> from_sides_;
  std::vector<std::size_t> to_sides_;
  std::vector<Colour> image_;
  std::vector<bool> is_taken_;
  std::vector<std::vector<Colour>> named_at_;
};

}  // namespace

std::optional<std::map<std::string, std::string>> find_renaming(const Puzzle& puzzle,
                                                                const std::vector<Sides>& cells,
                                                                const std::string& frame) {
  constexpr std::uint64_t most_steps = 50'000'000;
  if (!is_plain_rectangle(puzzle) || cells.size() != puzzle.tiles.size()) return std::nullopt;
  Puzzle shown{
      .width = puzzle.width, .height = puzzle.height, .rotate = puzzle.rotate, .frame = frame};
  for (const Sides& sides : cells) shown.tiles.push_back({sides});
  const Model from(shown);
  const Model to(puzzle);

  Renaming renaming(from, to);
  std::optional<std::map<std::string, std::string>> found;
  search::Engine engine(renaming, from.types.size());
  engine.start();
  engine.run(most_steps, [&](auto) {
    found = renaming.names();
    return false;
  });
  return found;
}

}  // namespace abut::tiles
