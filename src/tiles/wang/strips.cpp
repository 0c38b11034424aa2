#include "tiles/wang/strips.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "search/engine.hpp"

namespace abut::tiles {
namespace {

using Block = Blocks::Block;

/// Where each key's run begins among blocks that are sorted by it, and where the last one ends.
std::vector<std::uint32_t> starts_by(const std::vector<Block>& blocks, std::uint32_t Block::* key,
                                     std::size_t keys) {
  std::vector<std::uint32_t> starts(keys + 1);
  for (const Block& block : blocks) ++starts[block.*key + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  return starts;
}

/// A problem for the engine. Each depth fills one line of the board with a block, whose entry is
/// the exit of the block before.
class Walk {
 public:
  using Choice = std::uint32_t;
  using Cursor = std::span<const std::uint32_t>;

  Walk(const Model& model, const Blocks& blocks, bool fills_rows, Random& random)
      : model_(model),
        blocks_(blocks),
        fills_rows_(fills_rows),
        starts_(starts_by(blocks.longest(), &Block::entry, blocks.words())),
        by_entry_(blocks.longest().size()),
        exits_(lines()),
        layout_(model.cells()) {
    std::vector<std::uint32_t> shuffled(by_entry_.size());
    std::iota(shuffled.begin(), shuffled.end(), 0);
    random.shuffle(shuffled);
    std::vector<std::uint32_t> ends = starts_;
    for (const std::uint32_t index : shuffled) by_entry_[ends[block(index).entry]++] = index;
    first_choices_ = std::move(shuffled);
  }

  [[nodiscard]] std::size_t lines() const { return fills_rows_ ? model_.height : model_.width; }
  [[nodiscard]] const Layout& layout() const { return layout_; }

  [[nodiscard]] Cursor candidates(std::size_t line) const {
    if (line == 0) return first_choices_;
    const std::uint32_t word = exits_[line - 1];
    return Cursor(by_entry_).subspan(starts_[word], starts_[word + 1] - starts_[word]);
  }

  static bool next(std::size_t /*line*/, Cursor& cursor, Choice& choice) {
    if (cursor.empty()) return false;
    choice = cursor.front();
    cursor = cursor.subspan(1);
    return true;
  }

  bool place(std::size_t line, Choice choice) {
    const Wrap wrap = model_.puzzle->wrap;
    const bool must_close = fills_rows_ ? wrap.y : wrap.x;
    if (line == 0 && must_close) home_ = block(choice).entry;
    exits_[line] = block(choice).exit;
    if (must_close && line + 1 == lines() && exits_[line] != home_) return false;
    if (dead_ends_.contains(state_after(line))) return false;

    const std::vector<OrientedId> tiles = blocks_.tiles_of(choice);
    const bool joins_ends = fills_rows_ ? wrap.x : wrap.y;
    if (joins_ends && !model_.fits(tiles.front(), fills_rows_ ? left : top, tiles.back()))
      return false;
    for (std::size_t along = 0; along < tiles.size(); ++along) {
      const std::optional<Cell> cell =
          fills_rows_ ? model_.topology.cell_at(line, along) : model_.topology.cell_at(along, line);
      if (!cell) continue;
      if (!model_.domains[*cell][tiles[along]]) return false;
      layout_[*cell] = tiles[along];
    }
    return true;
  }

  /// What can follow depends only on this state, so no other walk needs to try it again.
  void undo(std::size_t line, Choice /*choice*/) { dead_ends_.insert(state_after(line)); }

 private:
  [[nodiscard]] const Block& block(std::uint32_t index) const { return blocks_.longest()[index]; }
  [[nodiscard]] std::uint64_t state_after(std::size_t line) const {
    return (std::uint64_t{home_} * blocks_.words() + exits_[line]) * lines() + line;
  }

  const Model& model_;
  const Blocks& blocks_;
  bool fills_rows_;
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> by_entry_;
  std::vector<std::uint32_t> first_choices_;
  /// The entry of the first block, if the walk must come back to it.
  std::uint32_t home_ = 0;
  std::vector<std::uint32_t> exits_;
  std::unordered_set<std::uint64_t> dead_ends_;
  Layout layout_;
};

}  // namespace

Blocks::Blocks(const Model& model, Side start, Side entry, const RunContext& context)
    : model_(model),
      entry_(entry),
      context_(context),
      ends_(model.colours()),
      words_(model.colours()) {
  std::vector<Block> blocks;
  for (OrientedId tile = 0; tile < model.oriented_tiles.size(); ++tile) {
    const SideColours& sides = model.oriented_tiles[tile].sides;
    const Block block{sides[start], model.wanted(start, tile), sides[entry],
                      model.wanted(entry, tile), tile};
    if (block.tail != Model::no_mate && block.exit != Model::no_mate) blocks.push_back(block);
  }
  std::ranges::stable_sort(blocks, {}, &Block::head);
  drop_dead_ends(blocks);
  by_length_.push_back(std::move(blocks));
}

std::vector<OrientedId> Blocks::tiles_of(std::size_t index) const {
  std::vector<OrientedId> tiles(length());
  for (std::size_t along = length(); along-- > 0; index = by_length_[along][index].head)
    tiles[along] = by_length_[along][index].last;
  return tiles;
}

std::optional<std::size_t> Blocks::grow() {
  constexpr std::size_t most_blocks = 300'000;
  const std::vector<Block>& shorter = longest();
  const std::vector<std::uint32_t> starts = starts_by(shorter, &Block::head, ends_);
  std::size_t count = 0;
  for (const Block& block : shorter) count += starts[block.tail + 1] - starts[block.tail];
  if (count > most_blocks) return std::nullopt;
  const std::size_t extensions = words_ * model_.colours();
  const Reservation scratch = context_.reserve(4.0 * static_cast<double>(extensions + 16 * count));

  // A word is numbered when it is first met, as the word before it and one more colour.
  std::vector<std::uint32_t> numbers(extensions);
  std::uint32_t words = 0;
  const auto extended = [&](std::uint32_t word, Colour colour) {
    std::uint32_t& number = numbers[word * model_.colours() + colour];
    words += number == 0 ? 1 : 0;
    number = number == 0 ? words : number;
    return number - 1;
  };
  std::vector<Block> blocks;
  blocks.reserve(count);
  for (std::uint32_t head = 0; head < shorter.size(); ++head) {
    const Block& first = shorter[head];
    for (std::uint32_t tail = starts[first.tail]; tail < starts[first.tail + 1]; ++tail) {
      const OrientedId last = shorter[tail].last;
      blocks.push_back({head, tail,
                        extended(first.entry, model_.oriented_tiles[last].sides[entry_]),
                        extended(first.exit, model_.wanted(entry_, last)), last});
    }
  }
  ends_ = shorter.size();
  words_ = words;
  drop_dead_ends(blocks);
  reservations_.push_back(context_.reserve(static_cast<double>(count * sizeof(Block))));
  by_length_.push_back(std::move(blocks));
  context_.advance(count);
  return count;
}

// The last few dead ends would take many passes to find. They do no harm, and go at the next
// length.
void Blocks::drop_dead_ends(std::vector<Block>& blocks) const {
  constexpr std::size_t one_in_so_many = 50;
  std::vector<std::uint32_t> heads(ends_);
  std::vector<std::uint32_t> tails(ends_);
  std::vector<std::uint32_t> entries(words_);
  std::vector<std::uint32_t> exits(words_);
  const auto tally = [&](const Block& block, int change) {
    heads[block.head] += change;
    tails[block.tail] += change;
    entries[block.entry] += change;
    exits[block.exit] += change;
  };
  for (const Block& block : blocks) tally(block, 1);
  const auto is_dropped = [&](const Block& block) {
    if (std::min({tails[block.head], heads[block.tail], exits[block.entry], entries[block.exit]}) >
        0)
      return false;
    tally(block, -1);
    return true;
  };
  std::size_t dropped = 0;
  do {
    dropped = std::erase_if(blocks, is_dropped);
  } while (dropped * one_in_so_many > blocks.size());
}

bool Strips::suit(const Model& model) {
  constexpr std::size_t most_colours = 64;
  return model.puzzle->reuse && model.puzzle->shape == Shape::square &&
         model.colours() <= most_colours;
}

Strips::Strips(const Model& model, std::uint64_t seed, const RunContext& context)
    : model_(model),
      random_(seed),
      context_(context),
      blocks_{Blocks(model, top, left, context), Blocks(model, left, top, context)} {}

Verdict Strips::run(std::uint64_t blocks) {
  for (std::uint64_t spent = 0; spent < blocks && !(is_spent_[0] && is_spent_[1]);) {
    const std::size_t direction = better_direction();
    Blocks& growing = blocks_[direction];
    if (growing.length() == (direction == 0 ? model_.height : model_.width)) {
      is_spent_ = {true, true};
      return walk_across(direction);
    }
    const std::optional<std::size_t> count = growing.grow();
    is_spent_[direction] = !count;
    spent += count.value_or(0);
  }
  return {};
}

// In the tilings of the known aperiodic sets, the blocks grow about as the square of their length.
std::size_t Strips::better_direction() const {
  if (is_spent_[0] || is_spent_[1]) return is_spent_[0] ? 1 : 0;
  const auto forecast = [&](const Blocks& blocks, std::size_t length) {
    const double stretch = static_cast<double>(length) / static_cast<double>(blocks.length());
    return static_cast<double>(blocks.longest().size()) * stretch * stretch;
  };
  return forecast(blocks_[0], model_.height) <= forecast(blocks_[1], model_.width) ? 0 : 1;
}

Verdict Strips::walk_across(std::size_t direction) {
  constexpr std::uint64_t most_steps = 1'000'000;
  constexpr std::uint64_t steps_per_check = 10'000;
  constexpr double bytes_per_step = 50;
  Walk walk(model_, blocks_[direction], direction == 1, random_);
  search::Engine engine(walk, walk.lines());
  engine.start();
  std::vector<Reservation> dead_ends;
  Verdict verdict;
  for (std::uint64_t steps = 0; steps < most_steps; steps += steps_per_check) {
    dead_ends.push_back(context_.reserve(bytes_per_step * steps_per_check));
    const search::Pause pause = engine.run(steps_per_check, [&](auto) {
      verdict = Verdict::solved(walk.layout());
      return false;
    });
    if (verdict.is_known()) return verdict;
    context_.advance(engine.take_steps());
    if (pause == search::Pause::exhausted)
      return model_.topology.rim_sides() == 0 ? Verdict::impossible() : Verdict();
  }
  return {};
}

}  // namespace abut::tiles
