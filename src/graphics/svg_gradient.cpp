#include "graphics/svg_gradient.hpp"

#include <algorithm>
#include <cmath>

namespace caxton {
namespace {

/// Points spread evenly over the inside of a path, or its own points if it is too thin to hold any.
std::vector<Point> samples_of(const Path& path) {
  constexpr int steps = 16;
  const Rect bounds = bounds_of(path);
  std::vector<Point> samples;
  for (int row = 0; row < steps; ++row) {
    for (int column = 0; column < steps; ++column) {
      const Point point{bounds.left + bounds.width() * (column + 0.5) / steps,
                        bounds.top + bounds.height() * (row + 0.5) / steps};
      if (encloses(path, Path().move_to(point))) samples.push_back(point);
    }
  }
  return samples.empty() ? std::vector<Point>(path.points.begin(), path.points.end()) : samples;
}

/// Where a point falls among a gradient's stops, from 0 to 1. Cairo writes gradients in user space.
double gradient_offset(const SvgElement& gradient, Point point) {
  if (const std::vector<double> m = svg_numbers(gradient["gradientTransform"]); m.size() == 6) {
    const double determinant = m[0] * m[3] - m[1] * m[2];
    const Point moved{point.x - m[4], point.y - m[5]};
    point = {(m[3] * moved.x - m[2] * moved.y) / determinant,
             (m[0] * moved.y - m[1] * moved.x) / determinant};
  }
  const auto number = [&](std::string_view name) { return svg_number(gradient[name], 0); };
  double offset = 0;
  if (gradient.name == "radialGradient") {
    offset = std::hypot(point.x - number("cx"), point.y - number("cy")) / number("r");
  } else {
    const Point axis{number("x2") - number("x1"), number("y2") - number("y1")};
    offset = ((point.x - number("x1")) * axis.x + (point.y - number("y1")) * axis.y) /
             (axis.x * axis.x + axis.y * axis.y);
  }
  if (!std::isfinite(offset)) return 1;
  if (gradient["spreadMethod"] == "repeat") return offset - std::floor(offset);
  if (gradient["spreadMethod"] == "reflect") return std::abs(std::remainder(offset, 2));
  return std::clamp(offset, 0.0, 1.0);
}

}  // namespace

std::vector<double> shares_of_stops(const SvgElement& gradient, const Path& path) {
  std::vector<double> stops;
  stops.reserve(gradient.children.size());
  for (const SvgElement& stop : gradient.children) stops.push_back(svg_number(stop["offset"], 0));
  std::vector<double> shares(stops.size());
  if (stops.empty()) return shares;
  const std::vector<Point> samples = samples_of(path);
  for (const Point point : samples) {
    const double offset = gradient_offset(gradient, point);
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(stops, offset) - stops.begin());
    const std::size_t low = std::max<std::size_t>(next, 1) - 1;
    const std::size_t high = std::min(next, stops.size() - 1);
    const double part = low == high ? 0 : (offset - stops[low]) / (stops[high] - stops[low]);
    shares[low] += (1 - part) / static_cast<double>(samples.size());
    shares[high] += part / static_cast<double>(samples.size());
  }
  return shares;
}

}  // namespace caxton
