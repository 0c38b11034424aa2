#include "tiles/sweep/seam_sweep.hpp"

#include "counting/draws/kept_sweep.hpp"
#include "counting/draws/walk_back.hpp"
#include "tiles/model/fill_orders.hpp"
#include "tiles/sweep/seam_steps.hpp"

namespace abut::tiles {
namespace {

template <class Word>
class SeamLayers {
 public:
  SeamLayers(const SeamFields& fields, const counting::LayeredRun& run)
      : model_(fields.model), steps_(fields), table_(steps_.start(), fields.bits, run) {}

  Count count(const counting::LayeredRun& run) {
    run.sweep({&table_}, [&](std::size_t depth) { return advance(depth); });
    return table_.ways();
  }

  /// Returns whether there is any layout.
  bool keep_all() {
    table_.keep();
    for (std::size_t depth = 0; depth < model_.cells(); ++depth) {
      advance(depth);
      table_.keep();
    }
    return table_.size() > 0;
  }

  [[nodiscard]] std::vector<counting::Row> draw(std::span<Random> dice) const {
    std::vector<counting::Row> rows(dice.size(), counting::Row(model_.cells()));
    counting::WalkBack<Word> walks(table_, model_.cells(), dice);
    for (std::size_t depth = model_.cells(); depth-- > 0;) {
      const auto step = steps_.step_at(depth);
      walks.step(step.successors());
      for (std::size_t walk = 0; walk < dice.size(); ++walk) {
        rows[walk][model_.fill_order[depth]] =
            step.moves[step.key.of(walks.states()[walk])][walks.move(walk)].tile;
      }
    }
    return rows;
  }

 private:
  std::size_t advance(std::size_t depth) {
    const auto step = steps_.step_at(depth);
    const Word kept = depth + 1 < model_.cells() ? ~steps_.step_at(depth + 1).touched : ~Word{0};
    std::size_t most = 0;
    for (const auto& moves : step.moves) most = std::max(most, moves.size());
    return table_.advance(
        most, step.successors(), [kept](Word state) { return state & kept; },
        [](Word) { return true; });
  }

  const Model& model_;
  SeamSteps<Word> steps_;
  counting::LayerTable<Word> table_;
};

/// The estimate by which the order was chosen knows nothing of budgets, anchors or the order of the
/// colours, which together may save a factor of a thousand. So each layer is also held to the
/// number of partial boards, which a random sample of them measures (Rubinstein's stochastic
/// enumeration).
std::vector<double> expected_states(const SeamFields& fields) {
  constexpr std::size_t sample_size = 256;
  const Model& model = fields.model;
  std::vector<double> states = FillOrders(model, Filling::merge).sizes(model.fill_order);
  if (model.puzzle->reuse) return states;
  const SeamSteps<Uint128> steps(fields);
  Random random(0);
  std::vector<Uint128> sample{steps.start()};
  double boards = 1;
  double correction = 1;
  for (std::size_t depth = 0; depth < states.size(); ++depth) {
    std::vector<Uint128> children;
    const auto step = steps.step_at(depth);
    for (const Uint128 state : sample) {
      step.successors()(state, [&](Uint128 child, bool is_real) {
        if (is_real) children.push_back(child);
      });
    }
    // Once the whole sample has met dead ends, the last correction stays.
    if (!children.empty()) {
      boards = std::min(
          boards * static_cast<double>(children.size()) / static_cast<double>(sample.size()),
          1e250);
      correction = std::min(boards / states[depth], 1.0);
    }
    states[depth] = std::max(states[depth] * correction, 1.0);
    random.shuffle(children);
    children.resize(std::min(children.size(), sample_size));
    sample = std::move(children);
  }
  return states;
}

}  // namespace

counting::LayeredWork sweeping_work(const SeamFields& fields) {
  constexpr counting::Forecast price{.seconds = 3e-8, .bytes = 25};
  return {.states = expected_states(fields),
          .price = price,
          .count = [&fields](counting::LayeredRun& run) {
            return fields.bits <= 64 ? SeamLayers<std::uint64_t>(fields, run).count(run)
                                     : SeamLayers<Uint128>(fields, run).count(run);
          }};
}

// Draws always take the wider word, so that their code is compiled only once.
counting::Drawer sweeping_drawer(const SeamFields& fields, const RunContext& context) {
  struct KeptLayers {
    KeptLayers(const SeamFields& swept, const RunContext& run_context)
        : kept(sweeping_work(swept), run_context), layers(swept, kept.run) {}
    counting::KeptSweep kept;
    SeamLayers<Uint128> layers;
  };
  const auto all = std::make_shared<KeptLayers>(fields, context);
  if (!all->layers.keep_all()) return nullptr;
  return [all](std::span<Random> dice) { return all->layers.draw(dice); };
}

}  // namespace abut::tiles
