#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "show/svg.hpp"

namespace abut::show {
namespace {

struct Point {
  double x;
  double y;
};

struct Figure {
  std::vector<Point> beads;
  Point size;
};

Figure circle_of(std::size_t count, double pitch) {
  const double step = 2 * std::numbers::pi / static_cast<double>(count);
  const double radius = count == 1 ? 0 : std::max(pitch / 2 / std::sin(step / 2), 0.8 * pitch);
  const double centre = radius + 0.6 * pitch;
  Figure figure{{}, {2 * centre, 2 * centre}};
  for (std::size_t index = 0; index < count; ++index) {
    const double angle = step * static_cast<double>(index);
    figure.beads.push_back({centre + radius * std::sin(angle), centre - radius * std::cos(angle)});
  }
  return figure;
}

/// Back and forth in rows.
Figure snake_of(std::size_t count, double pitch) {
  const auto columns = std::min(count, std::max<std::size_t>(8, std::lround(std::sqrt(count))));
  const auto at = [&](std::size_t place) { return pitch * (0.6 + static_cast<double>(place)); };
  Figure figure{{}, {at(columns) - 0.4 * pitch, at((count - 1) / columns) + 0.6 * pitch}};
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t row = index / columns;
    figure.beads.push_back(
        {at(row % 2 == 0 ? index % columns : columns - 1 - index % columns), at(row)});
  }
  return figure;
}

std::string link_text(const ring::Problem& problem, ring::Value a, ring::Value b) {
  if (problem.sum) return std::to_string(a + b);
  return problem.difference ? std::to_string(std::max(a, b) - std::min(a, b)) : "";
}

}  // namespace

std::string draw_ring(const ring::Problem& problem, std::span<const ring::Value> answer) {
  const auto digits = static_cast<double>(std::to_string(std::ranges::max(answer)).size());
  const double radius = std::max(20.0, 6 + 4.5 * digits);
  const double pitch = 3.9 * radius;
  const auto [beads, size] = (problem.chain ? snake_of : circle_of)(answer.size(), pitch);
  const std::size_t links = problem.chain || answer.size() < 3 ? answer.size() - 1 : answer.size();
  std::string body;
  for (std::size_t index = 0; index < links; ++index) {
    const std::size_t next = (index + 1) % answer.size();
    const Point from = beads[index];
    const Point to = beads[next];
    body +=
        fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="#94a3b8" stroke-width="3"/>)",
                    from.x, from.y, to.x, to.y);
    if (const std::string text = link_text(problem, answer[index], answer[next]); !text.empty()) {
      const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
      body += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="#fff"/>)", middle.x,
                          middle.y, 0.6 * radius);
      body += svg_label(middle.x, middle.y, text, 13, 1.15 * radius, R"(fill="#475569")");
    }
    body += '\n';
  }
  for (std::size_t index = 0; index < answer.size(); ++index) {
    const auto [x, y] = beads[index];
    body += fmt::format(
        R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="#1e293b" stroke-width="1.5"/>)",
        x, y, radius, answer[index] % 2 == 0 ? "#f7c57a" : "#9cc4fa");
    body += svg_label(x, y, std::to_string(answer[index]), 18, 1.7 * radius,
                      R"(fill="#0f172a" font-weight="bold")");
    body += '\n';
  }
  return svg_document(size.x, size.y,
                      fmt::format("A {} of {}", problem.chain ? "chain" : "ring", answer.size()),
                      body);
}

}  // namespace abut::show
