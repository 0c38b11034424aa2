#include "tiles/count/symmetric_boards.hpp"

#include <string>
#include <unordered_map>

#include "search/engine.hpp"

namespace abut::tiles {
namespace {

/// A problem for the engine. Each depth fills one orbit: a cell and its images.
class OrbitSearch {
 public:
  using Choice = OrientedId;
  using Cursor = std::size_t;

  OrbitSearch(const Prepared& prepared, Motion motion, const RunContext& context)
      : model_(prepared.model),
        symmetry_(prepared.symmetry),
        motion_(motion),
        context_(context),
        depth_of_(model_.cells(), unfilled),
        layout_(model_.cells()) {
    for (const TileType& type : model_.types) copies_left_.push_back(static_cast<int>(type.most));
    for (Cell first = 0; first < model_.cells(); ++first) {
      if (depth_of_[first] != unfilled) continue;
      std::vector<Cell>& orbit = orbits_.emplace_back();
      for (Cell cell = first; depth_of_[cell] == unfilled;
           cell = symmetry_.moved_cell(motion_, cell)) {
        depth_of_[cell] = orbits_.size() - 1;
        orbit.push_back(cell);
      }
      note_open_sides();
    }
    counts_.resize(goal() + 1);
    states_.resize(goal() + 1);
  }

  [[nodiscard]] std::size_t goal() const { return orbits_.size(); }
  static Cursor candidates(std::size_t /*depth*/) { return 0; }
  bool next(std::size_t /*depth*/, Cursor& cursor, OrientedId& oriented) const {
    oriented = static_cast<OrientedId>(cursor);
    return cursor++ < model_.oriented_tiles.size();
  }

  bool place(std::size_t depth, OrientedId oriented) {
    if (!fits(depth, oriented)) return false;
    const bool is_in_stock = take_copies(depth, 1);
    if (is_in_stock) {
      states_[depth + 1] = state_after(depth);
      const auto known = remembered_.find(states_[depth + 1]);
      counts_[depth + 1] = depth + 1 == goal() ? 1 : 0;
      if (known == remembered_.end()) return true;
      counts_[depth] += known->second;
    }
    take_copies(depth, -1);
    return false;
  }

  void undo(std::size_t depth, OrientedId /*oriented*/) {
    take_copies(depth, -1);
    counts_[depth] += counts_[depth + 1];
    if (has_room_for(states_[depth + 1]))
      remembered_.emplace(states_[depth + 1], counts_[depth + 1]);
  }

  /// Once the search is over.
  [[nodiscard]] const Count& count() const { return counts_.front(); }

 private:
  static constexpr std::size_t unfilled = SIZE_MAX;

  [[nodiscard]] Colour colour_at(Cell cell, Side side) const {
    return model_.oriented_tiles[layout_[cell]].sides[side];
  }

  /// The first cell of each orbit speaks for the others.
  void note_open_sides() {
    auto& open = open_sides_.emplace_back();
    for (const std::vector<Cell>& orbit : orbits_) {
      for (const Side side : model_.sides()) {
        const std::optional<Cell> other = model_.neighbour(orbit.front(), side);
        if (other && depth_of_[*other] == unfilled) open.emplace_back(orbit.front(), side);
      }
    }
  }

  /// Lays the orbit's tiles, if they meet their neighbours and each other.
  bool fits(std::size_t depth, OrientedId first) {
    OrientedId oriented = first;
    for (const Cell cell : orbits_[depth]) {
      if (oriented == no_tile || !model_.domains[cell][oriented]) return false;
      layout_[cell] = std::exchange(oriented, symmetry_.moved_tile(motion_, oriented));
    }
    const Cell cell = orbits_[depth].front();
    const bool suits_a_centre = oriented == first;
    return suits_a_centre && std::ranges::all_of(model_.sides(), [&](Side side) {
             const std::optional<Cell> other = model_.neighbour(cell, side);
             return !other || depth_of_[*other] > depth ||
                    model_.fits(first, side, layout_[*other]);
           });
  }

  /// False if some type is then overdrawn.
  bool take_copies(std::size_t depth, int each) {
    bool suffice = true;
    for (const Cell cell : orbits_[depth]) {
      suffice &= (copies_left_[model_.oriented_tiles[layout_[cell]].type] -= each) >= 0;
    }
    return suffice;
  }

  [[nodiscard]] std::u16string state_after(std::size_t depth) const {
    std::u16string state(1, static_cast<char16_t>(depth));
    if (!model_.puzzle->reuse) state.append(copies_left_.begin(), copies_left_.end());
    for (const auto& [cell, side] : open_sides_[depth])
      state += static_cast<char16_t>(colour_at(cell, side));
    return state;
  }

  bool has_room_for(const std::u16string& state) {
    constexpr double bytes_per_entry = 200;
    constexpr double share_of_memory = 0.5;
    const double bytes = bytes_per_entry + static_cast<double>(2 * state.size());
    if (constexpr double chunk = 1 << 20; room_ < bytes && !is_full_) {
      is_full_ = chunk * static_cast<double>(reservations_.size() + 1) >
                 share_of_memory * context_.memory_left();
      if (!is_full_) reservations_.push_back(context_.reserve(room_ = chunk));
    }
    room_ -= bytes;
    return !is_full_;
  }

  const Model& model_;
  const Symmetry& symmetry_;
  Motion motion_;
  const RunContext& context_;
  /// By cell.
  std::vector<std::size_t> depth_of_;
  Layout layout_;
  std::vector<int> copies_left_;
  // By depth.
  std::vector<std::vector<Cell>> orbits_;
  std::vector<std::vector<std::pair<Cell, Side>>> open_sides_;
  std::vector<Count> counts_;
  std::vector<std::u16string> states_;

  std::unordered_map<std::u16string, Count> remembered_;
  std::vector<Reservation> reservations_;
  double room_ = 0;
  bool is_full_ = false;
};

}  // namespace

Count count_symmetric_boards(const Prepared& prepared, Motion motion, const RunContext& context) {
  constexpr std::uint64_t stride = 1 << 12;
  OrbitSearch orbits(prepared, motion, context);
  search::Engine engine(orbits, orbits.goal());
  engine.start();
  engine.finish(context, stride, [](auto) { return true; });
  return orbits.count();
}

}  // namespace abut::tiles
