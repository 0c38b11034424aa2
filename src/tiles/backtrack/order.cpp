#include "tiles/backtrack/order.hpp"

#include <algorithm>
#include <cmath>

#include "base/portable_math.hpp"
#include "tiles/model/fill_orders.hpp"

namespace abut::tiles {

Order::Order(const Model& model, const FillPattern& pattern)
    : up((pattern.corner & 2) != 0 ? bottom : top), back((pattern.corner & 1) != 0 ? right : left) {
  if (!model.is_within(plain_rectangle)) {
    cells = order_for_search(model);
    return;
  }
  const std::size_t width = pattern.transposed ? model.height : model.width;
  const std::size_t height = pattern.transposed ? model.width : model.height;
  const auto add = [&](std::size_t x, std::size_t y) {
    if (pattern.transposed) std::swap(x, y);
    if (back == right) x = model.width - 1 - x;
    if (up == bottom) y = model.height - 1 - y;
    cells.push_back(static_cast<Cell>(y * model.width + x));
  };
  const auto add_column = [&](std::size_t x, std::size_t from, std::size_t to) {
    for (std::size_t y = from; y < to; ++y) add(x, y);
  };
  const auto add_row = [&](std::size_t y, std::size_t length) {
    for (std::size_t x = 0; x < length; ++x) add(x, y);
  };
  const std::size_t square = std::min({pattern.square, width, height});
  const std::size_t tail_begins = std::max(square, height - std::min(pattern.tail, height));
  for (std::size_t x = 0; x < width; ++x) {
    add_column(x, 0, std::min(x, square));
    if (x < square) add_row(x, x + 1);
  }
  for (std::size_t y = square; y < tail_begins; ++y) add_row(y, width);
  for (std::size_t x = 0; x < width; ++x) add_column(x, tail_begins, height);
}

FillPattern usual_pattern(const Model& model) {
  if (!model.is_within(plain_rectangle)) return {};
  FillPattern best{.transposed = model.width > model.height,
                   .square = model.frame ? 1 : std::min(model.width, model.height)};
  std::vector<double> freedom;
  freedom.reserve(model.cells());
  for (const std::vector<bool>& domain : model.domains) {
    freedom.push_back(
        portable::log2(static_cast<double>(1 + std::count(domain.begin(), domain.end(), true))));
  }
  double least = HUGE_VAL;
  for (FillPattern pattern = best; pattern.corner < 4; ++pattern.corner) {
    double weighted = 0;
    double weight = 1;
    for (const Cell cell : Order(model, pattern).cells) weighted += freedom[cell] * (weight *= 0.9);
    if (weighted < least - 1e-6) {
      least = weighted;
      best = pattern;
    }
  }
  return best;
}

}  // namespace abut::tiles
